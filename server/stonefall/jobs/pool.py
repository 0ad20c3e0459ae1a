"""The worker processes of this server process.

A worker runs the jobs of one module, so what it remembers of a chart serves the next job of that kind.
No library's pool fits: the standard ones cannot kill a job, and anyio's imports everything in each worker.
"""

import asyncio
import atexit
import os
import pickle
import signal
import socket
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from stonefall.jobs.forking import BEGUN, NAME_BYTES, NUMBER
from stonefall.race.refusal import Refusal

_START_LIMIT_S = 30
_START_TRIES = 3
_READ_BYTES = 65_536
_FORKER = (
    "import sys; sys.path = sys.argv[1:]; from stonefall.jobs.forking import fork_workers; fork_workers()"
)


class WorkerDied(Refusal):
    """It had started, and died in the job. Unlike a timeout, that says nothing of how hard the job is."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The server's work on this was cut short. Try again shortly.")


class _Worker:
    """Its methods raise OSError if the process has gone."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)
        self._connection, self._received = connection, bytearray()
        self._pid: int | None = None

    async def begin(self, request: bytes) -> None:
        if self._pid is None:
            (self._pid,) = NUMBER.unpack(await self._read(NUMBER.size))
        await asyncio.get_running_loop().sock_sendall(self._connection, request)
        await self._read(len(BEGUN))

    async def answer(self) -> bytearray:
        (length,) = NUMBER.unpack(await self._read(NUMBER.size))
        return await self._read(length)

    def end(self) -> None:
        with self._connection, suppress(OSError):
            try:
                while self._connection.recv(_READ_BYTES):
                    pass
            except BlockingIOError:
                # Only while its socket is open. The id of one that has gone may be another's by now.
                if self._pid:
                    os.kill(self._pid, signal.SIGKILL)

    async def _read(self, count: int) -> bytearray:
        while len(self._received) < count:
            if not (more := await asyncio.get_running_loop().sock_recv(self._connection, _READ_BYTES)):
                raise ConnectionResetError
            self._received += more
        wanted, self._received = self._received[:count], self._received[count:]
        return wanted


class _Pool:
    def __init__(self) -> None:
        self._idle: defaultdict[str, list[_Worker]] = defaultdict(list)
        self._forker: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    async def run(self, time_limit_s: float, job: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        """The time counts from when a worker has the job. One that overruns or is cancelled is killed."""
        module = job.__module__
        worker = await self._begin(module, pickle.dumps((time_limit_s, pickle.dumps((job, arguments)))))
        try:
            async with asyncio.timeout(time_limit_s):
                answer = await worker.answer()
        except BaseException as cause:
            worker.end()
            if isinstance(cause, ConnectionError):
                raise WorkerDied from cause
            raise
        self._idle[module].append(worker)
        error, result = pickle.loads(answer)
        if error:
            raise error
        return result

    def close(self) -> None:
        while self._idle:
            for worker in self._idle.popitem()[1]:
                worker.end()
        self._end_forker()

    async def _begin(self, module: str, request: bytes) -> _Worker:
        """Any number of workers may have ended while they were idle."""
        idle, starts = self._idle[module], 0
        while idle or (starts := starts + 1) <= _START_TRIES:
            with suppress(OSError):
                worker = idle.pop() if idle else self._fork(module)
                try:
                    async with asyncio.timeout(_START_LIMIT_S):
                        await worker.begin(request)
                except BaseException as cause:
                    worker.end()
                    if isinstance(cause, TimeoutError):
                        self._end_forker()
                    raise
                return worker
        raise Refusal("unavailable", "The server is busy. Try again shortly.")

    def _fork(self, module: str) -> _Worker:
        ours, theirs = socket.socketpair()
        with theirs:
            try:
                socket.send_fds(self._requests(), [module.encode().ljust(NAME_BYTES)], [theirs.fileno()])
            except OSError:
                ours.close()
                self._end_forker()
                raise
        return _Worker(ours)

    def _requests(self) -> socket.socket:
        if self._forker and self._forker[0].poll() is not None:
            self._end_forker()
        if self._forker is None:
            ours, theirs = socket.socketpair()
            with theirs:
                command, nowhere = [sys.executable, "-c", _FORKER, *sys.path], subprocess.DEVNULL
                process = subprocess.Popen(command, stdin=theirs.fileno(), stdout=nowhere, stderr=nowhere)
            ours.setblocking(False)
            self._forker = process, ours
        return self._forker[1]

    def _end_forker(self) -> None:
        """Its workers go on."""
        if self._forker:
            (process, requests), self._forker = self._forker, None
            requests.close()
            process.kill()
            process.wait()


POOL = _Pool()
atexit.register(POOL.close)
