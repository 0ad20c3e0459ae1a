"""What the members of a team have in common when they solve one board. Each keeps their own undo history."""

from dataclasses import dataclass

from msgspec import Struct

RESTART_PEN = ""
"""Of the stroke that clears the board. No client can use it."""


@dataclass(frozen=True, slots=True)
class RestartVote:
    players: tuple[str, ...]
    """Who has agreed so far."""
    until: int


class SharedBoard(Struct, frozen=True):
    members: tuple[str, ...]
    authors: tuple[str | None, ...]
    """Who last wrote each slot. Only that member's history has the slot."""
    restart: RestartVote | None = None

    def agreed_to_restart(self, now: int) -> tuple[str, ...]:
        return self.restart.players if self.restart and now < self.restart.until else ()
