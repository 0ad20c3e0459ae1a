"""Plans the computers' moves for the engine, and finds the levels that suit a player."""

import secrets
from contextlib import suppress

from stonefall.features.players.service import Players
from stonefall.jobs.pool import WorkerDied
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.plan import Plan, PlannedMove
from stonefall.setter import planning

_PLAN_LIMIT_S = 25
_JUDGE_LIMIT_S = 2
_SOLVES_JUDGED = 3
_FOR_NEWCOMERS = (1, 2)


class Opponents:
    def __init__(self, engine: Engine) -> None:
        self._store, self._players = engine.store, engine.service(Players)
        self._planners, self._judges = Workers(2, _PLAN_LIMIT_S), Workers(2, _JUDGE_LIMIT_S)
        engine.hooks.plan_opponents = self._plan

    async def levels_for(self, player: str) -> tuple[int, ...]:
        """A little slower and a little faster than the player's latest timed solves."""
        timed = await self._players.store.latest(player, _SOLVES_JUDGED, lambda game: bool(game.time_ms))
        solves = []
        for game in timed:
            for outcome in await self._store.results.of_room(game.code):
                # A shared board's time is the team's, and with a head start not all began at once.
                own = outcome.teams != "shared" and not any(r.head_start_s for r in outcome.results)
                if outcome.round == game.round and own:
                    chart = await self._store.charts.of(outcome)
                    if chart.answer and game.time_ms:
                        solves.append((chart, game.time_ms))
        if solves:
            with suppress(TimeoutError, WorkerDied):
                return await self._judges.run(planning.levels_near, solves)
        return _FOR_NEWCOMERS

    async def _plan(self, chart: Chart, levels: tuple[int, ...]) -> tuple[Plan, ...]:
        if chart.answer is None:
            raise Refusal(
                "bad-chart",
                "Computers race only a chart that is known to have one solution. "
                "Take them out, or choose another chart.",
            )
        try:
            # With the seed, a computer's timing would tell which steps it takes.
            plans = await self._planners.run(planning.plans, chart, levels, secrets.token_hex(16))
        except TimeoutError:
            raise Refusal(
                "bad-chart", "This chart is too hard for the computers. Take them out, or choose another."
            ) from None
        return tuple(tuple(PlannedMove(*move) for move in plan) for plan in plans)
