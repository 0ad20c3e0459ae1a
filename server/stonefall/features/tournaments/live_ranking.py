"""One ranking of a running round, over all of its heats. Pure."""

from bisect import bisect_left
from collections.abc import Sequence

from stonefall.features.tournaments.bodies import LiveRacer, LiveRanking
from stonefall.features.tournaments.state import Tournament
from stonefall.race.state.chat import Sight
from stonefall.race.state.room import Room
from stonefall.race.views.view import view_of


def live_ranking(tournament: Tournament, heats: Sequence[Room], now: int) -> LiveRanking | None:
    races = [room.race for room in heats if room.race]
    if not races:
        return None
    rows = []
    for room in heats:
        view = view_of(room, Sight.WAITING, now)
        times = {result.player: result.time_ms for result in view.room.results}
        for player, progress in view.racers.items():
            entrant = tournament.entrants.get(tournament.current_id(player))
            if entrant and entrant.presence != "removed":
                doubt = tournament.review_state(room.code, player)
                time_ms = None if doubt else times.get(player)
                is_out = progress.status == "gave-up" or not progress.has_chart
                unfinished = (3, 0) if doubt else (1 + is_out, -progress.decided)
                merit = unfinished if time_ms is None else (0, time_ms)
                rows.append((merit, entrant, player, progress, time_ms, room.code))
    rows.sort(key=lambda row: (row[0], row[1].number))
    order = [row[0] for row in rows]
    ranking = tuple(
        LiveRacer(
            player,
            entrant.name,
            1 + bisect_left(order, merit),
            progress.status,
            time_ms,
            progress.decided,
            progress.online,
            code,
            progress.reason,
            tournament.review_state(code, player),
        )
        for merit, entrant, player, progress, time_ms, code in rows
    )
    finished = sum(racer.time_ms is not None for racer in ranking)
    starts_at = min(race.starts_at for race in races)
    deadline = max(race.deadline or 0 for race in races)
    return LiveRanking(len(races[0].drawing.cells), len(ranking), finished, starts_at, deadline, ranking)
