"""`stonefall booklet`."""

import os
import re
import secrets
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import chain, cycle, islice, product
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.console import Console
from rich.progress import Progress

from stonefall.cli.inputs import exiting_on_bad_input, fail, load_charts, short_enough, warn
from stonefall.genres import GENRES, MAIN_GENRE, check_request, genre_named
from stonefall.puzzle.chart import Chart, ChartError
from stonefall.setter import generating, solving
from stonefall.setter.booklet.contents import LONGEST_IN_QR, MOST_CHARTS, Booklet, Entry
from stonefall.setter.formats.chart_file import link_of
from stonefall.setter.formats.play_link import write_play_link

_USUAL_COUNT = 6


def booklet(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[CHART]...", help="Links, files, or - for standard input. With none, new ones."
        ),
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write, or -.")] = Path(
        "booklet.pdf"
    ),
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)] = "a4",
    title: Annotated[str | None, typer.Option(help="For the cover.", callback=short_enough)] = None,
    author: Annotated[str | None, typer.Option(help="For the cover.", callback=short_enough)] = None,
    site: Annotated[
        str | None, typer.Option(help="The site that QR codes lead to.", envvar="STONEFALL_PUBLIC_URL")
    ] = None,
    genre: Annotated[
        list[str] | None, typer.Option(help="Of new charts: an id, or all. Can be repeated.")
    ] = None,
    size: Annotated[str | None, typer.Option(help="Such as 8x8.", show_default="the genre's usual")] = None,
    difficulty: Annotated[
        list[str] | None, typer.Option(help="easy, medium or hard. Can be repeated.", show_default="easy")
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(help="How many of each genre.", show_default=f"{_USUAL_COUNT}, or 1 of several"),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Repeats a run.", show_default="random")] = None,
) -> None:
    """Print charts as a PDF, with their rules and solutions."""
    if sources and any(option is not None for option in (genre, size, difficulty, count, seed)):
        fail("--genre, --size, --difficulty, --count and --seed make new charts. Give those, or files.")
    _check_site(site)
    _check_output(output, sources or [])
    with exiting_on_bad_input():
        total, charts = _read(sources) if sources else _made(genre, size, difficulty, count, seed)
        entries = tuple(
            Entry(chart, write_play_link(site, chart) if site else link_of(chart))
            for chart in _gathered(charts, total)
        )
        named = Chart("", "").credited(title, author)
        pdf = _typeset(Booklet(entries, paper, named.title, named.author))
    _warn_of_missing_codes(entries)
    try:
        sys.stdout.buffer.write(pdf) if str(output) == "-" else output.write_bytes(pdf)
    except OSError as error:
        fail(f"Cannot write {str(output)!r}: {error.strerror}.")
    if str(output) != "-":
        print(f"Wrote {output}, with {total} chart{'s' * (total > 1)}.")


def _check_site(site: str | None) -> None:
    if site and not re.fullmatch(r"https?://[\w.:\[\]-]{1,200}/?", site, re.ASCII):
        fail(f"--site takes a scheme and a host, such as https://race.example, and not {site[:80]!r}.")


def _check_output(output: Path, sources: list[str]) -> None:
    """Before the charts are made, which may take minutes."""
    if str(output) == "-":
        return
    if os.path.isdir(output) or not os.access(output.parent, os.W_OK):  # noqa: PTH112 - it never raises
        fail(f"Cannot write {str(output)!r}: give a file in a folder that exists and can be written to.")
    if os.path.realpath(output) in map(os.path.realpath, sources):
        fail(f"{str(output)!r} is one of the charts. Give another --output.")


def _read(sources: list[str]) -> tuple[int, Iterator[Chart]]:
    named = [each for source in sources for each in load_charts(source)]
    _check_total(len(named))
    return len(named), (_verified(name, chart) for name, chart in named)


def _verified(name: str, chart: Chart) -> Chart:
    try:
        chart = solving.verify(chart)
    except ChartError as error:
        raise ChartError(f"{name}: {error}") from None
    if chart.answer is None:
        warn(f"{name}: This chart has more than one solution. The booklet says so, and shows one.")
    return chart


def _made(
    genres: list[str] | None, size: str | None, grades: list[str] | None, count: int | None, seed: int | None
) -> tuple[int, Iterator[Chart]]:
    """Each genre's charts are shared among the grades, in the order given."""
    ids = list(dict.fromkeys(GENRES if "all" in (genres or ()) else genres or [MAIN_GENRE.id]))
    grades = list(dict.fromkeys(grade.lower() for grade in grades or ["easy"]))
    if count is None:
        count = _USUAL_COUNT if len(ids) == 1 else len(grades)
    if count < 1:
        fail(f"The count has to be 1 or more, and not {count}.")
    _check_total(count * len(ids))
    shares = Counter(islice(cycle(grades), count))
    seed = secrets.randbits(64) if seed is None else seed
    runs = []
    for genre, grade in product(ids, grades):
        sized = (size or genre_named(genre).default_size).lower().replace("×", "x")
        check_request(genre, sized, grade)
        runs.append(islice(generating.distinct(genre, sized, grade, seed), shares[grade]))
    return count * len(ids), chain(*runs)


def _check_total(total: int) -> None:
    if total > MOST_CHARTS:
        fail(f"A booklet can have {MOST_CHARTS} charts, and not {total}.")


def _gathered(charts: Iterator[Chart], total: int) -> list[Chart]:
    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        return list(bar.track(charts, total, description="Solving the charts"))


def _typeset(contents: Booklet) -> bytes:
    # Imported here, so that the other commands start no slower.
    from stonefall.setter.booklet.fonts import MissingFont, install_for
    from stonefall.setter.booklet.pdf import write_pdf

    while True:
        try:
            return write_pdf(contents)
        except MissingFont as missing:
            if missing.package:
                warn(f"Fetching the fonts {missing.package} from conda-forge, once, for {missing.sign!r}.")
            install_for(missing)


def _warn_of_missing_codes(entries: tuple[Entry, ...]) -> None:
    if any(entry.link is None for entry in entries):
        warn("Only Sto-stone can be played at puzz.link. For a QR code on every chart, give --site URL.")
    for number, entry in enumerate(entries, 1):
        if len(entry.link or "") > LONGEST_IN_QR:
            warn(f"Chart {number} is too large for a QR code. It has a link to click.")
