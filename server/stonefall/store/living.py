"""Keeps every write away from a player who has been deleted.

A player's own keys share a Cluster slot with their tombstone, so `write_own` checks and writes in one step.
No step can span a table in another slot. So work that writes about a player there *holds* them first.
A tombstone refuses every new hold, and erasure begins only when the last hold has ended. Until then the
player's own keys still take writes, since those lead erasure to what the holders wrote.

The hold of a process that has died or is cut off runs out. Work that cannot renew its hold is stopped first.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from stonefall.store import keys
from stonefall.store.errors import StoreError, StoreUnavailable
from stonefall.store.functions import call_function
from stonefall.store.redis.pipeline import Argument, Pipeline

HOLD_MS = 20_000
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
    return [keys.tombstone(player), keys.holders(player)]


async def write_own(pipeline: Pipeline, command: str, player: str, part: str, *arguments: Argument) -> bool:
    """Runs a command on one of the player's own keys. False if they are deleted, and nothing was written."""
    on = [*guard_keys(player), keys.player(player, part)]
    is_written = bool(await call_function(pipeline, "write_own", on, command, *arguments))
    pipeline.changed(keys.anything_of(player))
    return is_written


async def is_deleted(pipeline: Pipeline, player: str) -> bool:
    return bool(await pipeline.call("EXISTS", keys.tombstone(player)))


async def is_held(pipeline: Pipeline, player: str) -> bool:
    return bool(await pipeline.call("EXISTS", keys.holders(player)))


@asynccontextmanager
async def holding(pipeline: Pipeline, players: Iterable[str]) -> AsyncIterator[frozenset[str]]:
    """Gives those who are deleted, about whom the block must write nothing. The others' erasure waits.

    A player whom an enclosing block of the same task holds is not asked for again.
    """
    task = asyncio.current_task()
    wanted = [player for player in set(players) if (task, player) not in _HELD]
    if not wanted:
        yield frozenset()
        return
    async with _holds(pipeline, wanted) as deleted:
        held = {(task, player) for player in wanted if player not in deleted}
        _HELD.update(held)
        try:
            yield deleted
        finally:
            _HELD.difference_update(held)


@asynccontextmanager
async def _holds(pipeline: Pipeline, players: list[str]) -> AsyncIterator[frozenset[str]]:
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
            yield frozenset(player for player, is_taken in zip(players, taken, strict=True) if not is_taken)
    except TimeoutError:
        if not limit.expired():
            raise
        raise StoreUnavailable("Redis is not available: it did not answer in time") from None
    finally:
        renewing.cancel()
        with suppress(StoreError):
            await asyncio.gather(*(pipeline.call("SREM", keys.holders(p), holder) for p in players if taken))
