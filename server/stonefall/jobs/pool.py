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

from stonefall.jobs.forking import BEGUN, NAME_BYTES, NUMBER, STOP
from stonefall.race.refusal import Refusal

_START_LIMIT_S = 30
_START_TRIES = 3
_STOP_LIMIT_S = 0.25
_LOWER_PRIORITY = 15
"""Other workers have 10."""
_READ_BYTES = 65_536
_FORKER = (
    "import sys; sys.path = sys.argv[1:]; from stonefall.jobs.forking import fork_workers; fork_workers()"
)

_Sort = tuple[str, bool]
"""Of worker: the module of its jobs, and whether it gives way."""


class WorkerDied(Refusal):
    """It had started, and died in the job. Unlike a timeout, that says nothing of how hard the job is."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The server's work on this was cut short. Try again shortly.")


class _Worker:
    """Its methods raise OSError if the process has gone."""

    def __init__(self, connection: socket.socket, gives_way: bool) -> None:
        connection.setblocking(False)
        self._gives_way = gives_way
        self._connection, self._received = connection, bytearray()
        self._pid: int | None = None

    async def begin(self, request: bytes) -> None:
        if self._pid is None:
            (self._pid,) = NUMBER.unpack(await self._read(NUMBER.size))
            if self._gives_way:
                # It is refused if the server itself runs lower still.
                with suppress(PermissionError):
                    os.setpriority(os.PRIO_PROCESS, self._pid, _LOWER_PRIORITY)
        await asyncio.get_running_loop().sock_sendall(self._connection, request)
        await self._read(len(BEGUN))

    async def answer(self) -> bytearray:
        """It can be awaited again after it was cancelled."""
        await self._receive(NUMBER.size)
        (length,) = NUMBER.unpack_from(self._received)
        return (await self._read(NUMBER.size + length))[NUMBER.size :]

    async def stop(self) -> None:
        """Asks the job to end, and waits until it has."""
        self._connection.send(STOP)
        await self.answer()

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
        await self._receive(count)
        wanted, self._received = self._received[:count], self._received[count:]
        return wanted

    async def _receive(self, count: int) -> None:
        """`sock_recv` would lose what arrives just as it is cancelled."""
        while len(self._received) < count:
            try:
                if not (more := self._connection.recv(_READ_BYTES)):
                    raise ConnectionResetError
                self._received += more
            except BlockingIOError:
                await self._readable()

    async def _readable(self) -> None:
        loop, ready, descriptor = asyncio.get_running_loop(), asyncio.Event(), self._connection.fileno()
        loop.add_reader(descriptor, ready.set)
        try:
            await ready.wait()
        finally:
            loop.remove_reader(descriptor)


class _Pool:
    def __init__(self) -> None:
        self._idle: defaultdict[_Sort, list[_Worker]] = defaultdict(list)
        self._forker: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    async def run(
        self,
        time_limit_s: float,
        job: Callable[..., Any],
        arguments: tuple[Any, ...],
        gives_way: bool = False,
    ) -> Any:
        """The time counts from when a worker has the job. One that overruns or is cancelled is killed.

        One that gives way is first asked to stop, if it is cancelled.
        """
        sort = job.__module__, gives_way
        worker = await self._begin(sort, pickle.dumps((time_limit_s, pickle.dumps((job, arguments)))))
        try:
            async with asyncio.timeout(time_limit_s):
                answer = await worker.answer()
        except BaseException as cause:
            if gives_way and isinstance(cause, asyncio.CancelledError):
                await self._stop(worker, sort)
            else:
                worker.end()
            if isinstance(cause, ConnectionError):
                raise WorkerDied from cause
            raise
        self._idle[sort].append(worker)
        error, result = pickle.loads(answer)
        if error:
            raise error
        return result

    def close(self) -> None:
        while self._idle:
            for worker in self._idle.popitem()[1]:
                worker.end()
        self._end_forker()

    async def _stop(self, worker: _Worker, sort: _Sort) -> None:
        try:
            async with asyncio.timeout(_STOP_LIMIT_S):
                await worker.stop()
        except BaseException as cause:
            worker.end()
            if not isinstance(cause, OSError):
                raise
        else:
            self._idle[sort].append(worker)

    async def _begin(self, sort: _Sort, request: bytes) -> _Worker:
        """Any number of workers may have ended while they were idle."""
        idle, starts = self._idle[sort], 0
        while idle or (starts := starts + 1) <= _START_TRIES:
            with suppress(OSError):
                worker = idle.pop() if idle else self._fork(*sort)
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

    def _fork(self, module: str, gives_way: bool) -> _Worker:
        ours, theirs = socket.socketpair()
        with theirs:
            try:
                socket.send_fds(self._requests(), [module.encode().ljust(NAME_BYTES)], [theirs.fileno()])
            except OSError:
                ours.close()
                self._end_forker()
                raise
        return _Worker(ours, gives_way)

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
