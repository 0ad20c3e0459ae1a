"""Points that carry through several rounds."""

from collections import Counter
from dataclasses import dataclass

from stonefall.race.scoring.points import points_for
from stonefall.race.state.room import Room


@dataclass(frozen=True, slots=True)
class Score:
    player: str
    name: str
    place: int
    points: int


@dataclass(frozen=True, slots=True)
class Series:
    rounds: int
    played: int
    scores: tuple[Score, ...]


def series_of(room: Room) -> Series | None:
    """Less time in all breaks a tie."""
    if room.options.rounds == 1:
        return None
    outcomes = room.outcomes[room.series_from - 1 :]
    points: Counter[str] = Counter()
    times: Counter[str] = Counter()
    names = {}
    for outcome in outcomes:
        points.update(points_for({result.player: result.time_ms for result in outcome.players}))
        for result in outcome.results:
            names[result.player] = result.name
            if result.time_ms is not None:
                times[result.player] += result.time_ms
    merit = {player: (-points[player], times[player]) for player in names}
    order = sorted(merit.values())
    scores = (
        Score(player, name, order.index(merit[player]) + 1, points[player]) for player, name in names.items()
    )
    return Series(room.options.rounds, len(outcomes), tuple(sorted(scores, key=lambda score: score.place)))
