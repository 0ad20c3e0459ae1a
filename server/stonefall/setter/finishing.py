"""Finishes a chart that a setter has begun, with the fewest further clues and walls that a search finds.

Each try has the genre choose an answer and list the clues that hold in it. The most telling of those go in
until the grade's steps finish the chart, and then every addition that the steps can do without comes out.
Sound steps finish the result, so it has no second answer.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import islice, product
from random import Random

from stonefall.genres import genre_named
from stonefall.genres.kit.clue_removal import with_clues, without_clue
from stonefall.genres.kit.regions import loose_walls, region_labels
from stonefall.puzzle.bits import mask_of
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.draft import Brief, Draft
from stonefall.puzzle.marks import UNDECIDED, WHITE, Marks, with_changes
from stonefall.puzzle.reasoning.rule import Contradiction, State
from stonefall.puzzle.search import answers
from stonefall.puzzle.steps import GRADES
from stonefall.puzzle.tiling import Pair
from stonefall.setter.solving import solve

MOST_TRIES = 150
_MOST_TRIES_WITH_NO_ANSWER = 40
_TRIES_FOR_A_FINE_ANSWER = 8
_CELLS_TO_A_STROKE_IF_FAR_ALONG = 10
_COMPARED_AT_FIRST = 8
_COMPARED_NEAR_THE_END = 40
_SWAPS = 24
_ANSWERS_LISTED = 200
_LOOSE_WALL_COST = 3

Addition = Clue | tuple[Pair, ...]
"""A clue, or all the new walls between two regions."""


@dataclass(frozen=True, slots=True)
class Finished:
    chart: Chart
    """It has one answer, and its true grade."""
    clues: tuple[Clue, ...]
    """Those that were added, as are `walls`."""
    walls: tuple[Pair, ...]
    is_pruned: bool = True
    """The steps are known to need each addition: those of the asked grade, or of its own if harder."""

    @property
    def additions(self) -> int:
        return len(self.clues) + len(self.walls)


def best_so_far(drawn: Chart, grade: str, seed: int) -> Iterator[Finished | None]:
    """Yields often, so that the caller can stop when it likes. The same seed gives the same series."""
    search = _Search(replace(drawn, difficulty=None, answer=None), grade, seed)
    best = search.as_it_is()
    yield best
    for found in search.tries() if best is None or _is_harder(best, grade) else ():
        best = min(filter(None, (best, found)), key=search.shortfall, default=None)
        yield best
        if best and best.chart.difficulty == grade:
            search.has_succeeded = True
            if best.additions <= 1 and best.is_pruned and not search.loose_walls_in(best):
                return


def _is_harder(finished: Finished, grade: str) -> bool:
    return GRADES.index(finished.chart.difficulty or grade) > GRADES.index(grade)


class _Search:
    def __init__(self, drawn: Chart, grade: str, seed: int) -> None:
        self.has_succeeded = False
        self._drawn, self._grade, self._rng = drawn, grade, Random(seed)
        self._genre = genre_named(drawn.genre)
        self._tiling = self._genre.tiling(drawn.size)
        self._blank = self._genre.draw(Chart(drawn.genre, drawn.size))
        self._quick_grade = min(grade, "medium", key=GRADES.index)
        self._tried_alone: set[Chart] = set()
        self._settled = cache(self._settle)
        self._answers = cache(lambda chart: len(solve(chart)))
        self._is_solved_by_what_ifs = cache(self._try_what_ifs)

    def as_it_is(self) -> Finished | None:
        """If it has one answer already. More clues could then only make it easier."""
        # clingo can take long over an empty board, and no board worth the name has one answer then.
        is_begun = self._drawn.clues or self._drawn.walls
        if is_begun and self._settled(self._drawn, "easy") and self._answers(self._drawn) == 1:
            grade = self._genre.grade(self._drawn)
            return Finished(replace(self._drawn, difficulty=grade), (), ()) if grade else None
        return None

    def tries(self) -> Iterator[Finished | None]:
        has_answer = False
        for number in range(MOST_TRIES):
            brief = Brief(self._drawn, self._grade, self._rng, self._is_plain(number))
            if draft := self._genre.draft(self._genre, brief):
                has_answer = True
                if brief.is_plain and self._grade == "hard":
                    yield from self._with_one_clue(draft)
                yield from self._finishes(draft)
            elif not has_answer and number >= _MOST_TRIES_WITH_NO_ANSWER:
                return
            yield None

    def shortfall(self, found: Finished) -> tuple[int, ...]:
        """The least is the best: the nearest grade, and then the fewest additions."""
        miss = abs(GRADES.index(found.chart.difficulty or "") - GRADES.index(self._grade))
        return miss, not found.is_pruned, found.additions + _LOOSE_WALL_COST * self.loose_walls_in(found)

    def loose_walls_in(self, found: Finished) -> int:
        """They are legal, but a setter would rather have a border."""
        return len(loose_walls(self._tiling, found.chart.walls)) if found.walls else 0

    def _is_plain(self, number: int) -> bool:
        """On a bare board, the fewest clues would come with a trivial answer, such as the shortest loop."""
        strokes = len(self._drawn.clues) + len(self._drawn.walls)
        if strokes * _CELLS_TO_A_STROKE_IF_FAR_ALONG >= len(self._tiling.cells):
            return number % 4 != 3
        return not self.has_succeeded and number >= _TRIES_FOR_A_FINE_ANSWER and number % 2 == 0

    def _finishes(self, draft: Draft) -> Iterator[Finished]:
        spare = self._placeable(draft)
        full = with_clues(draft.chart, *spare)
        # Even all the clues may need harder steps than were asked for.
        grades = GRADES[GRADES.index(self._quick_grade) :]
        grade = next((grade for grade in grades if self._is_solved(full, grade)), None)
        if grade is None:
            return
        chart = full if grade == "hard" else self._told(draft.chart, spare, grade)
        if self._grade == "hard" and grade != "hard":
            # What-ifs are slow, so there is something to show in case the time runs out among them.
            chart, grade = self._pruned(chart, grade), "hard"
            yield self._finished(chart, is_pruned=False)
        for chart in self._pruning(chart, grade):  # noqa: B020 - each is barer than the last
            if grade == "hard":
                yield self._finished(chart, is_pruned=False)
        yield (found := self._finished(chart))
        if found.chart.difficulty != self._grade and not _is_harder(found, self._grade):
            yield from islice(map(self._finished, self._swapped(chart, spare)), 1)

    def _with_one_clue(self, draft: Draft) -> Iterator[Finished]:
        """A chart drawn by hand may need long what-ifs, which are too slow to try anywhere else."""
        for clue in self._placeable(replace(draft, chart=self._drawn)) if self._few_answers else ():
            chart = with_clues(self._drawn, clue)
            if chart in self._tried_alone or self._settled(chart, "easy") is None:
                continue
            self._tried_alone.add(chart)
            left = (marks for marks in self._few_answers if not self._genre.check(chart, marks))
            is_unique = len(list(islice(left, 2))) == 1 == self._answers(chart)
            if is_unique and (grade := self._genre.grade(chart)):
                yield Finished(replace(chart, difficulty=grade), (clue,), ())

    @cached_property
    def _few_answers(self) -> list[Marks]:
        """All that the drawn chart has, or none if they are many."""
        if self._settled(self._drawn, "easy") is None:
            return []
        slots = self._blank.answer_slots
        found = answers(self._genre.program(self._drawn), slots, _ANSWERS_LISTED)
        return [marks + self._blank.given[slots:] for marks in found if len(found) < _ANSWERS_LISTED]

    def _placeable(self, draft: Draft) -> list[Clue]:
        def place(clue: Clue) -> object:
            return self._genre.kinds[clue.kind].places, clue.at

        firsts: dict[object, Clue] = {}
        for clue in (*draft.chart.clues, *draft.spare):
            firsts.setdefault(place(clue), clue)
        return list(firsts.values())[len(draft.chart.clues) :]

    def _told(self, chart: Chart, spare: Sequence[Clue], grade: str) -> Chart:
        """Adds the clue that takes the steps furthest, again and again. All of them together finish it."""
        left, cells = self._rng.sample(spare, len(spare)), len(self._tiling.cells)
        while left and not self._is_solved(chart, grade):
            on, off = known = self._settled(chart, grade) or (0, 0)
            decided = dict(self._genre.start(chart)[0].atoms.changes(on, off))
            undecided = mask_of(c for c in range(cells) if self._is_open(c, decided.get(c, UNDECIDED)))
            self._rng.shuffle(left)
            left.sort(key=lambda clue: not self._scope(clue) & undecided)
            many = _COMPARED_NEAR_THE_END if 3 * undecided.bit_count() < cells else _COMPARED_AT_FIRST
            best = max(left[:many], key=lambda clue: self._progress(with_clues(chart, clue), grade, known))
            left.remove(best)
            chart = with_clues(chart, best)
        return chart

    def _is_open(self, cell: int, mark: int) -> bool:
        return mark == UNDECIDED or (mark == WHITE and cell in self._blank.digits)

    def _scope(self, clue: Clue) -> int:
        return mask_of(set(self._genre.kinds[clue.kind].scope(self._tiling, clue)))

    def _progress(self, chart: Chart, grade: str, known: State) -> int:
        reasoner, (on, off) = self._genre.start(chart)
        on, off = reasoner.settle(grade, (on | known[0], off | known[1]))
        return (on | off).bit_count()

    def _pruned(self, chart: Chart, grade: str) -> Chart:
        return [chart, *self._pruning(chart, grade)][-1]

    def _pruning(self, chart: Chart, grade: str) -> Iterator[Chart]:
        """Ever barer charts. It repeats, since a removal that changes the answer can allow another."""
        before = None
        while chart != before:
            before, additions = chart, self._additions(chart)
            for addition in self._rng.sample(additions, len(additions)):
                if self._is_solved(barer := _without(chart, addition), grade):
                    yield (chart := barer)

    def _swapped(self, chart: Chart, spare: Sequence[Clue]) -> Iterator[Chart]:
        """For a chart that is too easy: those with one clue for another that need the asked grade's steps."""
        weaker = GRADES[GRADES.index(self._grade) - 1]
        swaps = list(
            product((c for c in spare if c in chart.clues), (c for c in spare if c not in chart.clues))
        )
        for old, new in self._rng.sample(swaps, min(_SWAPS, len(swaps))):
            other = with_clues(_without(chart, old), new)
            if not self._is_solved(other, weaker) and self._is_solved(other, self._grade):
                yield self._pruned(other, self._grade)

    def _additions(self, chart: Chart) -> list[Addition]:
        clues, walls = self._added(chart)
        label, borders = region_labels(self._tiling, chart.walls), defaultdict(list)
        for a, b in walls:
            borders[frozenset((label[a], label[b])) if label[a] != label[b] else (a, b)].append((a, b))
        return [*clues, *map(tuple, borders.values())]

    def _added(self, chart: Chart) -> tuple[tuple[Clue, ...], tuple[Pair, ...]]:
        clues, walls = set(chart.clues) - set(self._drawn.clues), set(chart.walls) - set(self._drawn.walls)
        return tuple(sorted(clues)), tuple(sorted(walls))

    def _finished(self, chart: Chart, is_pruned: bool = True) -> Finished:
        grade = next(grade for grade in GRADES if self._is_solved(chart, grade))
        return Finished(replace(chart, difficulty=grade), *self._added(chart), is_pruned)

    def _is_solved(self, chart: Chart, grade: str) -> bool:
        """Whether it has one answer, which the steps of the grade find."""
        state = self._settled(chart, "easy" if grade == "easy" else "medium")
        if state is None:
            return False
        reasoner, _ = self._genre.start(chart)
        if reasoner.is_finished(state):
            # Steps need not notice every broken rule, and to take away a wall or a number can break one.
            return not self._genre.check(
                chart, with_changes(self._blank.given, reasoner.atoms.changes(*state))
            )
        # To count the answers is far quicker than to try every what-if in vain.
        return grade == "hard" and self._answers(chart) == 1 and self._is_solved_by_what_ifs(chart, state)

    def _try_what_ifs(self, chart: Chart, known: State) -> bool:
        reasoner, _ = self._genre.start(chart)
        return reasoner.is_finished(reasoner.settle("hard", known))

    def _settle(self, chart: Chart, grade: str) -> State | None:
        """None if it is no chart, or if the steps show that it has no answer."""
        with suppress(ChartError, Contradiction):
            self._genre.validate(chart)
            reasoner, given = self._genre.start(chart)
            return reasoner.settle(grade, given)
        return None


def _without(chart: Chart, addition: Addition) -> Chart:
    if isinstance(addition, Clue):
        return without_clue(chart, addition)
    return replace(chart, walls=tuple(wall for wall in chart.walls if wall not in addition))
