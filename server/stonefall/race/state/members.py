"""Who has joined, and who is connected. Presence is in the log, so that views stay a function of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    racing: bool
    """Wants a seat at the next start."""
    ready: bool
    active_at: int
    seen_at: int
    """When the member joined, or last lost a connection."""
    has_departed: bool = False
    """Has lost a connection since joining. Someone who has only just joined is not yet listed as online."""
    team: int | None = None
    head_start_s: int = 0
    look: int | None = None
    """Stands for a colour and an emblem, which no other member has. Earlier releases stored none."""


def free_look(members: Iterable[Member]) -> int:
    """The lowest, since low ones differ the most."""
    taken = {member.look for member in members}
    return next(look for look in count() if look not in taken)


@dataclass(frozen=True, slots=True)
class Attendance:
    """Who is connected through one server process."""

    players: frozenset[str] = frozenset()
    spectators: int = 0
    reported_at: int = 0
