"""Rules about how many cells of a set are Dark."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, islice, permutations
from typing import NamedTuple

from stonefall.puzzle.bits import around, cells_of, mask_of, spaced_sets
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.reasoning.rule import Contradiction, Finding, Rule, State, Words
from stonefall.puzzle.reasoning.ways import MOST_WAYS, Ways
from stonefall.puzzle.reasoning.wording import capital, counted, only, spelled
from stonefall.puzzle.steps import Technique


class Count(NamedTuple):
    cells: int
    fewest: int
    most: int
    name: str
    """Follows "this" and "the"."""
    clues: tuple[Clue, ...] = ()
    verb: tuple[str, str] = ("have", "has")


@lru_cache(maxsize=4096)
def count(technique: Technique, counting: Count) -> Rule:
    cells, fewest, most, name, clues, (have, has) = counting

    def apply(on: int, off: int) -> Iterator[Finding]:
        undecided, dark = cells & ~(on | off), on.bit_count()
        could = dark + undecided.bit_count()
        if dark > most:
            reason = f"This {name} would {have} {counted(dark, 'Dark cell')}, which is too many."
            raise Contradiction(Words(reason, cells, 0, clues))
        if could < fewest:
            reason = f"This {name} could {have} {only(could, 'Dark cell')}, and needs {spelled(fewest)}."
            raise Contradiction(Words(reason, cells, 0, clues))
        if undecided and dark == most:
            reason = f"This {name} already {has} {counted(dark, 'Dark cell')}, and cannot {have} more."
            words = Words(reason if most else f"This {name} cannot {have} a Dark cell.", cells, 0, clues)
            yield Finding(technique, 0, undecided, words)
        elif undecided and could == fewest:
            lacking = fewest - dark
            needs = counted(lacking, "more Dark cell" if dark else "Dark cell")
            reason = f"This {name} needs {needs}, and has {only(lacking, 'undecided cell')}."
            yield Finding(technique, undecided, 0, Words(reason, cells, 0, clues))

    return Rule(technique.grade, cells, apply)


@lru_cache(maxsize=4096)
def ways_to_count(counting: Count) -> Ways:
    """For an exact count."""

    def each(on: int, off: int) -> Sequence[State]:
        undecided, lacking = counting.cells & ~(on | off), counting.most - on.bit_count()
        chosen = islice(combinations(cells_of(undecided), lacking), MOST_WAYS + 1) if lacking >= 0 else ()
        return [(dark, undecided ^ dark) for dark in map(mask_of, chosen)]

    return Ways(counting.cells, each, f"complete this {counting.name}", counting.cells, counting.clues)


def ways_to_count_apart(counting: Count, near: Sequence[int], aim: str) -> Ways:
    """For an exact count of Dark cells that may not be neighbours."""
    cells = counting.cells

    def each(on: int, off: int) -> Sequence[State]:
        darks = spaced_sets(cells & ~(on | off | around(on, near)), counting.most - on.bit_count(), near)
        return [(on | dark, cells ^ on ^ dark) for dark in islice(darks, MOST_WAYS + 1)]

    return Ways(cells, each, aim, cells, counting.clues)


def count_pairs(technique: Technique, counts: Sequence[Count]) -> Iterator[Rule]:
    """With one shared cell, either count would decide it alone."""
    for one, other in permutations(counts, 2):
        if (one.cells & other.cells).bit_count() > 1:
            yield _count_pair(technique, one, other)


@lru_cache(maxsize=8192)
def _count_pair(technique: Technique, one: Count, other: Count) -> Rule:
    """`other` bounds the Dark cells among those that are shared, which decides the rest of `one`."""
    scope = one.cells | other.cells
    name, other_name = f"the {one.name}", f"the {'other ' * (one.name == other.name)}{other.name}"

    def apply(on: int, off: int) -> Iterator[Finding]:
        undecided = scope & ~(on | off)
        shared, rest = one.cells & other.cells & undecided, one.cells & ~other.cells & undecided
        elsewhere = (other.cells & ~shared & ~off).bit_count()
        at_least, at_most = other.fewest - elsewhere, other.most - (other.cells & on).bit_count()
        dark = (one.cells & on).bit_count()
        words = partial(Words, focus=scope, framed=shared, clues=one.clues + other.clues)
        if at_least > 0 and dark + at_least >= one.most:
            reason = f"{capital(other_name)} needs at least {spelled(at_least)} of the framed cells Dark."
            if dark + at_least > one.most:
                raise Contradiction(words(f"{reason} That would be too many for {name}."))
            yield Finding(technique, 0, rest, words(f"{reason} That completes {name}."))
        elif 0 < at_most < shared.bit_count() and dark + at_most + rest.bit_count() <= one.fewest:
            reason = f"{capital(other_name)} lets at most {spelled(at_most)} of the framed cells be Dark."
            if dark + at_most + rest.bit_count() < one.fewest:
                raise Contradiction(words(f"{reason} That would leave {name} short."))
            yield Finding(technique, rest, 0, words(f"{reason} So {name} needs all of its other cells."))

    return Rule(technique.grade, scope, apply)


@lru_cache(maxsize=4096)
def apart(technique: Technique, cell: int, others: int, where: str = "") -> Rule:
    """If `cell` is Dark, none of `others` is. `where` says in which places that holds."""
    bit = 1 << cell

    def apply(on: int, _: int) -> Iterator[Finding]:
        if on & bit and on & others:
            raise Contradiction(Words(f"The framed Dark cells would share a side{where}.", on, on))
        if on & bit:
            reason = f"The framed cell is Dark, and no Dark cell may share a side with it{where}."
            yield Finding(technique, 0, others, Words(reason, others, bit))

    return Rule(technique.grade, bit | others, apply)
