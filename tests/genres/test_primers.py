"""The pictures and charts of the rules pages."""

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.marks import with_changes
from stonefall.puzzle.primer import primer_of
from stonefall.setter.collection import collection
from stonefall.setter.solving import solve

every_genre = pytest.mark.parametrize("genre", GENRES.values(), ids=list(GENRES))


@every_genre
def test_the_example_is_solved_and_only_the_wrong_pictures_are_wrong(genre):
    primer = primer_of(genre)
    assert solve(primer.example.chart) == [primer.example.marks]
    assert [bool(genre.check(f.chart, f.marks)) for f in primer.figures] == [
        figure.caption.startswith("Wrong") for figure in primer.figures
    ]


@every_genre
def test_the_lesson_is_solved_without_a_what_if(genre):
    lesson = primer_of(genre).lesson
    blank = genre.draw(lesson).given
    steps = list(genre.steps(lesson, blank))
    assert genre.check(lesson, with_changes(blank, [c for step in steps for c in step.changes])) == ()
    assert {step.grade for step in steps} <= {"easy", "medium"}


@every_genre
def test_each_technique_has_a_position_on_a_chart_that_is_never_raced(genre):
    positions = primer_of(genre).positions
    assert list(positions) == [technique.name for technique in genre.techniques]
    raced = {chart.fingerprint() for chart in collection().values()}
    assert raced.isdisjoint(figure.chart.fingerprint() for figure in positions.values())


@pytest.mark.parametrize("genre", ["karst", "kurotto"])
def test_a_number_lights_as_many_cells_as_it_says(genre):
    (figure,) = (f for f in primer_of(GENRES[genre]).figures if f.caption.startswith("A number"))
    assert [clue.values for clue in figure.chart.clues] == [(len(figure.focus),)]


def test_trapezoids_shows_both_circles_and_both_letters():
    genre = GENRES["trapezoids"]
    drawn = [{(g.shape, g.text) for g in genre.draw(f.chart).glyphs} for f in primer_of(genre).figures]
    assert {("ring", ""), ("double ring", "")} in drawn
    assert {("plain", "X"), ("plain", "Y")} in drawn
