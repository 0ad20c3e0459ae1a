"""New charts: numbers with one other kind of clue, or a compound of all."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from stonefall.genres.kit.choosing import dense_shading
from stonefall.genres.kit.clue_removal import (
    shuffled,
    with_fewer_clues,
)
from stonefall.genres.kit.regions import grown_walls
from stonefall.genres.trapezoids.board import VARIANTS
from stonefall.genres.trapezoids.check import check
from stonefall.genres.trapezoids.clues import KINDS
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.faults import Dark
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.groups import groups
from stonefall.puzzle.tiling import Tiling

_DARK_SHARE = 0.38
_CELLS_TO_A_CLUE = {"alone": 9, "compound": 27}


def generate(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    tiling = genre.tiling(size)
    dark = dense_shading(genre, Brief(Chart(genre.id, size), grade, rng), _DARK_SHARE)
    if dark is None:
        return None
    variant = _variant_of(size)
    wanted = [VARIANTS[variant]] if variant else list(VARIANTS.values())
    each = len(tiling.cells) // _CELLS_TO_A_CLUE["alone" if variant else "compound"]
    shapes = groups(dark, tiling.neighbours)
    seeds = [shape for shape in shapes if variant or rng.random() < 0.5] or shapes
    walls = (
        tuple(w for w in grown_walls(tiling, seeds, rng) if not dark.issuperset(w))
        if "border" in wanted
        else ()
    )

    chart = Chart(genre.id, size, walls)
    # Obstructions first, since they have the fewest places to go.
    for kind in (kind for kind in reversed(wanted) if kind not in ("number", "border")):
        chart = _with_some(tiling, chart, dark, shuffled(_likely_clues(tiling, kind, dark), rng), each)
    if set(wanted) - {"number", "border"} != {clue.kind for clue in chart.clues}:
        return None
    # Numbers go first, so that the other clues come to matter.
    spare = shuffled(_likely_clues(tiling, "number", dark), rng) + shuffled(chart.clues, rng)
    return with_fewer_clues(genre, Chart(genre.id, size, walls), spare, grade, rng)


def draft(genre: Genre, brief: Brief) -> Draft | None:
    """Numbers, and the kinds that the setter has used or that the size names."""
    chart, tiling = brief.chart, genre.tiling(brief.chart.size)
    dark = dense_shading(genre, brief, _DARK_SHARE)
    if dark is None:
        return None
    wanted = {"number", VARIANTS.get(_variant_of(chart.size)), *(clue.kind for clue in chart.clues)}
    # An obstruction changes the rules for the cells around it, so it could let in other answers.
    kinds = [kind for kind in KINDS if kind in wanted - {"obstruction"}]
    likely = (clue for kind in kinds for clue in _likely_clues(tiling, kind, dark))
    true = shuffled((c for c in likely if c.kind != "xor" or _dark_in(tiling, c, dark) == 1), brief.rng)
    letters = {clue for clue in true if clue.kind == "letter"}
    if not letters.issuperset(clue for clue in chart.clues if clue.kind == "letter"):
        true = tuple(replace(c, values=(1 - c.values[0],)) if c in letters else c for c in true)
    return Draft(chart, true)


def _variant_of(size: str) -> str:
    return size.partition("-")[2]


def _with_some(tiling: Tiling, chart: Chart, dark: Dark, candidates: Sequence[Clue], most: int) -> Chart:
    goal = len(chart.clues) + most
    for clue in candidates:
        taken = any((KINDS[c.kind].places, c.at) == (KINDS[clue.kind].places, clue.at) for c in chart.clues)
        richer = replace(chart, clues=(*chart.clues, clue))
        if len(chart.clues) < goal and not taken and not any(check(tiling, richer, dark).values()):
            chart = richer
    return chart


def _dark_in(tiling: Tiling, clue: Clue, dark: Dark) -> int:
    return len(dark.intersection(KINDS[clue.kind].scope(tiling, clue)))


def _likely_clues(tiling: Tiling, name: str, dark: Dark) -> Iterator[Clue]:
    """All hold, except for some of the small and large dots."""
    kind = KINDS[name]
    for at in range(len(kind.places(tiling))):
        if kind.fixes and (at in dark) != (name in ("given", "letter")):
            continue
        values: tuple[int, ...] = ()
        if name == "letter":
            values = (len(dark.intersection(tiling.neighbours[at])) % 2,)
        elif name in ("number", "circle", "row"):
            values = (_dark_in(tiling, Clue(name, at), dark),)
        if kind.accepts(tiling, clue := Clue(name, at, values)):
            yield clue
