"""Parts a text that holds several charts."""

import re
from collections.abc import Iterator
from itertools import pairwise

from stonefall.setter.formats.puzzlink import find_links

# A line such as `"source": …` is inside a chart file, or in a saved file's notes, and may hold any link.
_START = re.compile(
    r'(?P<file>^\{|\{(?=\s*"format"\s*:))|^[ \t]*pzprv3'
    r'|(?P<link>^(?![ \t]*(?:\{|"\w+"[ \t]*:)|info:|history:)'
    r'(?:(?!\{\s*"format").)*?(?:://|\?[a-z_]{1,30}/))',
    re.MULTILINE | re.IGNORECASE,
)
_BETWEEN_LINKS = re.compile(r"""(?<=[^\s,;|])[ \t,;|]+["']?(?=https?://)|(?<=>)[ \t,;]+(?=<https?://)""")
_SPELLING = re.compile(r"[\w/:.+-]*")


def split_charts(text: str) -> list[str]:
    """A text for each link and file, in order, for `read_chart`. A link that is given twice counts once."""
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))
    pieces: dict[str, str] = {}
    for start, after in pairwise([*_START.finditer(text), None]):
        assert start is not None
        piece = text[start.start() : after.start() if after else None].strip()
        if start["file"]:
            piece = piece[: piece.rfind("}") + 1] or piece
        for spelling, part in _links_in(piece) if start["link"] else [(piece, piece)]:
            pieces.setdefault(spelling, part)
    return list(pieces.values()) if len(pieces) > 1 else [text]


def _links_in(piece: str) -> Iterator[tuple[str, str]]:
    """Each link's spelling and text. One that cannot be read is among them, so that it is refused by name."""
    for part in _BETWEEN_LINKS.split(piece):
        links = sorted(find_links(part), key=re.Match.start)
        if not links and "://" in part:
            yield part, part
        for link, after in pairwise([*links, None]):
            assert link is not None
            own = link.string[link.start("genre") : after.start() if after else None]
            yield _SPELLING.findall(own)[0].rstrip("."), own if len(links) > 1 else part
