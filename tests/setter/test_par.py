from itertools import islice

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import with_changes
from stonefall.puzzle.progress import undecided_cells
from stonefall.setter.par import TRIAL_S, par_ms, whole_path
from tests.support.charts import built_in


def solves(chart, steps):
    genre = GENRES[chart.genre]
    marks = with_changes(genre.draw(chart).given, [change for step in steps for change in step.changes])
    return not undecided_cells(genre.draw(chart), marks) and not genre.check(chart, marks)


@pytest.mark.parametrize("genre", GENRES)
def test_the_path_solves_the_chart(genre):
    _, chart = built_in(genre)
    assert solves(chart, whole_path(chart))


def test_where_the_steps_end_early_a_trial_leads_on_and_raises_par(monkeypatch):
    _, chart = built_in("stostone")
    usual, steps = par_ms(chart), Genre.steps
    monkeypatch.setattr(Genre, "steps", lambda *asked: islice(steps(*asked), 99 * any(asked[2])))
    path = list(whole_path(chart))
    assert [step.cost == TRIAL_S for step in path] == [True] + [False] * (len(path) - 1)
    assert solves(chart, path)
    par_ms.cache_clear()
    assert par_ms(chart) > usual
    par_ms.cache_clear()
