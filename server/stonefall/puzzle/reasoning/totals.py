"""Rules about the size of Dark groups."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from stonefall.puzzle.bits import around, cells_of, flood
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, State, Words
from stonefall.puzzle.reasoning.ways import MOST_WAYS, Ways
from stonefall.puzzle.reasoning.wording import capital, counted, only
from stonefall.puzzle.steps import Technique


class TotalSteps(NamedTuple):
    reached: Technique
    every_cell: Technique
    way_out: Technique
    too_many: Technique

    @classmethod
    def all_named(cls, technique: Technique) -> "TotalSteps":
        return cls(technique, technique, technique, technique)


class Total(NamedTuple):
    """The Dark groups that hold any of `seeds` have `size` cells between them."""

    neighbours: tuple[int, ...]
    seeds: int
    size: int
    subject: str
    clues: tuple[Clue, ...] = ()
    preface: str = ""

    def within_reach(self) -> int:
        """The cells that bear on it."""
        near = self.seeds
        for _ in range(min(self.size, len(self.neighbours))):
            near |= around(near, self.neighbours)
        return near

    def findings(self, steps: TotalSteps, scope: int, on: int, off: int) -> Iterator[Finding]:
        size, subject, free = self.size, self.subject, scope & ~off
        dark = flood(self.seeds, on, self.neighbours)
        room = flood(self.seeds, free, self.neighbours, size + 1)
        have, cells = dark.bit_count(), counted(size, "Dark cell")
        if have > size:
            raise Contradiction(self._words(f"{subject} would have more than {cells}.", dark))
        if room.bit_count() < size:
            reason = f"{subject} could reach {only(room.bit_count(), 'cell')}."
            raise Contradiction(self._words(reason, room or self.seeds))
        edge = (self.seeds | around(dark, self.neighbours)) & free & ~on
        if have == size:
            reason = f"{subject} already has its {cells}, so nothing may join."
            reason = reason if size else f"{subject} cannot touch a Dark cell."
            yield Finding(steps.reached, 0, edge, self._words(reason, dark | edge))
        elif room.bit_count() == size:
            reason = (
                f"{subject} can reach only {counted(size, 'cell')}, "
                f"and needs {'them all' if size > 1 else 'it'}."
            )
            yield Finding(steps.every_cell, room, 0, self._words(reason, room))
        else:
            for cell in cells_of(edge):
                yield from self._at(steps, 1 << cell, dark, free, on)

    def ways(self, scope: int, on: int, off: int) -> list[State] | None:
        found: list[State] = []
        untried, budget = [(on, off)], 12 * MOST_WAYS
        while untried and len(found) <= MOST_WAYS:
            if not (budget := budget - 1):
                return None
            way_on, way_off = untried.pop()
            dark = flood(self.seeds, way_on, self.neighbours)
            edge = (self.seeds | around(dark, self.neighbours)) & scope & ~(way_on | way_off)
            if dark.bit_count() == self.size:
                found.append((way_on, way_off | edge))
                continue
            room = flood(self.seeds, scope & ~way_off, self.neighbours, self.size)
            if edge and dark.bit_count() < self.size <= room.bit_count():
                untried += ((way_on, way_off | edge & -edge), (way_on | edge & -edge, way_off))
        return found

    def _at(self, steps: TotalSteps, cell: int, dark: int, free: int, on: int) -> Iterator[Finding]:
        words = partial(self._words, framed=cell)
        joined = dark | flood(cell, on | cell, self.neighbours)
        without = flood(self.seeds, free ^ cell, self.neighbours, self.size)
        cells = counted(self.size, "Dark cell")
        if joined.bit_count() > self.size:
            reason = f"Shading the framed cell would join up more than {cells} for {self.subject}."
            yield Finding(steps.too_many, 0, cell, words(reason, joined))
        elif without.bit_count() < self.size:
            reason = f"{self.subject} needs {cells}, and can reach {only(without.bit_count(), 'cell')}"
            yield Finding(steps.way_out, cell, 0, words(f"{reason} without the framed one.", without))

    def _words(self, reason: str, focus: int, framed: int = 0) -> Words:
        return Words(self.preface + capital(reason), focus, framed, self.clues)


@lru_cache(maxsize=4096)
def total(steps: TotalSteps, counting: Total) -> Rule:
    scope = counting.within_reach()
    return Rule(steps.reached.grade, scope, partial(counting.findings, steps, scope))


@lru_cache(maxsize=4096)
def ways_to_total(counting: Total, aim: str) -> Ways:
    scope = counting.within_reach()
    return Ways(scope, partial(counting.ways, scope), aim, counting.seeds, counting.clues)
