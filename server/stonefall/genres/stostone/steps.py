"""A person's steps. Each kind has a file of its own."""

from stonefall.genres.stostone import count_steps, drop_steps, room_steps, wide_steps
from stonefall.genres.stostone.masked import MaskedChart, masked_chart
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.reasoning.atoms import Shading
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.puzzle.reasoning.what_if import WHAT_IF
from stonefall.puzzle.tiling import Tiling

TECHNIQUES = (
    room_steps.COUNT,
    room_steps.WALLS,
    count_steps.COLUMN_TOTALS,
    room_steps.SHAPES,
    room_steps.CONNECTION,
    count_steps.HALVES,
    drop_steps.FLOOR,
    room_steps.SHADOWS,
    drop_steps.ROOF,
    count_steps.COLUMN_SHARES,
    WHAT_IF,
    room_steps.REACH,
    wide_steps.SEVERAL_COLUMNS,
)


def reasoner(_: Tiling, chart: Chart) -> Reasoner:
    return masked_reasoner(masked_chart(chart))


def masked_reasoner(masked: MaskedChart) -> Reasoner:
    rules = (
        *room_steps.rules(masked),
        *count_steps.rules(masked),
        *drop_steps.rules(masked),
        *wide_steps.rules(masked),
    )
    return Reasoner(Shading(len(masked.grid.neighbours)), rules)
