"""What counts as a stall and as a wrong mark, on runs written out to the second."""

import subprocess
import sys
import time

import pytest

from stonefall.genres import GENRES
from stonefall.jobs.cpu_limit import OutOfTime, cpu_limit
from stonefall.live.afterwards.reviewing import open_step
from stonefall.puzzle.marks import CROSS, DARK, DIGIT_BASE, LINE, UNDECIDED, WHITE, with_changes
from stonefall.race.record.review import review, strokes_of
from stonefall.race.record.sealed import SealedRun
from stonefall.setter.par import whole_path
from tests.support.charts import SMALL, built_in


def right(*cells):
    return [(cell, SMALL.answer[cell]) for cell in cells]


def wrong(*cells):
    return [(cell, DARK + WHITE - SMALL.answer[cell]) for cell in cells]


def cleared(*cells):
    return [(cell, UNDECIDED) for cell in cells]


def reviewed(script, end_s=None, chart=SMALL.chart, answers=(SMALL.answer,)):
    """`script` has each stroke by its second."""
    strokes = [(1000 * second, tuple(changes)) for second, changes in script.items()]
    return review(GENRES[chart.genre].draw(chart), strokes, 1000 * (end_s or max(script)), answers)


def stalls(found):
    return [(stall.from_ms // 1000, stall.to_ms // 1000) for stall in found.stalls]


def test_the_three_longest_stalls_come_in_order_and_may_begin_or_end_the_run():
    found = reviewed({20: right(0), 26: right(1), 28: right(2), 58: right(3)}, end_s=68)
    assert stalls(found) == [(0, 20), (28, 58), (58, 68)]
    assert stalls(reviewed({4: right(0), 8: right(1)})) == []


def test_a_slip_is_no_mistake_and_ends_no_stall():
    found = reviewed({1: right(0), 10: wrong(1), 12: cleared(1), 20: wrong(1), 21: right(1)})
    assert (found.mistakes, stalls(found), found.stalls[0].strokes) == (0, [(1, 21)], 3)


def test_flicking_a_known_mark_on_and_off_ends_no_stall():
    assert stalls(reviewed({1: right(0), 2: cleared(0), 10: right(0), 11: cleared(0)}, end_s=30)) == [(1, 30)]


def test_a_wrong_mark_costs_only_the_time_that_found_nothing_new():
    mistake = reviewed({1: wrong(0), 11: right(1), 21: right(2), 25: right(0), 60: right(3)}).mistake
    assert (mistake.at_ms, mistake.mended_ms, mistake.cost_ms) == (1000, 25_000, 4000)


def test_after_a_restart_it_costs_until_the_board_is_rebuilt():
    before = {1: right(0, 1), 2: wrong(2), 6: right(3), 10: wrong(4), 30: cleared(0, 1, 2, 3, 4)}
    found = reviewed(before | {33: right(0, 1), 36: right(3), 90: right(2)})
    assert (found.mistake.mended_ms, found.mistake.cost_ms, found.mistakes) == (30_000, 30_000, 2)


def test_the_lucky_part_of_a_wrong_fill_need_not_be_won_back():
    rest = range(3, 16)
    found = reviewed({1: right(0, 1), 2: wrong(2) + right(*rest), 9: cleared(2, *rest), 60: right(2, *rest)})
    assert (found.mistake.changes, found.mistake.cost_ms) == (tuple(wrong(2)), 7000)


def test_a_mark_that_was_never_mended_has_no_cost_and_lies_behind_the_last_stall():
    found = reviewed({1: wrong(0, 1), 2: right(2), 8: cleared(0)}, end_s=50)
    assert (found.mistake.mended_ms, found.mistake.cost_ms, found.stalls[0].wrong) == (None, None, (0, 1))


def test_with_no_known_answer_there_are_stalls_and_no_blame():
    found = reviewed({1: wrong(0), 30: right(1)}, answers=())
    assert (found.mistakes, found.mistake, stalls(found)) == (None, None, [(1, 30)])


def test_lines_and_crosses_are_judged():
    _, chart = built_in("omni-yajilin")
    links = range(len(GENRES[chart.genre].draw(chart).cells), len(chart.answer))
    line, other = [slot for slot in links if chart.answer[slot] == LINE][:2]
    none = next(slot for slot in links if chart.answer[slot] != LINE)
    script = {1: [(line, LINE)], 9: [(none, CROSS)], 10: [(other, CROSS)]}
    found = reviewed(script, 20, chart, [chart.answer])
    assert (stalls(found), found.mistake.changes) == ([(1, 9), (9, 20)], ((other, CROSS),))


def test_digits_are_judged_and_pencil_marks_are_not():
    _, chart = built_in("sum-star")
    drawing = GENRES[chart.genre].draw(chart)
    cell = next(c for c in drawing.digits if chart.answer[c] > DIGIT_BASE and not drawing.given[c])
    other_digit = DIGIT_BASE + (chart.answer[cell] - DIGIT_BASE) % 9 + 1
    script = {1: [(cell, WHITE)], 8: [(drawing.answer_slots + cell, 511)], 20: [(cell, other_digit)]}
    found = reviewed(script | {30: [(cell, chart.answer[cell])]}, None, chart, [chart.answer])
    assert (stalls(found), found.mistake.at_ms, found.mistakes) == ([(1, 30)], 20_000, 1)


def test_someone_who_writes_only_dark_marks_is_not_shown_the_easy_white_ones():
    _, chart = built_in("stostone", 10)
    path, blank = list(whole_path(chart)), (UNDECIDED,) * len(chart.answer)
    made = [change for step in path[: len(path) // 2] for change in step.changes]
    every_mark = with_changes(blank, made)
    assert open_step(chart, every_mark, every_mark) == (next(GENRES["stostone"].steps(chart, every_mark)), ())

    only_dark = with_changes(blank, [change for change in made if change[1] == DARK])
    step, implied = open_step(chart, only_dark, only_dark)
    assert {(only_dark[slot], mark, chart.answer[slot]) for slot, mark in implied} == {(0, WHITE, WHITE)}
    assert DARK in dict(step.changes).values() or step.grade != "easy"
    assert open_step(chart, only_dark, with_changes(only_dark, implied[-1:]))[1] == ()


def test_strokes_of_one_moment_are_one_and_drops_are_none():
    run = SealedRun("mudm", (5, 0, 5, 5), (((0, 1), (1, 1)), ((0, 0),), (), ((2, 2),)))
    assert strokes_of(run) == [(5, ((0, 0), (1, 1))), (15, ((2, 2),))]


def test_a_search_is_cut_off_by_its_time_on_the_processor():
    def search():
        until = time.process_time() + 5
        while time.process_time() < until:
            sum(range(1000))

    with pytest.raises(OutOfTime), cpu_limit(0.01):
        search()


def test_a_worker_that_reviews_or_finds_par_loads_no_web_server():
    script = "import sys, stonefall.live.afterwards.reviewing, stonefall.setter.par; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"aiohttp", "prometheus_client"} & set(loaded) == set()
