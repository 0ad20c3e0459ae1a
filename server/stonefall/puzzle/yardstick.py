"""How far along a board is, from 0 to 1, for anyone to see. It is made from the drawing, which has no answer.

Only *firm* marks count: Dark cells, lines and digits. Every solver has to make those, whereas many keep
White cells, crosses and pencil marks in their heads. All firm marks count alike, so the number names no cell.
Scribbling is told from solving by the ceilings that it breaks, and by having more marks than an answer would.

So that no stroke has to look over the board, all the counts are fields of one integer, the *reading*, to
which each mark adds. The lowest field counts the firm marks. Each ceiling has a field that starts so high
that its top bit is set exactly while the ceiling is broken.
"""

from collections.abc import Iterable

from msgspec import Struct

from stonefall.puzzle.ceilings import Ceiling
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import EMPTY_MARKS, UNDECIDED, Changes, Marks

NEARLY = 0.95
"""The most for a board that is not solved."""
_FULL_AND_WRONG = 0.75
"""What such a board keeps of its progress."""
_FORGIVEN = 2
"""Broken ceilings. So a slip does not show, and the bar cannot replace aids that a host has turned off."""
_FAULT_COSTS = 2
"""Firm marks, for each further broken ceiling and each mark too many."""

FirmMarks = tuple[int, int]
"""The least and the most that an answer is likely to add. The bar stands still between them."""
_Fields = dict[int, tuple[int, ...]]
"""By a slot's value, the lowest bit of each field that it adds one to."""


class Yardstick(Struct, frozen=True):
    least: int
    most: int
    fields: tuple[_Fields, ...]
    """By slot."""
    start: int
    """The reading of the given marks."""
    firm_bits: int
    broken_bits: int

    @classmethod
    def of(cls, drawing: Drawing, likely: FirmMarks, ceilings: Iterable[Ceiling]) -> "Yardstick":
        fields: list[_Fields] = [{} for _ in drawing.slots]
        for slot, highest in enumerate(drawing.slots[: drawing.answer_slots]):
            if not drawing.given[slot]:
                fields[slot] = dict.fromkeys(filter(is_firm, range(highest + 1)), (0,))
        bit = drawing.answer_slots.bit_length()
        start, firm_bits, broken_bits = 0, (1 << bit) - 1, 0
        for slots, most, value in ceilings:
            for slot in slots:
                if value in fields[slot]:
                    fields[slot][value] += (bit,)
            width = len(slots).bit_length()
            given = sum(drawing.given[slot] == value for slot in slots)
            start += ((1 << width) - 1 - most + given) << bit
            broken_bits |= 1 << (bit + width)
            bit += width + 1
        return cls(max(1, likely[0]), max(1, *likely), tuple(fields), start, firm_bits, broken_bits)

    def read(self, marks: Marks) -> int:
        return self.after(self.start, (UNDECIDED,) * len(marks), tuple(enumerate(marks)))

    def after(self, reading: int, before: Marks, changes: Changes) -> int:
        for slot, value in changes:
            fields = self.fields[slot]
            if value in fields:
                for bit in fields[value]:
                    reading += 1 << bit
            if before[slot] in fields:
                for bit in fields[before[slot]]:
                    reading -= 1 << bit
        return reading

    def progress(self, reading: int, is_full: bool) -> float:
        """Of a board that is not solved, in hundredths."""
        # Every update comes here, so it does without min, max and round, which would triple its cost.
        firm, faults = reading & self.firm_bits, (reading & self.broken_bits).bit_count() - _FORGIVEN
        worth = firm if firm < self.least else self.least
        if faults > 0:
            worth -= _FAULT_COSTS * faults
        if firm > self.most:
            worth -= _FAULT_COSTS * (firm - self.most)
        top = NEARLY * _FULL_AND_WRONG if is_full else NEARLY
        return (100 * top * worth / self.least + 0.5) // 1 / 100 if worth > 0 else 0.0


def is_firm(mark: int) -> bool:
    return mark != UNDECIDED and mark not in EMPTY_MARKS
