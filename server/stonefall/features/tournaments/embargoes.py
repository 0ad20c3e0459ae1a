"""When a tournament's room has a chart that others may still have to solve. Pure."""

from stonefall.features.tournaments.programme import LONGEST_WINDOW_DAYS
from stonefall.features.tournaments.state import Tournament, Window, phase_of
from stonefall.live.custody import Embargo

_DAY_MS = 86_400_000


def embargo_on(tournament: Tournament, room: str, now: int) -> Embargo | None:
    if window := tournament.heading.window:
        return _in_contest(tournament, window, room) if phase_of(tournament, now) != "finished" else None
    running = tournament.running
    if running is None or running.run is None or all(heat.code != room for heat in running.run.heats):
        return None
    # A heat can start late, after a process has died.
    until = running.run.starts_at + 1000 * running.time_limit_s + _DAY_MS
    return Embargo(until, "The chart and its replays open when every heat of the round has ended.")


def _in_contest(tournament: Tournament, window: Window, room: str) -> Embargo:
    """A spent clock opens nothing, since anyone can enter again under another name."""
    racers = (
        player
        for player, entrant in tournament.entrants.items()
        if entrant.attempt and entrant.presence != "removed" and room in entrant.attempt.rooms.values()
    )
    return Embargo(
        # A host can move the close up to here.
        window.opens_at + LONGEST_WINDOW_DAYS * _DAY_MS + 1000 * window.duration_s,
        f"This room is part of the contest with the code {tournament.code}. "
        "Until the contest is over, each player sees only their own runs, and no chart can be passed on.",
        frozenset(racers),
    )
