"""The season's rule, and how weeks add up. Pure.

A solve earns a point, and one more for each member beaten: at each daily, in one's best live race of each
day, and five times over at the week's chart. So no amount of racing earns more than one win a day does, and
one more race never costs anything.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from math import inf
from operator import add
from typing import NamedTuple

from stonefall.features.ranking.standings import Sheet
from stonefall.race.scoring.points import points_for
from stonefall.race.state.results import Outcome

CHART_WEIGHT = 5
UNFINISHED = inf
"""The score of a racer who has no time."""


class Line(NamedTuple):
    """What one member has from some weeks. Every field adds up."""

    races: int = 0
    charts: int = 0
    dailies: int = 0
    weeks_left_out: int = 0
    """In which they had a result, and are disqualified."""
    weeks_with_removal: int = 0
    won: int = 0
    """This and the next two are the viewer's record against them."""
    lost: int = 0
    drawn: int = 0

    @property
    def points(self) -> int:
        return self.races + self.charts + self.dailies


class Week(NamedTuple):
    """It names nobody: a member is their position in the week's roster."""

    lines: list[Line]
    rounds: list[dict[int, int]]
    """The points that each racer earned at each chart, which tell who beat whom."""

    def seen_by(self, viewer: int) -> list[Line]:
        won, lost, drawn = ([0] * len(self.lines) for _ in range(3))
        for earned in self.rounds:
            if (own := earned.get(viewer)) is not None:
                for rival, theirs in earned.items():
                    (won if own > theirs else lost if own < theirs else drawn)[rival] += 1
        drawn[viewer] = 0
        columns = list(zip(*self.lines, strict=True))
        return list(map(Line, *columns[:-3], won, lost, drawn))


class Results(NamedTuple):
    """Of one week."""

    races: Collection[Sequence[Sheet]]
    """Those of each day."""
    chart: Sheet
    dailies: Sequence[Sheet]


def is_even(outcome: Outcome) -> bool:
    """Whether a live race can count: nobody can have known its chart, had help, or begun early."""
    return (
        outcome.billing.source == "fresh"
        and outcome.teams == "off"
        and len(outcome.people) > 1
        and not any(result.head_start_s for result in outcome.results)
    )


def add_up(members: Sequence[str], results: Results, disqualified: Collection[str]) -> Week:
    positions = {player: position for position, player in enumerate(members) if player not in disqualified}
    rounds, with_result, with_removal = list[dict[int, int]](), set[str](), set[str]()

    def earned_at(sheet: Sheet, fewest: int = 1) -> dict[int, int]:
        with_result.update(sheet.scores)
        with_removal.update(sheet.removed)
        times = {
            player: None if time == UNFINISHED else time
            for player, time in sheet.scores.items()
            if player in positions
        }
        if len(times) < fewest:
            return {}
        rounds.append({positions[player]: points for player, points in points_for(times).items()})
        return rounds[-1]

    races, dailies, chart = Counter[int](), Counter[int](), earned_at(results.chart)
    for day in results.races:
        best = Counter[int]()
        for race in day:
            best |= Counter(earned_at(race, fewest=2))
        races += best
    for sheet in results.dailies:
        dailies.update(earned_at(sheet))
    lines = [
        Line(
            races[position],
            CHART_WEIGHT * chart.get(position, 0),
            dailies[position],
            int(player in disqualified and player in with_result),
            int(player in with_removal),
        )
        for position, player in enumerate(members)
    ]
    return Week(lines, rounds)


def summed(parts: Iterable[Mapping[str, Line]]) -> dict[str, Line]:
    total = dict[str, Line]()
    for part in parts:
        for player, line in part.items():
            total[player] = Line(*map(add, total[player], line)) if player in total else line
    return total
