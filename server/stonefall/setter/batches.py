"""Parts a text that holds several charts."""

import re
from itertools import pairwise

from stonefall.setter.formats.puzzlink import find_links

# A line that begins with a quote is inside a chart file, or in a saved file's notes, and may hold any link.
_START = re.compile(
    r'(?P<file>^\{|\{(?=\s*"format"\s*:))|^[ \t]*pzprv3'
    r'|(?P<link>^(?![ \t]*["{]|info:|history:).*(?:://|\?[a-z_]{1,30}/))',
    re.MULTILINE | re.IGNORECASE,
)
_BETWEEN_LINKS = re.compile(r"(?<=[^\s,;])[ \t,;]+(?=https?://)")


def split_charts(text: str) -> list[str]:
    """A text for each link and file, in order, for `read_chart`. A link that is given twice counts once."""
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))
    pieces: dict[str, str] = {}
    for start, after in pairwise([*_START.finditer(text), None]):
        assert start is not None
        piece = text[start.start() : after.start() if after else None].strip()
        if start["file"]:
            piece = piece[: piece.rfind("}") + 1] or piece
        for part in _BETWEEN_LINKS.split(piece) if start["link"] else [piece]:
            links = find_links(part) if start["link"] else []
            if links or not start["link"] or "://" in part:
                pieces.setdefault(
                    links[0].string[links[0].start("genre") :].split()[0] if links else part, part
                )
    return list(pieces.values()) if len(pieces) > 1 else [text]
