"""`stonefall explain`."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from stonefall.cli.inputs import ChartArgument, JsonFlag, exiting_on_bad_input, fail, load_chart
from stonefall.cli.solve import answers_to
from stonefall.genres import genre_named
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import DARK, DIGIT_BASE, LINE, WHITE, Changes, with_changes
from stonefall.puzzle.progress import undecided_cells
from stonefall.puzzle.steps import GRADES, Inference, Step
from stonefall.setter.formats.rows import place_names

_PLACES = (("clue", "clues"), ("lit", "focus"), ("framed", "framed"))


def explain(source: ChartArgument, as_json: JsonFlag = False) -> None:
    """Show the steps by which a person can solve a chart."""
    with exiting_on_bad_input():
        chart = load_chart(source)
    if not (found := answers_to(chart)):
        fail("This chart has no solution.")
    genre = genre_named(chart.genre)
    drawing = genre.draw(chart)
    writer, marks, steps = _Writer(drawing), drawing.given, []
    for step in genre.steps(chart, marks):
        marks = with_changes(marks, step.changes)
        steps.append(step)
        if not as_json:
            print(*writer.lines(len(steps), step), sep="\n", flush=True)
        if not undecided_cells(drawing, marks):
            break
    left = len(undecided_cells(drawing, marks))
    grade = (
        None
        if left
        else max((step.grade or GRADES[0] for step in steps), key=GRADES.index, default=GRADES[0])
    )
    if as_json:
        print(json.dumps({"solved": not left, "grade": grade, "steps": list(map(writer.step, steps))}))
    elif left:
        why = (
            "the chart has more than one solution"
            if found[1:]
            else "no step that Stonefall knows goes further"
        )
        print(f"Undecided cells are left ({left}), because {why}.")
    else:
        print(f"Solved. The grade is {grade}.")


class _Writer:
    """Names places as `stonefall check` does."""

    def __init__(self, drawing: Drawing) -> None:
        self._cells = place_names(drawing)
        self._slots = [*self._cells, *(f"{self._cells[a]}-{self._cells[b]}" for a, b in drawing.links)]
        self._glyphs = drawing.glyphs

    def step(self, step: Step) -> dict[str, Any]:
        chain = [{**self._part(part), "supposed": part.supposed} for part in step.chain]
        return {"name": step.name, "grade": step.grade, "cost": step.cost, **self._part(step), "chain": chain}

    def lines(self, number: int, step: Step) -> Iterator[str]:
        yield f"{number}. {step.name} ({step.grade})"
        parts: list[Step | Inference] = [*step.chain, step]
        for part in parts:
            shown = self._part(part)
            places = (f"{kind.capitalize()}: {' '.join(shown[key])}" for kind, key in _PLACES if shown[key])
            notes = (f"{place} {text}" for place, text in shown["notes"].items())
            marks = ", ".join(
                (
                    *(f"{place} {mark}" for place, mark in shown["marks"].items()),
                    *(notes if part is not step else ()),
                )
            )
            yield f"   {part.reason}"
            yield "     " + ". ".join(
                (*places, *([f"{'So' if part is step else 'Then'}: {marks}"] if marks else ()))
            )

    def _part(self, part: Step | Inference) -> dict[str, Any]:
        at_cells = (cell for glyph in part.glyphs if (cell := self._glyphs[glyph].cell) is not None)
        return {
            "reason": part.reason,
            "clues": self._names(dict.fromkeys(at_cells)),
            "focus": self._names(part.focus),
            "framed": self._names(part.framed),
            "notes": {"-".join(self._names(note.cells)): note.text for note in part.notes},
            "marks": self._marks(part.changes),
        }

    def _names(self, cells: Iterable[int]) -> list[str]:
        return [self._cells[cell] for cell in cells]

    def _marks(self, changes: Changes) -> dict[str, str]:
        def name(slot: int, mark: int) -> str:
            if slot >= len(self._cells):
                return "line" if mark == LINE else "cross"
            return {DARK: "Dark", WHITE: "White"}.get(mark, str(mark - DIGIT_BASE))

        return {self._slots[slot]: name(slot, mark) for slot, mark in changes}
