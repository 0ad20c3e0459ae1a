"""Cuts a log down to what its room still needs."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import structs

from stonefall.race import events as ev
from stonefall.race.record.erasure import event_without, room_without
from stonefall.race.record.sealed import RoundSealer, SealedRound
from stonefall.race.state.room import Room
from stonefall.race.state.snapshot import snapshot_of


@dataclass(frozen=True, slots=True)
class Shortened:
    events: tuple[ev.Event, ...]
    """They give the same room as the whole log, less old outcomes and a finished race's undo history."""
    room: Room
    """As the whole log leaves it."""
    rounds: tuple[SealedRound, ...]
    """Every round that ended in the log."""
    erases: bool
    again_at: int | None
    """Delayed spectators need a finished round's events until then."""


def shortened(log: Iterable[ev.Event], now: int) -> Shortened:
    """Keeps the events from the start of the first round that is still being raced or watched."""
    events, sealer, rounds = list(log), RoundSealer(), []
    starts: list[tuple[int, Room]] = []
    for index, event in enumerate(events):
        if isinstance(event, ev.Started) and sealer.room:
            starts.append((index, sealer.room))
        if sealed := sealer.take(event):
            rounds.append(sealed)
    room = sealer.room
    assert room is not None
    cut, base = next(
        ((index, base) for index, base in starts if _in_use(room, base.round, now)), (len(events), room)
    )
    tail = events[cut:]
    for index, event in enumerate(tail):
        if isinstance(event, ev.Erased):
            base = room_without(event.player, base)
            tail[:index] = [event_without(event.player, earlier) for earlier in tail[:index]]
    base = structs.replace(base, outcomes=tuple(outcome.sealed() for outcome in base.outcomes[-1:]))
    first = ev.Resumed(events[cut - 1].at, snapshot_of(base))
    erases = any(isinstance(event, ev.Erased) for event in events)
    again_at = room.delayed_until if now < room.delayed_until else None
    return Shortened((first, *tail), room, tuple(rounds), erases, again_at)


def _in_use(room: Room, round_number: int, now: int) -> bool:
    outcome = room.outcome(round_number)
    watched = round_number == room.delayed_round and now < room.delayed_until
    return outcome is None or watched or (round_number <= room.delayed_round and now < outcome.shown_at)
