"""The editor's jobs that solve nothing. They are in one module, so that one worker serves them all."""

import gzip
from functools import lru_cache

from stonefall.puzzle.chart import Chart, ChartError
from stonefall.setter.easel import easel_for
from stonefall.setter.formats.chart_file import link_of, write_chart_file
from stonefall.setter.formats.svg import write_svg
from stonefall.setter.reading import read_upload


@lru_cache(maxsize=64)
def packed_easel(genre: str, size: str, max_cells: int) -> bytes:
    return gzip.compress(easel_for(genre, size, max_cells).model_dump_json().encode(), compresslevel=5)


def opened(text: str, max_cells: int) -> tuple[Chart, str | None]:
    return read_upload(text, max_cells)


def exported(text: str, form: str, max_cells: int) -> str:
    chart, _ = read_upload(text, max_cells)
    if form == "link":
        if (link := link_of(chart)) is None:
            raise ChartError("puzz.link has no link for this chart.")
        return link
    return write_svg(chart) if form == "svg" else write_chart_file(chart)
