"""Starts what is measured, on one core, and leaves another to the load."""

import asyncio
import os
import resource
import socket
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

_CORES = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
_SETTINGS = {"STOCK_SIZE": "0", "COUNTDOWN_MS": "0", "MAX_NEW_ROOMS_PER_MINUTE": "1000000"}


@dataclass(frozen=True)
class Running:
    port: int
    processes: list[psutil.Process]
    """The server, and then its Redis."""
    redis_url: str = ""

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def server_bytes(self) -> int:
        return self.processes[0].memory_info().rss


@asynccontextmanager
async def stonefall(**settings: str) -> AsyncIterator[Running]:
    """As shipped: on the managed Redis, with an fsync before every acknowledgement."""
    with tempfile.TemporaryDirectory() as folder:
        variables = {f"STONEFALL_{name}": value for name, value in (_SETTINGS | settings).items()}
        async with _process(["stonefall", "serve", "--data-dir", folder, "--port"], variables) as running:
            yield Running(
                running.port, running.processes, settings.get("REDIS_URL") or _redis_url(Path(folder))
            )


@asynccontextmanager
async def relay() -> AsyncIterator[Running]:
    async with _process(["bench.load.relay"], {}) as running:
        yield running


def _redis_url(folder: Path) -> str:
    return (folder / "redis.url").read_text()


@asynccontextmanager
async def _process(module: list[str], variables: dict[str, str]) -> AsyncIterator[Running]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    _pin(_CORES[:1])
    environment = os.environ | variables | {"PYTHONUNBUFFERED": "1"}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", *module, str(port), env=environment, stdout=asyncio.subprocess.PIPE
    )
    _pin(_CORES[1:])
    try:
        if not (process.stdout and await process.stdout.readline()):
            raise RuntimeError(f"{module[0]} did not start")
        server = psutil.Process(process.pid)
        yield Running(port, [server, *server.children()])
    finally:
        process.terminate()
        await process.wait()


def _pin(cores: list[int]) -> None:
    if sys.platform == "linux" and cores:
        os.sched_setaffinity(0, cores)
