"""Stonefall's own chart file: JSON, for every genre. docs/charts.md describes it."""

import json
from itertools import count, islice, product
from string import ascii_lowercase
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from stonefall.genres import genre_named
from stonefall.genres.stostone.genre import STOSTONE
from stonefall.puzzle.chart import MAX_CREDIT_LENGTH, Chart, ChartError, Clue
from stonefall.puzzle.groups import borders, groups, passages
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.formats.vetting import tiling_within, vetted

FORMAT = 1

_Label = Annotated[str, Field(max_length=80)]
_Credit = Annotated[str, Field(max_length=MAX_CREDIT_LENGTH)] | None
_Small = Annotated[int, Field(gt=-(2**31), lt=2**31)]


class _Versioned(BaseModel):
    model_config = ConfigDict(strict=True)

    format: int = Field(ge=1)


class _Clue(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    kind: _Label
    at: _Small
    values: tuple[_Small, ...] = ()


class _ChartFile(_Versioned):
    # A misspelt key would silently give another puzzle.
    model_config = ConfigDict(extra="forbid")

    genre: _Label
    size: _Label
    title: _Credit = None
    author: _Credit = None
    difficulty: _Label | None = None
    teaches: _Label | None = None
    regions: tuple[str, ...] = ()
    walls: tuple[tuple[_Small, _Small], ...] = ()
    clues: tuple[_Clue, ...] = ()
    link: str | None = None


def read_chart_file(text: str, max_cells: int) -> Chart:
    try:
        version = _Versioned.model_validate_json(text).format
        if version > FORMAT:
            raise ChartError(f"This chart file has format {version}, so it needs a newer Stonefall.")
        file = _ChartFile.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))[:60]
        raise ChartError(f"The chart file is damaged{field and f' at {field!r}'}: {first['msg']}.") from None

    tiling = tiling_within(file.genre, file.size, max_cells)
    labels = " ".join(file.regions).split()
    if labels and len(labels) != len(tiling.cells):
        raise ChartError(f'"regions" has {len(labels)} labels, but the chart has {len(tiling.cells)} cells.')
    walls = file.walls + (borders(tiling, labels) if labels else ())
    clues = tuple(Clue(clue.kind, clue.at, clue.values) for clue in file.clues)
    chart = Chart(file.genre, file.size, walls, clues, difficulty=file.difficulty, teaches=file.teaches)
    return vetted(chart.credited(file.title, file.author), tiling)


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
        "format": FORMAT,
        "genre": chart.genre,
        "size": chart.size,
        "title": chart.title,
        "author": chart.author,
        "difficulty": chart.difficulty,
        "teaches": chart.teaches,
        "regions": rows if len(regions) > 1 else [],
        "walls": [[a, b] for a, b in chart.walls if label[a] == label[b]],
        "clues": [{"kind": clue.kind, "at": clue.at, "values": clue.values} for clue in chart.clues],
        "link": link_of(chart),
    }
    return {key: value for key, value in document.items() if value not in (None, [])}
