"""Reckoning with dates."""

from collections.abc import Collection, Iterable
from datetime import date, timedelta

from stonefall.race.refusal import Refusal

DAY = timedelta(days=1)
FIRST_DAY = date(1970, 1, 1)


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("bad-message", f"A date is written like 2026-03-31, and not {text[:40]!r}.") from None


def monday_of(day: date) -> date:
    return day - DAY * day.weekday()


def sunday_of(day: date) -> date:
    return monday_of(day) + 6 * DAY


def week_up_to(day: date) -> list[date]:
    return [day - DAY * back for back in range(day.weekday(), -1, -1)]


def month_around(day: date) -> tuple[date, date]:
    """Its first and last days."""
    return day.replace(day=1), (day.replace(day=28) + 4 * DAY).replace(day=1) - DAY


def streak(solved: Collection[date], today: date) -> int:
    """Today is not missed until it is over."""
    last = today if today in solved else today - DAY
    length = 0
    while last in solved:
        last, length = last - DAY, length + 1
    return length


def longest_streak(solved: Iterable[date]) -> int:
    ending_at: dict[date, int] = {}
    for day in sorted(solved):
        ending_at[day] = ending_at.get(day - DAY, 0) + 1
    return max(ending_at.values(), default=0)
