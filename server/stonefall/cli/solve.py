"""`stonefall solve` and `stonefall draw`."""

import json
import signal
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from stonefall.cli.inputs import (
    AuthorOption,
    ChartArgument,
    JsonFlag,
    TitleOption,
    exiting_on_bad_input,
    fail,
    load_chart,
)
from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.tiling import centre_of
from stonefall.setter import solving
from stonefall.setter.formats.rows import write_rows
from stonefall.setter.formats.svg import write_svg

_HEADINGS = ("No solution.", "Exactly one solution:", "More than one solution. Here are two:")


def solve(source: ChartArgument, as_json: JsonFlag = False) -> None:
    """Find a chart's solution, and a second if there is one."""
    with exiting_on_bad_input():
        chart = load_chart(source)
    drawing = genre_named(chart.genre).draw(chart)
    solutions = [write_rows(drawing, marks) for marks in answers_to(chart)]
    if as_json:
        print(json.dumps({"solutions": solutions}))
        return
    # On one line, so that all below it can be saved as a marks file.
    credit = " ".join(filter(None, (chart.title, chart.author and f"by {chart.author}")))
    print(f"{credit}: " * bool(credit) + _HEADINGS[len(solutions)])
    for rows in solutions:
        print("", *(f"  {row}" for row in laid_out(drawing, rows)), sep="\n")


def draw(
    source: ChartArgument,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A file to write.")] = None,
    solved: Annotated[bool, typer.Option("--solved", help="Draw the solution too.")] = False,
    title: TitleOption = None,
    author: AuthorOption = None,
) -> None:
    """Draw a chart as SVG."""
    with exiting_on_bad_input():
        chart = load_chart(source).credited(title, author)
    found = answers_to(chart) if solved else [()]
    if not found:
        fail("This chart has no solution.")
    picture = write_svg(chart, found[0])
    if output is None:
        print(picture, end="")
        return
    try:
        output.write_text(picture, encoding="utf-8")
    except OSError as error:
        fail(f"Cannot write {str(output)!r}: {error.strerror}.")


def laid_out(drawing: Drawing, rows: list[str]) -> Iterator[str]:
    """Each sign stands about where its cell does."""
    xs = [centre_of([drawing.vertices[vertex] for vertex in cell])[0] for cell in drawing.cells]
    per_unit = 2 if len(set(map(len, drawing.rows))) == 1 else 4
    for cells, signs in zip(drawing.rows, rows, strict=False):
        line = ""
        for cell, sign in zip(cells, signs, strict=True):
            line = line.ljust(round(per_unit * (xs[cell] - min(xs)))) + sign
        yield line
    yield from rows[len(drawing.rows) :]


def answers_to(chart: Chart) -> list[Marks]:
    # Python would not notice Ctrl-C until clingo has finished.
    handler = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        return solving.solve(chart)
    finally:
        signal.signal(signal.SIGINT, handler)
