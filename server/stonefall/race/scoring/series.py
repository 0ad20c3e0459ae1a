"""Points that carry through several rounds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from stonefall.race.scoring.points import points_for
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room


@dataclass(frozen=True, slots=True)
class Score:
    player: str
    name: str
    place: int
    points: int
    time_ms: int = 0
    """In all, which breaks a tie. A round without a finish costs its time limit."""


@dataclass(frozen=True, slots=True)
class Series:
    rounds: int
    played: int
    scores: tuple[Score, ...]
    first_round: int = 1


def current_series(room: Room) -> Series | None:
    if room.options.rounds == 1:
        return None
    return _series(room.outcomes[room.series_from - 1 :], room.series_from, room.options.rounds)


def series_just_ended(room: Room) -> Series | None:
    """In the lobby that follows its last round."""
    last = room.outcomes[-1] if room.outcomes and room.race is None else None
    if last and last.series_from and last.round - last.series_from + 1 == last.series_rounds:
        return _series(room.outcomes[last.series_from - 1 :], last.series_from, last.series_rounds)
    return None


def every_series(outcomes: Sequence[Outcome]) -> tuple[Series, ...]:
    runs = groupby(outcomes, key=lambda outcome: (outcome.series_from, outcome.series_rounds))
    return tuple(_series(list(run), first, rounds) for (first, rounds), run in runs if first)


def _series(outcomes: Sequence[Outcome], first_round: int, rounds: int) -> Series:
    names = {result.player: result.name for outcome in outcomes for result in outcome.players}
    points: Counter[str] = Counter()
    total_ms: Counter[str] = Counter()
    for outcome in outcomes:
        times = {result.player: result.time_ms for result in outcome.players}
        points.update(points_for(times))
        for player in names:
            time_ms = times.get(player)
            total_ms[player] += outcome.time_limit_ms if time_ms is None else time_ms
    merit = {player: (-points[player], total_ms[player]) for player in names}
    order = sorted(merit.values())
    scores = (
        Score(player, name, order.index(merit[player]) + 1, points[player], total_ms[player])
        for player, name in names.items()
    )
    return Series(rounds, len(outcomes), tuple(sorted(scores, key=lambda score: score.place)), first_round)
