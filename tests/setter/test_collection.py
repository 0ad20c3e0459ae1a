import pytest

from stonefall.genres import GENRES
from stonefall.genres.stostone.board import layout_of
from stonefall.genres.stostone.genre import STOSTONE
from stonefall.puzzle.marks import UNDECIDED
from stonefall.puzzle.primer import primer_of
from stonefall.setter.collection import collection
from stonefall.setter.generating import generate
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
    shown = [
        primer_of(STOSTONE).example.chart,
        primer_of(STOSTONE).lesson,
        primer_of(STOSTONE).figures[0].chart,
    ]
    assert len({frozenset(images(chart)) for chart in CHARTS + shown}) == 24 + len(shown)


@pytest.mark.parametrize("chart", collection().values(), ids=list(collection()))
def test_each_is_unique_and_of_its_stated_grade(chart):
    assert (len(solve(chart)), GENRES[chart.genre].grade(chart)) == (1, chart.difficulty)


def test_no_chart_uses_a_step_before_one_has_taught_it():
    taught = {"Count the room"}
    for chart in CHARTS:
        used = {step.name for step in STOSTONE.steps(chart, blank(chart))}
        assert used - taught == {chart.teaches} - {None}, chart.title
        taught |= used
    assert {step.name for step in STOSTONE.techniques} - taught == {"Reach", "Several columns"}, (
        "for large rooms"
    )
    assert all(chart.teaches for chart in CHARTS[:5])


def test_a_hint_points_to_a_wrong_mark_first():
    step = hint(SMALL.chart, marks_of("#??? ?#?? ???? ????"))
    assert (step.name, step.changes) == ("A wrong mark", ((5, UNDECIDED),))


@pytest.mark.parametrize("genre", list(GENRES.values())[1:], ids=list(GENRES)[1:])
def test_the_other_genres_teach_their_steps_in_order(genre):
    order = [technique.name for technique in genre.techniques] + ["A long what-if"]
    charts = [chart for chart in collection().values() if chart.genre == genre.id]
    lessons = [chart.teaches for chart in charts if chart.teaches]
    assert len(lessons) >= 6
    assert lessons == list(order[order.index(charts[0].teaches) : -1])
    taught = None
    for chart in charts:
        taught = chart.teaches or taught
        newest = max(order.index(step.name) for step in genre.steps(chart, genre.draw(chart).given))
        assert order[newest] == taught or (
            not chart.teaches and (newest < order.index(taught) or taught == "What if")
        )


def test_newcomers_meet_trapezoids_with_numbers_alone():
    genre = GENRES["trapezoids"]
    first = next(chart for chart in collection().values() if chart.genre == genre.id)
    for chart in (first, primer_of(genre).lesson, generate(genre.id, genre.first_size, "easy", 0)):
        assert ({clue.kind for clue in chart.clues}, chart.walls) == ({"number"}, ())
