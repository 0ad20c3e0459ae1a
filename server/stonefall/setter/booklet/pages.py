"""A booklet as the data that `booklet.typ` lays out: words, pictures and QR codes."""

import unicodedata
from functools import cache
from urllib.parse import urlsplit

import segno

from stonefall.genres import genre_named
from stonefall.puzzle.figure import Figure
from stonefall.puzzle.primer import primer_of
from stonefall.puzzle.steps import GRADES
from stonefall.setter import solving
from stonefall.setter.booklet.contents import LONGEST_IN_QR, Booklet, Entry
from stonefall.setter.booklet.fonts import BUILT_IN_FAMILY
from stonefall.setter.formats.svg import Font, picture_of

Data = dict[str, object]

_DIGITS = Font(BUILT_IN_FAMILY, scale=1.1)


def pages_of(booklet: Booklet) -> Data:
    charts = [entry.chart for entry in booklet.entries]
    genres = list(dict.fromkeys(chart.genre for chart in charts))
    authors = list(dict.fromkeys(chart.author for chart in charts))
    return {
        "paper": {"a4": "a4", "letter": "us-letter"}[booklet.paper],
        "title": _words(booklet.heading),
        "author": _words(booklet.author or (authors[0] if len(authors) == 1 else None)),
        "link": _link(booklet.link),
        "genres": {genre: _rules(genre) for genre in genres},
        "charts": [_chart(entry) for entry in booklet.entries],
    }


@cache
def _rules(genre_id: str) -> Data:
    genre = genre_named(genre_id)
    primer = primer_of(genre)
    return {
        "name": genre.name,
        "rules": genre.rules,
        "credit": genre.credit,
        "example": _picture(Figure("An example", primer.example.chart, ())),
        "solved": _picture(Figure("Its solution", primer.example.chart, primer.example.marks)),
        "figures": [_picture(figure) for figure in primer.figures],
    }


def _chart(entry: Entry) -> Data:
    chart = entry.chart
    return {
        "genre": chart.genre,
        "title": _words(chart.title),
        "author": _words(chart.author),
        "grade": chart.difficulty,
        "pips": [GRADES.index(chart.difficulty) + 1, len(GRADES)] if chart.difficulty in GRADES else None,
        "has_several": chart.answer is None,
        "link": _link(entry.link),
        "board": _picture(Figure("", chart, ())),
        "solution": _picture(Figure("", chart, chart.answer or solving.solve(chart)[0])),
    }


def _picture(figure: Figure) -> Data:
    return picture_of(figure, _DIGITS)._asdict() | {"caption": figure.caption}


def _words(text: str | None) -> Data | None:
    """It runs in the direction of its first letter."""
    if not text:
        return None
    first = next((way for sign in text if (way := unicodedata.bidirectional(sign)) in ("L", "R", "AL")), "L")
    return {"text": text, "is_rtl": first != "L"}


def _link(url: str | None) -> Data | None:
    if url is None:
        return None
    parts = urlsplit(url)
    # Nobody types an address that carries a chart.
    shown = parts.netloc + ("" if parts.query or parts.fragment else parts.path)
    link: Data = {"url": url, "shown": shown, "qr": None}
    if len(url.encode()) <= LONGEST_IN_QR:
        # To choose the best mask would take longer than all the rest of the page.
        code = segno.make(url, micro=False, mask=2)
        svg = code.svg_inline(border=0, omitsize=True).replace(
            "<svg", '<svg xmlns="http://www.w3.org/2000/svg"'
        )
        link["qr"] = {"svg": svg, "modules": len(code.matrix)}
    return link
