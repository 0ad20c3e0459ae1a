"""Applies the rules of a grade until none has more to say."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from stonefall.puzzle.reasoning.atoms import Shading
from stonefall.puzzle.reasoning.rule import (
    BOOKKEEPING,
    EVERYTHING,
    Contradiction,
    Finding,
    Rule,
    State,
)
from stonefall.puzzle.steps import GRADES

SHORT_ROUNDS = 3
"""How far a short what-if is followed."""
LONG_ROUNDS = 40
BEYOND_HARD = "long"
"""Allows long what-ifs too. Only imported charts need them, and they are then called hard."""


def without_end() -> bool:
    return True


class Link(NamedTuple):
    """A part of an argument."""

    rule: Rule
    finding: Finding


class Reasoner:
    def __init__(self, atoms: Shading, rules: Iterable[Rule]) -> None:
        self.atoms = atoms
        tiers: dict[str, list[Rule]] = {BOOKKEEPING.grade: [], "easy": [], "medium": []}
        for rule in rules:
            tiers[rule.grade].append(rule)
        self._silent, self.easy, self.medium = tiers.values()
        self._has_time: Callable[[], bool] = without_end

    def within(self, has_time: Callable[[], bool]) -> "Reasoner":
        """One that tries no more what-ifs once its time is up. The rest is always quick."""
        if has_time is self._has_time:
            return self
        limited = copy(self)
        limited._has_time = has_time
        return limited

    @property
    def may_give_up(self) -> bool:
        return self._has_time is not without_end

    def is_finished(self, state: State) -> bool:
        return not self.atoms.needed & ~(state[0] | state[1])

    def grade(self, state: State) -> str | None:
        """The weakest that finishes the chart. All steps are sound, so it then has no second answer."""
        try:
            for grade in (*GRADES, BEYOND_HARD):
                if self.is_finished(state := self.settle(grade, state)):
                    return grade if grade in GRADES else GRADES[-1]
        except Contradiction:
            pass
        return None

    def settle(self, grade: str, state: State) -> State:
        """Raises Contradiction."""
        tiers = (self._silent, self.easy) if grade == "easy" else (self._silent, self.easy, self.medium)
        on, off = _spread(tiers, *state, EVERYTHING)
        rounds = {"hard": SHORT_ROUNDS, BEYOND_HARD: LONG_ROUNDS}.get(grade)
        known = None
        while rounds and known != on | off:
            known = on | off
            for supposed in self.atoms.suppositions(on, off, widely=grade == BEYOND_HARD):
                if not sum(supposed.tried) & (on | off) and self.refutation(
                    (on, off), supposed.tried, rounds
                ):
                    then_on, then_off = supposed.otherwise
                    on, off = _spread(tiers, on | then_on, off | then_off, then_on | then_off)
        return on, off

    def tidy(self, state: State, news: State) -> State:
        """Adds the news, and the bookkeeping that follows. Raises Contradiction."""
        return _spread((self._silent,), state[0] | news[0], state[1] | news[1], news[0] | news[1])

    def refutation(self, state: State, tried: State, rounds: int) -> list[Link] | None:
        """All that follows from a try, if that ends in a contradiction. The last link stands for it."""
        if not self._has_time():
            return None
        links: list[Link] = []
        rule = _NO_RULE
        try:
            on, off = self.tidy(state, tried)
            for _ in range(rounds):
                changed, state = (on | off) ^ (state[0] | state[1]), (on, off)
                # All rules start from the same marks, so each round lengthens the argument by one.
                for rule in (
                    r for tier in (self.easy, self.medium) for r in tier if r.scope & changed & r.wakes
                ):
                    for found in rule.findings(*state):
                        if found.on & off or found.off & on:
                            rule.findings(on, off)
                        elif found.on & ~on or found.off & ~off:
                            links.append(Link(rule, found))
                            on, off = on | found.on, off | found.off
                on, off = self.tidy(state, (on ^ state[0], off ^ state[1]))
                if (on, off) == state:
                    break
        except Contradiction as contradiction:
            return [*links, Link(rule, Finding(BOOKKEEPING, 0, 0, contradiction.words))]
        return None

    def shortened(self, state: State, links: Sequence[Link]) -> Sequence[Link]:
        """Leaves out what the last link does not need, in ever smaller stretches."""
        links = self._replayed(state, links) or links
        stretch = len(links) - 1
        while stretch:
            stretch, end = (stretch + 1) // 2, len(links) - 1
            while end > 0:
                start = max(0, end - stretch)
                links = self._replayed(state, [*links[:start], *links[end:]]) or links
                end = min(start, len(links) - 1)
            stretch *= stretch > 1
        return links

    def _replayed(self, state: State, links: Sequence[Link]) -> list[Link] | None:
        """The links in the words of the position that each now meets. None if the last no longer follows."""
        replayed: list[Link] = []
        same = None
        for rule, old in links:
            try:
                same = next((f for f in rule.findings(*state) if f.on & old.on or f.off & old.off), None)
                if same:
                    replayed.append(Link(rule, same))
                    state = self.tidy(state, (same.on, same.off))
            except Contradiction as contradiction:
                return [*replayed, Link(rule, Finding(BOOKKEEPING, 0, 0, contradiction.words))]
        return replayed if same else None


_NO_RULE = Rule(BOOKKEEPING.grade, 0, lambda on, off: ())


def links_of(rules: Iterable[Rule], state: State) -> Iterator[Link]:
    unknown = ~(state[0] | state[1])
    return (Link(rule, found) for rule in rules if rule.scope & unknown for found in rule.findings(*state))


def _spread(tiers: Sequence[Sequence[Rule]], on: int, off: int, changed: int) -> State:
    """A dearer tier is asked only when those before it are silent, and a rule only if its atoms changed."""
    unseen, index = [changed] * len(tiers), 0
    while index < len(tiers):
        changed, unseen[index], known = unseen[index], 0, on | off
        for rule in tiers[index] if changed else ():
            if rule.scope & changed & rule.wakes:
                for found in rule.findings(on, off):
                    on, off = on | found.on & ~off, off | found.off & ~on
        if news := (on | off) ^ known:
            unseen, index = [atoms | news for atoms in unseen], 0
        else:
            index += 1
    return on, off
