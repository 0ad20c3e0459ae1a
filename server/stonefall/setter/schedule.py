"""Which kind of chart each day's challenge is."""

from datetime import date

from stonefall.genres import MAIN_GENRE

_WEEK = (
    ("6x6", "easy"),
    ("8x8", "easy"),
    ("6x6", "medium"),
    ("8x6", "medium"),
    ("8x8", "medium"),
    ("8x8", "hard"),
    ("10x10", "hard"),
)


def daily_order(day: date) -> tuple[str, str, str]:
    """Genre, size and difficulty."""
    return MAIN_GENRE.id, *_WEEK[day.weekday()]
