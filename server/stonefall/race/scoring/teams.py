"""Teams' points and places."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import inf
from statistics import mean

from stonefall.race.state.options import TeamMode
from stonefall.race.state.results import Result, TeamResult


def team_results(results: Sequence[Result], mode: TeamMode) -> tuple[TeamResult, ...]:
    """A team's points are the share of its duels that it won, so its size does not matter.

    Each of its boards duels with each board of the other teams, and a tie is half a win. A team with no
    rival gets the share of its boards that were solved. The absent do not count.
    """
    times: defaultdict[int, list[float]] = defaultdict(list)
    for result in results:
        if result.team and result.reason != "absent":
            times[result.team].append(inf if result.time_ms is None else result.time_ms)
    boards = {team: [min(own)] if mode == "shared" else own for team, own in times.items()}
    points = {}
    for team, own in boards.items():
        rivals = [time for other, theirs in boards.items() if other != team for time in theirs]
        wins = [(a < b) + (a == b) / 2 for a in own for b in rivals] or [float(a < inf) for a in own]
        points[team] = round(100 * mean(wins))
    solved = {team: int(own[0]) for team, own in boards.items() if mode == "shared" and own[0] < inf}
    return _ranked(points, solved)


def added_up(so_far: Sequence[TeamResult], this_round: Sequence[TeamResult]) -> tuple[TeamResult, ...]:
    points = Counter[int]()
    for result in (*so_far, *this_round):
        points[result.team] += result.points
    return _ranked(points, {})


def _ranked(points: Mapping[int, int], times: Mapping[int, int]) -> tuple[TeamResult, ...]:
    order = sorted(points.values(), reverse=True)
    results = (TeamResult(team, order.index(own) + 1, own, times.get(team)) for team, own in points.items())
    return tuple(sorted(results, key=lambda result: (result.place, result.team)))
