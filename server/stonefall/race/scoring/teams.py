"""Teams' points and places."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import inf

from stonefall.race.scoring.ranking import places
from stonefall.race.state.options import TeamMode
from stonefall.race.state.results import Result, TeamResult


def team_results(results: Sequence[Result], mode: TeamMode) -> tuple[TeamResult, ...]:
    """The absent do not count."""
    boards: defaultdict[int, list[int | None]] = defaultdict(list)
    for result in results:
        if result.team and result.reason != "absent":
            boards[result.team].append(result.time_ms)
    if mode != "shared":
        return _ranked(shares_of_duels(boards), {})
    best = {team: min((ms for ms in own if ms is not None), default=None) for team, own in boards.items()}
    return _ranked(shares_of_duels({team: [ms] for team, ms in best.items()}), best)


def shares_of_duels(boards: Mapping[int, Sequence[int | None]]) -> dict[int, Fraction]:
    """Takes each team's times, and gives the share of its duels that it won, of 100. So size does not matter.

    Each of its boards duels with each board of the other teams, and a tie is half a win. A team with no
    rival gets the share of its boards that were solved.
    """
    times = {team: sorted(inf if ms is None else ms for ms in own) for team, own in boards.items()}
    everyone = sorted(time for own in times.values() for time in own)
    shares = {}
    for team, own in times.items():
        if duels := len(own) * (len(everyone) - len(own)):
            share = Fraction(
                sum(_half_wins(time, everyone) - _half_wins(time, own) for time in own), 2 * duels
            )
        else:
            share = Fraction(bisect_left(own, inf), len(own))
        shares[team] = 100 * share
    return shares


def _half_wins(time: float, among: Sequence[float]) -> int:
    return 2 * len(among) - bisect_left(among, time) - bisect_right(among, time)


def added_up(so_far: Sequence[TeamResult], this_round: Sequence[TeamResult]) -> tuple[TeamResult, ...]:
    points = defaultdict[int, Fraction](Fraction)
    for result in (*so_far, *this_round):
        points[result.team] += Fraction(result.exact_points or result.points)
    return _ranked(points, {})


def _ranked(points: Mapping[int, Fraction], times: Mapping[int, int | None]) -> tuple[TeamResult, ...]:
    exact = {team: str(own) for team, own in points.items() if own.denominator > 1}
    return tuple(
        TeamResult(team, place, round(points[team]), times.get(team), exact.get(team))
        for team, place in places({team: -points[team] for team in sorted(points)}).items()
    )
