"""Which kind of chart each day's challenges are."""

from datetime import date

from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.setter.tracks import Track

_WEEK = (
    ("6x6", "easy"),
    ("8x8", "easy"),
    ("6x6", "medium"),
    ("8x6", "medium"),
    ("8x8", "medium"),
    ("8x8", "hard"),
    ("10x10", "hard"),
)
_SATURDAY = 5


def daily_order(day: date, track: Track = "daily") -> tuple[str, str, str]:
    """Genre, size and difficulty."""
    if track == "daily":
        return MAIN_GENRE.id, *_WEEK[day.weekday()]
    others = [genre for genre in GENRES.values() if genre is not MAIN_GENRE]
    genre = others[day.toordinal() % len(others)]
    return genre.id, genre.default_size, "medium" if day.weekday() >= _SATURDAY else "easy"
