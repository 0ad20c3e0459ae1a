"""The one door through which users' charts come in."""

import codecs

from stonefall.puzzle.chart import Chart, ChartError
from stonefall.setter.formats.chart_file import read_chart_file
from stonefall.setter.formats.puzzlink import VariantRules, read_link
from stonefall.setter.formats.pzprv3 import is_saved_file, read_saved_file
from stonefall.setter.formats.vetting import MAX_CELLS

MAX_FILE_BYTES = 64 * 1024


def read_chart(text: str, max_cells: int = MAX_CELLS) -> Chart:
    """Reads any supported format, or raises ChartError."""
    text = text.encode(errors="replace").decode().lstrip("\ufeff").strip()
    if not text:
        raise ChartError("The chart is empty.")
    if text.startswith("{"):
        return read_chart_file(text, max_cells)
    if is_saved_file(text):
        return read_saved_file(text, max_cells)
    return read_link(text, max_cells)


def read_upload(text: str, max_cells: int = MAX_CELLS) -> tuple[Chart, str | None]:
    """The chart, and a warning if its author changed the rules."""
    try:
        return read_chart(text, max_cells), None
    except VariantRules as variant:
        return variant.chart, str(variant)


def decode_text(data: bytes) -> str:
    """A file's text, in the encodings that editors save."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data:
        raise ChartError("This is not a text file.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
