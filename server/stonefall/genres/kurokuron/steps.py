"""A person's steps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice
from typing import NamedTuple

from stonefall.genres.kit.regions import regions_of
from stonefall.genres.kurokuron.board import outline
from stonefall.puzzle.around import neighbour_masks
from stonefall.puzzle.bits import around, cells_of, connected_sets, mask_of, parts
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.groups import passages
from stonefall.puzzle.reasoning.atoms import Shading
from stonefall.puzzle.reasoning.counts import apart
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, State, Words
from stonefall.puzzle.reasoning.totals import Total, TotalSteps, total
from stonefall.puzzle.reasoning.ways import MOST_WAYS, Ways, few_ways
from stonefall.puzzle.reasoning.what_if import WHAT_IF
from stonefall.puzzle.reasoning.wording import counted, only
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import Pair, Tiling

_ARROWS = Technique("Arrows", "easy", 1.5, "An arrow points at a Dark cell.")
_SIZE = Technique(
    "The size of a shape",
    "easy",
    2,
    "The shape at an arrow grows to the arrow's number, and is then ringed with White.",
)
_BORDERS = Technique("Borders", "easy", 2.5, "A Dark cell makes its neighbours across a border White.")
_TWINS = Technique(
    "Twins", "easy", 4, "A region has two shapes, and the size of one is the size of the other."
)
_FEW_WAYS = Technique(
    "Few ways",
    "easy",
    8,
    "When a region has few cells left, its two shapes fit in few ways. Mark what those have in common.",
)
_TRY_WAYS = Technique(
    "Try the ways",
    "medium",
    10,
    "List a region's ways, and mark what they have in common. "
    "A cell across a border that they all touch is White.",
)
TECHNIQUES = (_ARROWS, _SIZE, _BORDERS, _TWINS, _FEW_WAYS, _TRY_WAYS, WHAT_IF)

_MOST_UNDECIDED = (5, 7)
"""An easy and a medium step list a region's ways only among so few cells."""
_MOST_OPEN_CELLS = 16


class _Region(NamedTuple):
    tiling: Tiling
    joined: tuple[int, ...]
    """Each cell's neighbours on its own side of the borders."""
    cells: int
    arrow: Clue | None
    """One that points into it."""

    @property
    def clues(self) -> tuple[Clue, ...]:
        return (self.arrow,) if self.arrow else ()


def reasoner(tiling: Tiling, chart: Chart) -> Reasoner:
    near, (joined, areas) = neighbour_masks(tiling), _divided(tiling, chart.walls)
    rules = [apart(_BORDERS, c, near[c] & ~joined[c], " across a border") for c in range(len(near))]
    for clue in chart.clues:
        size, target = clue.values
        shape = Total(joined, 1 << target, size, f"this {size}'s shape", (clue,))
        rules += (_pointing(clue), total(TotalSteps.all_named(_SIZE), shape))
    regions = [
        _Region(tiling, joined, cells, next((c for c in chart.clues if cells >> c.values[1] & 1), None))
        for cells in areas
    ]
    for region in regions:
        rules += (
            _twins(region),
            few_ways(_FEW_WAYS, _ways(region)),
            few_ways(_TRY_WAYS, _ways(region, True)),
        )
    return Reasoner(Shading(len(near)), rules)


@lru_cache(maxsize=32)
def _divided(tiling: Tiling, walls: tuple[Pair, ...]) -> tuple[tuple[int, ...], list[int]]:
    return tuple(map(mask_of, passages(tiling, walls))), list(map(mask_of, regions_of(tiling, walls)))


@lru_cache(maxsize=1024)
def _pointing(clue: Clue) -> Rule:
    target = 1 << clue.values[1]
    words = Words(
        f"This {clue.values[0]} points at the framed cell, and an arrow points at a Dark one.",
        target,
        target,
        (clue,),
    )
    return Rule("easy", target, lambda *_: [Finding(_ARROWS, target, 0, words)])


@lru_cache(maxsize=1024)
def _twins(region: _Region) -> Rule:
    joined, cells, clues = region.joined, region.cells, region.clues

    def apply(on: int, off: int) -> Iterator[Finding]:
        shapes = list(parts(on, joined))
        ringed = [shape for shape in shapes if not around(shape, joined) & ~(on | off)]
        spaces = list(parts(cells & ~off, joined))
        if len(taken := [space for space in spaces if space & on]) > 2:
            raise Contradiction(Words("This region would have more than two shapes.", cells))
        if len(taken) == 2:
            reason = "This region's two shapes have begun, and neither can reach the framed cells."
            rest = cells & ~off & ~sum(taken)
            reason = "This region already has its two shapes." if len(ringed) == 2 else reason
            yield Finding(_TWINS, 0, rest, Words(reason, cells, rest * (len(ringed) < 2)))
        if not (region.arrow or ringed):
            return
        size = region.arrow.values[0] if region.arrow else ringed[0].bit_count()
        source = f"By this {size}" if region.arrow else "Like the finished one"
        preface = f"{source}, each shape in this region has {counted(size, 'cell')}. "
        for shape in shapes:
            growing = Total(joined, shape & -shape, size, "the lit shape", clues, preface)
            yield from growing.findings(TotalSteps.all_named(_TWINS), cells, on, off)
        if len(ringed) == 1 and (rest := cells & ~off & ~ringed[0]).bit_count() == size:
            reason = f"{preface}One is finished, and the other needs all the room that is left."
            yield Finding(_TWINS, rest, 0, Words(reason, cells, rest, clues))
        for space in (space for space in spaces if space.bit_count() < size):
            reason = f"{preface}The lit space has {only(space.bit_count(), 'cell')}."
            yield Finding(_TWINS, 0, space, Words(reason, space, 0, clues))

    return Rule("easy", cells, apply)


@lru_cache(maxsize=2048)
def _ways(region: _Region, across_borders: bool = False) -> Ways:
    near, cells = neighbour_masks(region.tiling), region.cells
    size = region.arrow.values[0] if region.arrow else None
    scope = cells | around(cells, near) * across_borders

    def each(on: int, off: int) -> Sequence[State] | None:
        if (cells & ~(on | off)).bit_count() > _MOST_UNDECIDED[across_borders]:
            return None
        # One list serves a small region in all its states.
        space = cells if cells.bit_count() <= _MOST_OPEN_CELLS else cells & ~off
        if space.bit_count() > _MOST_OPEN_CELLS:
            return None
        barred = off | around(on & ~cells, near)
        fitting = (d for d in _pairs(region.tiling, space, size) if not (d & barred or on & cells & ~d))
        return [
            (dark, (cells | around(dark, near) & scope) & ~dark) for dark in islice(fitting, MOST_WAYS + 1)
        ]

    shapes = f"two like shapes of {counted(size, 'cell')}" if size else "two like shapes"
    return Ways(scope, each, f"put {shapes} in this region", cells, region.clues)


@lru_cache(maxsize=512)
def _pairs(tiling: Tiling, space: int, size: int | None) -> list[int]:
    """Every two shapes that are the same and do not touch."""
    near, alike = neighbour_masks(tiling), defaultdict(list)
    sizes = range(size or 1, min(size or space, space.bit_count() // 2) + 1)
    for shape in connected_sets(space, near, sizes):
        alike[outline(tiling, tuple(cells_of(shape)))].append((shape, shape | around(shape, near)))
    return [a | b for same in alike.values() for (a, reach), (b, _) in combinations(same, 2) if not reach & b]
