"""The private Redis that `stonefall serve` runs as its child."""

import asyncio
import fcntl
import logging
import os
import signal
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

from redis.asyncio import Redis
from redis.exceptions import RedisError

from stonefall.store.errors import FolderInUse, StoreError
from stonefall.store.redis.diagnosis import why_it_stopped, write_failure
from stonefall.store.redis.program import redis_program
from stonefall.store.redis.rewriting import keep_rewriting
from stonefall.store.redis.url import read_url
from stonefall.store.tasks import end_tasks, wait_or_kill

_log = logging.getLogger(__name__)

_LONGEST_SOCKET_PATH = 100
_ADDRESS_FILE = "redis.url"
_SOCKET = "redis.sock"
_SERVER_LOCK = "server.lock"
_POLL_S = 0.02
_LEFTOVER_PATIENCE_S = 10
STOP_PATIENCE_S = 0.75
"""Every write is synced, so killing Redis after this loses nothing."""
_SHORTEST_PAUSE_S = 0.25
_LONGEST_PAUSE_S = 30
_HEALTHY_LIFE_S = 60
_LOOK_FOR_SPACE_S = 1
_CONFIGURATION = {
    "port": "0",
    "unixsocketperm": "700",
    "appendonly": "yes",
    "appendfsync": "always",
    "save": "",
    # Redis and Valkey cannot read each other's newer snapshots, but both read a plain log of commands.
    "aof-use-rdb-preamble": "no",
    "logfile": "redis.log",
    # A hash with one longer value takes 200 bytes more, and keeps them when that value has moved out.
    "hash-max-listpack-value": "2048",
}


@asynccontextmanager
async def managed_redis(data_dir: Path) -> AsyncIterator[str]:
    """Runs Redis on `data_dir`, restarts it if it dies, and gives its URL."""
    async with AsyncExitStack() as stack:
        with _naming_the_cause(data_dir):
            url = await _run(data_dir, stack)
        yield url


async def _run(data_dir: Path, stack: AsyncExitStack) -> str:
    folder = _private_folder(data_dir)
    server_lock = stack.enter_context((folder / _SERVER_LOCK).open("a"))
    child_lock = stack.enter_context((folder / "redis.lock").open("a+"))
    if not _try_lock(server_lock):
        raise FolderInUse(f"Another Stonefall server is using {folder}. Stop it, or pass --data-dir.")
    await _end_leftover(child_lock)

    socket = folder / _SOCKET
    if len(os.fsencode(socket)) > _LONGEST_SOCKET_PATH:
        shortcut = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="stonefall"))) / "data"
        shortcut.symlink_to(folder)
        socket = shortcut / _SOCKET
    child = _Child(await redis_program(), folder, socket, child_lock)
    stack.push_async_callback(child.stop)
    await child.start()
    stack.push_async_callback(
        end_tasks, [asyncio.create_task(work) for work in (child.keep_alive(), keep_rewriting(child.url))]
    )
    _publish(folder / _ADDRESS_FILE, child.url)
    return child.url


def folder_for_rounds(url: str) -> Path | None:
    """Only a managed Redis has one. It follows from the URL, so whoever reaches that Redis finds it."""
    socket = Path(read_url(url).options.get("path", ""))
    is_managed = socket.name == _SOCKET and socket.with_name(_SERVER_LOCK).exists()
    return socket.parent.resolve() / "sealed" if is_managed else None


@contextmanager
def _naming_the_cause(data_dir: Path) -> Iterator[None]:
    """A caller would take a bare OSError for one about its own file or port."""
    try:
        yield
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror
        raise StoreError(f"Redis cannot be run on the data folder {data_dir}: {cause}.") from None


