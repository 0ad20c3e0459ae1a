"""Room logs: a Redis Stream a room, an entry a batch of events."""

import asyncio
import hashlib
import random
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from importlib.resources import files
from typing import NamedTuple

from stonefall.race.events import Event
from stonefall.store import keys
from stonefall.store.codec import pack_events, unpack_events
from stonefall.store.errors import StoreFault, StoreUnavailable
from stonefall.store.redis.pipeline import Argument, Pipeline

EMPTY = "0-0"
"""The end of a log that has no entry."""

# Ids need only differ, not be secret, and this spares a system call for each append.
_NONCES = random.Random()
_PAGE = 500
_REWRITE_TRIES = 20
_COPY_LIFE_MS = 600_000
_REPEAT_LIFE_MS = 24 * 3600 * 1000
_SOURCE = files(__package__).joinpath("logs.lua").read_text(encoding="utf-8")
# Named after its text, so that two releases can share a Redis during an upgrade.
_NAME = "stonefall_" + hashlib.sha256(_SOURCE.encode()).hexdigest()[:12]
_LIBRARY = f"#!lua name={_NAME}\n{_SOURCE}" + "".join(
    f"\nredis.register_function('{_NAME}_{function}', {function})" for function in ("append", "swap")
)


class LogRewound(Exception):
    """The entry that a reader last saw is gone: a failover lost it, or the log expired."""


class Entry(NamedTuple):
    after: str
    id: str
    batch: bytes

    @classmethod
    def following(cls, after: str, events: Sequence[Event]) -> "Entry":
        """The id is the position and a random number, so no rewound log can grow the same id again."""
        position = int(after.partition("-")[0]) + 1
        return cls(after, f"{position}-{_NONCES.getrandbits(48)}", pack_events(events))

    def events(self) -> tuple[Event, ...]:
        return unpack_events(self.batch)


class RoomLogs:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def append(self, code: str, entry: Entry, keep_ms: int) -> bool:
        """False if another writer got there first. Safe to repeat with the same entry."""
        return await self._call("append", 1, keys.room_log(code), entry.after, entry.id, entry.batch, keep_ms)

    async def rewrite(self, code: str, change: Callable[[Event], Event]) -> None:
        """The entries get new ids, so every process that has the room open reads it afresh."""
        log = keys.room_log(code)
        for _ in range(_REWRITE_TRIES):
            copy, tip, copied = f"{log}:{secrets.token_hex(6)}", EMPTY, EMPTY
            entries = [entry async for entry in self.read(code)]
            writes = []
            for entry in entries:
                new = Entry.following(copied, [change(event) for event in entry.events()])
                writes.append(self._call("append", 1, copy, copied, new.id, new.batch, _COPY_LIFE_MS))
                tip, copied = entry.id, new.id
            # The pipeline keeps the order in which calls are made.
            if not entries or (
                all(await asyncio.gather(*writes)) and await self._call("swap", 2, log, copy, tip)
            ):
                return
        raise StoreUnavailable(f"Room {code} is too busy to be rewritten now.")

    async def exists(self, code: str) -> bool:
        return bool(await self._pipeline.call("EXISTS", keys.room_log(code)))

    async def delete(self, code: str) -> None:
        await self._pipeline.call("DEL", keys.room_log(code))

    async def _call(self, function: str, key_count: int, key: str, *arguments: Argument) -> bool:
        call = ("FCALL", f"{_NAME}_{function}", key_count, key, *arguments)
        try:
            return bool(await self._pipeline.call_near(*call, key=key))
        except StoreFault as error:
            if "Function not found" not in str(error):
                raise
        await self.install()
        return bool(await self._pipeline.call_near(*call, key=key))

    async def install(self) -> None:
        nodes = self._pipeline.topology.primaries()
        await asyncio.gather(
            *(self._pipeline.call_on(node, "FUNCTION", "LOAD", "REPLACE", _LIBRARY) for node in nodes)
        )

    async def read(self, code: str, after: str = EMPTY) -> AsyncIterator[Entry]:
        while True:
            page = await self._pipeline.call("XRANGE", keys.room_log(code), after, "+", "COUNT", _PAGE)
            if after != EMPTY and (not page or page[0][0].decode() != after):
                raise LogRewound(code)
            entries = []
            for entry_id, fields in page if after == EMPTY else page[1:]:
                entries.append(Entry(after, entry_id.decode(), fields[b"e"]))
                after = entries[-1].id
            # Showing a stroke acknowledges it, so another writer's must have reached the replicas too.
            if (
                entries
                and self._pipeline.wait_replicas
                and not await self.append(code, entries[-1], _REPEAT_LIFE_MS)
            ):
                raise LogRewound(code)
            for entry in entries:
                yield entry
            if len(page) < _PAGE:
                return
