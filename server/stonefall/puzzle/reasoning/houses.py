"""Rules about cells that hold different digits. A house holds every digit once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.marks import DIGITS
from stonefall.puzzle.reasoning.atoms import Digits, digits_of, set_of
from stonefall.puzzle.reasoning.rule import BOOKKEEPING, Contradiction, Finding, Rule, Words, bookkeeping
from stonefall.puzzle.reasoning.wording import a_digit, listed
from stonefall.puzzle.steps import Technique

LAST_DIGIT = Technique(
    "The last digit",
    "easy",
    4,
    "If every other digit is ruled out for a cell, it holds the one that is left.",
)
LAST_PLACE = Technique(
    "The last place", "easy", 5, "If a digit that is needed has only one cell left, it goes there."
)
PAIRS = Technique(
    "Pairs",
    "medium",
    14,
    "Two cells that can hold only the same two digits keep those from the cells around them.",
)

Cells = tuple[int, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Houses:
    atoms: Digits
    houses: Sequence[Cells]
    name: str
    others: Sequence[Cells] = ()
    """Further groups in which no digit repeats."""
    other_name: str = ""

    def rules(self, last_place: Technique = LAST_PLACE) -> Iterator[Rule]:
        for cell in self.atoms.taking_digits:
            yield from (self._tidy(cell), self._last_digit(cell))
        for house in self.houses:
            yield from (self._last_place(last_place, house), self._pairs(house, self.name))
        yield from (self._pairs(group, self.other_name) for group in self.others)

    def peers(self, cell: int) -> Cells:
        return tuple(
            sorted({c for group in (*self.houses, *self.others) if cell in group for c in group} - {cell})
        )

    def placing(self, technique: Technique, noting: Rule, cells: Cells) -> Rule:
        """Gives a digit where `noting` leaves one of the cells only that, so that no note is needed."""
        atoms, peers = self.atoms, {cell: self.peers(cell) for cell in cells}
        subject = "the framed square" if cells[1:] else "it"

        def apply(on: int, off: int) -> Iterator[Finding]:
            for found in noting.findings(on, off):
                for cell in cells:
                    left = atoms.left(cell, off | found.off)
                    if left.bit_count() == 1 and left != atoms.left(cell, off) and off >> cell & 1:
                        # What the finding allows before it is cut down to what is new.
                        whole = next(
                            f
                            for f in noting.apply(on & noting.scope, off & noting.scope)
                            if f.words == found.words
                        )
                        taken = atoms.left(cell, whole.off) & ~left
                        reason, digit = found.words.reason, left.bit_length()
                        if taken or not reason.endswith(f" is {digit}."):
                            reason += f" {self._why_not(cell, peers[cell], taken, on)}{subject} is {digit}."
                        holding = mask_of(c for c in peers[cell] if atoms.held(c, on) in digits_of(taken))
                        words = found.words._replace(
                            reason=reason, focus=found.words.focus | holding, framed=1 << cell
                        )
                        yield Finding(technique, atoms.atom(cell, left.bit_length()), 0, words)

        return Rule(
            "easy", noting.scope | mask_of(cells) | atoms.of(sorted({*cells}.union(*peers.values()))), apply
        )

    def _seen(self, peers: Cells, on: int) -> int:
        return set_of([digit for cell in peers if (digit := self.atoms.held(cell, on))])

    def _where(self, cell: int) -> str:
        return self.name + f" or in a {self.other_name} with it" * any(cell in group for group in self.others)

    def _why_not(self, cell: int, peers: Cells, taken: int, on: int) -> str:
        if not taken:
            return "So "
        if taken & ~self._seen(peers, on):
            return "With the notes, "
        verb = "is" if taken.bit_count() == 1 else "are"
        return f"{listed(digits_of(taken), 'and')} {verb} already in the {self._where(cell)}, so "

    def _tidy(self, cell: int) -> Rule:
        atoms, bit, own, peers = self.atoms, 1 << cell, self.atoms.of((cell,)), self.peers(cell)
        elsewhere = {digit: atoms.of(peers, set_of([digit])) for digit in DIGITS}

        def apply(on: int, _: int) -> Iterator[Finding]:
            if (on & (own | bit)).bit_count() > 1:
                raise Contradiction(Words("The framed cell would need two different marks.", bit, bit))
            if on & bit:
                yield bookkeeping(0, own)
            elif digit := atoms.held(cell, on):
                if on & elsewhere[digit]:
                    both = bit | mask_of(c for c in peers if atoms.held(c, on) == digit)
                    raise Contradiction(Words(f"The framed cells would both be {digit}.", both, both))
                yield bookkeeping(0, bit | own & ~on | elsewhere[digit])

        return Rule(BOOKKEEPING.grade, bit | own | atoms.of(peers), apply, wakes=bit | own)

    def _last_digit(self, cell: int) -> Rule:
        atoms, bit, peers = self.atoms, 1 << cell, self.peers(cell)

        def apply(on: int, off: int) -> Iterator[Finding]:
            left = atoms.left(cell, off)
            if left.bit_count() > 1 or on & bit or atoms.held(cell, on):
                return
            plain = self._seen(peers, on) | left == atoms.ALL
            why = f"is already in its {self._where(cell)}" if plain else "is ruled out, as noted"
            lit = bit | mask_of(peers) * plain
            if not left:
                if off & bit:
                    raise Contradiction(Words("No digit would be left for the framed cell.", lit, bit))
                yield Finding(
                    LAST_DIGIT, bit, 0, Words(f"The framed cell can hold no digit: each {why}.", lit, bit)
                )
            elif off & bit:
                reason = f"The framed cell can only be {left.bit_length()}: each other digit {why}."
                yield Finding(LAST_DIGIT, atoms.atom(cell, left.bit_length()), 0, Words(reason, lit, bit))

        return Rule("easy", bit | atoms.of((cell, *peers)), apply, wakes=bit | atoms.of((cell,)))

    def _last_place(self, technique: Technique, house: Cells) -> Rule:
        atoms, lit, peers = self.atoms, mask_of(house), {cell: self.peers(cell) for cell in house}
        places = {digit: atoms.of(house, set_of([digit])) for digit in DIGITS}

        def apply(on: int, off: int) -> Iterator[Finding]:
            for digit, where in places.items():
                left = where & ~off
                if not left:
                    raise Contradiction(Words(f"This {self.name} would have no place for its {digit}.", lit))
                if left.bit_count() == 1 and not left & on:
                    (cell,) = (c for c in house if atoms.atom(c, digit) == left)
                    others = [c for c in house if c != cell and not (on >> c & 1 or atoms.held(c, on))]
                    twins = mask_of({p for c in others for p in peers[c] if atoms.held(p, on) == digit})
                    why = "The notes rule out its other open cells."
                    if all(twins & mask_of(peers[c]) for c in others):
                        why = f"Each of its other open cells is in a {self.other_name} with {a_digit(digit)}."
                    why = why if others else "It has no other open cell."
                    reason = (
                        f"This {self.name} needs {a_digit(digit)}, so that goes in the framed cell. {why}"
                    )
                    yield Finding(technique, left, 0, Words(reason, lit | twins, 1 << cell))

        in_sight = sorted(set(house).union(*peers.values()))
        return Rule("easy", lit | atoms.of(in_sight), apply, wakes=lit | atoms.of(house))

    def _pairs(self, group: Cells, name: str) -> Rule:
        atoms = self.atoms

        def apply(on: int, off: int) -> Iterator[Finding]:
            two_left = [c for c in group if off >> c & 1 and atoms.left(c, off).bit_count() == 2]
            for a, b in combinations(two_left, 2):
                if (left := atoms.left(a, off)) == atoms.left(b, off):
                    reason = (
                        f"The framed cells hold {listed(digits_of(left), 'and')} between them, "
                        f"so no other cell of this {name} does."
                    )
                    rest = atoms.of([c for c in group if c not in (a, b)], left)
                    yield Finding(PAIRS, 0, rest, Words(reason, mask_of(group), mask_of((a, b))))

        return Rule("medium", mask_of(group) | atoms.of(group), apply)
