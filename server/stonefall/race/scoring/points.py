"""Points for one round, in a series or in any other table that adds rounds up."""

from bisect import bisect_right
from collections.abc import Mapping


def points_for(times: Mapping[str, float | None]) -> dict[str, int]:
    """A finisher gets a point, and one more for each player who was slower or has no time."""
    finished = sorted(time_ms for time_ms in times.values() if time_ms is not None)
    return {
        player: 0 if time_ms is None else 1 + len(times) - bisect_right(finished, time_ms)
        for player, time_ms in times.items()
    }
