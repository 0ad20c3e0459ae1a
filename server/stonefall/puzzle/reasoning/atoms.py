"""How marks become atoms, and atoms become marks and notes. Atom `c` always says that cell `c` is Dark."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stonefall.puzzle.bits import cells_of, mask_of
from stonefall.puzzle.marks import CROSS, DARK, DIGIT_BASE, DIGITS, LINE, WHITE, Changes, Marks
from stonefall.puzzle.reasoning.rule import State
from stonefall.puzzle.reasoning.wording import listed
from stonefall.puzzle.steps import Note
from stonefall.puzzle.tiling import Pair


class Supposition(NamedTuple):
    tried: State
    otherwise: State
    """What holds if the try fails."""
    cells: int
    statement: str
    """Follows "Suppose that"."""
    conclusion: str
    preface: str = ""


class Shading:
    def __init__(self, cells: int) -> None:
        self.cells = cells
        self.every_cell = (1 << cells) - 1
        self.needed = self.every_cell
        """The atoms that a finished board decides."""
        self.marks_if_on = self.marks_if_off = self.every_cell
        """The others can only be noted."""

    def read(self, marks: Marks) -> State:
        on, off = (
            mask_of(cell for cell in range(self.cells) if marks[cell] == mark) for mark in (DARK, WHITE)
        )
        return on, off

    def changes(self, on: int, off: int) -> Changes:
        dark, white = (cells_of(atoms & self.every_cell) for atoms in (on, off))
        return tuple(sorted([*((cell, DARK) for cell in dark), *((cell, WHITE) for cell in white)]))

    def notes(self, about: int, on: int, off: int) -> tuple[Note, ...]:
        """What is known at the places of the atoms in `about`, where no mark can say it."""
        return ()

    def suppositions(self, on: int, off: int, widely: bool) -> Iterator[Supposition]:
        """Unless `widely`, only those whose failure gives a mark."""
        for cell in cells_of(self.every_cell & ~(on | off)):
            bit = 1 << cell
            yield Supposition((bit, 0), (0, bit), bit, "the framed cell is Dark", "it is White")
            yield Supposition((0, bit), (bit, 0), bit, "the framed cell is White", "it is Dark")


class Lines(Shading):
    """The atom of a link's slot says that it has a line."""

    def __init__(self, cells: int, links: Sequence[Pair]) -> None:
        super().__init__(cells)
        self.ends = {slot: mask_of(link) for slot, link in enumerate(links, cells)}
        at_cells = (mask_of(s for s, ends in self.ends.items() if ends >> cell & 1) for cell in range(cells))
        self.joins = (*at_cells, *self.ends.values())
        """For a cell, its links. For a link, its cells."""
        self.needed = self.marks_if_on = self.marks_if_off = self.every_cell | mask_of(self.ends)

    def read(self, marks: Marks) -> State:
        dark, white = super().read(marks)
        lines, crosses = (mask_of(s for s in self.ends if marks[s] == mark) for mark in (LINE, CROSS))
        return dark | lines, white | crosses

    def changes(self, on: int, off: int) -> Changes:
        slots = cells_of((on | off) & ~self.every_cell)
        return super().changes(on, off) + tuple((slot, LINE if on >> slot & 1 else CROSS) for slot in slots)

    def suppositions(self, on: int, off: int, widely: bool) -> Iterator[Supposition]:
        yield from super().suppositions(on, off, widely)
        for slot in cells_of(self.needed & ~self.every_cell & ~(on | off)):
            bit, ends = 1 << slot, self.ends[slot]
            yield Supposition((bit, 0), (0, bit), ends, "a line joins the framed cells", "none does")
            yield Supposition((0, bit), (bit, 0), ends, "no line joins the framed cells", "one does")


class Walls(Shading):
    """An edge's atom says that one of its two cells is Dark and the other White."""

    def __init__(self, cells: int, edges: Sequence[Pair]) -> None:
        super().__init__(cells)
        self.beside = dict(enumerate(edges, cells))
        self.between = {pair: 1 << atom for atom, edge in self.beside.items() for pair in (edge, edge[::-1])}

    def notes(self, about: int, on: int, off: int) -> tuple[Note, ...]:
        edges = cells_of(about & (on | off) & ~self.every_cell)
        return tuple(Note(self.beside[atom], "wall" if on >> atom & 1 else "open") for atom in edges)


class Digits(Shading):
    """Each cell that takes a digit has an atom for each. Sets of digits have bit 0 for the digit 1."""

    ALL = (1 << len(DIGITS)) - 1

    def __init__(self, cells: int, taking_digits: Sequence[int], never_dark: bool) -> None:
        super().__init__(cells)
        self.taking_digits = tuple(taking_digits)
        self._never_dark = mask_of(taking_digits) if never_dark else 0
        self._first = {cell: cells + len(DIGITS) * place for place, cell in enumerate(taking_digits)}
        self.needed = self.marks_if_on = self.every_cell | self.of(taking_digits)

    def of(self, cells: Sequence[int], digits: int = ALL) -> int:
        return sum(digits << self._first[cell] for cell in cells)

    def atom(self, cell: int, digit: int) -> int:
        return 1 << self._first[cell] + digit - 1

    def left(self, cell: int, off: int) -> int:
        """The digits that a cell can still hold."""
        return ~off >> self._first[cell] & self.ALL

    def held(self, cell: int, on: int) -> int:
        """Its digit, or 0."""
        return (on >> self._first[cell] & self.ALL).bit_length()

    def read(self, marks: Marks) -> State:
        dark, white = super().read(marks)
        placed = (cell for cell in self.taking_digits if marks[cell] > DIGIT_BASE)
        return dark | sum(self.atom(c, marks[c] - DIGIT_BASE) for c in placed), white | self._never_dark

    def changes(self, on: int, off: int) -> Changes:
        placed = {cell: DIGIT_BASE + digit for cell in self.taking_digits if (digit := self.held(cell, on))}
        return tuple(sorted((dict(super().changes(on, off)) | placed).items()))

    def notes(self, about: int, on: int, off: int) -> tuple[Note, ...]:
        return tuple(
            Note((cell,), "".join(map(str, digits_of(self.left(cell, off)))))
            for cell in self.taking_digits
            if about & self.of((cell,)) and not (self.held(cell, on) or on >> cell & 1)
        )

    def suppositions(self, on: int, off: int, widely: bool) -> Iterator[Supposition]:
        yield from super().suppositions(on, off, widely)
        for cell in (cell for cell in self.taking_digits if not self.held(cell, on)):
            left = digits_of(self.left(cell, off))
            for digit in left:
                tried = self.atom(cell, digit), 0
                if len(left) == 2 and off >> cell & 1:
                    other, preface = sum(left) - digit, f"The framed cell is {listed(left)}. "
                    otherwise = self.atom(cell, other), 0
                    yield Supposition(
                        tried, otherwise, 1 << cell, f"it is {digit}", f"it is {other}", preface
                    )
                elif widely:
                    statement = f"the framed cell is {digit}"
                    yield Supposition(tried, tried[::-1], 1 << cell, statement, f"it is not {digit}")


def digits_of(digits: int) -> list[int]:
    return [bit + 1 for bit in cells_of(digits)]


def set_of(digits: Sequence[int]) -> int:
    return mask_of({digit - 1 for digit in digits})
