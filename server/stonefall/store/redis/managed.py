"""The private Redis that `stonefall serve` runs as its child."""

import asyncio
import fcntl
import logging
import os
import signal
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

from redis.asyncio import Redis
from redis.exceptions import RedisError

from stonefall.store.errors import FolderInUse, StoreError
from stonefall.store.redis.program import redis_program
from stonefall.store.redis.rewriting import keep_rewriting
from stonefall.store.tasks import end_tasks

_log = logging.getLogger(__name__)

_LONGEST_SOCKET_PATH = 100
_ADDRESS_FILE = "redis.url"
_POLL_S = 0.02
_STOP_PATIENCE_S = 10
_RESTART_PAUSE_S = 1
_CONFIGURATION = {
    "port": "0",
    "unixsocketperm": "700",
    "appendonly": "yes",
    "appendfsync": "always",
    "save": "",
    # Redis and Valkey cannot read each other's newer snapshots, but both read a plain log of commands.
    "aof-use-rdb-preamble": "no",
    "logfile": "redis.log",
}


@asynccontextmanager
async def managed_redis(data_dir: Path) -> AsyncIterator[str]:
    """Runs Redis on `data_dir`, restarts it if it dies, and gives its URL."""
    async with AsyncExitStack() as stack:
        try:
            folder = _private_folder(data_dir)
            server_lock = stack.enter_context((folder / "server.lock").open("a"))
            child_lock = stack.enter_context((folder / "redis.lock").open("a+"))
        except OSError as error:
            raise StoreError(f"The data folder {data_dir} is not usable: {error.strerror}.") from None
        if not _try_lock(server_lock):
            raise FolderInUse(f"Another Stonefall server is using {folder}. Stop it, or pass --data-dir.")
        await _end_leftover(child_lock)

        socket = folder / "redis.sock"
        if len(os.fsencode(socket)) > _LONGEST_SOCKET_PATH:
            socket = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="stonefall"))) / socket.name
        child = _Child(await redis_program(), folder, socket, child_lock)
        stack.push_async_callback(child.stop)
        await child.start()
        stack.push_async_callback(
            end_tasks, [asyncio.create_task(work) for work in (child.keep_alive(), keep_rewriting(child.url))]
        )
        (folder / _ADDRESS_FILE).write_text(child.url)
        yield child.url


@asynccontextmanager
async def borrowed_redis(data_dir: Path, url: str | None, create: bool) -> AsyncIterator[str]:
    """`url` if there is one; else a running server's Redis; else one that is run for the moment."""
    async with AsyncExitStack() as stack:
        if url is None:
            address = _address_file(data_dir, must_exist=not create)
            try:
                url = await stack.enter_async_context(managed_redis(data_dir))
            except FolderInUse:
                url = address.read_text()
        yield url


def _address_file(data_dir: Path, must_exist: bool) -> Path:
    address = data_dir.expanduser() / _ADDRESS_FILE
    if must_exist and not address.exists():
        raise StoreError(f"No server has kept data in {data_dir}. Pass its --data-dir or --redis-url.")
    return address


class _Child:
    def __init__(self, program: Path, folder: Path, socket: Path, lock: IO[str]) -> None:
        self.url = f"unix://{quote(str(socket))}"
        settings = {**_CONFIGURATION, "dir": str(folder), "unixsocket": str(socket)}
        self._command = [str(program)]
        for name, value in settings.items():
            self._command += [f"--{name}", value]
        self._log_file = folder / _CONFIGURATION["logfile"]
        self._lock = lock
        self._process: asyncio.subprocess.Process | None = None

    async def start(self) -> None:
        # It inherits the lock, which so outlives a killed server and tells the next that Redis still runs.
        # It gets a session of its own, so that Ctrl-C stops the server first and Redis after it.
        self._process = await asyncio.create_subprocess_exec(
            *self._command,
            stdin=asyncio.subprocess.DEVNULL,
            pass_fds=[self._lock.fileno()],
            start_new_session=True,
        )
        self._lock.truncate(0)
        print(self._process.pid, file=self._lock, flush=True)
        async with Redis.from_url(self.url) as redis:
            while self._process.returncode is None:
                with suppress(RedisError, OSError):
                    await redis.ping()
                    return
                await asyncio.sleep(_POLL_S)
        raise StoreError(f"Redis stopped while starting. Its reasons are in {self._log_file}.")

    async def keep_alive(self) -> None:
        while self._process:
            _log.error("Redis exited with status %s. Starting it again.", await self._process.wait())
            try:
                await self.start()
            except (StoreError, OSError) as error:
                _log.error("%s", error)
                await asyncio.sleep(_RESTART_PAUSE_S)

    async def stop(self) -> None:
        if self._process is None or self._process.returncode is not None:
            return
        self._process.terminate()
        try:
            await asyncio.wait_for(self._process.wait(), _STOP_PATIENCE_S)
        except TimeoutError:
            self._process.kill()
            await self._process.wait()


def _private_folder(path: Path) -> Path:
    folder = path.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


async def _end_leftover(lock: IO[str]) -> None:
    """The lock is held only while a Redis of ours lives, so the id in it is never a stranger's."""
    for ending in (signal.SIGTERM, signal.SIGKILL):
        if _try_lock(lock):
            return
        _log.info("Stopping the Redis that the last server left behind.")
        lock.seek(0)
        with suppress(ValueError, ProcessLookupError):
            os.killpg(int(lock.read()), ending)
        for _ in range(int(_STOP_PATIENCE_S / _POLL_S)):
            if _try_lock(lock):
                return
            await asyncio.sleep(_POLL_S)
    raise StoreError(f"A Redis from an earlier run still holds {lock.name}, and will not stop.")
