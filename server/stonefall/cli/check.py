"""`stonefall check`."""

import json
from typing import Annotated

import typer
from rich.console import Console

from stonefall.cli.feedback import in_words
from stonefall.cli.inputs import ChartArgument, JsonFlag, exiting_on_bad_input, fail, load_chart, load_text
from stonefall.genres import genre_named
from stonefall.setter.feedback.checking import feedback_on
from stonefall.setter.formats.rows import place_names, read_rows, write_shading
from stonefall.setter.solving import for_seconds

_CELLS_NAMED = 8


def check(
    source: ChartArgument,
    marks_file: Annotated[
        str | None, typer.Argument(help="A row a line, as `stonefall solve` prints them.")
    ] = None,
    as_json: JsonFlag = False,
    seconds: Annotated[
        int, typer.Option(min=1, max=86_400, help="With no marks, the longest to search.")
    ] = 60,
) -> None:
    """Check a chart as the editor does, or check marks against it and show how the stones land."""
    if marks_file is None:
        _check_chart(source, as_json, seconds)
    else:
        _check_marks(source, marks_file, as_json)


def _check_chart(source: str, as_json: bool, seconds: int) -> None:
    with exiting_on_bad_input():
        chart = load_chart(source)
    feedback = feedback_on(chart, for_seconds(seconds))
    print(feedback.model_dump_json() if as_json else "\n".join(in_words(chart, feedback)))


def _check_marks(source: str, marks_file: str, as_json: bool) -> None:
    if source == marks_file == "-":
        fail("Only one of CHART and MARKS_FILE can come from standard input.")
    with exiting_on_bad_input():
        chart = load_chart(source)
        genre = genre_named(chart.genre)
        drawing = genre.draw(chart)
        marks = read_rows(drawing, load_text(marks_file))
    faults = sorted(genre.check(chart, marks), key=lambda fault: fault.rule)
    landing = genre.inspect(chart, marks) if genre.inspect else None
    landed = write_shading(drawing, landing.filled + landing.overflow) if landing else None

    if as_json:
        print(
            json.dumps({"solved": not faults, "broken": [fault.rule for fault in faults], "landed": landed})
        )
        return
    console = Console(highlight=False, soft_wrap=True)
    console.print("[bold red]Not solved.[/]" if faults else "[bold green]Solved.[/]")
    for fault in faults:
        places = _places(fault.cells, place_names(drawing))
        console.print(f"  [bold]{fault.rule}[/]: {genre.faults[fault.rule]} {places}")
    if landed:
        console.print("After the drop:", *(f"  {' '.join(row)}" for row in landed), sep="\n")


def _places(cells: tuple[int, ...], names: list[str]) -> str:
    more = f" and {len(cells) - _CELLS_NAMED} more" if len(cells) > _CELLS_NAMED else ""
    return f"({', '.join(names[cell] for cell in cells[:_CELLS_NAMED])}{more})"
