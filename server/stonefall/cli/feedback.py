"""The editor's feedback in words, for `stonefall check` with no marks."""

from collections.abc import Iterable, Iterator

from stonefall.cli.solve import laid_out
from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.kinds import all_cells
from stonefall.puzzle.marks import UNDECIDED, with_changes
from stonefall.setter.feedback.report import Feedback, Part
from stonefall.setter.formats.rows import place_names, write_rows

_UNFINISHED: dict[Part, str] = {
    "answers": "the count of solutions",
    "open": "all the places that differ",
    "conflict": "the fewest clues that conflict",
    "grade": "the grade",
    "needless": "all the clues that are not needed",
    "path": "the solving path",
}


def in_words(chart: Chart, feedback: Feedback) -> Iterator[str]:
    if feedback.answers == 0:
        yield from _no_solution(chart, feedback)
    elif feedback.answers == 1:
        yield from _one_solution(chart, feedback)
    elif feedback.answers:
        yield from _several_solutions(chart, feedback)
    if feedback.cut_short:
        parts = ", ".join(_UNFINISHED[part] for part in feedback.cut_short)
        yield f"The time ran out before this was found: {parts}. Allow more with --seconds."


def _no_solution(chart: Chart, feedback: Feedback) -> Iterator[str]:
    if feedback.lacks_clues:
        yield "No solution yet, since an empty place is a clue too. More clues can give it one."
    elif feedback.conflict:
        yield "No solution. " + (
            "These clues cannot all hold:" if feedback.conflict[1:] else "This clue cannot hold:"
        )
        yield from _clues(chart, feedback.conflict)
    else:
        yield "No solution, and taking clues away would not give it one."


def _one_solution(chart: Chart, feedback: Feedback) -> Iterator[str]:
    yield "Exactly one solution:"
    yield from _board(chart, feedback)
    if feedback.grade:
        yield f"The grade is {feedback.grade}."
    elif "grade" not in feedback.cut_short:
        yield "It has no grade, since the steps that Stonefall knows do not finish it."
    if feedback.par_ms is not None:
        yield "Par is {}:{:02}.".format(*divmod(feedback.par_ms // 1000, 60))
    if feedback.hardest is not None:
        name = feedback.path[feedback.hardest].name
        yield f"The hardest step is number {feedback.hardest + 1} of {len(feedback.path)}: {name}."
    if feedback.needless:
        yield "Not needed, if it is the only one taken away:"
        yield from _clues(chart, feedback.needless)
    elif chart.clues and "needless" not in feedback.cut_short:
        yield "Every clue is needed."


def _several_solutions(chart: Chart, feedback: Feedback) -> Iterator[str]:
    if feedback.open is None:
        yield "More than one solution."
    else:
        yield "More than one solution. They differ at each ?, and agree on the other cells:"
        yield from _board(chart, feedback)
        cells = len(genre_named(chart.genre).tiling(chart.size).cells)
        if lines := sum(slot >= cells for slot in feedback.open):
            yield f"They also differ in {lines} of the places for a line."


def _board(chart: Chart, feedback: Feedback) -> Iterator[str]:
    drawing = genre_named(chart.genre).draw(chart)
    marks = with_changes((UNDECIDED,) * drawing.answer_slots, feedback.forced)
    return (f"  {row}" for row in laid_out(drawing, write_rows(drawing, marks)))


def _clues(chart: Chart, clues: Iterable[Clue]) -> Iterator[str]:
    """One that stands in no cell is named by the cells that it speaks of."""
    genre = genre_named(chart.genre)
    names, tiling = place_names(genre.draw(chart)), genre.tiling(chart.size)
    for clue in clues:
        kind = genre.kinds[clue.kind]
        cells = [clue.at] if kind.places is all_cells else kind.scope(tiling, clue)
        what = " ".join((clue.kind, *map(str, clue.values)))
        yield f"  {what} at {' '.join(names[cell] for cell in cells)}"
