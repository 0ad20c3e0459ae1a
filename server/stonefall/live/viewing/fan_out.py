"""Sends the same frames to many viewers, without keeping the event loop from anyone's strokes."""

import asyncio
from collections import deque
from contextvars import Context

from stonefall.live.viewing.viewer import Viewer

AT_ONCE = 128
"""Viewers in one pass of the event loop. That is about a millisecond of writing."""


class FanOut:
    """Each viewer gets their frames in order."""

    __slots__ = ("_backlog", "_is_patient", "viewers")

    def __init__(self, is_patient: bool) -> None:
        """Unless `is_patient`, nothing ever waits, so other messages can count on coming after these."""
        self.viewers: dict[Viewer, None] = {}
        self._backlog: deque[tuple[bytes, dict[Viewer, None]]] = deque()
        self._is_patient = is_patient

    @property
    def is_behind(self) -> bool:
        """A few newcomers do not count, or a steady stream of them would hold back everyone's updates."""
        return sum(len(waiting) for _, waiting in self._backlog) > AT_ONCE

    def add(self, viewer: Viewer, first: bytes) -> None:
        self.viewers[viewer] = None
        if not self._must_wait():
            viewer.send(first)
        elif self._backlog and self._backlog[-1][0] is first:
            self._backlog[-1][1][viewer] = None
        else:
            self._queue(first, {viewer: None})

    def remove(self, viewer: Viewer) -> None:
        """They get nothing more, not even what was waiting."""
        del self.viewers[viewer]
        for _, waiting in self._backlog:
            waiting.pop(viewer, None)

    def send(self, frames: bytes) -> None:
        if self._is_patient and self._must_wait():
            self._queue(frames, self.viewers.copy())
            return
        for viewer in self.viewers:
            viewer.send(frames)

    def _must_wait(self) -> bool:
        return self._is_patient and (len(self.viewers) > AT_ONCE or bool(self._backlog))

    def _queue(self, frames: bytes, viewers: dict[Viewer, None]) -> None:
        if not self._backlog:
            self._send_some_soon()
        self._backlog.append((frames, viewers))

    def _send_some_soon(self) -> None:
        # An empty context, or the work would be charged to whichever client began it.
        asyncio.get_running_loop().call_soon(self._send_some, context=Context())

    def _send_some(self) -> None:
        allowed = AT_ONCE
        while allowed and self._backlog:
            frames, waiting = self._backlog[0]
            some = min(allowed, len(waiting))
            allowed -= some
            for _ in range(some):
                waiting.popitem()[0].send(frames)
            if not waiting:
                self._backlog.popleft()
        if self._backlog:
            self._send_some_soon()
