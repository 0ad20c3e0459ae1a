"""A person's steps."""

from collections.abc import Iterator
from functools import lru_cache

from stonefall.genres.trapezoids.clues import (
    COUNTING,
    KINDS,
    bordered_regions,
    count_of,
    obstructions,
    stretches,
)
from stonefall.puzzle.around import neighbour_masks
from stonefall.puzzle.bits import around, cells_of, flood, mask_of, parts
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.reasoning.atoms import Shading
from stonefall.puzzle.reasoning.connection import connected
from stonefall.puzzle.reasoning.counts import Count, apart, count, count_pairs, ways_to_count
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, Words
from stonefall.puzzle.reasoning.totals import Total, TotalSteps
from stonefall.puzzle.reasoning.ways import overlap
from stonefall.puzzle.reasoning.what_if import WHAT_IF
from stonefall.puzzle.reasoning.wording import only
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import Tiling

_COUNT = Technique(
    "Counting",
    "easy",
    2,
    "A clue that has all its Dark cells makes the rest White. One with no cell to spare makes them Dark.",
)
_THREES = Technique("Threes", "easy", 3, "A Dark group grows to three cells, and is then ringed with White.")
_NO_ROOM = Technique(
    "No room", "easy", 4, "A space of one or two cells cannot hold a trapezoid, so it is White."
)
_BORDERS = Technique("Borders", "easy", 2, "A Dark cell makes its neighbour across a border White.")
_LETTERS = Technique(
    "Letters", "easy", 6, "Once one letter is known to be an end or a middle, so are all the others."
)
_JOINED = Technique(
    "Keep White joined",
    "medium",
    8,
    "A cell is White if shading it would cut some White cells off from the rest.",
)
_TWO_CLUES = Technique(
    "Two clues",
    "medium",
    10,
    "What one clue needs of the cells that it shares with another can settle the other's remaining cells.",
)
_TRY_WAYS = Technique(
    "Try the ways",
    "medium",
    12,
    "List a clue's ways, drop those that spoil a trapezoid, and mark what the rest have in common.",
)
TECHNIQUES = (_COUNT, _THREES, _NO_ROOM, _BORDERS, _LETTERS, _JOINED, _TWO_CLUES, _TRY_WAYS, WHAT_IF)

_SIZE = 3
Masks = tuple[int, ...]


def reasoner(tiling: Tiling, chart: Chart) -> Reasoner:
    near, blocked = neighbour_masks(tiling), obstructions(chart)
    exact = [_count_of(tiling, clue) for clue in chart.clues if clue.kind in COUNTING]
    rules = [count(_COUNT, counting) for counting in exact]
    rules += (_threes(near, 1 << cell) for cell in range(len(near)))
    rules += (apart(_BORDERS, a, 1 << b, " across a border") for w in chart.walls for a, b in (w, w[::-1]))
    rules += (
        _some(mask_of(cells), "Each region has a Dark cell") for cells in bordered_regions(tiling, chart)
    )
    rules += (
        _some(mask_of(stretch[1:-1]), "Two large dots in a row have a Dark cell between them")
        for stretch in stretches(tiling, blocked)
    )
    rules += (
        _some(near[dot] & ~mask_of(blocked), "A large dot lies beside a White cell", False) for dot in blocked
    )
    if letters := tuple(clue for clue in chart.clues if clue.kind == "letter"):
        rules.append(_letters(near, letters))
    rules.append(connected(_JOINED, near, mask_of(set(range(len(near))) - blocked), dark=False))
    rules += count_pairs(_TWO_CLUES, exact)
    rules += (
        overlap(_TRY_WAYS, ways_to_count(c), _threes(near, c.cells | around(c.cells, near))) for c in exact
    )
    return Reasoner(Shading(len(near)), rules)


@lru_cache(maxsize=2048)
def _count_of(tiling: Tiling, clue: Clue) -> Count:
    wanted = count_of(clue)
    names = {"circle": f"{'double ' * (wanted > 1)}circle", "row": f"row of {wanted}", "xor": "small dot"}
    cells = mask_of(KINDS[clue.kind].scope(tiling, clue))
    return Count(cells, wanted, wanted, names.get(clue.kind, str(wanted)), (clue,))


@lru_cache(maxsize=2048)
def _threes(near: Masks, seeds: int) -> Rule:
    """About the groups and the spaces that hold any of `seeds`."""
    scope = Total(near, seeds, _SIZE, "").within_reach()

    def apply(on: int, off: int) -> Iterator[Finding]:
        for group in parts(flood(seeds, on, near), near):
            growing = Total(near, group & -group, _SIZE, "this trapezoid")
            yield from growing.findings(TotalSteps.all_named(_THREES), scope, on, off)
        for cell in cells_of(seeds & ~(on | off)):
            space = flood(1 << cell, scope & ~off, near, _SIZE)
            if space.bit_count() < _SIZE:
                reason = f"The lit space has {only(space.bit_count(), 'cell')}, and a trapezoid needs three."
                yield Finding(_NO_ROOM, 0, space, Words(reason, space))

    return Rule("easy", scope, apply)


@lru_cache(maxsize=1024)
def _some(cells: int, rule: str, dark: bool = True) -> Rule:
    def apply(on: int, off: int) -> Iterator[Finding]:
        could = cells & ~(off if dark else on)
        if not could:
            raise Contradiction(Words(f"{rule}, and here there would be none.", cells))
        if could.bit_count() == 1:
            words = Words(f"{rule}, and here only the framed cell can be that.", cells, could)
            yield Finding(_COUNT, could * dark, could * (not dark), words)

    return Rule("easy", cells, apply)


@lru_cache(maxsize=256)
def _letters(near: Masks, letters: tuple[Clue, ...]) -> Rule:
    def apply(on: int, off: int) -> Iterator[Finding]:
        for known in letters:
            is_middle, is_end = (near[known.at] & on).bit_count() > 1, (near[known.at] & ~off).bit_count() < 2
            for clue in letters if is_middle or is_end else ():
                wanted = 1 + (is_middle == (clue.values == known.values))
                own, other = "XY"[clue.values[0]], "XY"[known.values[0]]
                role = (
                    "a middle, with two Dark neighbours" if wanted == 2 else "an end, with one Dark neighbour"
                )
                reason = (
                    f"The framed {other} is {'a middle' if is_middle else 'an end'}, "
                    f"so every {own} is {role}."
                )
                words, beside = Words(reason, near[clue.at], 1 << known.at, (known, clue)), near[clue.at]
                dark, could = (beside & on).bit_count(), (beside & ~off).bit_count()
                if not dark <= wanted <= could:
                    raise Contradiction(
                        words._replace(reason=f"{reason} The other marked {own} would not be.")
                    )
                if wanted in (dark, could):
                    rest = beside & ~(on | off)
                    yield Finding(_LETTERS, rest * (dark < wanted), rest * (dark == wanted), words)

    return Rule("easy", around(mask_of(clue.at for clue in letters), near), apply)
