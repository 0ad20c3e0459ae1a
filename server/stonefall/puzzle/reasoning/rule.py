"""A rule, and what it concludes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.steps import Technique

State = tuple[int, int]
"""The atoms that are on, and those that are off."""

EVERYTHING = -1
BOOKKEEPING = Technique("Bookkeeping", "silent", 0, "What a person sees without marking it.")


class Words(NamedTuple):
    reason: str
    focus: int
    """A mask of cells, as is `framed`."""
    framed: int = 0
    clues: tuple[Clue, ...] = ()


class Case(NamedTuple):
    """Marks that are only tried."""

    on: int
    off: int
    words: Words
    seconds: float
    builds_on_last: bool = False


class Finding(NamedTuple):
    technique: Technique
    on: int
    off: int
    words: Words
    cases: Callable[[], Sequence[Case]] = tuple
    """What to try before the reason makes sense. Few findings are ever shown, so this is put off."""


class Contradiction(Exception):
    """What is known cannot be part of any answer. The words speak of what would be so."""

    def __init__(self, words: Words) -> None:
        self.words = words


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """A rule is sound, and knowing more never makes it conclude less. So their order changes no grade."""

    grade: str
    """Easy, medium, or that of BOOKKEEPING."""
    scope: int
    """The atoms that it reads. It is shown no others, and concludes nothing about them."""
    apply: Callable[[int, int], Iterable[Finding]]
    """Takes `on` and `off`. May raise Contradiction."""
    wakes: int = EVERYTHING
    """Those of its atoms whose change can give it something new to say."""

    def findings(self, on: int, off: int) -> tuple[Finding, ...]:
        """Cut down to what is new."""
        found = _remembered(self, on & self.scope, off & self.scope)
        if isinstance(found, Words):
            raise Contradiction(found)
        return found


def bookkeeping(on: int, off: int) -> Finding:
    return Finding(BOOKKEEPING, on, off, Words("", 0))


# A generator solves many charts that differ in one clue, and a what-if many boards that differ in one mark.
@lru_cache(maxsize=50_000)
def _remembered(rule: Rule, on: int, off: int) -> tuple[Finding, ...] | Words:
    unknown = rule.scope & ~(on | off)
    new = []
    try:
        for found in rule.apply(on, off):
            if found.on & off or found.off & on:
                return _against_a_mark(found.words)
            if (atoms := found.on | found.off) & unknown:
                is_all_new = not atoms & ~unknown
                new.append(
                    found if is_all_new else found._replace(on=found.on & unknown, off=found.off & unknown)
                )
    except Contradiction as contradiction:
        return contradiction.words
    return tuple(new)


def _against_a_mark(words: Words) -> Words:
    return words._replace(reason=f"{words.reason} That cannot be squared with the marks.")


def forget_findings() -> None:
    """For benchmarks."""
    _remembered.cache_clear()
