"""Marks as text: a line a row, `#` for Dark and `.` for White."""

from collections.abc import Collection

from stonefall.puzzle.chart import ChartError
from stonefall.puzzle.marks import DARK, WHITE, Marks
from stonefall.puzzle.tiling import Tiling

_MARK_OF = {"#": DARK, ".": WHITE}


def write_rows(dark: Collection[int], tiling: Tiling) -> list[str]:
    shaded = set(dark)
    return ["".join("#" if cell in shaded else "." for cell in row) for row in tiling.rows]


def read_rows(text: str, tiling: Tiling) -> Marks:
    """Blank lines and spaces are passed over."""
    # Word processors turn three full stops into one character.
    stripped = ("".join(line.split()).replace("…", "...") for line in text.splitlines())
    lines = [(number, line) for number, line in enumerate(stripped, start=1) if line]
    for number, line in lines:
        if stray := next((sign for sign in line if sign not in _MARK_OF), None):
            raise ChartError(f"Line {number} of the marks has {stray!r}; use # for Dark and . for White.")
    if len(lines) != len(tiling.rows):
        raise ChartError(f"The marks have {len(lines)} rows, and the chart has {len(tiling.rows)}.")
    for (number, line), row in zip(lines, tiling.rows, strict=True):
        if len(line) != len(row):
            raise ChartError(f"Line {number} of the marks has {len(line)} cells, and needs {len(row)}.")
    return tuple(_MARK_OF[sign] for _, line in lines for sign in line)
