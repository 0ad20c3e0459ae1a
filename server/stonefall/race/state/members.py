"""Who has joined, and who is connected. Presence is in the log, so that views stay a function of it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    racing: bool
    """Wants a seat at the next start."""
    ready: bool
    active_at: int
    seen_at: int
    """When the member joined, or last lost a connection."""
    knows_rated: bool = False
    """Has been connected since the room became rated."""
    has_departed: bool = False
    """Has lost a connection since joining. Someone who has only just joined is not yet listed as online."""
    team: int | None = None
    head_start_s: int = 0


@dataclass(frozen=True, slots=True)
class Attendance:
    """Who is connected through one server process."""

    players: frozenset[str] = frozenset()
    spectators: int = 0
    reported_at: int = 0
