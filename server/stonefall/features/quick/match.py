"""A party, from leaving the queue until its race starts or is called off. Pure."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Literal

from stonefall.race.state.origin import Managed
from stonefall.race.state.room import Room

QUICK = Managed("quick")
GATHER_MS = 8000
"""How long a match waits for someone who has not reached its room."""
COMPUTERS_WAIT_MS = 60_000
"""For someone who has taken their seat, and so is on their way."""
GIVE_UP_MS = 180_000
"""For a start that keeps failing."""


@dataclass(frozen=True, slots=True)
class Match:
    """It names no player, so erasure has nothing to do here."""

    code: str
    at: int
    expected: int
    """How many have an invitation."""
    has_computers: bool
    keeper: str
    """The process that starts it, for as long as that lives."""
    is_off: bool = False


@dataclass(frozen=True, slots=True)
class Invitation:
    """A player's last match. It outlasts the start, and so leads another tab to the race."""

    code: str
    has_computers: bool


def present_in(room: Room, banned: Container[str]) -> list[str]:
    return [p for p in room.members if room.is_racer(p) and room.online(p) and p not in banned]


def next_step(
    match: Match, room: Room | None, banned: Container[str], now: int
) -> Literal["wait", "start", "call off"]:
    """There is no room until the first of the party comes for it."""
    present, age = len(present_in(room, banned)) if room else 0, now - match.at
    fewest = 1 if match.has_computers else 2
    if match.is_off or match.expected < fewest or age >= GIVE_UP_MS:
        return "call off"
    if present >= (match.expected if age < GATHER_MS else fewest):
        return "start"
    patience = COMPUTERS_WAIT_MS if match.has_computers and room else GATHER_MS
    return "wait" if age < patience else "call off"
