"""A contest's rooms: one for each chart that a player opens, all ending with that player's clock."""

from contextlib import suppress
from functools import partial

from stonefall.features.tournaments import attempts
from stonefall.features.tournaments.round_charts import RoundCharts
from stonefall.features.tournaments.rounds import Rounds
from stonefall.features.tournaments.state import KIND, Tournament
from stonefall.features.tournaments.store import TournamentStore
from stonefall.live.engine import Engine
from stonefall.race import commands as cmd
from stonefall.race.refusal import Refusal
from stonefall.race.state.options import Options
from stonefall.race.state.origin import MANAGER, Managed
from stonefall.race.state.results import Outcome


class Contests:
    def __init__(self, engine: Engine, store: TournamentStore, charts: RoundCharts, rounds: Rounds) -> None:
        self._engine, self._store, self._charts, self._rounds = engine, store, charts, rounds
        self._now = engine.store.clock.now

    async def start_clock(self, code: str, player: str) -> None:
        tournament = await self._store.get(code)
        attempts.started(tournament, player, self._now())
        # The first player would otherwise wait for fresh charts on their own time.
        for each in tournament.rounds:
            await self._charts.of(code, each)
        await self._store.change(code, lambda current: attempts.started(current, player, self._now()))

    async def open_chart(self, code: str, player: str, number: int) -> str:
        """Gives the player's one room for that chart."""
        tournament = await self._store.get(code)
        played = tournament.round(number)
        attempt = attempts.running_attempt(tournament, player, played, self._now())
        if played.id not in attempt.rooms:
            assert tournament.heading.window is not None
            made = await self._rounds.make_room(
                Managed(KIND, code, waits_for_absent=True, examined=not tournament.heading.open_to_bots),
                played,
                await self._charts.of(code, played),
                Options(time_limit_s=tournament.heading.window.duration_s, visibility="after"),
                {player: tournament.entrants[player].name},
            )
            keep = partial(attempts.with_room, player=player, played=played, code=made, now=self._now())
            attempt = attempts.running_attempt(
                await self._store.change(code, keep), player, played, self._now()
            )
        async with self._engine.registry.open(attempt.rooms[played.id]) as room:
            await room.perform(cmd.Start(MANAGER, at=self._now(), deadline=attempt.ends_at))
            await self._rounds.mend_seats(tournament, room.state)
            return room.code

    async def hand_in(self, code: str, player: str) -> None:
        tournament = await self._store.change(
            code, lambda each: attempts.handed_in(each, player, self._now())
        )
        await self._rounds.command(open_rooms(tournament, player), cmd.End(MANAGER, 1))

    async def mend_seats(self, tournament: Tournament, player: str) -> None:
        """Their open charts wait, with the clock running, for them to be let back in or to change device."""
        for code in open_rooms(tournament, player):
            with suppress(Refusal):
                await self._rounds.mend_seats(tournament, await self._engine.registry.state_of(code))

    def with_result(self, tournament: Tournament, room: str, outcome: Outcome) -> Tournament:
        (result,) = outcome.results
        solved_at = None if result.time_ms is None else outcome.starts_at + result.time_ms
        return attempts.with_result(tournament, result.player, room, solved_at, self._now())


def open_rooms(tournament: Tournament, player: str) -> list[str]:
    attempt = own.attempt if (own := tournament.entrants.get(player)) else None
    return [room for key, room in attempt.rooms.items() if key not in attempt.times] if attempt else []
