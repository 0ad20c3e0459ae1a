"""Sto-stone charts as puzz.link links. A link holds the whole chart, so nothing is ever fetched."""

import html
import re
from collections.abc import Iterator
from itertools import accumulate, groupby, zip_longest
from urllib.parse import unquote

from stonefall.genres.stostone.board import GENRE_ID, NUMBER, dimensions, layout_of
from stonefall.puzzle.chart import Chart, ChartError, Clue
from stonefall.puzzle.tiling import Pair
from stonefall.setter.formats.vetting import tiling_within, vetted

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_RUN = 20
_MOST_WRAPPED_LINES = 60

_LINK = re.compile(
    r"(?:^|[?&=\s<(\[\"'`])(?P<genre>[a-z][a-z0-9-]{1,30})(?:_edit|_play)?/"
    r"(?:v:[^/\s]{0,40}/)?(?:[a-z]{1,3}/)?"
    r"(?P<width>[0-9]{1,6})/(?P<height>[0-9]{1,6})(?:/|$)"
)
# It follows the genre in an ordinary link, and may come first in one that holds a saved file.
_VARIANT = re.compile(rf"{GENRE_ID}(?:_edit|_play)?/v:[^/\s]{{0,40}}/|\bv:[^/\s]{{0,40}}/pzprv3")
_PENPA = re.compile(r"penpa[\w+-]*/|[?#&]m=(?:edit|solve)&p=")
_BODY = re.compile(r"[0-9a-z.+-]*")
_LINE_BREAK = re.compile(r"[ \t]*[\r\n][\s>]*")
_ENTRY = re.compile(r"[0-9a-z.]|-[0-9a-f]{2}|\+[0-9a-f]{3}")


class VariantRules(ChartError):
    """The chart is readable, but its author changed the rules."""

    def __init__(self, chart: Chart) -> None:
        super().__init__("The author marked this chart as a variant, so it may need rules that are not here.")
        self.chart = chart


def write_link(chart: Chart) -> str:
    width, height = dimensions(chart.size)
    walled = set(chart.walls)
    body = ""
    for sides in wall_places(width, height):
        bits = "".join("1" if side in walled else "0" for side in sides)
        body += "".join(_DIGITS[int(bits[i : i + 5].ljust(5, "0"), 2)] for i in range(0, len(bits), 5))

    layout = layout_of(chart)
    clue_in = {layout.region_of[clue.at]: clue for clue in chart.clues}
    for numbered, run in groupby(range(len(layout.regions)), key=clue_in.__contains__):
        if numbered:
            body += "".join(_write_number(clue_in[region]) for region in run)
        else:
            full_runs, rest = divmod(len(list(run)), _LONGEST_RUN)
            body += "z" * full_runs + (_DIGITS[15 + rest] if rest else "")
    return f"https://puzz.link/p?{GENRE_ID}/{width}/{height}/{body}"


def find_links(text: str) -> list[re.Match[str]]:
    """The different Sto-stone links in `text`, whatever a chat or mail program did to them."""
    links = [link for link in _LINK.finditer(unmangled(text).lower()) if link["genre"] == GENRE_ID]
    # Mail and Markdown give a link twice, and may shorten the one that is shown.
    spelt = {_spelling(link): link for link in reversed(links)}
    in_order = sorted(spelt)
    return [
        spelt[one]
        for one, after in zip_longest(in_order, in_order[1:], fillvalue="")
        if not after.startswith(one)
    ]


def read_link(link: re.Match[str], max_cells: int) -> Chart:
    size = f"{int(link['width'])}x{int(link['height'])}"
    tiling = tiling_within(GENRE_ID, size, max_cells)
    return vetted(_read_body(size, list(accumulate(_wrapped_parts(link.string, link.end())))), tiling)


def why_no_link(text: str) -> str:
    text = unmangled(text).lower()
    if _PENPA.search(text):
        return "This is a Penpa+ link, which holds a drawing and no rules. Use the chart's puzz.link link."
    if link := _LINK.search(text):
        return f"This link is for another genre, {link['genre']}. Only Sto-stone links are read."
    if re.search(rf"{GENRE_ID}(_edit|_play)?/", text):
        return "The link is cut off before its width and height."
    return f"This is neither a chart file nor a link such as puzz.link/p?{GENRE_ID}/6/6/…."


