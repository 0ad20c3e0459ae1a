"""Changes a chart's size or outline. It solves nothing, so custody has no part in it."""

from stonefall.features.editor.shape_bodies import ChartToReshape, ReshapedChart
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.setter.shaping import reshaped

_LIMIT_S = 30


class Shaping:
    def __init__(self, engine: Engine) -> None:
        self._max_cells = engine.settings.max_cells
        self._workers = Workers(2, _LIMIT_S)

    async def reshaped(self, asked: ChartToReshape) -> ReshapedChart:
        change = asked.to, asked.add, asked.remove, asked.symmetry
        after = await self._workers.run_or_refuse(reshaped, asked.text, *change, self._max_cells)
        return ReshapedChart(size=after.size, walls=after.walls, clues=after.clues)
