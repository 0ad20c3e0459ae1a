"""Checks the charts that setters are drawing."""

from stonefall.features.editor.bodies import CheckChart
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.setter.feedback.checking import feedback_on
from stonefall.setter.feedback.report import Feedback
from stonefall.setter.reading import read_upload


class Editor:
    def __init__(self, engine: Engine) -> None:
        self._custody, self._max_cells = engine.custody, engine.settings.max_cells
        self._limit_s = engine.settings.verify_ms / 1000
        self._workers = Workers(2, self._limit_s)

    async def check(self, asked: CheckChart, player: str | None) -> Feedback:
        chart, warning = await self._workers.run(read_upload, asked.text, self._max_cells)
        await self._custody.require_free(chart)
        feedback = await self._workers.run(feedback_on, chart, self._limit_s, asked.brief)
        return feedback.model_copy(update={"warning": warning})
