"""Stonefall's own chart file: JSON, for every genre. docs/charts.md describes it."""

import json
from collections.abc import Iterable
from dataclasses import replace
from itertools import count, groupby, islice, product
from operator import itemgetter
from string import ascii_lowercase
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from stonefall.genres import genre_named
from stonefall.genres.stostone.genre import STOSTONE
from stonefall.puzzle.chart import MAX_CREDIT_LENGTH, Chart, ChartError, Clue, is_own_outline
from stonefall.puzzle.groups import borders, groups, passages
from stonefall.puzzle.kinds import validate_clues
from stonefall.puzzle.outline_sizes import MAX_SIZE_LENGTH
from stonefall.puzzle.reshaping import shapeable, units_at
from stonefall.puzzle.tiling import Tiling, reading_order
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.formats.vetting import require_walls_between_neighbours, tiling_within, vetted

FORMAT = 2
_FORMAT_WITHOUT_OUTLINES = 1
"""Is written wherever it will do, so that older releases read the file."""

_Label = Annotated[str, Field(max_length=80)]
_Credit = Annotated[str, Field(max_length=MAX_CREDIT_LENGTH)] | None
_Small = Annotated[int, Field(gt=-(2**31), lt=2**31)]
Coordinate = Annotated[float, Field(ge=-1000, le=1000)]


class _Versioned(BaseModel):
    model_config = ConfigDict(strict=True)

    format: int = Field(ge=1)


class _Clue(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    kind: _Label
    at: _Small
    values: tuple[_Small, ...] = ()


class _OutlineRow(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    y: Coordinate
    x: tuple[Coordinate, ...]


class _ChartFile(_Versioned):
    # A misspelt key would silently give another puzzle.
    model_config = ConfigDict(extra="forbid")

    genre: _Label
    size: Annotated[str, Field(max_length=MAX_SIZE_LENGTH)]
    outline: tuple[_OutlineRow, ...] | None = None
    title: _Credit = None
    author: _Credit = None
    difficulty: _Label | None = None
    teaches: _Label | None = None
    regions: tuple[str, ...] = ()
    walls: tuple[tuple[_Small, _Small], ...] = ()
    clues: tuple[_Clue, ...] = ()
    link: str | None = None


def read_chart_file(text: str, max_cells: int) -> Chart:
    return vetted(*_unvetted(text, max_cells))


def read_unfinished_file(text: str, max_cells: int) -> Chart:
    """Each clue has to make sense only by itself, since walls may yet come between them."""
    chart, tiling = _unvetted(text, max_cells)
    for clues in ((), *zip(chart.clues)):
        vetted(replace(chart, clues=clues), tiling)
    return _with_all_in_place(chart, tiling)


def read_draft_file(text: str, max_cells: int) -> Chart:
    """Each clue and wall needs only a place on the board. A number may be too large for its room."""
    return _with_all_in_place(*_unvetted(text, max_cells))


def _with_all_in_place(chart: Chart, tiling: Tiling) -> Chart:
    genre = genre_named(chart.genre)
    require_walls_between_neighbours(chart, tiling)
    validate_clues(genre.name, genre.kinds, tiling, chart.clues)
    return chart


def _unvetted(text: str, max_cells: int) -> tuple[Chart, Tiling]:
    try:
        version = _Versioned.model_validate_json(text).format
        if version > FORMAT:
            raise ChartError(f"This chart file has format {version}, so it needs a newer Stonefall.")
        file = _ChartFile.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))[:60]
        raise ChartError(f"The chart file is damaged{field and f' at {field!r}'}: {first['msg']}.") from None

    size = file.size if file.outline is None else _size_of(file.genre, file.outline)
    tiling = tiling_within(file.genre, size, max_cells)
    labels = " ".join(file.regions).split()
    if labels and len(labels) != len(tiling.cells):
        raise ChartError(f'"regions" has {len(labels)} labels, but the chart has {len(tiling.cells)} cells.')
    walls = file.walls + (borders(tiling, labels) if labels else ())
    clues = tuple(Clue(clue.kind, clue.at, clue.values) for clue in file.clues)
    chart = Chart(file.genre, size, walls, clues, difficulty=file.difficulty, teaches=file.teaches)
    return chart.credited(file.title, file.author), tiling


def _size_of(genre_id: str, rows: Iterable[_OutlineRow]) -> str:
    genre = genre_named(genre_id)
    boards, centres = shapeable(genre), [(x, row.y) for row in rows for x in row.x]
    boards.lattice.require_count(len(centres))
    return boards.size_of(units_at(genre, centres))


def _outline_rows(chart: Chart) -> list[dict[str, Any]]:
    if not is_own_outline(chart.size):
        return []
    boards = shapeable(genre_named(chart.genre))
    centres = sorted(map(reading_order, map(boards.lattice.centre, boards.outline(chart.size))))
    return [{"y": y, "x": [x for _, x in row]} for y, row in groupby(centres, key=itemgetter(0))]


def link_of(chart: Chart) -> str | None:
    return write_link(chart) if chart.genre == STOSTONE.id else None


def write_chart_line(chart: Chart) -> str:
    return json.dumps(_document(chart), ensure_ascii=False)


def write_chart_file(chart: Chart) -> str:
    """Laid out for people: a row of the board, or a clue, to a line."""

    def laid_out(value: object) -> str:
        if not isinstance(value, list):
            return json.dumps(value, ensure_ascii=False)
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"

    fields = (f'  "{key}": {laid_out(value)}' for key, value in _document(chart).items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def _document(chart: Chart) -> dict[str, Any]:
    tiling = genre_named(chart.genre).tiling(chart.size)
    regions = groups(range(len(tiling.cells)), passages(tiling, chart.walls))
    names = ("".join(name) for length in count(1) for name in product(ascii_lowercase, repeat=length))
    label = {
        cell: name for name, cells in zip(islice(names, len(regions)), regions, strict=True) for cell in cells
    }
    width = max(map(len, label.values()))
    rows = [" ".join(label[cell].ljust(width) for cell in row).rstrip() for row in tiling.rows]
    document = {
        "format": FORMAT if is_own_outline(chart.size) else _FORMAT_WITHOUT_OUTLINES,
        "genre": chart.genre,
        "size": chart.size_name,
        "title": chart.title,
        "author": chart.author,
        "difficulty": chart.difficulty,
        "teaches": chart.teaches,
        "outline": _outline_rows(chart),
        "regions": rows if len(regions) > 1 else [],
        "walls": [[a, b] for a, b in chart.walls if label[a] == label[b]],
        "clues": [{"kind": clue.kind, "at": clue.at, "values": clue.values} for clue in chart.clues],
        "link": link_of(chart),
    }
    return {key: value for key, value in document.items() if value not in (None, [])}
