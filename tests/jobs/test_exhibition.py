import pytest

from stonefall.genres import GENRES
from stonefall.jobs.exhibition import exhibition
from stonefall.puzzle.marks import with_changes


@pytest.mark.parametrize("genre", GENRES)
def test_four_computers_solve_the_chart_in_a_short_and_close_race(genre):
    chart, _, replay = exhibition(genre, "seed")
    times = [run.result.time_ms for run in replay.runs]
    assert len(times) == 4
    assert 40_000 < times[0] < 180_000
    assert times[1] < 1.1 * times[0]
    for run in replay.runs:
        marks = replay.drawing.given
        for move in run.moves:
            marks = with_changes(marks, move.changes)
        assert not GENRES[genre].check(chart, marks)
