"""Checks the charts that setters are drawing."""

from dataclasses import asdict

from stonefall.features.editor.bodies import CheckChart
from stonefall.features.editor.guard import clear_to_solve
from stonefall.jobs import checking
from stonefall.jobs.superseding import Succession
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import ClueError
from stonefall.race.refusal import Refusal
from stonefall.setter.feedback.checking import nothing_known

_FULL_CHECK_TIMES = 3
"""As long as a brief one may take."""
_OVERRUN_S = 5
"""A check keeps to its limit, except while it grounds a very large chart. It is then killed."""


class Editor:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._max_cells = engine, engine.settings.max_cells
        self._brief_s = engine.settings.verify_ms / 1000
        self._full_s = _FULL_CHECK_TIMES * self._brief_s
        self._workers = Workers(2, self._full_s + _OVERRUN_S, gives_way=True)
        self._drafts = Succession("A newer check of this draft has taken the place of this one.")

    async def check(self, asked: CheckChart, player: str | None) -> bytes:
        """Gives a `Feedback`, as compressed JSON."""
        limit_s = self._brief_s if asked.brief else self._full_s
        with self._drafts.newest(asked.draft) as unless_superseded:
            try:
                chart, warning = await self._workers.run_or_refuse(checking.read, asked.text, self._max_cells)
            except ClueError as error:
                about = {"clues": [asdict(clue) for clue in error.clues]}
                raise Refusal("bad-chart", str(error), about) from error
            stake = await clear_to_solve(self._engine, player, chart, as_hint=asked.as_hint)
            remarks = {"warning": warning, "made_practice": stake.kind if stake else None}
            try:
                async with unless_superseded():
                    return await self._workers.run(checking.check, chart, remarks, limit_s, asked.brief)
            except TimeoutError:
                return checking.encoded(nothing_known(), remarks)
