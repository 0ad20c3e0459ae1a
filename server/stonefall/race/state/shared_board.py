"""What the members of a team have in common when they solve one board. Each keeps their own undo history."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

RESTART_PEN = ""
"""Of the stroke that clears the board. No client can use it."""


@dataclass(frozen=True, slots=True)
class RestartVote:
    players: tuple[str, ...]
    """Who has agreed so far."""
    until: int


class Writing(NamedTuple):
    """The last write to one slot. Only its author's history can have the slot."""

    author: str | None = None
    """None if nobody has written it since the start, or since a restart."""
    version: int = 0
    others_version: int = 0
    """Of the last write by anyone else."""

    def by_others(self, player: str) -> int:
        """The version at which someone other than this player last wrote the slot."""
        return self.others_version if player == self.author else self.version


class SharedBoard(Struct, frozen=True):
    members: tuple[str, ...]
    writings: tuple[Writing, ...]
    """One for each slot."""
    version: int = 0
    """How many strokes it has taken."""
    restart: RestartVote | None = None

    @property
    def authors(self) -> tuple[str | None, ...]:
        return tuple(writing.author for writing in self.writings)

    def written(self, author: str | None, slots: Iterable[int]) -> "SharedBoard":
        writings, version = list(self.writings), self.version + 1
        for slot in slots:
            last = writings[slot]
            writings[slot] = Writing(author, version, last.by_others(author) if author else version)
        return SharedBoard(self.members, tuple(writings), version, self.restart)

    def agreed_to_restart(self, now: int) -> tuple[str, ...]:
        return self.restart.players if self.restart and now < self.restart.until else ()
