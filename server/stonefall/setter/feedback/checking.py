"""Works out the feedback on a chart, part by part. Whatever is ready when the time is up is kept."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.inquiry import Agreement, TimeIsUp
from stonefall.puzzle.marks import UNDECIDED, Changes
from stonefall.puzzle.reasoning.reasoner import without_end
from stonefall.puzzle.steps import GRADES, Step
from stonefall.setter.feedback.clues import conflicts, lacks_clues, needless
from stonefall.setter.feedback.report import Feedback, Part
from stonefall.setter.par import par_of, whole_path
from stonefall.setter.solving import for_seconds

_QUICK_GRADE_S = 0.25


def feedback_on(chart: Chart, has_time: Callable[[], bool] = without_end, brief: bool = False) -> Feedback:
    """A brief check leaves out the needless clues and the path, and a grade that is slow to find."""
    feedback = _count_answers(chart, has_time)
    if feedback.answers == 0:
        _add_conflict(feedback, chart, has_time)
    elif feedback.answers == 1:
        chart = replace(chart, answer=tuple(mark for _, mark in feedback.forced))
        if brief:
            _add_grade_if_quick(feedback, chart, has_time)
        else:
            _add_needless(feedback, chart, has_time)
            _add_grade(feedback, chart, has_time)
            _add_path(feedback, chart, has_time)
    return feedback


def nothing_known() -> Feedback:
    return Feedback(answers=None, open=None, cut_short=("answers", "open"))


def _count_answers(chart: Chart, has_time: Callable[[], bool]) -> Feedback:
    genre = genre_named(chart.genre)
    drawing, agreement = genre.draw(chart), None

    def differing(shared: Changes) -> tuple[int, ...]:
        return tuple(sorted(set(range(drawing.answer_slots)).difference(slot for slot, _ in shared)))

    try:
        agreement = Agreement(genre.program(chart), drawing.answer_slots, has_time)
        agreement.search()
    except TimeIsUp:
        shared = agreement.shared() if agreement else None
        if shared is None or not (seen := differing(shared)):
            return nothing_known()
        given = tuple((slot, mark) for slot, mark in enumerate(drawing.given) if mark != UNDECIDED)
        return Feedback(answers=2, open=None, open_so_far=seen, forced=given, cut_short=("open",))
    if (forced := agreement.shared()) is None:
        return Feedback(answers=0)
    slots = differing(forced)
    return Feedback(answers=2 if slots else 1, open=slots, forced=forced)


@contextmanager
def _unless_cut_short(feedback: Feedback, part: Part) -> Iterator[None]:
    try:
        yield
    except TimeIsUp:
        feedback.cut_short += (part,)


def _add_conflict(feedback: Feedback, chart: Chart, has_time: Callable[[], bool]) -> None:
    genre, feedback.conflict = genre_named(chart.genre), chart.clues
    with _unless_cut_short(feedback, "conflict"):
        feedback.lacks_clues = lacks_clues(genre, chart, has_time)
        # If no further clue can help, those that only want one must not take the blame.
        more_rules = "" if feedback.lacks_clues else genre.with_clues_to_come
        for clues in conflicts(genre, chart, has_time, more_rules):
            feedback.conflict = clues


def _add_grade(feedback: Feedback, chart: Chart, has_time: Callable[[], bool]) -> None:
    feedback.grade = genre_named(chart.genre).grade(chart, has_time)
    if feedback.grade is None and not has_time():
        feedback.cut_short += ("grade",)


def _add_grade_if_quick(feedback: Feedback, chart: Chart, has_time: Callable[[], bool]) -> None:
    is_quick = for_seconds(_QUICK_GRADE_S)
    feedback.grade = genre_named(chart.genre).grade(chart, lambda: is_quick() and has_time())
    feedback.left_out = ("needless", "path") if feedback.grade else ("grade", "needless", "path")


def _add_needless(feedback: Feedback, chart: Chart, has_time: Callable[[], bool]) -> None:
    assert chart.answer is not None
    with _unless_cut_short(feedback, "needless"):
        for clue in needless(genre_named(chart.genre), chart, chart.answer, has_time):
            feedback.needless += (clue,)


def _add_path(feedback: Feedback, chart: Chart, has_time: Callable[[], bool]) -> None:
    with _unless_cut_short(feedback, "path"):
        path = feedback.path = tuple(whole_path(chart, has_time))
        feedback.par_ms = par_of(path)
        feedback.hardest = max(range(len(path)), key=lambda place: _hardness(path[place]), default=None)


def _hardness(step: Step) -> tuple[int, float]:
    """A step with no grade is trial and error."""
    return GRADES.index(step.grade) if step.grade else len(GRADES), step.cost
