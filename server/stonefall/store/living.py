"""Keeps every write away from a player who has been deleted.

A player's own keys share a Cluster slot with their tombstone, so `write_own` checks and writes in one step.
No step can span a table in another slot. So work that writes about a player there *holds* them first.
A tombstone refuses every new hold, and erasure begins only when the last hold has ended. Until then the
player's own keys still take writes, since those lead erasure to what the holders wrote.

The hold of a process that has died or is cut off runs out. Work that cannot renew its hold is stopped first.

A player who is merged into another takes no new hold either, and the merge waits in the same way. Holds and
writes then go to that other profile.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from stonefall.store import keys
from stonefall.store.errors import StoreError, StoreUnavailable
from stonefall.store.functions import call_function
from stonefall.store.reading import get_each
from stonefall.store.redis.pipeline import Argument, Pipeline

HOLD_MS = 20_000
_MERGED = -1
_TRUSTED_S = 15
_RENEW_EVERY_S = 3
_HELD: set[tuple[object, str]] = set()
"""Each task with each player whom it holds."""


class PlayerDeleted(Exception):
    """Raised by a hook before an append, to refuse what that player has asked of the room."""

    def __init__(self, player: str) -> None:
        super().__init__("This profile has been deleted.")
        self.player = player


def guard_keys(player: str) -> list[str]:
    """The first keys of each function that writes for a player."""
    return [keys.tombstone(player), keys.holders(player), keys.player(player, keys.MERGED_INTO)]


async def write_own(pipeline: Pipeline, command: str, player: str, part: str, *arguments: Argument) -> bool:
    """Runs a command on one of the player's own keys. False if they are deleted, and nothing was written."""
    on = [*guard_keys(player), keys.player(player, part)]
    reply = await call_function(pipeline, "write_own", on, command, *arguments)
    if reply == _MERGED:
        return await write_own(pipeline, command, await _profile_of(pipeline, player), part, *arguments)
    pipeline.changed(keys.anything_of(player))
    return bool(reply)


async def is_deleted(pipeline: Pipeline, player: str) -> bool:
    return bool(await pipeline.call("EXISTS", keys.tombstone(player)))


async def is_held(pipeline: Pipeline, player: str) -> bool:
    return bool(await pipeline.call("EXISTS", keys.holders(player)))


async def present_id(pipeline: Pipeline, player: str) -> str:
    """The profile that they have been merged into, or else their own id."""
    path = [player]
    while found := await pipeline.call("GET", keys.player(path[-1], keys.MERGED_INTO)):
        # Of two who were merged into each other at the same moment, everyone picks the same.
        if (into := found.decode()) in path:
            return min(path[path.index(into) :])
        path.append(into)
    return path[-1]


async def present_ids(pipeline: Pipeline, players: Iterable[str]) -> dict[str, str]:
    ids = list(dict.fromkeys(players))
    found = await get_each(pipeline, [keys.player(player, keys.MERGED_INTO) for player in ids])
    return {
        player: await present_id(pipeline, player) if is_merged else player
        for player, is_merged in zip(ids, found, strict=True)
    }


async def earlier_ids(pipeline: Pipeline, player: str) -> list[str]:
    """Those that have been merged into this one."""
    return sorted(map(bytes.decode, await pipeline.call("SMEMBERS", keys.player(player, keys.EARLIER_IDS))))


@asynccontextmanager
async def holding(pipeline: Pipeline, players: Iterable[str]) -> AsyncIterator[frozenset[str]]:
    """Gives those who are deleted, about whom the block must write nothing. The others' erasure waits."""
    asked = frozenset(players)
    async with holding_present(pipeline, asked) as present:
        yield asked.difference(present)


@asynccontextmanager
async def holding_present(pipeline: Pipeline, players: Iterable[str]) -> AsyncIterator[dict[str, str]]:
    """Gives the present id of each who is not deleted. It stays so for as long as the block lasts.

    A player whom an enclosing block of the same task holds is not asked for again.
    """
    task, asked = asyncio.current_task(), set(players)
    present = {player: player for player in asked if (task, player) in _HELD}
    async with AsyncExitStack() as stack:
        wanted = list(asked.difference(present))
        replies = await stack.enter_async_context(_holds(pipeline, wanted)) if wanted else {}
        present |= (taken := {player: player for player, reply in replies.items() if reply > 0})
        _HELD.update(held := {(task, player) for player in taken})
        stack.callback(_HELD.difference_update, held)
        if merged := [player for player, reply in replies.items() if reply == _MERGED]:
            profiles = {player: await _profile_of(pipeline, player) for player in merged}
            living = await stack.enter_async_context(holding_present(pipeline, profiles.values()))
            present |= {player: living[into] for player, into in profiles.items() if into in living}
        yield present


async def _profile_of(pipeline: Pipeline, merged: str) -> str:
    """If the pointers run in a circle, the one that stays loses its own."""
    profile = await present_id(pipeline, merged)
    if profile == merged:
        await pipeline.call("DEL", keys.player(merged, keys.MERGED_INTO))
    return profile


@asynccontextmanager
async def _holds(pipeline: Pipeline, players: list[str]) -> AsyncIterator[dict[str, int]]:
    holder, loop = secrets.token_hex(8), asyncio.get_running_loop()

    async def renew() -> None:
        while True:
            until = loop.time() + _TRUSTED_S
            with suppress(StoreError):
                await asyncio.gather(*(pipeline.call("PEXPIRE", keys.holders(p), HOLD_MS) for p in players))
                if not limit.expired():
                    limit.reschedule(until)
            await asyncio.sleep(_RENEW_EVERY_S)

    renewing: asyncio.Handle | asyncio.Task[None]

    def start_renewing() -> None:
        nonlocal renewing
        renewing = asyncio.create_task(renew())

    limit = asyncio.timeout(_TRUSTED_S)
    # Most holds end long before they need a task.
    renewing = loop.call_later(_RENEW_EVERY_S, start_renewing)
    taken = []
    try:
        async with limit:
            taken = await asyncio.gather(
                *(call_function(pipeline, "hold", guard_keys(p), holder, HOLD_MS) for p in players)
            )
            yield dict(zip(players, taken, strict=True))
    except TimeoutError:
        if not limit.expired():
            raise
        raise StoreUnavailable("Redis is not available: it did not answer in time") from None
    finally:
        renewing.cancel()
        with suppress(StoreError):
            await asyncio.gather(*(pipeline.call("SREM", keys.holders(p), holder) for p in players if taken))
