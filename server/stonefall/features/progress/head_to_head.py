"""How one racer did against each of the others in a round."""

from collections.abc import Iterator
from typing import Literal

from stonefall.race.state.results import Outcome, Result

Meeting = Literal["won", "lost", "drawn"]


def meetings(outcome: Outcome, player: str) -> Iterator[tuple[Result, Meeting]]:
    """Computers, teammates and those who never got the chart are no rivals."""
    people = outcome.people
    own = next((result for result in people if result.player == player), None)
    for other in people:
        if own and other is not own and (own.team is None or own.team != other.team):
            if own.place == other.place or (own.time_ms is None and other.time_ms is None):
                yield other, "drawn"
            else:
                yield other, "won" if own.place < other.place else "lost"
