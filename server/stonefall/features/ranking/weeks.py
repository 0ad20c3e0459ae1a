"""A daily's week as one table, which adds up the tables of its days."""

from collections.abc import Sequence
from datetime import date, timedelta

from stonefall.features.ranking.table import Score
from stonefall.race.state.origin import Origin

_DAILIES = ("daily", "variety")
_MOST_MS = 10**12


def days_in_week_of(origin: Origin) -> list[Origin]:
    """From Monday. It is empty for a chart that is no daily."""
    if origin.kind not in _DAILIES:
        return []
    day = date.fromisoformat(origin.key)
    return [Origin(origin.kind, str(day + timedelta(each - day.weekday()))) for each in range(7)]


def week_score(days: Sequence[Score]) -> Score:
    """More days come first, and then less time. Nobody else's result moves it."""
    times = [day.value for day in days if day.value is not None]
    total = sum(times) - len(times) * _MOST_MS if times else None
    return Score(total, lost_a_time=any(day.lost_a_time for day in days))


def days_and_time(score: float) -> tuple[int, int]:
    days, time_ms = divmod(int(score), _MOST_MS)
    return -days, time_ms
