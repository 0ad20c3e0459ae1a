"""A person's steps. Those about what a number sees are in `sight.py`."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from stonefall.genres.karst import sight
from stonefall.genres.karst.board import atoms_of
from stonefall.genres.karst.clues import seen
from stonefall.puzzle.around import cells_at_vertices, neighbour_masks
from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.reasoning.connection import connected
from stonefall.puzzle.reasoning.reasoner import Reasoner
from stonefall.puzzle.reasoning.rule import BOOKKEEPING, Contradiction, Finding, Rule, Words, bookkeeping
from stonefall.puzzle.reasoning.what_if import WHAT_IF
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import TILINGS_KEPT, Pair, Tiling

_ONES = Technique(
    "A 1 at the rim",
    "easy",
    3,
    "A 1 is walled off from all its neighbours. At the rim it is a White notch in the Dark inside.",
)
_CORNERS = Technique(
    "Corners",
    "easy",
    4,
    "The colours never alternate around a corner, since the wall would meet itself. "
    "Beyond the rim counts as White.",
)
_ONE_INSIDE = Technique("One inside", "medium", 8, "There is one wall, so the Dark cells are all joined.")
_WAY_OUT = Technique(
    "A way to the rim", "medium", 9, "There is one wall, so every White cell is joined to the rim."
)
TECHNIQUES = (
    _ONES,
    sight.SEEN_ENOUGH,
    sight.LOOK_FURTHER,
    _CORNERS,
    sight.WHICH_SIDE,
    _ONE_INSIDE,
    _WAY_OUT,
    sight.EDGES,
    WHAT_IF,
)


def reasoner(tiling: Tiling, chart: Chart) -> Reasoner:
    rules = [*_wall_rules(tiling), *(rule for clue in chart.clues for rule in sight.rules(tiling, clue))]
    for one in (c for c in chart.clues if c.values == (1,) and _rim(tiling) >> c.at & 1):
        alone = frozenset([one.at])
        if other := next((c for c in chart.clues if len(seen(tiling, c.at, alone)) != c.values[0]), None):
            rules.append(_notch(tiling, one, other))
    return Reasoner(atoms_of(tiling), rules)


@lru_cache(maxsize=TILINGS_KEPT)
def _rim(tiling: Tiling) -> int:
    return mask_of({edge.cells[0] for edge in tiling.edges if len(edge.cells) == 1})


@lru_cache(maxsize=256)
def _notch(tiling: Tiling, one: Clue, other: Clue) -> Rule:
    cell, beside = 1 << one.at, neighbour_masks(tiling)[one.at]
    reason = (
        "This 1 sees no neighbour, so they all have the other colour. "
        "Dark cells are all joined, so a Dark 1 would be the only one, "
        f"which the marked {other.values[0]} rules out."
    )
    words = Words(reason, cell | beside, cell, (one, other))
    return Rule("easy", cell | beside, lambda *_: [Finding(_ONES, beside, cell, words)])


@lru_cache(maxsize=TILINGS_KEPT)
def _wall_rules(tiling: Tiling) -> list[Rule]:
    atoms, near = atoms_of(tiling), neighbour_masks(tiling)
    rules = [rule for atom, pair in atoms.beside.items() for rule in _across(1 << atom, pair)]
    for vertex, cells in enumerate(cells_at_vertices(tiling)):
        if len(cells) > 2:
            # At the rim, the fourth place is beyond it.
            opposite, *_ = (mask_of(p) for p in combinations(cells, 2) if not near[p[0]] >> p[1] & 1)
            rules.append(_corner(opposite, mask_of(cells) ^ opposite))
            sides = (edge.cells for edge in tiling.edges if vertex in edge.ends)
            # The rim is wall just where the cell at it is Dark.
            edges = sum(atoms.between[s[0], s[-1]] if s[1:] else 1 << s[0] for s in sides)
            rules.append(_junction(edges, mask_of(cells)))
    return [
        *rules,
        connected(_ONE_INSIDE, near, atoms.every_cell, dark=True),
        connected(_WAY_OUT, near, atoms.every_cell, dark=False, to_rim=_rim(tiling)),
    ]


def _corner(one_pair: int, other_pair: int) -> Rule:
    """Each pair lies opposite across the corner."""
    cells = one_pair | other_pair
    at_rim = other_pair.bit_count() == 1
    rim = " Beyond the rim counts as White." * at_rim
    patterns = [(one_pair, other_pair), (other_pair, one_pair)][: 2 - at_rim]

    def apply(on: int, off: int) -> Iterator[Finding]:
        for dark, white in patterns:
            missing = dark & ~on | white & ~off
            if not missing:
                raise Contradiction(Words("The wall would meet itself at this corner.", cells))
            if missing.bit_count() == 1 and not missing & (on | off):
                colour = "Dark" if missing & dark else "White"
                reason = (
                    f"If the framed cell were {colour}, the colours would alternate around the corner that "
                    f"the lit cells share, and the wall would meet itself.{rim}"
                )
                yield Finding(_CORNERS, missing & white, missing & dark, Words(reason, cells, missing))

    return Rule("easy", cells, apply)


def _across(edge: int, pair: Pair) -> tuple[Rule, Rule]:
    """From two colours to the edge between them, and from a noted edge to a colour."""
    cells = mask_of(pair)

    def read_off(on: int, off: int) -> Iterator[Finding]:
        if not cells & ~(on | off):
            is_wall = (cells & on).bit_count() == 1
            if edge & (off if is_wall else on):
                noted = "is open, but they would differ" if is_wall else "is wall, but they would be alike"
                raise Contradiction(Words(f"The edge between the framed cells {noted}.", cells, cells))
            yield bookkeeping(edge * is_wall, edge * (not is_wall))

    def carry(on: int, off: int) -> Iterator[Finding]:
        unknown = cells & ~(on | off)
        if edge & (on | off) and unknown.bit_count() == 1:
            is_dark = bool(cells & on) != bool(edge & on)
            kind, colour = "wall" if edge & on else "open", "Dark" if cells & on else "White"
            words = Words(
                f"The edge between the framed cell and its lit {colour} neighbour is {kind}.", cells, unknown
            )
            yield Finding(sight.EDGES, unknown * is_dark, unknown * (not is_dark), words)

    return Rule(BOOKKEEPING.grade, cells | edge, read_off), Rule("medium", cells | edge, carry)


def _junction(edges: int, cells: int) -> Rule:
    """The wall has two of the edges at a corner, or none."""
    rim = " The rim is wall beside a Dark cell, and only there." * (cells.bit_count() == 3)

    def apply(on: int, off: int) -> Iterator[Finding]:
        unknown, walls = edges & ~(on | off), on.bit_count()
        where = "the corner between the lit cells"
        if walls > 2 or (walls == 1 and not unknown):
            raise Contradiction(
                Words(f"The wall would {'end' if walls == 1 else 'meet itself'} at {where}.{rim}", cells)
            )
        if walls == 2:
            yield Finding(
                sight.EDGES,
                0,
                unknown,
                Words(f"The wall already passes {where}, so its other edges are open.{rim}", cells),
            )
        elif unknown.bit_count() == 1:
            reason = (
                f"The wall comes to {where}, and has one way on."
                if walls
                else f"A wall that came to {where} could not go on."
            )
            yield Finding(sight.EDGES, unknown * walls, unknown * (1 - walls), Words(reason + rim, cells))

    return Rule("medium", edges, apply)
