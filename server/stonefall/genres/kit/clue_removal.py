"""Makes a chart of a grade from more clues than one answer needs. Sound steps finish it, so it is unique."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, product
from random import Random

from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.draft import Brief
from stonefall.puzzle.genre import Genre
from stonefall.puzzle.reasoning.reasoner import links_of
from stonefall.puzzle.steps import GRADES

_KEPT_OF_EACH_KIND = 2
_GIVEN_BACK_IF_EASY = 0.25
_OBVIOUS_S = 4
_HARD_REMOVALS = 3
_HARD_TRIES = 12
_SWAPS = 30
_GIVEN_BACK_FOR_CHAINS = 6
_LONGEST_CHAIN = {"medium": 8, "hard": 10}
"""A hint with more parts is hard to follow."""


def shuffled(clues: Iterable[Clue], rng: Random) -> tuple[Clue, ...]:
    listed = list(clues)
    return tuple(rng.sample(listed, len(listed)))


def undecided(genre: Genre, chart: Chart, grade: str) -> int:
    """The atoms that the steps of a grade leave open."""
    reasoner, given = genre.start(chart)
    on, off = reasoner.settle(grade, given)
    return reasoner.atoms.needed & ~(on | off)


def has_obvious_opening(genre: Genre, chart: Chart) -> bool:
    """Whether one of the genre's quickest steps applies to the blank chart."""
    reasoner, given = genre.start(chart)
    openings = links_of(reasoner.easy, reasoner.tidy((0, 0), given))
    return any(link.finding.technique.seconds <= _OBVIOUS_S for link in openings)


def from_draft(genre: Genre, size: str, grade: str, rng: Random) -> Chart | None:
    """The generator of a genre whose draft of an empty board needs no more than thinning out."""
    draft = genre.draft(genre, Brief(Chart(genre.id, size), grade, rng))
    return with_fewer_clues(genre, draft.chart, draft.spare, grade, rng) if draft else None


def with_fewer_clues(
    genre: Genre, chart: Chart, spare: Sequence[Clue], grade: str, rng: Random
) -> Chart | None:
    """Adds `spare` to the chart, and takes them away again in their order for as long as the grade allows."""
    chart = replace(chart, clues=(*chart.clues, *spare), difficulty=grade)
    easy, quick_grade = grade == "easy", min(grade, "medium", key=GRADES.index)

    if undecided(genre, chart, quick_grade):
        return None
    for clue in spare:
        barer = without_clue(chart, clue)
        will_do = _may_lose(chart, clue) and (not easy or has_obvious_opening(genre, barer))
        if will_do and not undecided(genre, barer, quick_grade):
            chart = barer
    removed = shuffled((clue for clue in spare if clue not in chart.clues), rng)
    if easy:
        chart = with_clues(chart, *removed[: round(_GIVEN_BACK_IF_EASY * len(removed))])
        return chart if has_obvious_opening(genre, chart) else None
    if grade == "hard":
        chart = _harder(genre, chart, [clue for clue in spare if clue in chart.clues], removed)
    for _ in range(_GIVEN_BACK_FOR_CHAINS):
        if not undecided(genre, chart, "easy" if grade == "medium" else "medium"):
            break
        if all(
            len(step.chain) <= _LONGEST_CHAIN[grade] for step in genre.steps(chart, genre.draw(chart).given)
        ):
            return chart
        chart = with_clues(chart, *[clue for clue in shuffled(spare, rng) if clue not in chart.clues][:1])
    return None


def _harder(genre: Genre, chart: Chart, needed: Sequence[Clue], removed: Sequence[Clue]) -> Chart:
    """Takes away a few more clues, or failing that swaps one. What-ifs are slow to try, so few are."""
    removals = 0
    for clue in islice((clue for clue in needed if _may_lose(chart, clue)), _HARD_TRIES):
        if removals < _HARD_REMOVALS and not undecided(genre, barer := without_clue(chart, clue), "hard"):
            chart, removals = barer, removals + 1
    if removals:
        return chart
    swaps = (
        with_clues(without_clue(chart, old), new) for new, old in islice(product(removed, needed), _SWAPS)
    )
    stuck = (swapped for swapped in swaps if undecided(genre, swapped, "medium"))
    return next((swapped for swapped in stuck if not undecided(genre, swapped, "hard")), chart)


def with_clues(chart: Chart, *clues: Clue) -> Chart:
    return replace(chart, clues=(*chart.clues, *clues))


def _may_lose(chart: Chart, clue: Clue) -> bool:
    return Counter(other.kind for other in chart.clues)[clue.kind] > _KEPT_OF_EACH_KIND


def without_clue(chart: Chart, clue: Clue) -> Chart:
    return replace(chart, clues=tuple(other for other in chart.clues if other != clue))
