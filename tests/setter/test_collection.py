import pytest

from stonefall.genres.stostone.board import layout_of
from stonefall.genres.stostone.genre import STOSTONE
from stonefall.genres.stostone.logic.explain import STEP_WORDS
from stonefall.puzzle.marks import UNDECIDED, with_changes
from stonefall.setter.collection import collection
from stonefall.setter.solving import hint, solve
from tests.support.charts import SMALL, marks_of

CHARTS = [chart for chart in collection().values() if chart.genre == "stostone"]


def blank(chart):
    return (UNDECIDED,) * STOSTONE.count_cells(chart.size)


def images(chart):
    """The rooms' outlines, in every mirroring and turn."""
    layout = layout_of(chart)
    rooms = [[divmod(cell, layout.width) for cell in region.cells] for region in layout.regions]
    for flip_y in (0, layout.height - 1):
        for flip_x in (0, layout.width - 1):
            for order in (1, -1):
                yield frozenset(
                    frozenset((abs(flip_y - y), abs(flip_x - x))[::order] for y, x in r) for r in rooms
                )


def test_there_are_24_named_charts_from_4x4_to_6x6_and_no_two_alike():
    assert len({chart.title for chart in CHARTS} - {None}) == len(CHARTS) == 24
    assert all(4 <= int(side) <= 6 for chart in CHARTS for side in chart.size.split("x"))
    shown = [STOSTONE.primer().example.chart, STOSTONE.primer().lesson, STOSTONE.primer().figures[0].chart]
    assert len({frozenset(images(chart)) for chart in CHARTS + shown}) == 24 + len(shown)


@pytest.mark.parametrize("chart", CHARTS, ids=lambda chart: chart.title)
def test_each_is_unique_and_of_its_stated_grade(chart):
    assert (len(solve(chart)), STOSTONE.grade(chart)) == (1, chart.difficulty)


def test_no_chart_uses_a_step_before_one_has_taught_it():
    taught = {"Count the room"}
    for chart in CHARTS:
        used = {step.name for step in STOSTONE.steps(chart, blank(chart))}
        assert used - taught == {chart.teaches} - {None}, chart.title
        taught |= used
    assert taught == {name for name, _ in STEP_WORDS.values()}
    assert all(chart.teaches for chart in CHARTS[:5])


def test_hints_alone_lead_to_the_answer_of_the_hardest_chart():
    chart, marks = CHARTS[-1], blank(CHARTS[-1])
    while UNDECIDED in marks:
        step = hint(chart, marks)
        assert step.name in {name for name, _ in STEP_WORDS.values()}
        marks = with_changes(marks, step.changes)
    assert [marks] == solve(chart)


def test_a_hint_points_to_a_wrong_mark_first():
    step = hint(SMALL.chart, marks_of("#??? ?#?? ???? ????"))
    assert (step.name, step.changes) == ("A wrong mark", ((5, UNDECIDED),))
