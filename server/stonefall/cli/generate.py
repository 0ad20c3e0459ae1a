"""`stonefall generate` and `stonefall genres`."""

import json
import secrets
import sys
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from stonefall.cli.inputs import AuthorOption, JsonFlag, TitleOption, exiting_on_bad_input, fail
from stonefall.genres import GENRES, MAIN_GENRE, genre_named
from stonefall.setter import generating
from stonefall.setter.formats.chart_file import link_of, write_chart_line


def generate(
    genre: Annotated[str, typer.Option(help="An id from `stonefall genres`.")] = MAIN_GENRE.id,
    size: Annotated[str | None, typer.Option(help="Such as 8x8.", show_default="the genre's usual")] = None,
    difficulty: Annotated[str | None, typer.Option(help="easy, medium or hard.", show_default="easy")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a run.", show_default="random")] = None,
    count: Annotated[int, typer.Option(help="How many charts.")] = 1,
    title: TitleOption = None,
    author: AuthorOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Make new charts, each with exactly one solution."""
    if count < 1:
        fail(f"The count has to be 1 or more, and not {count}.")
    # Charts go to standard output, which Rich may take over only if that is the same terminal.
    console = Console(stderr=True, soft_wrap=True)
    bar = Progress(
        console=console, transient=True, disable=not console.is_terminal, redirect_stdout=sys.stdout.isatty()
    )
    with exiting_on_bad_input(), bar:
        size = (size or genre_named(genre).default_size).lower().replace("×", "x")
        difficulty = (difficulty or genre_named(genre).difficulties(size)[0]).lower()
        charts = generating.distinct(genre, size, difficulty, secrets.randbits(64) if seed is None else seed)
        for _ in bar.track(range(count), description=f"Setting {difficulty} {size} charts"):
            chart = next(charts).credited(title, author)
            # A link has no place for either.
            as_file = as_json or chart.title or chart.author
            print((None if as_file else link_of(chart)) or write_chart_line(chart), flush=True)


def genres(as_json: JsonFlag = False) -> None:
    """List the genres and their sizes."""
    if as_json:
        print(json.dumps([{"id": g.id, "name": g.name, "sizes": g.sizes} for g in GENRES.values()]))
        return
    for genre in GENRES.values():
        print(f"{genre.id}: {genre.name}, in the sizes {', '.join(genre.sizes)}")