@asynccontextmanager
async def borrowed_redis(data_dir: Path, url: str | None, create: bool) -> AsyncIterator[str]:
    """`url` if there is one; else a running server's Redis; else one that is run for the moment."""
    async with AsyncExitStack() as stack:
        if url is None:
            with _naming_the_cause(data_dir):
                address = _address_file(data_dir, must_exist=not create)
                try:
                    url = await stack.enter_async_context(managed_redis(data_dir))
                except FolderInUse:
                    url = address.read_text()
        yield url


def _publish(address: Path, url: str) -> None:
    """Mostly it is there already, which matters on a full disk."""
    if not address.exists() or address.read_text() != url:
        address.write_text(url)


def _address_file(data_dir: Path, must_exist: bool) -> Path:
    address = data_dir.expanduser() / _ADDRESS_FILE
    if must_exist and not address.exists():
        raise StoreError(f"No server has kept data in {data_dir}. Pass its --data-dir or --redis-url.")
    return address


class _Child:
    def __init__(self, program: Path, folder: Path, socket: Path, lock: IO[str]) -> None:
        self.url = f"unix://{quote(str(socket))}"
        settings = {**_CONFIGURATION, "dir": str(folder), "unixsocket": str(socket)}
        self._program = program
        self._command = [str(program)]
        for name, value in settings.items():
            self._command += [f"--{name}", value]
        self._log_file = folder / _CONFIGURATION["logfile"]
        self._log_start = 0
        self._lock = lock
        self._process: asyncio.subprocess.Process | None = None

    async def start(self) -> None:
        self._log_start = self._log_file.stat().st_size if self._log_file.exists() else 0
        # It inherits the lock, which so outlives a killed server and tells the next that Redis still runs.
        # It gets a session of its own, so that Ctrl-C stops the server first and Redis after it.
        self._process = await asyncio.create_subprocess_exec(
            *self._command,
            stdin=asyncio.subprocess.DEVNULL,
            pass_fds=[self._lock.fileno()],
            start_new_session=True,
        )
        self._lock.truncate(0)
        # A full disk must not keep a backup from being taken.
        with suppress(OSError):
            os.write(self._lock.fileno(), b"%d\n" % self._process.pid)
        async with Redis.from_url(self.url) as redis:
            while self._process.returncode is None:
                with suppress(RedisError, OSError):
                    await redis.ping()
                    return
                await asyncio.sleep(_POLL_S)
        reason = await self._why_it_stopped()
        raise StoreError(f"Redis stopped while starting. {reason}")

    async def keep_alive(self) -> None:
        pause_s = 0.0
        while self._process:
            since = time.monotonic()
            status = await self._process.wait()
            if time.monotonic() - since > _HEALTHY_LIFE_S:
                pause_s = 0
            reason = await self._why_it_stopped()
            _log.error("Redis exited with status %s. %s", status, reason)
            while True:
                await self._wait_to_restart(pause_s)
                pause_s = min(2 * pause_s or _SHORTEST_PAUSE_S, _LONGEST_PAUSE_S)
                try:
                    await self.start()
                    break
                except (StoreError, OSError) as error:
                    _log.error("%s", error)

    async def _why_it_stopped(self) -> str:
        return await asyncio.to_thread(why_it_stopped, self._program, self._log_file, self._log_start)

    async def _wait_to_restart(self, pause_s: float) -> None:
        _log.info("Starting Redis again in %g s, or else as soon as its disk has room.", pause_s)
        await asyncio.sleep(pause_s)
        # On a full disk it would start, look ready, and exit at the first write that needs a new block.
        while await asyncio.to_thread(write_failure, self._log_file.parent):  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_FOR_SPACE_S)

    async def stop(self) -> None:
        if self._process is None or self._process.returncode is not None:
            return
        self._process.terminate()
        await wait_or_kill(self._process, STOP_PATIENCE_S)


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
        for _ in range(int(_LEFTOVER_PATIENCE_S / _POLL_S)):
            if _try_lock(lock):
                return
            await asyncio.sleep(_POLL_S)
    raise StoreError(f"A Redis from an earlier run still holds {lock.name}, and will not stop.")
