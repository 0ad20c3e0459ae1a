"""A person's steps."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from stonefall.genres.tapa_loop.board import corners
from stonefall.puzzle.around import neighbour_masks, windows
from stonefall.puzzle.bits import around, cells_of, mask_of, parts
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.reasoning.atoms import Shading
from stonefall.puzzle.reasoning.connection import connected
from stonefall.puzzle.reasoning.counts import Count, count
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, State, Words
from stonefall.puzzle.reasoning.ways import Ways, few_ways, overlap, suiting
from stonefall.puzzle.reasoning.what_if import WHAT_IF
from stonefall.puzzle.reasoning.wording import listed, only
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import TILINGS_KEPT, Tiling

_COUNT = Technique("Count the window", "easy", 4, "A clue's numbers add up to the Dark cells in its window.")
_ONE_WAY = Technique(
    "One way", "easy", 5, "Often the loop can pass through a window in only one way that gives its numbers."
)
_LOOP = Technique("Follow the loop", "easy", 2, "A Dark cell has exactly two Dark neighbours.")
_DEAD_ENDS = Technique(
    "Dead ends", "easy", 3.5, "A cell that could not have exactly two Dark neighbours is White."
)
_CORNERS = Technique(
    "Corners", "easy", 3, "Where just three cells meet and two are Dark, the third is White."
)
_FEW_WAYS = Technique(
    "Few ways", "easy", 8, "If a window can be filled in three ways or fewer, mark what those have in common."
)
_ONE_LOOP = Technique(
    "One loop", "medium", 7, "The loop may not close early, and all of its pieces have to meet."
)
_TRY_WAYS = Technique(
    "Try the ways",
    "medium",
    12,
    "List a window's ways, drop those that break the loop or another clue, "
    "and mark what the rest have in common.",
)
TECHNIQUES = (_COUNT, _ONE_WAY, _LOOP, _CORNERS, _DEAD_ENDS, _FEW_WAYS, _ONE_LOOP, _TRY_WAYS, WHAT_IF)

_SHARED_CELLS = 4
"""Windows with fewer in common hardly bear on each other."""


def reasoner(tiling: Tiling, chart: Chart) -> Reasoner:
    rules, ways = list(_loop_rules(tiling)), [_ways(tiling, clue) for clue in chart.clues]
    for clue, own in zip(chart.clues, ways, strict=True):
        dark = sum(clue.values)
        rules.append(count(_COUNT, Count(own.scope, dark, dark, f"{_text(clue)}'s window", (clue,))))
        rules += (few_ways(_ONE_WAY, own, 1), few_ways(_FEW_WAYS, own), few_ways(_TRY_WAYS, own))
        rules.append(overlap(_TRY_WAYS, own, _two_neighbours(tiling, own.scope)))
    for one, other in permutations(ways, 2):
        if (one.scope & other.scope).bit_count() >= _SHARED_CELLS:
            named = _ways(tiling, other.clues[0], "the other clue,")
            rules.append(overlap(_TRY_WAYS, one, few_ways(_FEW_WAYS, named)))
    return Reasoner(Shading(len(tiling.cells)), rules)


@lru_cache(maxsize=TILINGS_KEPT)
def _loop_rules(tiling: Tiling) -> list[Rule]:
    near, every_cell = neighbour_masks(tiling), (1 << len(tiling.cells)) - 1
    return [
        *(_two_neighbours(tiling, 1 << cell) for cell in range(len(near))),
        *(_corner(mask_of(cells)) for cells in corners(tiling)),
        Rule("easy", every_cell, lambda on, _: _closed(near, every_cell, on)),
        Rule("medium", every_cell, lambda on, off: _closing_early(near, on, off)),
        connected(_ONE_LOOP, near, every_cell, dark=True),
    ]


@lru_cache(maxsize=1024)
def _two_neighbours(tiling: Tiling, cells: int) -> Rule:
    near = neighbour_masks(tiling)

    def apply(on: int, off: int) -> Iterator[Finding]:
        for cell in cells_of(cells & ~off):
            bit, beside = 1 << cell, near[cell]
            dark, could = (beside & on).bit_count(), (beside & ~off).bit_count()
            if dark > 2 or could < 2:
                has = (
                    "more than two Dark neighbours" if dark > 2 else f"{only(could, 'neighbour')} to go on to"
                )
                if on & bit:
                    raise Contradiction(Words(f"The framed Dark cell would have {has}.", beside, bit))
                yield Finding(
                    _DEAD_ENDS,
                    0,
                    bit,
                    Words(f"If it were Dark, the framed cell would have {has}.", beside, bit),
                )
            elif on & bit and dark == 2 < could:
                words = Words("The framed Dark cell already has its two Dark neighbours.", beside, bit)
                yield Finding(_LOOP, 0, beside & ~on, words)
            elif on & bit and dark < 2 == could:
                words = Words(
                    "The framed Dark cell needs two Dark neighbours, and only two can be.", beside, bit
                )
                yield Finding(_LOOP, beside & ~off, 0, words)

    return Rule("easy", cells | around(cells, near), apply)


def _corner(cells: int) -> Rule:
    def apply(on: int, _: int) -> Iterator[Finding]:
        if on == cells:
            raise Contradiction(Words("All three cells at this corner would be Dark.", cells))
        if on.bit_count() == 2:
            reason = "Just three cells meet at this corner, and two of them are Dark already."
            yield Finding(_CORNERS, 0, cells ^ on, Words(reason, cells))

    return Rule("easy", cells, apply)


def _closed(near: tuple[int, ...], every_cell: int, on: int) -> Iterator[Finding]:
    for piece in parts(on, near):
        if all((near[cell] & on).bit_count() == 2 for cell in cells_of(piece)):
            if piece != on:
                raise Contradiction(Words("The lit loop would close, and leave other Dark cells out.", piece))
            yield Finding(_LOOP, 0, every_cell ^ on, Words("The loop is closed, and there is only one.", on))


def _closing_early(near: tuple[int, ...], on: int, off: int) -> Iterator[Finding]:
    for piece in (piece for piece in parts(on, near) if piece != on):
        for cell in cells_of(around(piece, near) & ~(on | off)):
            if (near[cell] & piece).bit_count() == 2:
                reason = "Shading the framed cell would close the lit piece, and leave other Dark cells out."
                yield Finding(_ONE_LOOP, 0, 1 << cell, Words(reason, piece, 1 << cell))


def _text(clue: Clue) -> str:
    return "-".join(map(str, clue.values))


@lru_cache(maxsize=4096)
def _ways(tiling: Tiling, clue: Clue, article: str = "this") -> Ways:
    every, window = _fillings(tiling, clue.at).get(tuple(sorted(clue.values)), []), windows(tiling)[clue.at]
    groups = (
        f"a Dark group of {clue.values[0]}"
        if len(clue.values) == 1
        else f"separate Dark groups of {listed(clue.values, 'and')}"
    )
    preface = f"The window needs {groups}, and each Dark cell needs two Dark neighbours. " * any(clue.values)
    aim = f"lead the loop through the window of {article} {_text(clue)}"
    return Ways(
        mask_of(window), lambda on, off: suiting(every, on, off), aim, mask_of(window), (clue,), preface
    )


@lru_cache(maxsize=4096)
def _fillings(tiling: Tiling, cell: int) -> dict[tuple[int, ...], list[State]]:
    """By the sizes of their groups, those in which the loop neither forks nor ends, and no corner is full."""
    near, cells = neighbour_masks(tiling), windows(tiling)[cell]
    window, darks = mask_of(cells), [0]
    tight = [mask_of(corner) for corner in corners(tiling) if set(corner) <= set(cells)]
    for other in cells:
        larger = (dark | 1 << other for dark in darks)
        darks += [dark for dark in larger if all(corner & ~dark for corner in tight)]
    found = defaultdict(list)
    for dark in darks:
        if all(
            (near[c] & dark).bit_count() <= 2 <= (near[c] & (dark | ~window)).bit_count()
            for c in cells_of(dark)
        ):
            sizes = sorted(piece.bit_count() for piece in parts(dark, near))
            found[tuple(sizes) or (0,)].append((dark, window ^ dark))
    return found
