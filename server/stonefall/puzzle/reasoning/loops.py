"""Rules about one loop of lines, which passes through every cell that is neither Dark nor left out."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from stonefall.puzzle.bits import around, cells_of, parts
from stonefall.puzzle.reasoning.atoms import Lines
from stonefall.puzzle.reasoning.rule import BOOKKEEPING, Contradiction, Finding, Rule, Words, bookkeeping
from stonefall.puzzle.reasoning.wording import only
from stonefall.puzzle.steps import Technique

WAYS_OUT = Technique(
    "Two ways out",
    "easy",
    2,
    "The loop enters and leaves each White cell. If only two sides are open, it uses both. Dark cells, "
    "numbers, crosses and cells with two lines close a side.",
)
DEAD_ENDS = Technique("Dead ends", "easy", 3, "A cell that the loop cannot pass through is Dark.")
NARROWS = Technique(
    "Narrow cells",
    "easy",
    6,
    "If a cell has just two ways out, neither leads to a Dark cell: that would make it a White dead end.",
)
ONE_LOOP = Technique(
    "One loop", "medium", 6, "The loop may not close while it still has other cells to visit."
)


def loop_rules(atoms: Lines, left_out: int) -> Iterator[Rule]:
    for cell in range(atoms.cells):
        yield from _at_cell(atoms, cell, bool(left_out >> cell & 1))
    yield Rule("easy", atoms.needed, partial(_closed, atoms, left_out))
    yield Rule("medium", atoms.needed, partial(_closing_early, atoms, left_out))


@lru_cache(maxsize=1024)
def _at_cell(atoms: Lines, cell: int, left_out: bool) -> tuple[Rule, ...]:
    bit, links = 1 << cell, atoms.joins[cell]
    lit = around(links, atoms.joins)

    def tidy(on: int, off: int) -> Iterator[Finding]:
        lines = (on & links).bit_count()
        if lines > 2 or (lines and on & bit):
            fault = "have three lines" if lines > 2 else "be Dark, and have a line"
            raise Contradiction(Words(f"The framed cell would {fault}.", bit, bit))
        if left_out or on & bit or lines == 2:
            yield bookkeeping(0, links & ~on)
        if lines:
            yield bookkeeping(0, bit)

    def apply(on: int, off: int) -> Iterator[Finding]:
        ways = links & ~off
        reachable = around(ways, atoms.joins) | bit
        if ways.bit_count() < 2 and not on & bit:
            has = only(ways.bit_count(), "open side")
            if off & bit:
                raise Contradiction(
                    Words(f"The loop would have to pass the framed cell, with {has}.", reachable, bit)
                )
            reason = f"The framed cell has {has}, so the loop cannot pass through it."
            yield Finding(DEAD_ENDS, bit, 0, Words(reason, reachable, bit))
        elif ways.bit_count() == 2 and off & bit:
            reason = (
                "The line in the framed cell has only one way on."
                if on & ways
                else (
                    "The framed cell is White, so the loop passes through it, "
                    "and only two of its sides are open."
                )
            )
            yield Finding(WAYS_OUT, ways, 0, Words(reason, reachable, bit))
        elif ways.bit_count() == 2:
            reason = (
                "The framed cell has only two open sides. "
                "A Dark cell at either would make it White, and leave the loop no way through it."
            )
            yield Finding(NARROWS, 0, reachable ^ bit, Words(reason, reachable, bit))

    silent = Rule(BOOKKEEPING.grade, bit | links, tidy)
    return (silent,) if left_out else (silent, Rule("easy", lit | links, apply))


class _Piece(NamedTuple):
    cells: int
    is_closed: bool
    is_alone: bool
    """No other cell is known to be on the loop."""


def _pieces(atoms: Lines, left_out: int, on: int, off: int) -> Iterator[_Piece]:
    lines, looped = on & ~atoms.every_cell, off & atoms.every_cell & ~left_out
    for piece in parts(lines | around(lines, atoms.joins), atoms.joins):
        cells = piece & atoms.every_cell
        yield _Piece(cells, 2 * cells.bit_count() == piece.bit_count(), not looped & ~cells)


def _closed(atoms: Lines, left_out: int, on: int, off: int) -> Iterator[Finding]:
    for piece in (piece for piece in _pieces(atoms, left_out, on, off) if piece.is_closed):
        if not piece.is_alone:
            raise Contradiction(Words("The loop would close on the lit cells, and miss others.", piece.cells))
        rest = atoms.every_cell & ~piece.cells & ~left_out
        yield Finding(
            DEAD_ENDS, rest, 0, Words("The loop is closed, so it passes no other cell.", piece.cells)
        )


def _closing_early(atoms: Lines, left_out: int, on: int, off: int) -> Iterator[Finding]:
    for piece in (piece for piece in _pieces(atoms, left_out, on, off) if not piece.is_alone):
        for link in cells_of(around(piece.cells, atoms.joins) & ~(on | off)):
            if not atoms.joins[link] & ~piece.cells:
                reason = "A line between the framed cells would close the lit piece, and miss other cells."
                yield Finding(ONE_LOOP, 0, 1 << link, Words(reason, piece.cells, atoms.joins[link]))
