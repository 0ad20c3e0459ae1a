"""One ranking of a running round, over all of its heats. Pure."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from stonefall.features.tournaments.bodies import LiveRacer, LiveRanking
from stonefall.features.tournaments.state import Tournament
from stonefall.features.tournaments.views import around
from stonefall.race.scoring.ranking import places
from stonefall.race.scoring.standings import reason_of, standings, status_of
from stonefall.race.state.race import Race
from stonefall.race.state.room import Room


class _Racer(NamedTuple):
    racer: str
    """The id with which they race."""
    room: Room
    race: Race
    is_over: bool
    time_ms: int | None
    progress: float


class LiveTable:
    """Counts only, as a racer's rivals see them. A row is made when someone is to be shown it."""

    def __init__(self, tournament: Tournament, heats: Sequence[Room], now: int) -> None:
        """The tournament has a running round, and at least one of `heats` has been started."""
        self._tournament, entrants = tournament, tournament.entrants
        races = [room.race for room in heats if room.race]
        self._racers: dict[str, _Racer] = {}
        self._made: dict[str, LiveRacer] = {}
        merits: dict[str, tuple[int, float]] = {}
        for room in heats:
            if (race := room.race) is None:
                continue
            is_over, has_doubts = room.phase(now) == "finished", room.code in tournament.reviews
            times = {result.player: result.time_ms for result in standings(race, over=False)}
            for racer, seat in race.seats.items():
                player = tournament.current_id(racer)
                entrant, doubt = entrants[player], has_doubts and tournament.review_state(room.code, racer)
                if entrant.presence != "removed" or (seat.has_chart and not entrant.is_disqualified):
                    time_ms, progress = None if doubt else times.get(racer), race.progress(seat)
                    self._racers[player] = _Racer(racer, room, race, is_over, time_ms, progress)
                    is_out = status_of(seat, is_over) == "gave-up" or not seat.has_chart
                    unfinished = (3, 0) if doubt else (1 + is_out, -progress)
                    merits[player] = unfinished if time_ms is None else (0, time_ms)
        self._places = places({p: merits[p] for p in sorted(merits, key=lambda p: entrants[p].number)})
        self._order = list(self._places)
        self._rows = {player: index for index, player in enumerate(self._order)}
        self._cells = len(races[0].drawing.cells)
        self._finished = sum(each.time_ms is not None for each in self._racers.values())
        self._span = min(race.starts_at for race in races), max(race.deadline or 0 for race in races)
        self._round = 1 + (tournament.latest or 0)

    @cached_property
    def whole(self) -> LiveRanking:
        return self._with(self._order)

    def around(self, viewer: str | None) -> LiveRanking:
        return self._with(around(self._order, self._rows.get(viewer or "")))

    def _with(self, players: Sequence[str]) -> LiveRanking:
        rows = tuple([self._made.get(player) or self._row(player) for player in players])
        return LiveRanking(self._cells, len(self._order), self._finished, *self._span, rows, self._round)

    def _row(self, player: str) -> LiveRacer:
        racer, room, race, is_over, time_ms, progress = self._racers[player]
        seat = race.seats[racer]
        self._made[player] = row = LiveRacer(
            player,
            self._tournament.entrants[player].name,
            self._places[player],
            status_of(seat, is_over),
            time_ms,
            seat.board.decided,
            progress,
            room.online(racer),
            room.code,
            reason_of(race, seat, is_over),
            self._tournament.review_state(room.code, racer),
        )
        return row
