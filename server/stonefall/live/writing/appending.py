"""How events get into a room's log, and which of them need none of it but the write."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import groupby

from stonefall import metrics
from stonefall.live.afterwards.sealing import ABANDONED_MS
from stonefall.live.context import Context
from stonefall.live.writing.batch import Transition
from stonefall.race.events import MOVES, Joined
from stonefall.race.state.room import Room
from stonefall.store.errors import StoreUnavailable
from stonefall.store.logs import Appended, Entry, position_of

_SHORTEN_EVERY = 1000


def can_go_quickly(context: Context, tip: str, made: Sequence[Transition]) -> bool:
    """Whether `append` would do nothing but store them, and renew the log's expiry."""
    for transition in made:
        kind = type(transition.event)
        if kind not in MOVES or kind in context.hooks.by_event:
            return False
    return bool(made) and (position_of(tip) + 1) % _SHORTEN_EVERY != 0


def entry_of(tip: str, made: Sequence[Transition]) -> Entry:
    return Entry.following(tip, [transition.event for transition in made])


async def append(
    context: Context,
    entry: Entry,
    made: Sequence[Transition],
    wait_for_store: Callable[[], Awaitable[None]] | None = None,
) -> bool:
    """Runs the events' hooks, and stores their entry. False if another writer got there first.

    With `wait_for_store`, an append that meets an outage is tried until it is answered.
    """
    # Hooks run first, so a process that dies right after the append leaves nothing undone.
    await _run_hooks(context, made)
    room, began = made[-1].room, time.perf_counter()
    while True:
        try:
            stored = await context.store.logs.append(room.code, entry, context.keep_ms(room))
            break
        except StoreUnavailable:
            if wait_for_store is None:
                raise
            # The write may have landed. Only the very same entry can be tried again safely.
            await wait_for_store()
    metrics.COMMIT_SECONDS.observe(time.perf_counter() - began)
    if stored and (stored == Appended.AFTER_CHECKPOINT or position_of(entry.id) % _SHORTEN_EVERY == 0):
        await _list_for_shortening(context, room, made[-1].event.at)
    return bool(stored)


async def _run_hooks(context: Context, made: Sequence[Transition]) -> None:
    for kind, alike in groupby(made, lambda each: type(each.event)):
        if (hook := context.hooks.by_event.get(kind)) is None:
            continue
        if kind is Joined:
            # A heat opens with all its racers. In turn, each of them would wait for an fsync of their own.
            await asyncio.gather(*(hook.run(each.event, each.room) for each in alike))
        else:
            for each in alike:
                await hook.run(each.event, each.room)


async def _list_for_shortening(context: Context, room: Room, now: int) -> None:
    """If this is lost, the log only stays longer than it need be."""
    running = room.under_way(now)
    # A race is sealed when it ends, which a solo game may never do.
    if room.solo or not running:
        with suppress(StoreUnavailable):
            await context.store.to_seal.add(
                room.code, now + (ABANDONED_MS if running else context.seal_after_ms)
            )
