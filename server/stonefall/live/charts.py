"""Gets the charts that rooms race on."""

import secrets

from stonefall.puzzle.chart import Chart
from stonefall.race.picks import fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.state import Pick, Room
from stonefall.setter.collection import collection
from stonefall.setter.formats.puzzlink import VariantRules
from stonefall.setter.reading import read_chart


class Charts:
    def __init__(self, max_cells: int) -> None:
        self._max_cells = max_cells

    def built_in(self, chart_id: str) -> Pick:
        if chart_id not in collection():
            raise Refusal("bad-chart", "There is no such built-in chart.")
        return fixed_pick("collection", collection()[chart_id])

    async def imported(self, text: str, accept_variant: bool) -> Pick:
        try:
            chart = read_chart(text, self._max_cells)
        except VariantRules as variant:
            if not accept_variant:
                raise Refusal("variant-rules", str(variant)) from None
            chart = variant.chart
        return fixed_pick("text", chart)

    async def spare_for(self, room: Room) -> Chart | None:
        if room.pick.chart:
            return None
        wanted = room.pick.billing
        fitting = [c for c in collection().values() if (c.genre, c.size) == (wanted.genre, wanted.size)]
        raced = {outcome.chart for outcome in room.outcomes}
        return secrets.choice([chart for chart in fitting if chart not in raced] or fitting)
