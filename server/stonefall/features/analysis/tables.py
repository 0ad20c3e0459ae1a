"""Finds the table of a chart's real solvers, and keeps one for each chart of the collection."""

from stonefall.features.solo.service import SoloGames
from stonefall.features.solo.times import TimeTable
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room


class Tables:
    def __init__(self, engine: Engine) -> None:
        self._pipeline = engine.store.pipeline
        self._solo = engine.service(SoloGames)
        engine.hooks.round_settled.add(self._enter)
        engine.hooks.player_erased.add(self._erase)

    async def of(self, chart: Chart, solo: Solo | None) -> TimeTable | None:
        """A race has no origin, yet its chart may have a table."""
        return (solo and await self._at(solo.origin)) or await self._at(await self._solo.origin_of(chart))

    async def _at(self, origin: Origin | None) -> TimeTable | None:
        return origin and (self._in_collection(origin) or await self._solo.table_of(origin))

    def _in_collection(self, origin: Origin | None) -> TimeTable | None:
        return (
            TimeTable(self._pipeline, f"sf:{{{origin}}}") if origin and origin.kind == "collection" else None
        )

    async def _enter(self, room: Room, outcome: Outcome) -> None:
        table, result = self._in_collection(room.origin), outcome.results[0]
        if table and room.solo and not room.solo.practice:
            await table.settle(result, room.code)

    async def _erase(self, player: str) -> None:
        for table in filter(None, map(self._in_collection, await self._solo.store.attempts(player))):
            await table.strike(player)
