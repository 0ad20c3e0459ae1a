"""Reads a crowd's sockets once a turn.

A busy process would be woken for each stroke, only to keep it until the next turn. So sockets that stroke are
taken off the event loop, and are all read as a turn begins. They go back when the crowd has gone.
"""

import logging
import os
import selectors
from typing import Protocol

from aiohttp import web

from stonefall.live.writing.commit_loop import CommitLoop

_log = logging.getLogger(__name__)

_READ_BYTES = 448
"""Several strokes, and little enough for Python's quick allocator."""


class Parked(Protocol):
    def data_received(self, data: bytes) -> None: ...

    def unpark(self) -> None:
        """Must remove it from the intake."""

    def abort(self) -> None: ...


class Intake:
    def __init__(self, commit_loop: CommitLoop) -> None:
        self.is_wanted = commit_loop.is_crowded
        self._commit_loop = commit_loop
        self._selector = selectors.DefaultSelector()

    def __len__(self) -> int:
        return len(self._selector.get_map() or ())

    def add(self, descriptor: int, socket: Parked) -> None:
        self._selector.register(descriptor, selectors.EVENT_READ, socket)
        self._commit_loop.begin_next_turn_with(self._read_all)

    def remove(self, descriptor: int) -> None:
        self._selector.unregister(descriptor)

    def close(self) -> None:
        self.is_wanted = lambda: False
        self._unpark_all()
        self._selector.close()

    def _read_all(self) -> None:
        if not (self.is_wanted() and len(self)):
            self._unpark_all()
            return
        self._commit_loop.begin_next_turn_with(self._read_all)
        for key, _ in self._selector.select(0):
            try:
                data = os.read(key.fd, _READ_BYTES)
            except OSError:
                data = b""
            if not data:
                # The socket has ended, which its transport must find for itself.
                key.data.unpark()
                continue
            try:
                key.data.data_received(data)
            except Exception:
                _log.exception("Reading a socket failed")
                key.data.abort()

    def _unpark_all(self) -> None:
        for key in list((self._selector.get_map() or {}).values()):
            key.data.unpark()


INTAKE = web.AppKey("intake", Intake)
