"""`stonefall check`."""

import json
from typing import Annotated

import typer
from rich.console import Console

from stonefall.cli.inputs import ChartArgument, JsonFlag, exiting_on_bad_input, fail, load_chart, load_text
from stonefall.genres import genre_named
from stonefall.setter.formats.rows import place_names, read_rows, write_shading

_CELLS_NAMED = 8


def check(
    source: ChartArgument,
    marks_file: Annotated[str, typer.Argument(help="A row a line, as `stonefall solve` prints them.")],
    as_json: JsonFlag = False,
) -> None:
    """Check marks against a chart, and show how the stones land."""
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
