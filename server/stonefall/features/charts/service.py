"""Turns what a host asks for into a chart, and answers questions about charts."""

from dataclasses import replace

from stonefall.features.charts.stock import Stock
from stonefall.features.charts.store import StockStore
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.steps import Step
from stonefall.race.picks import fixed_pick, fresh_pick, order_of
from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Pick
from stonefall.setter import solving
from stonefall.setter.collection import collection
from stonefall.setter.open_charts import hint_towards_any_answer
from stonefall.setter.reading import read_upload
from stonefall.web.bodies import BuiltInChart, ChartChoice, OwnChart

_QUICK_JOB_LIMIT_S = 30
_RESTOCK_PAUSE_S = 1


class Charts:
    def __init__(self, engine: Engine) -> None:
        self._hooks, self._custody = engine.hooks, engine.custody
        settings = engine.settings
        self.stock = Stock(StockStore(engine.store.pipeline), settings.stock_size)
        self._answered: dict[str, Chart] = {}
        self._max_cells = settings.max_cells
        self.quick = Workers(2, _QUICK_JOB_LIMIT_S)
        self._verify_s = settings.verify_ms / 1000
        self._verifying = Workers(2, self._verify_s)
        # A hint on a chart with no known answer has to search for one, and then to reason.
        self._searching = Workers(2, 3 * self._verify_s)
        if settings.stock_size:
            engine.background.repeat("Stocking charts", self.stock.restock, _RESTOCK_PAUSE_S)

    async def pick_for(self, choice: ChartChoice) -> Pick:
        if isinstance(choice, OwnChart):
            return await self._imported(choice)
        if isinstance(choice, BuiltInChart):
            return fixed_pick("collection", await self.built_in(choice.id))
        return fresh_pick(choice.genre, choice.size, choice.difficulty)

    async def built_in(self, chart_id: str) -> Chart:
        if chart_id not in collection():
            raise Refusal("bad-chart", "There is no such built-in chart.")
        if chart_id not in self._answered:
            self._answered[chart_id] = await self.quick.run_or_refuse(
                solving.with_answer, collection()[chart_id]
            )
        return self._answered[chart_id]

    async def read(self, text: str, accept_variant: bool = False) -> Chart:
        """It has not been past custody."""
        chart, variant = await self.quick.run_or_refuse(read_upload, text, self._max_cells)
        if variant and not accept_variant:
            raise Refusal("variant-rules", variant)
        return chart

    async def _imported(self, choice: OwnChart) -> Pick:
        chart = await self.read(choice.text, choice.accept_variant)
        await self._custody.require_free(chart)
        chart = chart.credited(choice.title, choice.author)
        self._hooks.screen.title(chart.title, chart.author)
        return await self.verified(chart)

    async def verified(self, chart: Chart) -> Pick:
        """Refuses a chart with no answer."""
        try:
            verified = await self._verifying.run(solving.verify, chart, self._verify_s)
        except TimeoutError:
            return fixed_pick("text", replace(chart, difficulty=None), "unverified")
        return fixed_pick("text", verified, None if verified.answer else "several-solutions")

    async def chart_for(self, pick: Pick) -> Chart:
        return pick.chart or await self.stock.take(order_of(pick.billing))

    async def hint(self, chart: Chart, marks: Marks) -> Step:
        if chart.answer:
            return await self.quick.run_or_refuse(solving.hint, chart, marks)
        try:
            return await self._searching.run(hint_towards_any_answer, chart, marks)
        except TimeoutError:
            raise Refusal("bad-chart", "This chart is too hard to find a hint for in time.") from None
