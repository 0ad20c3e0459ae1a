"""The process from which workers are forked imports only what their jobs need."""

import sys
import tomllib

import psutil
import pytest

from tests.support.bot import Site
from tests.support.charts import ROOT
from tests.support.process import FROM_CHECKOUT, server_process

pytestmark = pytest.mark.slow

SPY = """
import os, sys

def note(event, arguments):
    if event == "import":
        with open(os.path.join(os.path.dirname(__file__), f"{os.getpid()}.imports"), "a") as file:
            print(arguments[0], file=file)

sys.addaudithook(note)
"""
HEAVY = {"aiohttp", "redis", "prometheus_client", "typer", "pydantic_settings", "uvloop"}


def script_as_pip_writes_it(folder):
    entry = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["scripts"]["stonefall"]
    module, function = entry.split(":")
    (folder / "command").write_text(
        f"from {module} import {function}\nif __name__ == '__main__': {function}()"
    )
    return sys.executable, folder / "command"


@pytest.mark.parametrize("way", ["script", "module", "workers"])
async def test_a_job_loads_none_of_the_server_and_leaves_no_metrics(redis_url, http, tmp_path, way):
    (tmp_path / "sitecustomize.py").write_text(SPY)
    env = {"PYTHONPATH": ":".join([str(tmp_path), *sys.path]), "TMPDIR": str(tmp_path)}
    command = script_as_pip_writes_it(tmp_path) if way == "script" else FROM_CHECKOUT
    flags = ("--redis-url", redis_url, "--workers", 2 if way == "workers" else 1)
    async with server_process(*flags, command=command, env=env) as server:
        await Site(server.url, http).new_room()
        main = psutil.Process(server.process.pid)
        servers = main.children() if way == "workers" else [main]
        jobs = [job.pid for parent in servers for job in parent.children()]
        assert jobs
        for job in jobs:
            assert set((tmp_path / f"{job}.imports").read_text().split()) & HEAVY == set()
        owners = {int(file.stem.rpartition("_")[2]) for file in tmp_path.glob("stonefall*/*.db")}
        assert owners == ({parent.pid for parent in servers} if way == "workers" else set())
    assert list(tmp_path.glob("stonefall*")) == []
