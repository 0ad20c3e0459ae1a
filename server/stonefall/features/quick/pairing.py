"""Who races whom, and when. Pure."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

ALONE_MS = 10_000
MEET_NEXT_ROUND_MS = 120_000
NEAR_POINTS = 200
NEAR_ONLY_MS = 3000
FILL_MS = 500
"""How long a party with free seats waits for more, so that a crowd fills its rooms."""
MOST_RACERS = 6
_MOST_COMPARED = 240

Computers = Literal["soon", "now", "never"]


@dataclass(frozen=True, slots=True)
class Ticket:
    player: str
    rating: int
    since: int
    computers: Computers = "soon"
    again: bool = False
    after_computers: bool = False
    """The player's last quick race was against computers."""


def parties(
    tickets: Iterable[Ticket], now: int, most_racers: int, racing_computers: int
) -> Iterator[list[Ticket]]:
    """Those that are due. The longest wait is served first, and a party of one races computers."""
    pool = sorted(tickets, key=lambda ticket: (ticket.since, ticket.player))[:_MOST_COMPARED]
    seats = min(MOST_RACERS, most_racers)
    if len(pool) == 1 or seats == 1:
        for own in pool:
            if (due := computers_at(own, racing_computers)) is not None and due <= now:
                yield [own]
        return
    while pool:
        own = pool.pop(0)
        near = _by_rating(own, (other for other in pool if _gap(own, other) <= NEAR_POINTS))
        if near:
            # One seat stays free if filling it would leave somebody over.
            rivals = near[: seats - 2 if len(near) == seats > 2 else seats - 1]
            is_due = len(near) > seats or now - min(other.since for other in near) >= FILL_MS
        else:
            rivals = _by_rating(own, pool)[:1] if now - own.since >= NEAR_ONLY_MS else []
            is_due = bool(rivals)
        taken = {rival.player for rival in rivals}
        pool = [other for other in pool if other.player not in taken]
        if is_due:
            yield [own, *rivals]


def computers_at(own: Ticket, racing_computers: int) -> int | None:
    """When someone who is alone in the queue gets computers."""
    if own.computers != "soon":
        return own.since if own.computers == "now" else None
    # Otherwise two people could race computers side by side all evening, and never be free together.
    if own.again and racing_computers:
        return own.since + MEET_NEXT_ROUND_MS
    # After a race against people, they get the usual wait in which to ask for another.
    return own.since + (0 if own.again and own.after_computers else ALONE_MS)


def _gap(one: Ticket, other: Ticket) -> int:
    return abs(one.rating - other.rating)


def _by_rating(own: Ticket, others: Iterable[Ticket]) -> list[Ticket]:
    return sorted(others, key=lambda other: _gap(own, other))
