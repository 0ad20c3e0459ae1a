"""Who races whom, and when. Pure."""

from collections.abc import Iterable
from dataclasses import dataclass

from stonefall.features.quick.bodies import QueueWish

ALONE_MS = 10_000
MEET_NEXT_ROUND_MS = 120_000
NEAR_POINTS = 200
NEAR_ONLY_MS = 3000
MOST_RACERS = 6


@dataclass(frozen=True, slots=True)
class Match:
    code: str
    party: tuple[str, ...]
    """With only one, the rivals are computers."""
    at: int


@dataclass(frozen=True, slots=True)
class Ticket:
    player: str
    rating: int
    since: int
    after_computers: bool = False
    """The player's last quick race was against computers."""
    match: Match | None = None


def rivals_for(own: Ticket, others: Iterable[Ticket], now: int, most_racers: int) -> list[Ticket]:
    """Those of a near rating at once, and after a short wait the nearest, however far."""

    def gap(other: Ticket) -> int:
        return abs(other.rating - own.rating)

    nearest = sorted(others, key=lambda other: (gap(other), other.since))
    near = [other for other in nearest if gap(other) <= NEAR_POINTS]
    rivals = near or (nearest[:1] if now - own.since >= NEAR_ONLY_MS else [])
    return rivals[: min(MOST_RACERS, most_racers) - 1]


def computers_at(own: Ticket, wish: QueueWish, racing_computers: int) -> int | None:
    """When someone who is alone in the queue gets computers."""
    if wish.computers != "soon":
        return own.since if wish.computers == "now" else None
    # Otherwise two people could race computers side by side all evening, and never be free together.
    if wish.again and racing_computers:
        return own.since + MEET_NEXT_ROUND_MS
    # After a race against people, they get the usual wait in which to ask for another.
    return own.since + (0 if wish.again and own.after_computers else ALONE_MS)
