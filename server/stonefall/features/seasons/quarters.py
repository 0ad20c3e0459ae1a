"""A season is the weeks whose Mondays fall in one calendar quarter. It is known by the first. Pure."""

from datetime import date
from functools import lru_cache

from stonefall.features.daily.calendar import DAY, monday_of

WEEK = 7 * DAY


def season_of(day: date) -> date:
    monday = monday_of(day)
    return monday_of(date(monday.year, monday.month - (monday.month - 1) % 3, 1) + 6 * DAY)


def season_after(season: date) -> date:
    return season_of(season + 14 * WEEK)


def seasons_before(season: date, founded: date, most: int) -> list[date]:
    """The latest first, back to the one in which the group was founded."""
    found = list[date]()
    while founded < season and len(found) < most:
        found.append(season := season_of(season - WEEK))
    return found


@lru_cache(maxsize=256)
def mondays(first: date, end: date) -> tuple[date, ...]:
    """From one Monday to just before another."""
    return tuple(first + WEEK * number for number in range((end - first) // WEEK))
