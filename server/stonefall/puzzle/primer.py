"""The charts that teach a genre. They are in its `primer.json`, and are never raced."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Any

from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.figure import Figure
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.marks import SIGNS, dark_cells


@dataclass(frozen=True, slots=True)
class Primer:
    example: Figure
    figures: tuple[Figure, ...]
    lesson: Chart
    """Small enough to be solved in front of the reader."""
    positions: Mapping[str, Figure]
    """By a technique's name, a position in which it gives the next step."""


@cache
def primer_of(genre: Genre) -> Primer:
    kept = json.loads(files(genre.package).joinpath("primer.json").read_text(encoding="utf-8"))
    example = _figure(genre, "Solved", kept["example"])
    positions = (_figure(genre, t.lesson, kept[t.name]) for t in genre.techniques if t.name in kept)
    stepped = (replace(f, step=next(genre.steps(f.chart, f.marks))) for f in positions)
    return Primer(
        example,
        (*genre.rule_figures(genre, example), *_clue_figures(genre, example)),
        _figure(genre, "", kept["lesson"]).chart,
        {f.step.name: replace(f, focus=f.step.focus) for f in stepped if f.step},
    )


def detail(genre: Genre, example: Figure, caption: str, focus: Iterable[int] = (), *shown: Clue) -> Figure:
    """The example's answer again, with few clues."""
    bare = replace(example.chart, clues=shown)
    # Where a missing clue means something too, all of them have to stay.
    chart = example.chart if genre.check(bare, example.marks) else bare
    return Figure(caption, chart, example.marks, focus=tuple(sorted(focus)))


def _clue_figures(genre: Genre, example: Figure) -> Iterator[Figure]:
    tiling = genre.tiling(example.chart.size)
    dark = frozenset(dark_cells(example.marks[: len(tiling.cells)]))
    for name, kind in genre.kinds.items():
        lit = {
            clue: set(kind.counted(tiling, clue, dark) if kind.counted else kind.scope(tiling, clue))
            for clue in example.chart.clues
            if clue.kind == name
        }
        shown = [max(lit, key=lambda clue: len(lit[clue]))]
        if kind.each_value_shown:
            shown = list({clue.values: clue for clue in lit}.values())
        if kind.caption:
            yield detail(genre, example, kind.caption, set().union(*(lit[clue] for clue in shown)), *shown)


def _figure(genre: Genre, caption: str, kept: Mapping[str, Any]) -> Figure:
    clues = tuple(Clue(kind, at, tuple(values)) for kind, at, *values in kept["clues"])
    chart = Chart(genre.id, kept["size"], tuple(map(tuple, kept["walls"])), clues)
    return Figure(caption, chart, tuple(map(SIGNS.index, kept.get("marks", ""))))