def is_variant(text: str) -> bool:
    """Whether a link in `text` says that its author changed the rules."""
    return _VARIANT.search(unmangled(text).lower()) is not None


def unmangled(text: str) -> str:
    """Undoes soft line breaks, escapes (redirectors nest them) and invisible characters."""
    text = re.sub(r"=\r?\n", "", text)
    for _ in range(3):
        text = unquote(re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text))
    return re.sub("[\u00ad\u200b-\u200f\u2060\ufeff\\\\]", "", text)


def wall_places(width: int, height: int) -> tuple[list[Pair], list[Pair]]:
    """Where walls can stand, in the order of links and saved files: left-right, then up-down."""
    cells = range(width * height)
    return (
        [(cell, cell + 1) for cell in cells if cell % width < width - 1],
        [(cell, cell + width) for cell in cells[:-width]],
    )


def _spelling(link: re.Match[str]) -> str:
    return f"{link['width']}/{link['height']}/{next(_wrapped_parts(link.string, link.end())).rstrip('.')}"


def _write_number(clue: Clue) -> str:
    if not clue.values:
        return "."
    (number,) = clue.values
    return f"{number:x}" if number < 16 else f"-{number:02x}" if number < 256 else f"+{number:03x}"


def _wrapped_parts(text: str, position: int) -> Iterator[str]:
    """The body, then the first word of each following line for as long as they could continue it."""
    for _ in range(_MOST_WRAPPED_LINES):
        part = _BODY.match(text, position)
        assert part is not None
        yield part[0]
        gap = _LINE_BREAK.match(text, part.end())
        if not gap:
            return
        position = gap.end()


def _read_body(size: str, bodies: list[str]) -> Chart:
    """Takes the first of `bodies` that has an entry for every room, or else the first with all its walls."""
    places = wall_places(*dimensions(size))
    lengths = [(len(sides) + 4) // 5 for sides in places]
    needed = sum(lengths)
    whole = [body for body in bodies if len(body) >= needed]
    if not whole:
        raise ChartError(
            f"The link is cut off: a {size} chart needs {needed} characters for its walls, "
            f"and this one has {len(bodies[0])}."
        )
    walls = (
        *_read_walls(whole[0][: lengths[0]], places[0]),
        *_read_walls(whole[0][lengths[0] : needed], places[1]),
    )
    firsts = [region.cells[0] for region in layout_of(Chart(GENRE_ID, size, walls)).regions]
    body = next((body for body in whole if _covers(body[needed:], len(firsts))), whole[0])
    entries = _read_entries(body[needed:].rstrip("-"))
    if any(entries[len(firsts) :]):
        raise ChartError(f"The link is damaged: it has more numbers than its {len(firsts)} rooms can hold.")
    clues = (
        Clue(NUMBER, cell, values)
        for cell, values in zip(firsts, entries, strict=False)
        if values is not None
    )
    return Chart(GENRE_ID, size, walls, tuple(clues))


def _read_walls(digits: str, sides: list[Pair]) -> list[Pair]:
    if stray := re.search("[^0-9a-v]", digits):
        raise ChartError(f"The link is cut off or damaged: {stray[0]!r} cannot stand among its walls.")
    bits = "".join(f"{int(digit, 32):05b}" for digit in digits)
    return [side for side, bit in zip(sides, bits, strict=False) if bit == "1"]


def _covers(text: str, rooms: int) -> bool:
    try:
        entries = _read_entries(text)
    except ChartError:
        return False
    # One more "?" is the full stop of the sentence around the link.
    return len(entries) >= rooms and entries[rooms:] in ([], [()])


def _read_entries(text: str) -> list[tuple[int, ...] | None]:
    """For each room: its clue's values, or None if it has no clue."""
    entries: list[tuple[int, ...] | None] = []
    position = 0
    while position < len(text):
        match = _ENTRY.match(text, position)
        if not match:
            raise ChartError(f"The link is cut off in the middle of a number, at {text[position:][:4]!r}.")
        entry, position = match[0], match.end()
        if entry == ".":
            entries.append(())
        elif entry >= "g":
            entries += [None] * (_DIGITS.index(entry) - 15)
        else:
            entries.append((int(entry.lstrip("+-"), 16),))
    return entries
