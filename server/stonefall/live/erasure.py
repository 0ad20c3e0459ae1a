"""Takes a player out of a room that they were in, without disturbing anyone who is there."""

import asyncio

from stonefall.live.engine import Engine
from stonefall.live.room import LiveRoom
from stonefall.race.commands import Erase, Leave
from stonefall.race.record.erasure import outcome_without
from stonefall.race.refusal import Refusal
from stonefall.store import keys


async def remove_words(engine: Engine, code: str, player: str, *, leaving: bool = False) -> None:
    """Their name and chat go from the room at once, and from its log as that is shortened."""
    try:
        async with engine.registry.open(code) as room:
            if room.state.solo:
                return
            # In one append, so that they can neither join nor speak in between.
            await asyncio.gather(*([_leave(room, player)] if leaving else []), room.perform(Erase(player)))
    except Refusal as refusal:
        if refusal.code != "not-found":
            raise
    else:
        await engine.sealing.seal(code)
    for outcome in await engine.store.results.of_room(code):
        if (erased := outcome_without(player, outcome)) != outcome:
            await engine.store.results.record(code, erased)


async def _leave(room: LiveRoom, player: str) -> None:
    try:
        await room.perform(Leave(player))
    except Refusal as refusal:
        if refusal.code != "not-joined":
            raise


async def delete_if_solo(engine: Engine, code: str, player: str) -> None:
    """Asks whose it is, because an expired room's code may have gone to another."""
    store = engine.store
    try:
        room = await engine.registry.state_of(code)
        theirs = room.solo is not None and player in room.members
    except Refusal as refusal:
        if refusal.code != "not-found":
            raise
        theirs = await store.rounds.solo_player(code) == player
    if theirs:
        await store.logs.delete(code)
        await store.rounds.delete_solo(code)


async def note_erasure(engine: Engine) -> None:
    """So that the managed Redis rewrites its append-only file, which still has every old write."""
    await engine.store.pipeline.call("INCR", keys.ERASURES)
