"""Each genre's checker, solver, steps and progress, against each other on random outlines."""

import random
from cmath import rect
from itertools import combinations, product
from math import dist, radians

import pytest

from stonefall.puzzle.bits import cells_of, mask_of
from stonefall.puzzle.ceilings import ceilings
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import DARK, WHITE, with_changes
from stonefall.puzzle.reasoning.reasoner import links_of
from stonefall.puzzle.search import answers
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.formats.svg import write_svg
from stonefall.setter.reading import read_chart
from tests.support.charts import solver_accepts
from tests.support.outlines import SHAPEABLE, random_chart, random_size, with_random_clues

_UNITS = {"sum-star": (1, 4), "kropki-switch": (2, 5), "tapa-loop": (14, 36)}
_SHADED = ("kurotto", "kurokuron", "trapezoids", "tapa-loop", "karst")

every_seed = pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))]
)


def charts_with_answers(genre, rng, count):
    for _ in range(50 * count):
        size = random_size(genre, rng, rng.randint(*_UNITS.get(genre.id, (6, 28))))
        if found := random_chart(genre, rng, size):
            yield found
            if not (count := count - 1):
                return
    pytest.fail("Too few outlines have an answer.")


@every_seed
@pytest.mark.parametrize("genre", SHAPEABLE.values(), ids=list(SHAPEABLE))
def test_all_parts_of_a_genre_agree_with_an_answer(genre, seed):
    rng = random.Random(seed)
    for chart, answer in charts_with_answers(genre, rng, 6 if seed else 3):
        assert genre.check(chart, answer) == (), chart
        assert solver_accepts(chart, answer), chart
        assert read_chart(write_chart_file(chart)) == chart
        assert chart.size == chart.size_name or chart.size not in write_svg(chart, answer)
        assert_verdicts_agree_near(genre, chart, answer, rng)
        assert_steps_keep_to(genre, chart, answer, rng)
        assert_progress_never_falls(genre, chart, answer, rng)


def assert_verdicts_agree_near(genre, chart, answer, rng):
    drawing = genre.draw(chart)
    for _ in range(2):
        slot = rng.choice([slot for slot in range(len(answer)) if slot not in drawing.blocks])
        values = range(WHITE if slot in drawing.unshaded else DARK, drawing.slots[slot] + 1)
        marks = with_changes(answer, [(slot, rng.choice([v for v in values if v != answer[slot]]))])
        assert solver_accepts(chart, marks) == (not genre.check(chart, marks)), (chart, marks)


def assert_steps_keep_to(genre, chart, answer, rng):
    reasoner, given = genre.start(chart)
    on, off = reasoner.tidy((0, 0), reasoner.atoms.read(answer))
    for share in (0, 0.2, 0.5, 0.8):
        shown = mask_of(atom for atom in cells_of(on | off) if rng.random() < share)
        state = reasoner.tidy((0, 0), (given[0] | on & shown, given[1] | off & shown))
        for _, found in links_of((*reasoner.easy, *reasoner.medium), state):
            assert found.on & ~on | found.off & ~off == 0, (chart, found.words.reason)
        known = reasoner.settle("hard" if share == 0.8 else "medium", state)
        assert known[0] & ~on | known[1] & ~off == 0, chart


def assert_progress_never_falls(genre, chart, answer, rng):
    drawing, yardstick = genre.draw(chart), genre.yardstick(chart)
    for slots, most, value in ceilings(drawing, genre.tiling(chart.size)):
        assert sum(answer[slot] == value for slot in slots) <= most, chart
    marks, bars = drawing.given, [0]
    for slot in rng.sample(range(len(answer)), len(answer)):
        marks = with_changes(marks, [(slot, answer[slot])])
        bars.append(yardstick.progress(yardstick.read(marks), is_full=False))
    assert bars[0] == yardstick.progress(yardstick.read(drawing.given), is_full=False)
    # A bar may fall back on a larger board whose answer is unusually Dark.
    if len(drawing.cells) <= 16 or yardstick.read(marks) & yardstick.firm_bits <= yardstick.most:
        assert bars == sorted(bars), chart


@every_seed
@pytest.mark.parametrize("genre_id", [*_SHADED, "omni-yajilin"])
def test_checker_and_solver_agree_on_every_marking(genre_id, seed):
    genre, rng = SHAPEABLE[genre_id], random.Random(seed)
    for trial in range(6 if seed else 3):
        chart = Chart(genre_id, random_size(genre, rng, 9 if genre_id in _SHADED else 5))
        chart = with_random_clues(genre, chart, rng, 2 * (trial % 3))
        slots = genre.draw(chart).answer_slots
        right = [marks for marks in product((DARK, WHITE), repeat=slots) if not genre.check(chart, marks)]
        assert sorted(answers(genre.program(chart), slots, most=0)) == right, chart


def test_row_counts_point_along_their_rows_and_cover_nothing():
    genre, rng = SHAPEABLE["trapezoids"], random.Random(0)
    for _ in range(20):
        tiling = genre.tiling(random_size(genre, rng, 30))
        kind = genre.kinds["row"]
        signs = [kind.glyph(tiling, Clue("row", at, (0,))) for at in range(len(kind.places(tiling)))]
        assert all(dist(a.at, b.at) > 0.6 for a, b in combinations(signs, 2))
        assert all(dist(sign.at, centre) > 0.6 for sign in signs for centre in tiling.centres)
        for sign, row in zip(signs, kind.places(tiling), strict=True):
            heading = rect(1, radians(sign.angle))
            ahead = [(complex(*tiling.centres[cell]) - complex(*sign.at)) / heading for cell in row]
            assert all(way.real > 0 and abs(way.imag) < 0.3 for way in ahead)
