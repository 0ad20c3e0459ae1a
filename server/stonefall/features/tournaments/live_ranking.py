"""One ranking of a running round, over all of its heats. Pure."""

from collections.abc import Sequence
from dataclasses import replace

from stonefall.features.tournaments.bodies import LiveRacer, LiveRanking
from stonefall.features.tournaments.state import Tournament
from stonefall.race.scoring.ranking import places
from stonefall.race.state.chat import Sight
from stonefall.race.state.room import Room
from stonefall.race.views.view import view_of


def live_ranking(tournament: Tournament, heats: Sequence[Room], now: int) -> LiveRanking | None:
    races = [room.race for room in heats if room.race]
    if not races:
        return None
    rows: dict[str, LiveRacer] = {}
    merits: dict[str, tuple[int, float]] = {}
    for room in heats:
        view = view_of(room, Sight.WAITING, now)
        times = {result.player: result.time_ms for result in view.room.results}
        for racer, progress in view.racers.items():
            player, doubt = tournament.current_id(racer), tournament.review_state(room.code, racer)
            entrant, time_ms = tournament.entrants[player], None if doubt else times.get(racer)
            if not entrant.is_disqualified and (entrant.presence != "removed" or progress.has_chart):
                rows[player] = LiveRacer(
                    player,
                    entrant.name,
                    0,
                    progress.status,
                    time_ms,
                    progress.decided,
                    progress.progress,
                    progress.online,
                    room.code,
                    progress.reason,
                    doubt,
                )
                is_out = progress.status == "gave-up" or not progress.has_chart
                unfinished = (3, 0) if doubt else (1 + is_out, -progress.progress)
                merits[player] = unfinished if time_ms is None else (0, time_ms)
    in_order = {p: merits[p] for p in sorted(merits, key=lambda player: tournament.entrants[player].number)}
    ranking = tuple(replace(rows[player], place=place) for player, place in places(in_order).items())
    finished = sum(racer.time_ms is not None for racer in ranking)
    starts_at = min(race.starts_at for race in races)
    deadline = max(race.deadline or 0 for race in races)
    return LiveRanking(len(races[0].drawing.cells), len(ranking), finished, starts_at, deadline, ranking)
