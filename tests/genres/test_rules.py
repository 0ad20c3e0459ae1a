"""For each rule of the genres besides Sto-stone, a marking that breaks that rule alone."""

import pytest

from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.puzzle.chart import Chart, Clue
from stonefall.setter.formats.rows import read_rows
from tests.support.charts import solver_accepts

# Genre, rule, size, the lines of a marks file, clues as (kind, place, *values), and walls.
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
    ("omni-yajilin", "clue-cell", "tiny", "# . . #. . r2c1-r3c1-r5c1-r4c2-r2c1", [("number", 0, 0)], ""),
    ("omni-yajilin", "dark-line", "tiny", "# . . #. # r2c1-r3c1-r5c1-r4c2-r2c1", [], ""),
    ("omni-yajilin", "two-lines", "tiny", ". . . #. . r1c1-r2c1-r3c1-r5c1-r4c2-r2c1", [], ""),
    (
        "omni-yajilin",
        "one-loop",
        "small",
        "# .. .. .. .. #. .... .... .#... .... .... .# #. .. .. .. . r2c1-r3c1-r5c1-r7c1-r8c2-r8c1-"
        "r9c1-r10c1-r10c2-r11c1-r11c2-r15c1-r16c1-r14c1-r14c2-r16c2-r15c2-r13c2-r11c4-r11c3-r9c3-r7"
        "c2-r4c1-r2c1 r2c2-r3c2-r5c2-r6c2-r8c4-r8c3-r7c4-r7c3-r4c2-r2c2 r9c4-r9c5-r10c4-r10c3-r9c4",
        [("number", 32, 2), ("number", 42, 2)],
        "",
    ),
    ("omni-yajilin", "wrong-count", "tiny", ". . . #. . r2c1-r3c1-r5c1-r4c2-r2c1", [("number", 0, 1)], ""),
    (
        "omni-yajilin",
        "touching",
        "small",
        "# .. .. .. .. #. ...# ..#. ..... ..#. #... .# .. .# .. .. . r2c1-r3c1-r5c1-r7c1-r8c2-r8c1-"
        "r9c1-r9c2-r10c2-r10c1-r12c1-r13c1-r15c1-r11c2-r14c1-r16c1-r17c1-r16c2-r15c2-r13c2-r11c4-r1"
        "1c3-r9c4-r9c5-r8c4-r6c2-r5c2-r3c2-r2c2-r4c2-r7c3-r9c3-r7c2-r4c1-r2c1",
        [("number", 27, 2)],
        "",
    ),
    ("sum-star", "clue-cell", "tiny", "** 9 #7 6# *342* 5# 18 # **", [("digit", 9, 5)], ""),
    ("sum-star", "every-digit", "tiny", "** 9 #7 6# *#42* 55 18 # **", [], ""),
    ("sum-star", "touching", "tiny", "** 9 #7 65 *#42* #3 18 # **", [], ""),
    (
        "sum-star",
        "star-repeat",
        "small",
        "** # 95 84 *#3#** 4 3# 21 #7 76 # **52#* 4 ## 61 25 #9 8 *83#** 67 19 # **",
        [("sum", 24, 27)],
        "",
    ),
    ("sum-star", "wrong-sum", "tiny", "** 9 #7 6# *#42* 53 18 # **", [("sum", 0, 16)], ""),
    (
        "kropki-switch",
        "clue-cell",
        "tiny",
        "#. 71 . 53 64 48 . 17 36 92 89 25",
        [("white", 7), ("white", 18), ("black", 22), ("digit", 6, 5)],
        "",
    ),
    ("kropki-switch", "every-digit", "tiny", "#. 59 . 93 87 38 . 25 12 61 78 46", [("black", 27)], ""),
    (
        "kropki-switch",
        "wrong-dot",
        "tiny",
        "#. 69 . 22 84 95 . 57 31 13 78 46",
        [("black", 37), ("black", 45)],
        "",
    ),
    ("kropki-switch", "missing-dot", "tiny", "#. 59 . 93 87 34 . 25 12 61 78 46", [("white", 20)], ""),
    (
        "kropki-switch",
        "one-dark",
        "tiny",
        ".. 59 . 93 87 34 . 25 12 61 78 46",
        [("white", 20), ("black", 27)],
        "",
    ),
    (
        "kropki-switch",
        "touching",
        "small",
        "82 16 38 45 69 . 74 57 93 .# . 21 #. .... #. 76 . #. 22 84 99 . 35 13 61 58 47",
        [
            *(("white", edge) for edge in (13, 19, 22, 26, 36, 72, 83, 89, 90, 110, 111)),
            *(("black", edge) for edge in (14, 18, 98)),
        ],
        "",
    ),
    (
        "kropki-switch",
        "unlike",
        "tiny",
        ".. 98 # 36 55 72 . 11 84 49 27 63",
        [("white", 25), ("white", 34)],
        "",
    ),
    ("kropki-switch", "shared", "tiny", "#. 65 . 27 49 72 . 83 94 18 31 56", [("black", 23)], ""),
    (
        "kropki-switch",
        "switch-digit",
        "tiny",
        "#. 59 . 93 87 34 . 25 12 61 78 46",
        [("white", 20), ("black", 27), ("switch", 0, 8)],
        "",
    ),
]


def chart_and_marks(case):
    genre, _, size, rows, clues, walls = case
    pairs = tuple(tuple(map(int, wall.split("-"))) for wall in walls.split())
    chart = Chart(genre, size, pairs, tuple(Clue(kind, at, tuple(values)) for kind, at, *values in clues))
    GENRES[genre].validate(chart)
    return chart, read_rows(GENRES[genre].draw(chart), rows.replace(" ", "\n"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: "-".join(case[:3]))
def test_the_checker_names_that_rule_and_the_solver_refuses_too(case):
    chart, marks = chart_and_marks(case)
    assert [fault.rule for fault in GENRES[chart.genre].check(chart, marks)] == [case[1]]
    assert not solver_accepts(chart, marks)


@pytest.mark.parametrize(
    ("genre", "rule", "cells"),
    [
        ("omni-yajilin", "dark-line", (5,)),
        ("omni-yajilin", "two-lines", (0, 1)),
        ("sum-star", "every-digit", (12, 13)),
        ("sum-star", "wrong-sum", (2, 3, 5)),
        ("kropki-switch", "switch-digit", (0,)),
    ],
)
def test_the_checker_names_the_cells_at_fault(genre, rule, cells):
    chart, marks = chart_and_marks(next(case for case in CASES if case[:2] == (genre, rule)))
    assert GENRES[genre].check(chart, marks)[0].cells == cells


def test_every_rule_has_a_case():
    rules = {(key, rule) for key, genre in GENRES.items() if genre is not MAIN_GENRE for rule in genre.faults}
    assert {case[:2] for case in CASES} == rules
