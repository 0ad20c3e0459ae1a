"""The one way in which events get into a room's log."""

import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from stonefall import metrics
from stonefall.live.context import Context
from stonefall.live.sealing import ABANDONED_MS
from stonefall.race.apply import apply
from stonefall.race.events import Event
from stonefall.race.state.room import Room
from stonefall.store.errors import StoreUnavailable
from stonefall.store.logs import Appended, Entry, position_of

_SHORTEN_EVERY = 1000


class Transition(NamedTuple):
    event: Event
    room: Room
    """As the event leaves it."""


def transitions(room: Room | None, events: Sequence[Event]) -> list[Transition]:
    made = []
    for event in events:
        room = apply(room, event)
        made.append(Transition(event, room))
    return made


async def append(
    context: Context,
    tip: str,
    batch: Sequence[Transition],
    wait_for_store: Callable[[], Awaitable[None]] | None = None,
) -> str | None:
    """Gives the log's new end, or None if another writer got there first.

    The event's hooks run first, so a process that dies right after the append leaves
    nothing undone. With `wait_for_store`, an append that meets an outage is tried until it is answered.
    """
    for event, room in batch:
        if hook := context.hooks.by_event.get(type(event)):
            await hook.run(event, room)
    room, entry = batch[-1].room, Entry.following(tip, [event for event, _ in batch])
    began = time.perf_counter()
    while True:
        try:
            stored = await context.store.logs.append(room.code, entry, context.keep_ms(room))
        except StoreUnavailable:
            if wait_for_store is None:
                raise
            # The write may have landed. Only the very same entry can be tried again safely.
            await wait_for_store()
        else:
            metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
            break
    if stored and (stored == Appended.AFTER_CHECKPOINT or position_of(entry.id) % _SHORTEN_EVERY == 0):
        await _list_for_shortening(context, room, batch[-1].event.at)
    return entry.id if stored else None


async def _list_for_shortening(context: Context, room: Room, now: int) -> None:
    """If this is lost, the log only stays longer than it need be."""
    running = room.under_way(now)
    # A race is sealed when it ends, which a solo game may never do.
    if room.solo or not running:
        with suppress(StoreUnavailable):
            await context.store.to_seal.add(
                room.code, now + (ABANDONED_MS if running else context.seal_after_ms)
            )
