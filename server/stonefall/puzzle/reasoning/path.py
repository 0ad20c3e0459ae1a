"""The way through a chart, as steps that each end in marks."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from stonefall.puzzle.bits import cells_of
from stonefall.puzzle.chart import Clue
from stonefall.puzzle.marks import Changes
from stonefall.puzzle.reasoning.reasoner import Link, Reasoner, links_of
from stonefall.puzzle.reasoning.rule import EVERYTHING, Finding, State, Words
from stonefall.puzzle.reasoning.what_if import what_ifs
from stonefall.puzzle.steps import GRADES, Inference, Note, Step

_SECONDS_A_MARK = 0.5
_COMPARED = 6


def path(reasoner: Reasoner, state: State, glyphs: Mapping[Clue, int]) -> Iterator[Step]:
    """The simplest step each time, and of equals one near the last. It ends early if none is left."""
    writer = _Writer(reasoner, reasoner.tidy((0, 0), state), glyphs)
    last = EVERYTHING
    while not reasoner.is_finished(writer.state) and (links := _argument(reasoner, writer.state, last)):
        yield writer.step(links)
        last = links[-1].finding.on | links[-1].finding.off


def _argument(reasoner: Reasoner, start: State, last: int) -> Sequence[Link]:
    """The link that gives the next marks, after those that make the notes that it needs."""
    atoms, state = reasoner.atoms, start
    noting: list[Link] = []
    what_if = _simplest_what_if if reasoner.may_give_up else _remembered_what_if
    while links := (
        list(links_of(reasoner.easy, state))
        or list(links_of(reasoner.medium, state))
        or list(what_if(reasoner, state))
    ):
        links.sort(key=lambda link: (link.finding.technique.seconds, not link.rule.scope & last))
        marking = [k for k in links if k.finding.on & atoms.marks_if_on or k.finding.off & atoms.marks_if_off]
        if marking:
            arguments = (reasoner.shortened(start, [*noting, link]) for link in marking[:_COMPARED])
            return min(arguments, key=lambda argument: sum(_seconds(link.finding) for link in argument))
        noting += links
        for _, found in links:
            state = reasoner.tidy(state, (found.on, found.off))
    return ()


def _simplest_what_if(reasoner: Reasoner, state: State) -> tuple[Link, ...]:
    return tuple(sorted(what_ifs(reasoner, state), key=lambda link: _seconds(link.finding))[:1])


# Solvers of one chart get stuck at the same places. Only a search that ran to its end may be kept.
_remembered_what_if = lru_cache(maxsize=512)(_simplest_what_if)


def _seconds(found: Finding) -> float:
    return found.technique.seconds + sum(case.seconds for case in found.cases())


class _Writer:
    """Turns arguments into steps, and keeps what they have shown."""

    def __init__(self, reasoner: Reasoner, state: State, glyphs: Mapping[Clue, int]) -> None:
        self.state = state
        self._reasoner, self._atoms, self._glyphs = reasoner, reasoner.atoms, glyphs
        self._noted = 0

    def step(self, links: Sequence[Link]) -> Step:
        chain: list[Inference] = []
        for rule, found in links:
            chain += self._cases(found)
            # Notes of a place that gets its mark are still what the reason rests on.
            relied_on = self._atoms.notes(self._noted & rule.scope, *self.state)
            self.state = self._reasoner.tidy(self.state, (found.on, found.off))
            changes = self._atoms.changes(found.on, found.off)
            self._noted |= 0 if changes else found.on | found.off
            notes = relied_on if changes else self._atoms.notes(self._noted & rule.scope, *self.state)
            chain.append(self._inference(found.words, changes, notes, dismissed=bool(found.cases())))
        last = chain.pop()
        hardest = max((k.finding.technique for k in links), key=lambda t: (GRADES.index(t.grade), t.seconds))
        cost = sum(_seconds(link.finding) for link in links) + _SECONDS_A_MARK * len(last.changes)
        return Step(
            *(hardest.name, last.reason, last.changes, last.focus, last.framed, last.glyphs, last.notes),
            chain=tuple(chain),
            cost=round(cost, 1),
            grade=hardest.grade,
        )

    def _cases(self, found: Finding) -> Iterator[Inference]:
        on, off = self.state
        for place, case in enumerate(found.cases()):
            if not case.builds_on_last:
                on, off = self.state
            changes = self._atoms.changes(case.on & ~on, case.off & ~off)
            on, off = on | case.on, off | case.off
            notes = () if changes else self._atoms.notes(case.on | case.off, on, off)
            yield self._inference(case.words, changes, notes, True, place > 0 and not case.builds_on_last)

    def _inference(
        self,
        words: Words,
        changes: Changes,
        notes: tuple[Note, ...],
        supposed: bool = False,
        dismissed: bool = False,
    ) -> Inference:
        focus, framed = (tuple(cells_of(cells)) for cells in (words.focus | words.framed, words.framed))
        glyphs = tuple(self._glyphs[clue] for clue in words.clues if clue in self._glyphs)
        return Inference(words.reason, changes, focus, framed, glyphs, notes, supposed, dismissed)
