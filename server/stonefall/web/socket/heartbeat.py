"""Looks at every socket in turn for silence.

aiohttp's own heartbeat resets a timer at every frame, which costs a twentieth of a stroke. This has one timer
for the whole process.
"""

import asyncio
from collections import deque
from contextvars import Context

from aiohttp import web

from stonefall.web.socket.connection import Connection

HEARTBEAT_S = 5
_GROUPS = 20
"""They are looked at one after another, so that a crowd's pings hold up no turn."""


class Heartbeat:
    def __init__(self) -> None:
        self._groups: deque[set[Connection]] = deque(set() for _ in range(_GROUPS))
        self._timer: asyncio.TimerHandle | None = None

    def watch(self, connection: Connection) -> set[Connection]:
        """Gives the group from which to remove it when it ends."""
        self._groups[-1].add(connection)
        if self._timer is None:
            self._set_timer()
        return self._groups[-1]

    def _set_timer(self) -> None:
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(HEARTBEAT_S / _GROUPS, self._check_next_group, context=Context())

    def _check_next_group(self) -> None:
        self._timer = None
        if any(self._groups):
            self._set_timer()
        self._groups.rotate(-1)
        for connection in self._groups[-1]:
            connection.check_silence()


HEARTBEAT = web.AppKey("heartbeat", Heartbeat)
