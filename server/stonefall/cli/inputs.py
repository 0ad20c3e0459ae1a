"""Reading what the user names on the command line."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from stonefall.puzzle.chart import MAX_CREDIT_LENGTH, Chart, ChartError
from stonefall.setter.batches import split_charts
from stonefall.setter.reading import MAX_FILE_BYTES, decode_text, read_upload

ChartArgument = Annotated[
    str, typer.Argument(metavar="CHART", help="A link, a file, or - for standard input.")
]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def short_enough(text: str | None) -> str | None:
    if text and len(text) > MAX_CREDIT_LENGTH:
        fail(f"A title or an author can have at most {MAX_CREDIT_LENGTH} characters, and not {len(text)}.")
    return text


TitleOption = Annotated[str | None, typer.Option(help="Give the chart this title.", callback=short_enough)]
AuthorOption = Annotated[str | None, typer.Option(help="Name the chart's author.", callback=short_enough)]

_MOST_BATCH_BYTES = 32 * MAX_FILE_BYTES
_LOOKS_LIKE_A_LINK = re.compile(r"[?%]|://|[a-z:]/[0-9]+/[0-9]|\n", re.IGNORECASE)


def fail(message: str, status: int = 2) -> NoReturn:
    warn(message)
    raise typer.Exit(status)


def warn(message: str) -> None:
    # One line, but spaces stay as they are: it may hold a command with a path.
    print("stonefall:", *map(str.strip, message.splitlines()), file=sys.stderr)


@contextmanager
def exiting_on_bad_input() -> Iterator[None]:
    try:
        yield
    except ChartError as error:
        fail(str(error))


def load_chart(source: str) -> Chart:
    return _chart_in(source if _is_text(source) else load_text(source))


def load_charts(source: str) -> Iterator[tuple[str, Chart]]:
    """Every chart that it holds, each with a name for messages."""
    is_text = _is_text(source)
    texts = split_charts(source if is_text else load_text(source, _MOST_BATCH_BYTES))
    for number, text in enumerate(texts, 1):
        name = "Standard input" if source == "-" else repr(source[: 60 if is_text else 200])
        name += f", chart {number}" * (len(texts) > 1)
        try:
            if len(text) > MAX_FILE_BYTES:
                raise ChartError(f"It is larger than the limit of {MAX_FILE_BYTES // 1024} KiB.")
            yield name, _chart_in(text)
        except ChartError as error:
            raise ChartError(f"{name}: {error}") from None


def _is_text(source: str) -> bool:
    return source.lstrip().startswith("{") or bool(_LOOKS_LIKE_A_LINK.search(source) and not _is_file(source))


def _chart_in(text: str) -> Chart:
    chart, variant = read_upload(text)
    if variant:
        warn(f"{variant} Going on with the standard rules.")
    return chart


def load_text(source: str, most_bytes: int = MAX_FILE_BYTES) -> str:
    try:
        with sys.stdin.buffer if source == "-" else Path(source).open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise ChartError(f"Cannot read {source[:200]!r}: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise ChartError(f"{source[:200]!r} is larger than the limit of {most_bytes // 1024} KiB.")
    return decode_text(data)


def _is_file(source: str) -> bool:
    try:
        return Path(source).is_file()
    except OSError:  # a long link is too long to be a file's name
        return False
