"""Marks as text: a line a row, with a sign a cell. Drawn lines follow, as paths such as `r1c1-r2c1-r2c2`."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from stonefall.puzzle.chart import ChartError
from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.marks import CROSS, DARK, LINE, SIGNS, WHITE, Marks

_BLOCK = "*"
_PLACE = re.compile(r"r[0-9]+c[0-9]+")
_Line = tuple[int, str]


def place_names(drawing: Drawing) -> list[str]:
    """Of each cell."""
    return [f"r{y}c{x}" for y, row in enumerate(drawing.rows, 1) for x in range(1, len(row) + 1)]


def write_shading(drawing: Drawing, dark: Iterable[int]) -> list[str]:
    shaded = set(dark)
    return write_rows(drawing, tuple(DARK if cell in shaded else WHITE for cell in range(len(drawing.cells))))


def write_rows(drawing: Drawing, marks: Marks) -> list[str]:
    names = place_names(drawing)
    rows = ("".join(_BLOCK if c in drawing.blocks else SIGNS[marks[c]] for c in row) for row in drawing.rows)
    return [*rows, *("-".join(names[cell] for cell in path) for path in _paths(drawing, marks))]


def read_rows(drawing: Drawing, text: str) -> Marks:
    """Blank lines and spaces are passed over. A link that no path names has no line."""
    # Word processors turn three full stops into one character, and hyphens into dashes.
    plain = text.lower().replace("…", "...").replace("–", "-").replace("—", "-")
    lines = [(n, "".join(line.split())) for n, line in enumerate(plain.splitlines(), 1) if line.strip()]
    paths = [line for line in lines if drawing.links and line[1].startswith("r")]
    cells = _read_cells(drawing, [line for line in lines if line not in paths])
    drawn = {link for path in paths for link in _read_path(drawing, path)}
    return cells + tuple(LINE if link in drawn else CROSS for link in drawing.links)


def _read_cells(drawing: Drawing, lines: list[_Line]) -> Marks:
    signs, legend = "#.", "# for Dark and . for White"
    if drawing.digits:
        signs, legend = SIGNS[DARK:] + _BLOCK, f"1 to 9, {legend}"
    for number, line in lines:
        if stray := next((sign for sign in line if sign not in signs), None):
            raise ChartError(f"Line {number} of the marks has {stray!r}; use {legend}.")
    if len(lines) != len(drawing.rows):
        raise ChartError(f"The marks have {len(lines)} rows, and the chart has {len(drawing.rows)}.")
    for (number, line), row in zip(lines, drawing.rows, strict=True):
        if len(line) != len(row):
            raise ChartError(f"Line {number} of the marks has {len(line)} cells, and needs {len(row)}.")
        for place, (sign, cell) in enumerate(zip(line, row, strict=True), 1):
            if sign not in (allowed := _signs_for(drawing, cell)):
                raise ChartError(
                    f"Line {number} of the marks has {sign!r} in cell {place}, which takes one of {allowed}"
                )
    return tuple(WHITE if sign == _BLOCK else SIGNS.index(sign) for _, line in lines for sign in line)


def _signs_for(drawing: Drawing, cell: int) -> str:
    if cell in drawing.blocks:
        return _BLOCK
    # In a cell that takes only a digit, a full stop leaves it open.
    return SIGNS[WHITE if cell in drawing.unshaded else DARK : drawing.slots[cell] + 1]


def _read_path(drawing: Drawing, line: _Line) -> Iterator[tuple[int, int]]:
    number, names, stops = line[0], place_names(drawing), line[1].split("-")
    for stop in stops:
        if stop not in names:
            what = "is not on the board" if _PLACE.fullmatch(stop) else "is no place such as r1c2"
            raise ChartError(f"Line {number} of the marks has {stop[:20]!r}, which {what}.")
    for stop, following in pairwise(stops):
        a, b = sorted(map(names.index, (stop, following)))
        if (a, b) not in drawing.links:
            raise ChartError(
                f"Line {number} of the marks joins {stop} to {following}, which is no neighbour."
            )
        yield a, b


def _paths(drawing: Drawing, marks: Marks) -> Iterator[list[int]]:
    left = drawing.line_ends(marks)
    while left:
        path = list(left.pop(0))
        while link := next((link for link in left if path[-1] in link), None):
            left.remove(link)
            path.append(sum(link) - path[-1])
        yield path
