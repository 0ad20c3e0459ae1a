"""Suggests how to finish the charts that setters are drawing."""

from stonefall.features.editor.finish_bodies import FinishChart, Suggestion
from stonefall.features.editor.guard import clear_to_solve
from stonefall.jobs import finishing
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine

_OVERRUN_S = 5
"""The search keeps to its limit, except while clingo works on a very large chart. It is then killed."""


class Finisher:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._workers = Workers(1, finishing.WAITING_S + _OVERRUN_S, gives_way=True)

    async def suggest(self, asked: FinishChart, player: str | None) -> Suggestion:
        drawn = await self._workers.run_or_refuse(finishing.read, asked.text, self._engine.settings.max_cells)
        stake = await clear_to_solve(self._engine, player, drawn, as_hint=asked.as_hint)
        try:
            best, cut_short = await self._workers.run(finishing.finish, drawn, asked.grade, asked.seed)
        except TimeoutError:
            best, cut_short = None, True
        found = Suggestion(cut_short=cut_short, made_practice=stake.kind if stake else None)
        if best:
            found.grade, found.pruned = best.chart.difficulty, best.is_pruned
            found.clues, found.walls = best.clues, best.walls
        return found
