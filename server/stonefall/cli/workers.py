"""`--workers N`: several server processes that share one listening socket and one Redis."""

import asyncio
import logging
import os
import shutil
import signal
import socket
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import uvloop
from prometheus_client import multiprocess

from stonefall.app import REQUEST_PATIENCE_S, serving
from stonefall.cli.logs import start_logging
from stonefall.cli.tuning import tune_process
from stonefall.settings import Settings
from stonefall.store.errors import StoreError
from stonefall.store.tasks import end_tasks, wait_or_kill

_log = logging.getLogger(__name__)

_RESTART_PAUSE_S = 1
STOP_PATIENCE_S = REQUEST_PATIENCE_S + 0.5


@asynccontextmanager
async def workers(settings: Settings, listener: socket.socket) -> AsyncIterator[None]:
    """Runs until the block ends, and replaces a worker that dies. `settings` must name a Redis."""
    async with AsyncExitStack() as stack:
        metrics_folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="stonefall"))
        copies = stack.enter_context(tempfile.TemporaryDirectory(prefix="stonefall"))
        settings = _with_copied_files(settings, Path(copies))
        crew = [_Worker(settings, listener, metrics_folder) for _ in range(settings.workers)]
        stack.push_async_callback(lambda: asyncio.gather(*(worker.stop() for worker in crew)))
        if not all(await asyncio.gather(*(worker.start() for worker in crew))):
            raise StoreError("A worker did not start. Its reason is above.")
        stack.push_async_callback(end_tasks, [asyncio.create_task(worker.keep_alive()) for worker in crew])
        yield


def _with_copied_files(settings: Settings, folder: Path) -> Settings:
    """A worker that replaces another must serve what the rest do, even if the files have been edited."""
    files = {"logo": settings.logo, "house_rules": settings.house_rules}
    copies = {name: shutil.copyfile(path, folder / name) for name, path in files.items() if path}
    return settings.model_copy(update=copies)


class _Worker:
    def __init__(self, settings: Settings, listener: socket.socket, metrics_folder: str) -> None:
        self._settings, self._listener, self._metrics_folder = settings, listener, metrics_folder
        self._process: asyncio.subprocess.Process | None = None

    async def start(self) -> bool:
        self._process = process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "stonefall.cli.workers", str(self._listener.fileno())),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            pass_fds=[self._listener.fileno()],
            env=os.environ | {"PROMETHEUS_MULTIPROC_DIR": self._metrics_folder},
            start_new_session=True,
        )
        assert process.stdin is not None
        assert process.stdout is not None
        # Not on the command line, where every user of the machine could read a password.
        process.stdin.write(self._settings.model_dump_json().encode() + b"\n")
        return bool(await process.stdout.readline())

    async def keep_alive(self) -> None:
        while self._process:
            _log.error("A worker exited with status %s. Starting another.", await self._process.wait())
            multiprocess.mark_process_dead(self._process.pid, self._metrics_folder)  # type: ignore[no-untyped-call]
            await asyncio.sleep(_RESTART_PAUSE_S)
            await self.start()

    async def stop(self) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.close()
            await wait_or_kill(self._process, STOP_PATIENCE_S)


async def _work(listener: socket.socket) -> None:
    """Serves until standard input closes, which it also does if the parent is killed."""
    loop, orders = asyncio.get_running_loop(), asyncio.StreamReader()
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(orders), sys.stdin)
    loop.add_signal_handler(signal.SIGTERM, orders.feed_eof)
    settings = Settings.model_validate_json(await orders.readline())
    start_logging(settings.log_format == "json")
    tune_process()
    async with serving(settings, listener):
        print("ready", flush=True)
        await orders.read()


def work() -> None:
    try:
        uvloop.run(_work(socket.socket(fileno=int(sys.argv[1]))))
    except StoreError as error:
        sys.exit(f"stonefall: {error}")


if __name__ == "__main__":
    work()
