"""Supposes one mark, and follows it to a contradiction with no further supposing."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import islice

from stonefall.puzzle.reasoning.atoms import Supposition
from stonefall.puzzle.reasoning.reasoner import LONG_ROUNDS, SHORT_ROUNDS, Link, Reasoner
from stonefall.puzzle.reasoning.rule import EVERYTHING, Case, Finding, Rule, State, Words
from stonefall.puzzle.steps import Technique

WHAT_IF = Technique(
    "What if",
    "hard",
    20,
    "Try one mark in your head. If it breaks a rule within a few steps, the other holds.",
)
LONG_WHAT_IF = Technique("A long what-if", "hard", 45, "Try one mark, and follow it as far as it goes.")

_COMPARED = 6


def what_ifs(reasoner: Reasoner, state: State) -> list[Link]:
    """A few of those that fail soonest."""
    for rounds in (*range(1, SHORT_ROUNDS + 1), 2 * SHORT_ROUNDS, LONG_ROUNDS):
        rules = (
            Rule("hard", EVERYTHING, partial(_refuted, reasoner, supposed, rounds))
            for supposed in reasoner.atoms.suppositions(*state, widely=rounds == LONG_ROUNDS)
        )
        links = (Link(rule, found) for rule in rules for found in rule.apply(*state))
        if first := list(islice(links, _COMPARED)):
            return first
    return []


def _refuted(reasoner: Reasoner, supposed: Supposition, rounds: int, on: int, off: int) -> Iterator[Finding]:
    # "It is 3 or 5" may rest on notes that a shorter argument tries to do without.
    if supposed.preface and supposed not in reasoner.atoms.suppositions(on, off, widely=False):
        return
    if links := reasoner.refutation((on, off), supposed.tried, rounds):
        reason = f"Supposing that {supposed.statement} breaks a rule, so {supposed.conclusion}."
        yield Finding(
            WHAT_IF if rounds <= SHORT_ROUNDS else LONG_WHAT_IF,
            *supposed.otherwise,
            Words(supposed.preface + reason, supposed.cells, supposed.cells),
            cache(partial(_chain, reasoner, supposed, (on, off), links)),
        )


def _chain(reasoner: Reasoner, supposed: Supposition, state: State, links: Sequence[Link]) -> list[Case]:
    if len(links) > 1:
        links = reasoner.shortened(reasoner.tidy(state, supposed.tried), links)
    opening = Words(f"{supposed.preface}Suppose that {supposed.statement}.", supposed.cells, supposed.cells)
    return [
        Case(*supposed.tried, opening, 0),
        *(Case(f.on, f.off, f.words, f.technique.seconds, builds_on_last=True) for _, f in links),
    ]
