"""Steps about switches, and the triplets that they link."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from stonefall.genres.kropki_switch.board import Link, houses_of, layout_of
from stonefall.puzzle.around import Cells, neighbour_masks
from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.reasoning.atoms import Digits, digits_of, set_of
from stonefall.puzzle.reasoning.counts import Count, apart, count
from stonefall.puzzle.reasoning.houses import Houses
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, Words
from stonefall.puzzle.reasoning.wording import a_digit, listed
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import Tiling

SWITCHES = Technique(
    "Switches",
    "easy",
    4,
    "A switch has one Dark cell. A digit in a triplet can show which of its cells are Dark or White.",
)
LINKS = Technique(
    "Across a switch",
    "easy",
    7,
    "A Dark cell carries digits into the triplets that it touches, and a White one keeps them out.",
)
TRIPLETS = Technique(
    "Note the triplets",
    "medium",
    8,
    "Note what a triplet has to hold and cannot hold, and carry that across its links.",
)


class _Triplet(NamedTuple):
    atoms: Digits
    cells: Cells
    rest_of_block: Cells

    @property
    def lit(self) -> int:
        return mask_of(self.cells)

    @property
    def scope(self) -> int:
        return self.atoms.of((*self.cells, *self.rest_of_block))

    def has(self, on: int, off: int, noted: bool) -> int:
        """The digits that it is sure to hold."""
        return (
            self.atoms.ALL & ~self._possible(self.rest_of_block, off)
            if noted
            else self._placed(self.cells, on)
        )

    def lacks(self, on: int, off: int, noted: bool) -> int:
        if noted or self._placed(self.cells, on).bit_count() == len(self.cells):
            return self.atoms.ALL & ~self._possible(self.cells, off)
        return self._placed(self.rest_of_block, on)

    def why_it_lacks(self, digit: int, on: int) -> str:
        if self._placed(self.cells, on).bit_count() == len(self.cells):
            return "its three digits are all there"
        is_elsewhere = self._placed(self.rest_of_block, on) & set_of([digit])
        return f"the {digit} of its block is elsewhere" if is_elsewhere else "the notes rule that out"

    def needs(self, digits: int, why: str, words: Words, on: int, off: int, noted: bool) -> Iterator[Finding]:
        for digit in digits_of(digits):
            places = [cell for cell in self.cells if not self.atoms.atom(cell, digit) & off]
            if noted:
                reason = f"{why.format(a_digit(digit))} So the rest of the framed triplet's block has none."
                elsewhere = self.atoms.of(self.rest_of_block, set_of([digit]))
                yield Finding(TRIPLETS, 0, elsewhere, words._replace(reason=reason, framed=self.lit))
            elif len(places) == 1:
                reason = (
                    f"{why.format(a_digit(digit))} The framed square is the only place left for the {digit}."
                )
                yield Finding(
                    LINKS,
                    self.atoms.atom(places[0], digit),
                    0,
                    words._replace(reason=reason, framed=1 << places[0]),
                )

    def _placed(self, cells: Cells, on: int) -> int:
        return set_of([digit for cell in cells if (digit := self.atoms.held(cell, on))])

    def _possible(self, cells: Cells, off: int) -> int:
        found = 0
        for cell in cells:
            found |= self.atoms.left(cell, off)
        return found


def board_rules(tiling: Tiling) -> Iterator[Rule]:
    layout, near, houses = layout_of(tiling), neighbour_masks(tiling), houses_of(tiling)
    yield from (count(SWITCHES, Count(mask_of(switch), 1, 1, "switch")) for switch in layout.switches)
    yield from (apart(SWITCHES, cell, near[cell] & mask_of(layout.touched)) for cell in layout.touched)
    for link in layout.links:
        one, other = (_triplet(houses, cells) for cells in link.triplets)
        for noted in (False, True):
            yield from (*_link(houses, link, one, other, noted), *_link(houses, link, other, one, noted))


@lru_cache(maxsize=512)
def digit_rules(tiling: Tiling, clue: Clue) -> list[Rule]:
    houses = houses_of(tiling)
    triplets = [_triplet(houses, cells) for cells in layout_of(tiling).touched[clue.at]]
    return [
        rule
        for triplet in triplets
        for noted in (False, True)
        for rule in _digit(houses, clue, triplet, noted)
    ]


def _has(noted: bool) -> str:
    return "has its block's only places for" if noted else "has"


def _triplet(houses: Houses, cells: Cells) -> _Triplet:
    block = next(block for block in houses.houses if cells[0] in block)
    return _Triplet(houses.atoms, cells, tuple(cell for cell in block if cell not in cells))


def _digit(houses: Houses, clue: Clue, triplet: _Triplet, noted: bool) -> Iterator[Rule]:
    (digit,), bit, technique = clue.values, 1 << clue.at, TRIPLETS if noted else SWITCHES
    own = set_of([digit])

    def words(reason: str) -> Words:
        return Words(reason, triplet.lit | bit, 0, (clue,))

    def apply(on: int, off: int) -> Iterator[Finding]:
        if triplet.has(on, off, noted) & own:
            yield Finding(
                technique,
                bit,
                0,
                words(
                    f"The lit triplet {_has(noted)} {a_digit(digit)}, so the cell of this {digit} is Dark."
                ),
            )
        elif triplet.lacks(on, off, noted) & own:
            why = triplet.why_it_lacks(digit, on)
            yield Finding(
                technique,
                0,
                bit,
                words(f"The lit triplet has no {digit}, since {why}. So the cell of this {digit} is White."),
            )
        if on & bit:
            why = f"This {digit} is Dark, so the lit triplet has one."
            yield from triplet.needs(own, why, words(""), on, off, noted)

    def keep_out(_: int, off: int) -> Iterator[Finding]:
        if off & bit:
            yield Finding(
                TRIPLETS,
                0,
                houses.atoms.of(triplet.cells, own),
                words(f"This {digit} is White, so the lit triplet has none."),
            )

    noting = Rule("medium", bit | houses.atoms.of(triplet.cells), keep_out)
    yield Rule(technique.grade, bit | triplet.scope, apply)
    yield noting if noted else houses.placing(LINKS, noting, triplet.cells)


def _link(houses: Houses, link: Link, source: _Triplet, target: _Triplet, noted: bool) -> Iterator[Rule]:
    """What one triplet says of the link, and of the other."""
    cells, technique = mask_of(link.cells), TRIPLETS if noted else SWITCHES
    lit, scope = cells | source.lit | target.lit, cells | source.scope | target.scope
    matching = "The link is Dark, so the lit triplets hold the same digits."
    differing = "The link is White, so the lit triplets share no digit."

    def apply(on: int, off: int) -> Iterator[Finding]:
        has = source.has(on, off, noted)
        if (shared := has & target.has(on, off, noted)) and not on & cells:
            reason = f"Both lit triplets {'must have' if noted else 'have'} {a_digit(shared.bit_length())}"
            if not cells & ~off:
                raise Contradiction(Words(f"{reason}, but their link would be White.", lit, cells))
            if (cells & ~off).bit_count() == 1:
                yield Finding(
                    technique, cells & ~off, 0, Words(f"{reason}, so their link has a Dark cell.", lit, cells)
                )
        if apart_by := has & target.lacks(on, off, noted):
            digit = apart_by.bit_length()
            reason = (
                f"One lit triplet {_has(noted)} {a_digit(digit)}. The other has none, "
                f"since {target.why_it_lacks(digit, on)}. So their link is White."
            )
            yield Finding(technique, 0, cells, Words(reason, lit, cells))
        if on & cells:
            yield from target.needs(
                has, f"{matching} One {_has(noted)} {{}}.", Words("", lit), on, off, noted
            )

    def narrow(on: int, off: int) -> Iterator[Finding]:
        if on & cells and (out := source.lacks(on, off, noted)) != houses.atoms.ALL:
            reason = f"{matching} One can hold only {listed(digits_of(houses.atoms.ALL & ~out), 'and')}."
        elif not cells & ~off and (out := source.has(on, off, noted)):
            reason = f"{differing} One {_has(noted)} {listed(digits_of(out), 'and')}, so the other does not."
        else:
            return
        yield Finding(TRIPLETS, 0, houses.atoms.of(target.cells, out), Words(reason, lit, target.lit))

    noting = Rule("medium", scope, narrow)
    yield Rule(technique.grade, scope, apply)
    yield noting if noted else houses.placing(LINKS, noting, target.cells)
