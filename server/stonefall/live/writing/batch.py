"""A room's waiting requests, decided one after another."""

import time
from collections.abc import Callable, Sequence

from msgspec import Struct

from stonefall.race.apply import apply
from stonefall.race.commands import Command
from stonefall.race.decide import decide
from stonefall.race.events import Event
from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.state.room import Room

Reply = Callable[["Request", Refusal | None], None]
Meter = Callable[[float], None]


class Request(Struct):
    command: Command | None
    """None only asks that the room has caught up with its log."""
    at: int
    reply: Reply | None = None
    """Called once the outcome is stored."""
    meter: Meter | None = None
    """Called with the CPU time of each deciding."""


class Transition(Struct):
    event: Event
    room: Room
    """As the event leaves it."""


class Batch(Struct):
    requests: Sequence[Request]
    verdicts: list[list[Event] | Refusal]
    transitions: list[Transition]


def transitions(room: Room | None, events: Sequence[Event]) -> list[Transition]:
    made = []
    for event in events:
        room = apply(room, event)
        made.append(Transition(event, room))
    return made


def decide_all(room: Room, requests: Sequence[Request], limits: Limits) -> Batch:
    batch = Batch(requests, [], [])
    for request in requests:
        began = time.thread_time() if request.meter else 0
        try:
            events = decide(room, request.command, request.at, limits) if request.command else []
        except Refusal as refusal:
            batch.verdicts.append(refusal)
        else:
            batch.verdicts.append(events)
            for event in events:
                room = apply(room, event)
                batch.transitions.append(Transition(event, room))
        if request.meter:
            request.meter(time.thread_time() - began)
    return batch
