"""The last stretch: once a person has finished, the others get a while longer, and not the whole limit."""

from collections.abc import Collection

from stonefall.race import events as ev
from stonefall.race.state.room import Room

_LEAST_MS = 120_000
_LEAST_SHARE_OF_LIMIT = 5


def on_finish(room: Room, now: int) -> list[ev.Event]:
    """For a person's solve that leaves others solving. `room` does not have it yet."""
    return [] if _finishes(room, room.removed) else _stretch_from(now, room, now)


def on_removal(room: Room, player: str, now: int) -> list[ev.Event]:
    """A removed racer's finish hurries nobody. The next finish takes its place, so time is only added."""
    if not (room.race and room.race.stretch_from and room.under_way(now)):
        return []
    first = min(_finishes(room, room.removed | {player}), default=None)
    if first == room.race.stretch_from:
        return []
    later = _stretch_from(first, room, now) if first else []
    return later or [ev.StretchSet(now, None, _time_limit_ends(room))]


def _finishes(room: Room, left_out: Collection[str]) -> list[int]:
    """A computer hurries nobody, since it does not mind waiting."""
    seats = room.race.seats.items() if room.race else ()
    return [seat.solved_at for p, seat in seats if seat.solved_at and not seat.bot and p not in left_out]


def _stretch_from(finish: int, room: Room, now: int) -> list[ev.Event]:
    race, options = room.race, room.options
    if not (race and options.last_stretch) or options.rated or room.managed:
        return []
    # The floors keep a pasted answer from ending everyone's race.
    least = max(_LEAST_MS, options.time_limit_s * 1000 // _LEAST_SHARE_OF_LIMIT)
    # Whoever waits out a head start still gets all of it.
    begins = max(finish, *map(race.start_of, race.seats))
    deadline = begins + max(least, finish - race.starts_at)
    return [ev.StretchSet(now, finish, deadline)] if deadline < _time_limit_ends(room) else []


def _time_limit_ends(room: Room) -> int:
    assert room.race is not None
    return room.race.starts_at + room.options.time_limit_s * 1000
