"""The ways to make a sum, and the steps that follow from one star."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial, reduce
from itertools import combinations
from operator import and_, or_
from typing import NamedTuple

from stonefall.puzzle.around import Cells
from stonefall.puzzle.bits import mask_of, spaced_sets
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.marks import DIGITS
from stonefall.puzzle.reasoning.atoms import Digits, digits_of, set_of
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, Words
from stonefall.puzzle.reasoning.wording import counted, listed
from stonefall.puzzle.steps import Technique

FINISH = Technique(
    "Finish the sum",
    "easy",
    4,
    "Take a star's digits from its sum. What remains has to come from its open cells.",
)
SETS = Technique(
    "Sets of digits",
    "medium",
    10,
    "List the few sets of digits that make a sum, and note what its cells can still hold.",
)

_MOST_SETS = {"easy": 1, "medium": 5}


@cache
def ways(total: int, count: int) -> tuple[tuple[int, ...], ...]:
    """Every set of `count` different digits that makes the total."""
    return tuple(digits for digits in combinations(DIGITS, count) if sum(digits) == total)


@cache
def _sets(total: int, count: int) -> tuple[int, ...]:
    return tuple(map(set_of, ways(total, count)))


class _Star(NamedTuple):
    atoms: Digits
    near: tuple[int, ...]
    clue: Clue
    cells: Cells

    def words(self, reason: str, framed: int = 0) -> Words:
        return Words(reason, mask_of(self.cells), framed, (self.clue,))

    def findings(self, technique: Technique, on: int, off: int) -> Iterator[Finding]:
        atoms, (total,) = self.atoms, self.clue.values
        held = [digit for cell in self.cells if (digit := atoms.held(cell, on))]
        empty = [cell for cell in self.cells if not (on >> cell & 1 or atoms.held(cell, on))]
        rest, undecided = total - sum(held), mask_of(empty) & ~off
        if rest < 0 or (rest > 0) > bool(empty):
            raise Contradiction(
                self.words(f"This {total}'s star would add up to {sum(held)}{' or more' * bool(empty)}.")
            )
        if not rest:
            if undecided != mask_of(empty):
                raise Contradiction(
                    self.words(f"This {total}'s star would be full, with a White cell still to fill.")
                )
            yield Finding(
                FINISH,
                undecided,
                0,
                self.words(f"This {total}'s star already adds up to {total}, so its other cells are Dark."),
            )
            return
        needs = f"This {total}'s star needs {rest} more" if held else f"This {total}'s star is empty"
        sets = self._sets_for(rest, set_of(held), empty, off)
        if not sets:
            raise Contradiction(
                self.words(
                    f"This {total}'s star would need {rest}{' more' * bool(held)}, "
                    "and no digits that fit make that."
                )
            )
        if len(empty) == 1:
            yield Finding(
                FINISH, atoms.atom(empty[0], rest), 0, self.words(f"{needs}, and has one cell left.")
            )
        elif len(sets) <= _MOST_SETS[technique.grade]:
            yield from self._from_sets(technique, needs, sets, empty, set_of(held), off)

    def _from_sets(
        self, technique: Technique, needs: str, sets: Sequence[int], empty: Sequence[int], used: int, off: int
    ) -> Iterator[Finding]:
        atoms, undecided, sizes = self.atoms, mask_of(empty) & ~off, [digits.bit_count() for digits in sets]
        sums = listed("+".join(map(str, digits_of(digits))) for digits in sets)
        fewest, white = len(empty) - _most_dark(undecided, self.near), len(empty) - undecided.bit_count()
        if any(_sets(sum(digits_of(sets[0])), count) for count in range(white, fewest)):
            needs += f". Dark cells cannot touch, so it takes at least {counted(fewest, 'digit')}"
        rest, unnoted = sum(digits_of(sets[0])), off & atoms.every_cell
        needs_notes = technique is SETS or len(self._sets_for(rest, used, empty, unnoted)) > len(sets)
        by_notes = ", and by any notes" * needs_notes
        opening = f"{needs}. With no digit twice in a star or a dodecagon{by_notes}, only {sums} will do."
        if min(sizes) == len(empty):
            yield Finding(technique, 0, undecided, self.words(f"{opening} So each open cell holds a digit."))
        elif max(sizes) == white:
            yield Finding(
                technique,
                undecided,
                0,
                self.words(f"{opening} That goes in what is White, so the rest is Dark."),
            )
        for digit in digits_of(reduce(and_, sets)):
            places = [cell for cell in empty if not atoms.atom(cell, digit) & off]
            if len(places) == 1:
                words = self.words(f"{opening} Only the framed cell can take the {digit}.", 1 << places[0])
                yield Finding(technique, atoms.atom(places[0], digit), 0, words)
        if technique is SETS:
            yield Finding(technique, 0, atoms.of(empty, atoms.ALL & ~reduce(or_, sets)), self.words(opening))

    def _sets_for(self, rest: int, used: int, empty: Sequence[int], off: int) -> list[int]:
        left = {cell: self.atoms.left(cell, off) & ~used for cell in empty}
        white, possible = (
            [digits for cell, digits in left.items() if off >> cell & 1],
            reduce(or_, left.values()),
        )
        most_dark = _most_dark(mask_of(empty) & ~off, self.near)
        return [
            digits
            for count in range(len(empty) - most_dark, len(empty) + 1)
            for digits in _sets(rest, count)
            if not digits & ~possible and all(digits & own for own in white)
        ]


@lru_cache(maxsize=4096)
def _most_dark(cells: int, near: tuple[int, ...]) -> int:
    return max(
        count for count in range(cells.bit_count() + 1) if not count or any(spaced_sets(cells, count, near))
    )


def rules(atoms: Digits, near: tuple[int, ...], clue: Clue, cells: Cells) -> list[Rule]:
    star, scope = _Star(atoms, near, clue, cells), mask_of(cells) | atoms.of(cells)
    return [Rule(technique.grade, scope, partial(star.findings, technique)) for technique in (FINISH, SETS)]
