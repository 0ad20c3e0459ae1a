"""Steps about what a number sees: by the colours on its lines, or by the edges while its colour is open."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from stonefall.genres.karst.board import atoms_of
from stonefall.puzzle.around import rays
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, Words
from stonefall.puzzle.reasoning.wording import counted, only
from stonefall.puzzle.steps import Technique
from stonefall.puzzle.tiling import Tiling

SEEN_ENOUGH = Technique(
    "Seen enough", "easy", 3, "Where a number would see too much, the next cell has the other colour."
)
LOOK_FURTHER = Technique(
    "Look further", "easy", 4, "What a number cannot see along its other lines, it has to see along this one."
)
WHICH_SIDE = Technique(
    "Which side", "easy", 6, "If a number would see too much or too little in one colour, it has the other."
)
EDGES = Technique(
    "Note the edges",
    "medium",
    6,
    "Note which edges are wall and which are open, even before you know the colours on either side. "
    "The Wall and Open tools write these notes.",
)


class _Look(NamedTuple):
    """A conclusion about the places on a number's lines."""

    clear: int
    blocked: int
    reason: str
    lit: int
    framed: int = 0


class _Lines(NamedTuple):
    """A place is a cell, or the edge before it."""

    clue: Clue
    cells: Sequence[Sequence[int]]
    places: Sequence[Sequence[int]]

    def reach(self, through: int) -> list[int]:
        return [next((i for i, p in enumerate(line) if not p & through), len(line)) for line in self.places]

    def lit(self, reach: Sequence[int]) -> int:
        return sum((sum(line[:far]) for line, far in zip(self.cells, reach, strict=True)), 1 << self.clue.at)

    def misfit(self, clear: int, blocked: int) -> tuple[str, int] | None:
        sure, possible = self.reach(clear), self.reach(~blocked)
        if sum(sure) >= self.clue.values[0]:
            return f"would see {counted(1 + sum(sure), 'cell')} or more, counting its own", self.lit(sure)
        if 1 + sum(possible) < self.clue.values[0]:
            return f"could see {only(1 + sum(possible), 'cell')}, counting its own", self.lit(possible)
        return None

    def looks(self, clear: int, blocked: int) -> Iterator[_Look]:
        number, sure, possible = self.clue.values[0], self.reach(clear), self.reach(~blocked)
        if misfit := self.misfit(clear, blocked):
            raise Contradiction(Words(f"This {number} {misfit[0]}.", misfit[1], 0, (self.clue,)))
        lacking, spare = number - 1 - sum(sure), 1 + sum(possible) - number
        growing = [i for i, far in enumerate(sure) if far < possible[i]]
        if not lacking:
            reason = (
                f"This {number} already sees {counted(number, 'cell')}, counting its own, "
                "so its lines end there."
            )
            yield _Look(0, sum(self.places[i][sure[i]] for i in growing), reason, self.lit(sure))
        elif not spare:
            reason = (
                f"This {number} can see at most {counted(number, 'cell')}, counting its own, "
                "so it sees them all."
            )
            yield _Look(
                sum(sum(self.places[i][: possible[i]]) for i in growing), 0, reason, self.lit(possible)
            )
        for i in growing if lacking and spare else ():
            line, cells, needed = self.places[i], self.cells[i], possible[i] - spare
            further = self.reach(clear | line[sure[i]])
            if needed > sure[i]:
                elsewhere = [far * (other != i) for other, far in enumerate(possible)]
                reason = (
                    f"Along its other lines this {number} can see {only(1 + sum(elsewhere), 'cell')}, "
                    "counting its own. So it sees what is framed."
                )
                yield _Look(sum(line[:needed]), 0, reason, self.lit(elsewhere), sum(cells[:needed]))
            elif sum(further) >= number:
                reason = (
                    f"If this {number} saw the framed cell, "
                    f"it would see {counted(1 + sum(further), 'cell')} or more."
                )
                yield _Look(0, line[sure[i]], reason, self.lit(further), cells[sure[i]])


@lru_cache(maxsize=2048)
def rules(tiling: Tiling, clue: Clue) -> tuple[Rule, Rule]:
    own, between = 1 << clue.at, atoms_of(tiling).between
    cells = [[1 << cell for cell in ray] for ray in rays(tiling)[clue.at]]
    edges = [[between[pair] for pair in pairwise((clue.at, *ray))] for ray in rays(tiling)[clue.at]]
    by_colour, by_edge = _Lines(clue, cells, cells), _Lines(clue, cells, edges)

    def from_colours(on: int, off: int) -> Iterator[Finding]:
        if own & (on | off):
            for look in by_colour.looks(*((on, off) if own & on else (off, on))):
                marks = (look.clear, look.blocked) if own & on else (look.blocked, look.clear)
                words = Words(look.reason, look.lit, look.framed, (clue,))
                yield Finding(LOOK_FURTHER if look.clear else SEEN_ENOUGH, *marks, words)
            return
        misfits = {"Dark": by_colour.misfit(on, off), "White": by_colour.misfit(off, on)}
        said = {c: f"If this {clue.values[0]} were {c}, it {m[0]}." for c, m in misfits.items() if m}
        lit = next((m[1] for m in misfits.values() if m), 0)
        if len(said) == 2:
            raise Contradiction(Words(" ".join(said.values()), lit, 0, (clue,)))
        for colour, reason in said.items():
            yield Finding(
                WHICH_SIDE,
                own * (colour == "White"),
                own * (colour == "Dark"),
                Words(reason, lit, 0, (clue,)),
            )

    def from_edges(on: int, off: int) -> Iterator[Finding]:
        for look in by_edge.looks(off, on):
            reason = f"{look.reason} Note the {'open edges' if look.clear else 'wall'}."
            yield Finding(EDGES, look.blocked, look.clear, Words(reason, look.lit, look.framed, (clue,)))

    return Rule("easy", sum(map(sum, cells), own), from_colours), Rule(
        "medium", sum(map(sum, edges)), from_edges
    )
