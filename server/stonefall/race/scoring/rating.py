"""Ratings, by openskill's Plackett-Luce model, with each pair of racers weighed on its own.

A rating is kept as its changes, one for each race. They combine in any order, and a repeat is harmless.

Anyone can make any number of players, and have them lose. So an opponent can move a rating only within
some reach of the start, however many they are and however often they lose. The reach grows with their
experience, which is the rated races that they have solved, of which only a few count each day.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from math import fsum, prod

from openskill.models import PlackettLuce

_TESTS_TO_BE_LISTED = 5
_SOLVES_TO_BE_A_TEST = 5
_SOLVES_TO_COUNT_FULLY = 15
_SOLVES_A_DAY = 5
_UNKNOWN_TESTS_A_DAY = 2
_DAY_MS = 20 * 3_600_000
"""Short, so that one evening's races do not run into the last one's."""
_LEAST_WEIGHT = 0.1
_LEAST_REACH, _REACH_A_SOLVE = 20, 16
_MOST_DUELS = 8
_MODEL = PlackettLuce()
_SHOWN_START = 1500
_SHOWN_PER_MU = 40


@dataclass(frozen=True, slots=True)
class Change:
    mu_added: float
    sigma_factor: float
    was_test: bool | None = None
    """Whether an experienced opponent had any weight. Earlier releases did not note it."""
    replaces_listed: bool = False
    """It is for a rejected solve, which had counted in the table of ratings."""

    @property
    def is_penalty(self) -> bool:
        """For a solve in doubt, which teaches nothing about the player."""
        return self.sigma_factor == 1 and self.mu_added < 0


@dataclass(frozen=True)
class Racer:
    place: int
    solved: bool
    past: Sequence[Change]
    solved_at: Sequence[int]
    """When each earlier rated race that they solved began."""
    in_doubt: bool = False
    """Such a racer is nobody's opponent, and can only lose."""

    @cached_property
    def mu(self) -> float:
        return _MODEL.mu + sum(change.mu_added for change in self.past)

    @cached_property
    def sigma(self) -> float:
        return _MODEL.sigma * prod(change.sigma_factor for change in self.past)

    @cached_property
    def experience(self) -> int:
        return _count_slowly(self.solved_at, _SOLVES_A_DAY)


def changes_after(racers: Mapping[str, Racer]) -> dict[str, Change]:
    changes = {}
    for player, own in racers.items():
        rivals = [other for other in racers.values() if other is not own and not other.in_doubt]
        if all(rival.place == own.place for rival in rivals):
            continue
        change = _change(own, rivals)
        if not own.in_doubt:
            changes[player] = change
        elif change.mu_added < 0:
            changes[player] = Change(change.mu_added, 1, was_test=False)
    return changes


def forfeit(player: str, racers: Mapping[str, Racer]) -> Change | None:
    """For a rejected solve, whatever its place: a loss to each rival who finished."""
    finishers = {other: racer for other, racer in racers.items() if racer.solved}
    last = replace(racers[player], place=1 + max(racer.place for racer in racers.values()), in_doubt=True)
    return changes_after(finishers | {player: last}).get(player)


def _change(own: Racer, rivals: Sequence[Racer]) -> Change:
    """The weighted mean of the duels, scaled by the greatest weight. So more opponents add no weight."""
    weighed = [(weight, rival) for rival in rivals if (weight := _weight(own, rival))]
    was_test = any(rival.experience >= _SOLVES_TO_BE_A_TEST for _, rival in weighed)
    # Every duel of fifty racers would hold up the process for a sixth of a second.
    weighed.sort(key=lambda pair: pair[1].place)
    step = 1 + len(weighed) // (_MOST_DUELS + 1)
    duels = [(weight, _duel(own, rival)) for weight, rival in weighed[step // 2 :: step]]
    weights = [weight for weight, _ in duels]
    scale = max(weights) / sum(weights) if weights else 0
    return Change(
        scale * sum(weight * duel.mu_added for weight, duel in duels),
        1 + scale * sum(weight * (duel.sigma_factor - 1) for weight, duel in duels),
        was_test,
    )


def _weight(own: Racer, rival: Racer) -> float:
    # Losing without a solve costs a throwaway nothing, so it takes more than one day's experience.
    experience = rival.experience if rival.solved or rival.experience > _SOLVES_A_DAY else 0
    reach = _LEAST_REACH + _REACH_A_SOLVE * experience
    room = max(0, 1 - _SHOWN_PER_MU * abs(own.mu - _MODEL.mu) / reach)
    return room * max(_LEAST_WEIGHT, min(1, experience / _SOLVES_TO_COUNT_FULLY))


def _duel(own: Racer, rival: Racer) -> Change:
    teams = [[_MODEL.rating(mu=racer.mu, sigma=racer.sigma)] for racer in (own, rival)]
    (after,), _ = _MODEL.rate(teams, ranks=[own.place, rival.place])
    return Change(after.mu - own.mu, after.sigma / own.sigma)


def races_until_listed(changes: Mapping[str, Change], began_at: Mapping[str, int]) -> int:
    """Both are by race. A rating is established, and so listed, once this is 0."""
    unknown = (at for race, at in began_at.items() if race in changes and changes[race].was_test is None)
    tests = sum(bool(change.was_test) for change in changes.values())
    return max(0, _TESTS_TO_BE_LISTED - tests - _count_slowly(unknown, _UNKNOWN_TESTS_A_DAY))


def _count_slowly(times: Iterable[int], most_a_day: int) -> int:
    counted: list[int] = []
    for at in sorted(times):
        if len(counted) < most_a_day or at - counted[-most_a_day] >= _DAY_MS:
            counted.append(at)
    return len(counted)


def exact_points(changes: Iterable[Change]) -> float:
    """The same in whichever order they come."""
    return _SHOWN_PER_MU * fsum(change.mu_added for change in changes)


def shown_points(changes: Iterable[Change]) -> int:
    return round(exact_points(changes))


def rounded_rating(points: float) -> int:
    return _SHOWN_START + round(points)


def shown_ratings_back(changes: Iterable[Change], undone: Iterable[Change]) -> list[int]:
    """The rating, and then what is left of it as each of `undone` is taken back."""
    steps = (-exact_points([change]) for change in undone)
    return [rounded_rating(points) for points in accumulate(steps, initial=exact_points(changes))]


def shown_rating(changes: Iterable[Change]) -> int:
    return rounded_rating(exact_points(changes))
