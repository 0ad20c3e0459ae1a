"""Stonefall as a user installs it, on a machine with neither Node nor Redis. These download packages."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.bot import Site
from tests.support.charts import ROOT, SMALL
from tests.support.player import race_against_bot
from tests.support.process import server_process

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

GIT = ("git", "-c", "user.name=test", "-c", "user.email=test@example.test", "-c", "commit.gpgsign=false")


def run(*command, cwd=None, env=None):
    environment = os.environ | (env or {})
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def bare(tmp_path):
    """The environment of a new machine."""
    (tmp_path / "bin").mkdir()
    for name in ("git", "make", "sh", "touch", "uname"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    folders = {"XDG_CACHE_HOME": tmp_path / "cache", "XDG_DATA_HOME": tmp_path / "data"}
    return {name: str(path) for name, path in (folders | {"PATH": tmp_path / "bin"}).items()}


@pytest.fixture
def source(tmp_path):
    """A repository of what this checkout would commit, so with nothing built."""
    folder = tmp_path / "source"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for command in (["init"], ["add", "."], ["commit", "-m", "all"]):
        run(*GIT, *command, cwd=folder)
    return folder


def installed(package, tmp_path, bare):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(sys.executable, "-m", "pip", "--python", venv, "install", "--no-compile", package, env=bare)
    shutil.rmtree(tmp_path / "source")
    (record,) = venv.glob("lib/*/site-packages/stonefall-*/RECORD")
    assert {re.split("[-/]", line)[0] for line in record.read_text().splitlines()} == {"stonefall", ".."}
    assert not re.search(r"node_modules|\.tsx", record.read_text())
    return venv / "bin/stonefall"


@pytest.fixture
def a_race_runs(player, http, tmp_path, bare):
    async def race(*command):
        async with server_process(command=command, env=bare, cwd=tmp_path, patience_s=600) as server:
            assert "Installing Valkey" in server.output
            site, ana = Site(server.url, http), await player()
            code, _ = await race_against_bot(site, ana)
            await ana.solve(SMALL.dark)
            await ana.sees("Solved!")

            await server.stop()
            await server.start()
            assert "Installing" not in server.output
            assert (await site.get(f"/api/rooms/{code}"))["results"][0]["name"] == "Ana"
        return (tmp_path / "cache/stonefall/node").exists()

    return race


async def test_an_sdist_and_its_wheel_hold_the_client_and_need_no_node(source, tmp_path, bare, a_race_runs):
    run(sys.executable, "-m", "build", "--sdist", "--outdir", tmp_path, source)
    (sdist,) = tmp_path.glob("*.tar.gz")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, sdist, env=bare)
    (wheel,) = tmp_path.glob("*.whl")
    got_node = await a_race_runs(installed(wheel, tmp_path, bare))
    assert not got_node


async def test_a_git_url_gets_node_and_builds_the_client(source, tmp_path, bare, a_race_runs):
    got_node = await a_race_runs(installed(f"git+{source.as_uri()}", tmp_path, bare))
    assert got_node


async def test_make_run_in_a_fresh_clone_does_everything(source, a_race_runs):
    # The script is given `serve --port N`.
    make = f'exec make -C "{source}" run PYTHON="{sys.executable}" ARGS="$2 $3"'
    got_node = await a_race_runs("sh", "-c", make, "sh")
    assert got_node
