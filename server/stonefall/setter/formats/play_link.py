"""A link that carries a whole chart, short enough for a QR code. Such links are printed, so they must last.

After `/play#` come the genre, a dot, and the rest of the chart's file, packed by zlib, in base64url. It has
no title, author or grade. Each kind of clue is two lists: the steps from place to place, and the values.
"""

import base64
import json
import re
import zlib
from itertools import accumulate, groupby, pairwise
from operator import attrgetter

from stonefall.puzzle.chart import Chart, ChartError
from stonefall.setter.formats.chart_file import read_chart_file, write_chart_line

PLAY_LINK = re.compile(r"/play(?:#|%23)([a-z_-]{1,40})\.([\w-]+)", re.ASCII)
_LEFT_OUT = ("genre", "outline", "difficulty", "teaches", "link")
_USUAL = b'"walls":[[small","{"format":1,"size":"","regions":["a a a b b b"],"clues":{"number":[['
"""Deflate's preset dictionary. It must never change."""
_MOST_BYTES = 256 * 1024


def write_play_link(site: str, chart: Chart) -> str:
    file = {k: v for k, v in json.loads(write_chart_line(chart.uncredited())).items() if k not in _LEFT_OUT}
    file |= {"size": chart.size, "clues": {}}
    for kind, alike in groupby(chart.clues, attrgetter("kind")):
        clues = list(alike)
        steps = [after - before for before, after in pairwise([0, *(clue.at for clue in clues)])]
        file["clues"][kind] = [steps, [clue.values for clue in clues]]
    packer = zlib.compressobj(9, zdict=_USUAL)
    packed = packer.compress(json.dumps(file, separators=(",", ":")).encode()) + packer.flush()
    return f"{site.rstrip('/')}/play#{chart.genre}.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"


def read_play_link(link: re.Match[str], max_cells: int) -> Chart:
    unpacker = zlib.decompressobj(zdict=_USUAL)
    try:
        packed = base64.urlsafe_b64decode(link[2] + "==")
        file = json.loads(unpacker.decompress(packed, _MOST_BYTES))
        if not unpacker.eof:
            raise ValueError
        clues = [
            {"kind": kind, "at": at, "values": values}
            for kind, (steps, all_values) in file["clues"].items()
            for at, values in zip(accumulate(map(int, steps)), all_values, strict=True)
        ]
        text = json.dumps(file | {"genre": link[1], "clues": clues})
    except (ValueError, zlib.error, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise ChartError("This link is damaged or cut short, so its chart cannot be read.") from None
    return read_chart_file(text, max_cells)
