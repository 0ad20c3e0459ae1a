"""Points that carry through several rounds."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from stonefall.race.scoring.points import points_for
from stonefall.race.scoring.ranking import places
from stonefall.race.state.results import Outcome, Result, Score, Series
from stonefall.race.state.room import Room


def current_series(room: Room) -> Series | None:
    if room.options.rounds == 1:
        return None
    return room.series or Series(room.options.rounds, 0, (), first_round=room.round)


def series_just_ended(room: Room) -> Series | None:
    """In the lobby that follows its last round."""
    last = room.outcomes[-1].series if room.outcomes and room.race is None else None
    return last if last and last.played == last.rounds else None


def every_series(outcomes: Sequence[Outcome]) -> tuple[Series, ...]:
    """The latest table of each."""
    return tuple({past.series.first_round: past.series for past in outcomes if past.series}.values())


def with_removed(series: Series, removed: Collection[str]) -> Series:
    scores = tuple(replace(score, removed=score.player in removed) for score in series.scores)
    return replace(series, scores=scores)


def after_round(series: Series, results: Sequence[Result], time_limit_ms: int) -> Series:
    """`results` are of those who got the chart."""
    times = {result.player: result.time_ms for result in results}
    points, before = points_for(times), {score.player: score for score in series.scores}
    names = {score.player: score.name for score in series.scores} | {r.player: r.name for r in results}
    bots = {score.player for score in series.scores if score.bot} | {r.player for r in results if r.bot}
    merit = {}
    for player in names:
        last, time_ms = before.get(player, Score(player, "", 0, 0, series.time_limits_ms)), times.get(player)
        merit[player] = (
            -last.points - points.get(player, 0),
            last.time_ms + (time_limit_ms if time_ms is None else time_ms),
        )
    ranked = tuple(
        Score(player, names[player], place, -merit[player][0], merit[player][1], player in bots)
        for player, place in places(merit).items()
    )
    return Series(
        series.rounds, series.played + 1, ranked, series.first_round, series.time_limits_ms + time_limit_ms
    )
