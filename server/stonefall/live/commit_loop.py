"""Wakes the rooms that have work together, in turns."""

import asyncio

TURN_S = 0.02


class CommitLoop:
    """Rooms that wake together share a pipeline, an fsync and warm caches. When it is quiet, nobody waits."""

    def __init__(self) -> None:
        self._waiting: set[asyncio.Event] = set()
        self._resting = False

    def wake_soon(self, event: asyncio.Event) -> None:
        self._waiting.add(event)
        if not self._resting:
            self._turn()

    def _turn(self) -> None:
        self._resting = bool(self._waiting)
        if self._resting:
            asyncio.get_running_loop().call_later(TURN_S, self._turn)
        for event in self._waiting:
            event.set()
        self._waiting.clear()
