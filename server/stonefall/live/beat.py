"""Gathers the rooms' work into bursts."""

import asyncio

BEAT_S = 0.02


class Beat:
    """Rooms that wake together share a pipeline, an fsync and warm caches. When it is quiet, nobody waits."""

    def __init__(self) -> None:
        self._waiting: set[asyncio.Event] = set()
        self._resting = False

    def set_soon(self, event: asyncio.Event) -> None:
        self._waiting.add(event)
        if not self._resting:
            self._strike()

    def _strike(self) -> None:
        self._resting = bool(self._waiting)
        if self._resting:
            asyncio.get_running_loop().call_later(BEAT_S, self._strike)
        for event in self._waiting:
            event.set()
        self._waiting.clear()
