"""`stonefall serve` as a process of its own."""

import asyncio
import os
import re
import signal
import socket
import sys
from contextlib import asynccontextmanager, suppress
from itertools import count

from tests.support.waiting import PATIENCE_S

FROM_CHECKOUT = (sys.executable, "-m", "stonefall")


# Below the range from which outgoing connections take theirs, and apart for each parallel test process.
_PORTS = count(20_000 + 500 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]))


def free_port():
    for port in _PORTS:
        with suppress(OSError), socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
            return port
    raise AssertionError


class ServerProcess:
    def __init__(self, flags, command, env, cwd):
        self._command = [*map(str, command), "serve", "--port", str(free_port()), *map(str, flags)]
        self._options = {
            "env": os.environ
            | {"STONEFALL_COUNTDOWN_MS": "200", "STONEFALL_STOCK_SIZE": "0", "STONEFALL_VERIFY_MS": "50000"}
            | {"STONEFALL_HOLD_FAST_SOLVES": "false"}
            | env,
            "cwd": cwd,
        }
        self.process = self.url = None
        self.output = ""

    async def start(self, patience_s=PATIENCE_S):
        self.process = await asyncio.create_subprocess_exec(
            *self._command, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT, **self._options
        )
        self.output = ""
        async with asyncio.timeout(patience_s):
            while "Ctrl-C" not in self.output and '"message": "Stonefall is' not in self.output:
                line = await self.process.stdout.readline()
                assert line, f"the server did not start:\n{self.output}"
                self.output += line.decode()
        self.url = re.search(r'running at ([^\s"]+)', self.output)[1]

    async def stop(self, ending=signal.SIGTERM):
        if self.process and self.process.returncode is None:
            self.process.send_signal(ending)
            # Not `wait`, which also waits for the pipe that a leftover Redis holds open.
            async with asyncio.timeout(PATIENCE_S):
                while self.process.returncode is None:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
        return self.process.returncode


@asynccontextmanager
async def server_process(*flags, command=FROM_CHECKOUT, env=None, cwd=None, patience_s=PATIENCE_S):
    server = ServerProcess(flags, command, env or {}, cwd)
    try:
        await server.start(patience_s)
        yield server
    finally:
        await server.stop()
