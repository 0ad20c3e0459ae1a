"""Chooses an answer for a chart that has many."""

from collections.abc import Container, Iterable
from random import Random

from stonefall.puzzle.chart import Chart
from stonefall.puzzle.draft import Brief
from stonefall.puzzle.faults import Dark
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import DARK, WHITE, Marks, dark_cells
from stonefall.puzzle.search import leaning_answer, random_answer


def any_answer(genre: Genre, chart: Chart, further_rules: str, rng: Random) -> Marks | None:
    slots = genre.draw(chart).answer_slots
    return random_answer(genre.program(chart) + further_rules, slots, rng.getrandbits(31))


def any_shading(genre: Genre, chart: Chart, further_rules: str, rng: Random) -> Dark | None:
    marks = any_answer(genre, chart, further_rules, rng)
    return frozenset(dark_cells(marks)) if marks else None


def dense_shading(genre: Genre, brief: Brief, dark_share: float) -> Dark | None:
    least = int(dark_share * len(genre.tiling(brief.chart.size).cells))
    rule = "" if brief.is_plain else f":- #count {{ C : dark(C) }} < {least}."
    return any_shading(genre, brief.chart, rule, brief.rng)


def shading_like(genre: Genre, chart: Chart, wished: Dark, rng: Random) -> Dark | None:
    """The wished shading, changed where the chart's clues will not have it."""
    drawing = genre.draw(chart)
    cells = range(len(drawing.cells))
    marks = tuple(DARK if cell in wished else WHITE for cell in cells)
    if not genre.check(chart, marks + drawing.given[len(cells) :]):
        return wished
    program = genre.program(chart) + leaning("dark", cells, wished)
    found = leaning_answer(program, len(cells), rng.getrandbits(31))
    return frozenset(dark_cells(found)) if found else None


def leaning(atom: str, among: Iterable[int], wished: Container[int]) -> str:
    """For `leaning_answer`: try first that the atom holds for the wished, and for no others."""
    return "".join(f"#heuristic {atom}({n}). [1, {'true' if n in wished else 'false'}]" for n in among)


def few(rng: Random) -> int:
    """How many changes to allow in one try. Most tries allow the fewest."""
    return rng.choice((0, 1, 1, 1, 2, 2, 3, 4, 6))
