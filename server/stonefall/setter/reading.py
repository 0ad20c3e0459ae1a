"""The one door through which users' charts come in."""

import json
import re
from contextlib import suppress

import chardet

from stonefall.puzzle.chart import Chart, ChartError
from stonefall.setter.formats.chart_file import read_chart_file
from stonefall.setter.formats.play_link import PLAY_LINK, read_play_link
from stonefall.setter.formats.puzzlink import VariantRules, find_links, is_variant, read_link, why_no_link
from stonefall.setter.formats.pzprv3 import author_in, read_saved_files
from stonefall.setter.formats.vetting import MAX_CELLS

MAX_FILE_BYTES = 64 * 1024
_NOTES = re.compile(r"^(?:info|history):\s*[{\[]", re.MULTILINE)
_CHART_FILE = re.compile(r'\{\s*"format"\s*:')


def read_chart(text: str, max_cells: int = MAX_CELLS) -> Chart:
    """Reads any supported format, or raises ChartError."""
    text = text.encode(errors="replace").decode().lstrip("\ufeff").strip()
    if not text:
        raise ChartError("The chart is empty.")
    if text.startswith("{"):
        return read_chart_file(text, max_cells)
    # What follows a saved file's grids is its history and its author's notes, which may hold any link.
    pasted = _NOTES.split(text)[0]
    files, around = _cut_out_chart_files(pasted)
    found = [read_chart_file(file, max_cells) for file in files]
    found += read_saved_files(around, max_cells)
    if len(carrying := {link[0]: link for link in PLAY_LINK.finditer(around)}) == 1:
        found.append(read_play_link(carrying.popitem()[1], max_cells))
    if len(links := find_links(around)) == 1:
        found.append(read_link(links.pop(), max_cells))
    # Of copies of one chart the first is kept, since only a chart file has a title.
    charts = list({chart.fingerprint(): chart for chart in reversed(found)}.values())
    if (count := len(charts) + len(links) + len(carrying)) > 1:
        raise ChartError(f"There are {count} different charts here. Give one at a time.")
    if not charts:
        raise ChartError(why_no_link(text))
    chart = charts.pop().credited(None, author_in(text))
    if is_variant(pasted):
        raise VariantRules(chart)
    return chart


def _cut_out_chart_files(text: str) -> tuple[list[str], str]:
    """The whole chart files within a message, such as in a chat's code block, and the text around them."""
    files = []
    with suppress(ValueError, RecursionError):
        while start := _CHART_FILE.search(text):
            _, end = json.JSONDecoder().raw_decode(text, start.start())
            files.append(text[start.start() : end])
            text = f"{text[: start.start()]}\n{text[end:]}"
    return files, text


def read_upload(text: str, max_cells: int = MAX_CELLS) -> tuple[Chart, str | None]:
    """The chart, and a warning if its author changed the rules."""
    try:
        return read_chart(text, max_cells), None
    except VariantRules as variant:
        return variant.chart, str(variant)


def decode_text(data: bytes) -> str:
    """A file's text, in the encodings that editors save."""
    encoding = chardet.detect(data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)[
        "encoding"
    ]
    if encoding is None:
        raise ChartError("This is not a text file.")
    return data.decode(encoding, errors="replace")
