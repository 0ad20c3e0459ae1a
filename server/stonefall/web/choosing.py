"""From the chart that a request asks for to the room's pick."""

from stonefall.features.charts.service import Charts
from stonefall.race.picks import fixed_pick, fresh_pick
from stonefall.race.state.pick import Pick
from stonefall.web.socket.incoming import BuiltInChart, ChartChoice, OwnChart


async def pick_for(choice: ChartChoice, charts: Charts) -> Pick:
    if isinstance(choice, OwnChart):
        return await charts.imported(choice.text, choice.accept_variant)
    if isinstance(choice, BuiltInChart):
        return fixed_pick("collection", await charts.built_in(choice.id))
    return fresh_pick(choice.genre, choice.size, choice.difficulty)
