"""Sto-stone charts as puzz.link saves them: pzprv3 with rooms, pzprv3.1 with walls."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from stonefall.genres.stostone.board import GENRE_ID, NUMBER
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.groups import borders
from stonefall.setter.formats.puzzlink import unmangled, wall_places
from stonefall.setter.formats.vetting import tiling_within, vetted

_HEADER = re.compile(r"pzprv3(\.[0-9]+)?(?=[\s/,;\"])", re.IGNORECASE)
_WHOLE_NUMBER = "[0-9]{1,6}"
# The notes are JSON, but may be cut off, or have a link's signs for spaces and line ends.
_METADATA = re.compile(r'info:[\s/+_]*\{[\s/+_]*"metadata"')
_AUTHOR = re.compile(r'"author":(?P<space>[\s+_]?)\s*(?P<name>"(?:[^"\\]|\\.){0,2000}")')


def read_saved_files(text: str, max_cells: int) -> list[Chart]:
    """Also reads the same text inside a link, where `/` ends each line. The saved marks are left behind."""
    text = unmangled(text)
    headers = list(_HEADER.finditer(text))
    ends = [*(header.start() for header in headers[1:]), len(text)]
    return [_read(text[:end], header, max_cells) for header, end in zip(headers, ends, strict=False)]


def author_in(text: str) -> str | None:
    """From the notes that follow a saved file's grids. Damaged notes cost only the name."""
    for _ in range(4):
        if (notes := _METADATA.search(text)) and (found := _AUTHOR.search(text, notes.end())):
            with suppress(ValueError):
                return str(json.loads(found["name"].replace(found["space"].strip() or " ", " ")))
        text = unquote(text)
    return None


def _read(text: str, header: re.Match[str], max_cells: int) -> Chart:
    if header[1] not in (None, ".1"):
        raise ChartError(f"This is a {header[0][:20]} file. Stonefall reads pzprv3 and pzprv3.1.")
    lines = _Lines(text, header.end())
    (genre,) = lines.take(1, "the genre", r"\S{1,40}")
    if genre.lower() != GENRE_ID:
        raise ChartError(f"This file is for another genre, {genre}. Only Sto-stone files are read.")
    height, width = (int(lines.take(1, what, _WHOLE_NUMBER)[0]) for what in ("the height", "the width"))
    size = f"{width}x{height}"
    tiling = tiling_within(GENRE_ID, size, max_cells)

    if header[1]:
        across, down = wall_places(width, height)
        flags = lines.grid(height, width - 1, "walls", "-?[01]") + lines.grid(
            height - 1, width, "walls", "-?[01]"
        )
        walls = tuple(side for side, flag in zip(across + down, flags, strict=True) if flag == "1")
    else:
        lines.take(1, "the count of rooms", _WHOLE_NUMBER)
        walls = borders(tiling, [int(room) for room in lines.grid(height, width, "rooms", _WHOLE_NUMBER)])
    numbers = lines.grid(height, width, "numbers", rf"[.?-]|{_WHOLE_NUMBER}")
    clues = (
        Clue(NUMBER, cell, (int(number),) if number.isdigit() else ())
        for cell, number in enumerate(numbers)
        if number != "."
    )
    return vetted(Chart(GENRE_ID, size, walls, tuple(clues)), tiling)


class _Lines:
    def __init__(self, text: str, start: int) -> None:
        first = len(text[:start].splitlines())
        body = text[start:].replace("_", " ").replace("…", "...")
        # In a link, a space may have become a plus. Real pluses come only later, among the marks.
        lines = body.replace("+", " ").replace("/", "\n").splitlines()
        split = ((number, re.findall(r'[^\s,;">]+', line)) for number, line in enumerate(lines, first))
        self._rest: Iterator[tuple[int, list[str]]] = ((number, words) for number, words in split if words)

    def take(self, count: int, what: str, pattern: str) -> list[str]:
        number, words = next(self._rest, (None, []))
        if number is None:
            raise ChartError(f"The file is cut off: it ends where {what} should be.")
        if len(words) != count:
            raise ChartError(f"Line {number} should hold {what}, with {count} entries, and has {len(words)}.")
        for word in words:
            if not re.fullmatch(pattern, word):
                raise ChartError(
                    f"Line {number} should hold {what}, and {word[:20]!r} does not belong there."
                )
        return words

    def grid(self, rows: int, columns: int, what: str, pattern: str) -> list[str]:
        if not columns:
            return []
        return [word for _ in range(rows) for word in self.take(columns, f"a row of {what}", pattern)]
