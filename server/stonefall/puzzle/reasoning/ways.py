"""Rules that try each of the few ways that a clue has left."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial, reduce
from operator import and_

from stonefall.puzzle.chart import Clue
from stonefall.puzzle.reasoning.rule import Case, Contradiction, Finding, Rule, State, Words
from stonefall.puzzle.reasoning.wording import capital, counted, spelled
from stonefall.puzzle.steps import Technique

MOST_WAYS = 6
"""That a medium step tries."""
FEW_WAYS = 3
"""That an easy step tries."""
_SECONDS_A_WAY = 2


@dataclass(frozen=True, slots=True, eq=False)
class Ways:
    scope: int
    each: Callable[[int, int], Sequence[State] | None]
    """The ways that suit what is known. It may stop at one more than MOST_WAYS, or give None for too many."""
    aim: str
    """Follows "ways to"."""
    focus: int
    clues: tuple[Clue, ...] = ()
    preface: str = ""

    def words(self, reason: str, framed: int = 0) -> Words:
        return Words(reason, self.focus, framed, self.clues)


def suiting(ways: Iterable[State], on: int, off: int) -> list[State]:
    return [way for way in ways if not (way[0] & off or way[1] & on)]


@lru_cache(maxsize=4096)
def few_ways(technique: Technique, ways: Ways, most: int = 0) -> Rule:
    """Whatever all of the ways agree on, if they are no more than `most`, or than the grade allows."""
    most = most or (FEW_WAYS if technique.grade == "easy" else MOST_WAYS)

    def apply(on: int, off: int) -> Iterator[Finding]:
        left = _left(ways, on, off)
        if left is None or len(left) > most:
            return
        if not left:
            raise Contradiction(ways.words(f"{ways.preface}There would be no way to {ways.aim}."))
        if len(left) == 1:
            yield Finding(
                technique, *left[0], ways.words(f"{ways.preface}There is only one way to {ways.aim}.")
            )
        else:
            reason = (
                f"There are only {counted(len(left), 'way')} to {ways.aim}, and they have marks in common."
            )
            cases = partial(_cases, ways, left, [None] * len(left))
            yield Finding(technique, *_common(left), ways.words(reason), cases)

    return Rule(technique.grade, ways.scope, apply)


@lru_cache(maxsize=16_384)
def overlap(technique: Technique, ways: Ways, other: Rule) -> Rule:
    """Whatever is common to those of the ways that do not break another rule."""

    def apply(on: int, off: int) -> Iterator[Finding]:
        left = _left(ways, on & ways.scope, off & ways.scope)
        if left is None or len(left) < 2:
            return
        faults = [_fault(other, on | way_on, off | way_off) for way_on, way_off in left]
        fault = next(filter(None, faults), None)
        if fault is None:
            return
        good = [way for way, wrong in zip(left, faults, strict=True) if not wrong]
        opening = f"Of the {counted(len(left), 'way')} to {ways.aim}"
        words = partial(Words, focus=ways.focus | fault.focus, clues=ways.clues + fault.clues)
        if not good:
            raise Contradiction(
                words(
                    f"{opening}, each would break a rule. In the first, {_small(fault)}", framed=fault.framed
                )
            )
        ending = (
            "one works" if len(good) == 1 else f"{spelled(len(good))} work, and they have marks in common"
        )
        cases = partial(_cases, ways, left, faults)
        yield Finding(technique, *_common(good), words(f"{opening}, only {ending}."), cases)

    return Rule(technique.grade, ways.scope | other.scope, apply)


@lru_cache(maxsize=20_000)
def _left(ways: Ways, on: int, off: int) -> Sequence[State] | None:
    left = ways.each(on, off)
    return None if left is None or len(left) > MOST_WAYS else left


def _fault(rule: Rule, on: int, off: int) -> Words | None:
    try:
        rule.findings(on, off)
    except Contradiction as contradiction:
        return contradiction.words
    return None


def _common(ways: Sequence[State]) -> State:
    return reduce(and_, (on for on, _ in ways)), reduce(and_, (off for _, off in ways))


def _small(words: Words) -> str:
    return words.reason[0].lower() + words.reason[1:]


def _cases(ways: Ways, left: Sequence[State], faults: Sequence[Words | None]) -> list[Case]:
    cases = []
    for number, (way, fault) in enumerate(zip(left, faults, strict=True), 1):
        reason = f"Way {number} of {len(left)}"
        if number == 1:
            reason = f"{ways.preface}There are {counted(len(left), 'way')} to {ways.aim}. The first"
        if fault:
            words = fault._replace(reason=f"{reason} fails: {_small(fault)}")
        else:
            words = ways.words(f"{capital(reason)} is drawn here.")
        cases.append(Case(*way, words, _SECONDS_A_WAY))
    return cases
