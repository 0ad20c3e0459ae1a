"""For each rule of the shading genres, a marking that breaks that rule alone."""

import pytest

from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.puzzle.chart import Chart, Clue
from tests.support.charts import marks_of, solver_accepts

# Genre, rule, size, the rows of marks, clues as (kind, place, *values), and walls.
CASES = [
    ("karst", "wrong-count", "tiny", "# ## ## #.. #. .. .", [("number", 7, 2)], ""),
    ("karst", "wall-meets", "tiny", "# .# #. .## .# #. #", [("number", 4, 1)], ""),
    ("karst", "one-wall", "tiny", ". .. .. ..# .# #. #", [], ""),
    ("kurokuron", "two-shapes", "tiny", "#..# ..#. ..#.", [], "0-4 0-5 1-5 1-6 2-6 6-7 6-11 10-11"),
    ("kurokuron", "wrong-arrow", "tiny", ".... .... .#.#", [("arrow", 0, 3, 4)], ""),
    ("kurokuron", "unlike", "tiny", "..## .#.. .##.", [], ""),
    ("kurokuron", "clue-cell", "tiny", "#.#. #.#. #.#.", [("arrow", 6, 3, 2)], ""),
    ("kurokuron", "touching", "tiny", "#.#. #.#. #.#.", [], "0-4 0-5 1-5 1-6 2-6 6-7 7-11"),
    ("kurotto", "clue-cell", "tiny", "## .. # #. # .# ..", [("circle", 7)], ""),
    ("kurotto", "wrong-total", "tiny", "## .# # .. # .# .#", [("number", 2, 1)], ""),
    ("tapa-loop", "wrong-window", "tiny", ".. ##.. ## .##.", [("window", 3, 0)], ""),
    ("tapa-loop", "loose-end", "tiny", ".. #.#. ## .##.", [], ""),
    ("tapa-loop", "one-loop", "tiny", ".. .... .. ....", [], ""),
    ("tapa-loop", "full-corner", "tiny", "#. ##.. .. ....", [], ""),
    (
        "tapa-loop",
        "one-loop",
        "small",
        "... ...... .... ##...... ##... .##...##.. ..## .....##. ... ......",
        [],
        "",
    ),
    ("trapezoids", "wrong-row", "tiny", "# .# .# .", [("row", 2, 0)], ""),
    ("trapezoids", "clue-cell", "tiny", "# #. #. .", [("circle", 0, 1)], ""),
    ("trapezoids", "not-three", "tiny", ". .. .# #", [], ""),
    ("trapezoids", "touching", "tiny", ". .# .# #", [], "0-1 4-5"),
    ("trapezoids", "empty-region", "tiny", ". .# .# #", [], "0-2 3-5"),
    ("trapezoids", "wrong-number", "tiny", "# .# .# .", [("number", 0, 2)], ""),
    ("trapezoids", "wrong-circle", "tiny", "# #. #. .", [("circle", 4, 2)], ""),
    ("trapezoids", "wrong-xor", "tiny", "# #. #. .", [("xor", 2)], ""),
    ("trapezoids", "cut-off", "tiny", "# #. #. .", [("obstruction", 4)], ""),
    ("trapezoids", "in-sight", "tiny", "# .# .# .", [("obstruction", 1), ("obstruction", 5)], ""),
    ("trapezoids", "wrong-letter", "tiny", ". #. #. #", [("letter", 1, 0), ("letter", 3, 0)], ""),
    (
        "trapezoids",
        "shut-in",
        "small",
        "#.# #### .... ..... ..... ...... ...... ..... ..... .... .... ...",
        [("obstruction", 1)],
        "",
    ),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: "-".join(case[:3]))
def test_the_checker_names_that_rule_and_the_solver_refuses_too(case):
    genre, rule, size, rows, clues, walls = case
    pairs = tuple(tuple(map(int, wall.split("-"))) for wall in walls.split())
    chart = Chart(genre, size, pairs, tuple(Clue(kind, at, tuple(values)) for kind, at, *values in clues))
    assert [fault.rule for fault in GENRES[genre].check(chart, marks_of(rows))] == [rule]
    assert not solver_accepts(chart, marks_of(rows))


def test_every_rule_has_a_case():
    rules = {(key, rule) for key, genre in GENRES.items() if genre is not MAIN_GENRE for rule in genre.faults}
    assert {case[:2] for case in CASES} == rules
