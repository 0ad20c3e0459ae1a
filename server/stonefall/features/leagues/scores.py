"""Each table's order as one number, of which the lowest is best."""

from collections.abc import Collection

_MOST_MS = 10**12
_MOST_RACES = 10**7


def week_score(times_ms: Collection[int]) -> int | None:
    """More days come first, and then less time. Nobody else's result moves it."""
    return sum(times_ms) - len(times_ms) * _MOST_MS if times_ms else None


def days_and_time(score: int) -> tuple[int, int]:
    days, time_ms = divmod(score, _MOST_MS)
    return -days, time_ms


def rating_score(rating: int, races: int) -> int:
    """Of two equal ratings, the one that rests on more races comes first."""
    return -(rating * _MOST_RACES + races)


def rating_and_races(score: int) -> tuple[int, int]:
    return divmod(-score, _MOST_RACES)
