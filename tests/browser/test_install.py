"""Stonefall as a user installs it. These download packages."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.bot import Site
from tests.support.charts import ROOT, SMALL
from tests.support.process import server_process

pytestmark = pytest.mark.slow


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(params=["wheel", "git"])
def installed(request, tmp_path):
    source, venv = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__", "build"))
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    else:
        git = (
            "git",
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.test",
            "-c",
            "commit.gpgsign=false",
        )
        for command in (["init"], ["add", "."], ["commit", "-m", "all"]):
            run(*git, *command, cwd=source)
        package = f"git+{source.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(sys.executable, "-m", "pip", "--python", venv, "install", "--no-compile", package)
    shutil.rmtree(source)
    return venv


@pytest.mark.timeout(900)
async def test_an_installed_server_runs_a_race_with_no_redis_on_the_path(installed, tmp_path, http):
    (record,) = installed.glob("lib/*/site-packages/stonefall-*/RECORD")
    tops = {re.split("[-/]", line)[0] for line in record.read_text().splitlines()}
    assert tops == {"stonefall", ".."}

    home = {"PATH": str(installed / "bin"), "HOME": str(tmp_path), "XDG_CACHE_HOME": "", "XDG_DATA_HOME": ""}
    async with server_process(
        command=[installed / "bin/stonefall"], env=home, cwd=tmp_path, patience_s=600
    ) as server:
        assert "Installing Valkey" in server.output
        site = Site(server.url, http)
        script = re.search(r'"(/static/\w+/js/pages/home/main.js)"', await site.get("/"))[1]
        assert "import" in await site.get(script)
        assert (await site.get("/api/catalogue"))["charts"]
        code, ana = await site.race("Ana")
        await ana.stroke(SMALL.changes)

        await server.stop()
        await server.start()
        assert "Installing" not in server.output
        assert (await site.get(f"/api/rooms/{code}"))["results"][0]["name"] == "Ana"
