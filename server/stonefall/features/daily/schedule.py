"""The two dailies, and which kind of chart each has on a day."""

from datetime import date
from typing import Literal

from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.puzzle.chart import Chart
from stonefall.race.picks import fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin
from stonefall.race.state.pick import Billing, Order

Track = Literal["daily", "variety"]
"""The main genre's daily, and the one that rotates through the others."""
TRACKS: tuple[Track, ...] = ("daily", "variety")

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


def daily_order(day: date, track: Track = "daily") -> Order:
    if track == "daily":
        return Order(MAIN_GENRE.id, *_WEEK[day.weekday()])
    others = [genre for genre in GENRES.values() if genre is not MAIN_GENRE]
    genre = others[day.toordinal() % len(others)]
    return Order(genre.id, genre.default_size, "medium" if day.weekday() >= _SATURDAY else "easy")


def daily_billing(track: Track, day: date, chart: Chart | None) -> Billing:
    """A day that has no chart yet is billed as the kind that it will get."""
    return fixed_pick("fresh", chart).billing if chart else Billing("fresh", *daily_order(day, track))


def track_for(chart: Chart) -> Track:
    return "daily" if chart.genre == MAIN_GENRE.id else "variety"


def require_fit_for(track: Track, chart: Chart) -> None:
    if chart.answer is None:
        raise Refusal("bad-chart", "This chart has more than one solution, and a daily needs exactly one.")
    if track != track_for(chart):
        raise Refusal(
            "bad-chart", f"The daily is for {MAIN_GENRE.name}, and the variety daily is for the other genres."
        )


def origin_of(track: Track, day: date) -> Origin:
    return Origin(track, day.isoformat())


def daily_of(origin: Origin | None) -> tuple[Track, date] | None:
    """Which daily a room is an attempt at, if any."""
    for track in TRACKS:
        if origin and origin.kind == track:
            return track, date.fromisoformat(origin.key)
    return None
