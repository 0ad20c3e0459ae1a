"""What a room needs of a connection."""

from collections.abc import Callable
from typing import Protocol

from stonefall.race.refusal import Refusal
from stonefall.race.views.messages import RoomMessage
from stonefall.race.views.stage import Stage

Encode = Callable[[RoomMessage], bytes]


class Viewer(Protocol):
    @property
    def player(self) -> str | None: ...

    @property
    def stage(self) -> Stage | None:
        """With it, there is no `player`."""

    def send(self, frame: bytes) -> None:
        """Takes one frame, or several end to end. Never waits: a slow viewer must not delay a room."""

    def dismiss(self, why: Refusal) -> None: ...
