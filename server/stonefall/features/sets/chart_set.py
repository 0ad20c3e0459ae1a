"""A set, and the changes to it. Pure.

A change names a challenge and never the whole list, so those from two tabs add up, and any can be repeated.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from stonefall.features.tournaments.state import MOST_ROUNDS
from stonefall.race.refusal import Refusal

MOST_CHARTS = MOST_ROUNDS
"""So that any set fits a contest."""
MOST_SETS = 50
LONGEST_TITLE = 80


@dataclass(frozen=True, slots=True)
class ChartSet:
    id: str
    maker: str
    title: str
    made_at: int
    challenges: tuple[str, ...] = ()
    """One that has been removed stays here until the next change."""
    series: str | None = None
    """The code of the room that was last made of it."""
    contest: str | None = None
    is_closing: bool = False
    """Its challenges have yet to be reserved for that contest."""

    def with_added(self, challenges: Iterable[str]) -> "ChartSet":
        """One that it has stays where it is."""
        together = tuple(dict.fromkeys((*self.challenges, *challenges)))
        require_room_for(len(together))
        return replace(self, challenges=together)

    def with_only(self, challenges: Collection[str]) -> "ChartSet":
        return replace(self, challenges=tuple(each for each in self.challenges if each in challenges))

    def without(self, challenge: str) -> "ChartSet":
        return self.with_only(set(self.challenges) - {challenge})

    def with_moved(self, challenge: str, place: int) -> "ChartSet":
        """The first place is 1. One past the end is the last."""
        if challenge not in self.challenges:
            raise Refusal("wrong-phase", "That chart is no longer in the set.")
        others = self.without(challenge).challenges
        return replace(self, challenges=(*others[: place - 1], challenge, *others[place - 1 :]))


def require_room_for(charts: int) -> None:
    if charts > MOST_CHARTS:
        raise Refusal("limit", f"A set has at most {MOST_CHARTS} charts, and this would be {charts}.")


def no_set() -> Refusal:
    return Refusal("not-found", "There is no set at this link. It has a mistake, or the set is gone.")
