"""Room logs: a Redis Stream a room, an entry a batch of events."""

import random
from collections.abc import AsyncIterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from stonefall.race.events import Event
from stonefall.store import keys
from stonefall.store.codec import Checkpoint, pack_checkpoint, pack_events, unpack_checkpoint, unpack_events
from stonefall.store.errors import StoreFault
from stonefall.store.functions import call_function, install_functions
from stonefall.store.grouped_calls import GroupedCalls
from stonefall.store.redis.pipeline import Answer, Pipeline

EMPTY = "0-0"
"""The end of a log that has no entry."""

# Ids need only differ, not be secret, and this spares a system call for each append.
_NONCES = random.Random()
_PAGE = 200


class LogRewound(Exception):
    """The entry that a reader last saw is gone: a failover lost it, or the log expired."""


class LogShortened(LogRewound):
    """A checkpoint has taken the place of entries that the reader had not come to. Nothing is lost."""


class Appended(IntEnum):
    NO = 0
    """Another writer got there first."""
    YES = 1
    AFTER_CHECKPOINT = 2


def position_of(entry_id: str) -> int:
    return int(entry_id.partition("-")[0])


def _id_after(after: str) -> str:
    """The position and a random number, so no rewound log can grow the same id again."""
    return f"{position_of(after) + 1}-{_NONCES.getrandbits(48)}"


class Entry(NamedTuple):
    after: str
    id: str
    batch: bytes

    @classmethod
    def following(cls, after: str, events: Sequence[Event]) -> "Entry":
        return cls(after, _id_after(after), pack_events(events))

    def events(self) -> tuple[Event, ...]:
        return unpack_events(self.batch)

    def checkpoint(self) -> Checkpoint | None:
        return unpack_checkpoint(self.batch)


class RoomLogs:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._appends = GroupedCalls(pipeline, "append_quickly")
        self._checks = GroupedCalls(pipeline, "check_tips")

    def append_quickly(self, code: str, entry: Entry, publish: bool, answer: Answer) -> None:
        """`answer` gets 1 if it is stored, 0 if it is not, and an exception if only `append` can tell."""
        self._appends.add(keys.room_log(code), (*entry, b"publish" if publish else b""), answer)

    def check_tip(self, code: str, tip: str, answer: Answer) -> None:
        """`answer` gets 1 if the log ends at `tip`, 0 if it does not, or an exception."""
        self._checks.add(keys.room_log(code), (tip,), answer)

    async def append(self, code: str, entry: Entry, keep_ms: int | None) -> Appended:
        """Safe to repeat with the same entry. With no `keep_ms`, the log is kept for good."""
        log = keys.room_log(code)
        return Appended(await call_function(self._pipeline, "append", log, *entry, keep_ms or 0))

    async def shorten(self, code: str, checkpoint: Checkpoint) -> bool:
        """False if the log no longer ends where the checkpoint does."""
        entry = (checkpoint.after, _id_after(checkpoint.after), pack_checkpoint(checkpoint))
        return bool(await call_function(self._pipeline, "shorten", keys.room_log(code), *entry))

    async def exists(self, code: str) -> bool:
        return bool(await self._pipeline.call("EXISTS", keys.room_log(code)))

    async def delete(self, code: str) -> None:
        await self._pipeline.call("DEL", keys.room_log(code))

    async def install(self) -> None:
        await install_functions(self._pipeline)

    async def read(self, code: str, after: str = EMPTY) -> AsyncIterator[Entry]:
        """From the start, the first entry may be a checkpoint that holds all before it."""
        while True:
            page = await self._page(code, after)
            entries = []
            for entry_id, batch in _past(after, page):
                entries.append(Entry(after, entry_id, batch))
                after = entry_id
            # Showing a stroke acknowledges it, so another writer's must have reached the replicas too.
            if (
                entries
                and self._pipeline.waits_for_replica(keys.room_log(code))
                and not await self.append(code, entries[-1], None)
            ):
                raise LogShortened(code)
            for entry in entries:
                yield entry
            if len(page) < _PAGE:
                return

    async def _page(self, code: str, first: str) -> list[tuple[str, bytes]]:
        log = keys.room_log(code)
        # It can turn from a stream into a string, and back, between any two calls.
        for tries_left in reversed(range(6)):
            try:
                if tries_left % 2:
                    page = await self._pipeline.call("XRANGE", log, first, "+", "COUNT", _PAGE)
                    return [(entry_id.decode(), fields[b"e"]) for entry_id, fields in page]
                entry_id, _, batch = (await self._pipeline.call("GET", log) or b"").partition(b" ")
                return [(entry_id.decode(), batch)] if batch else []
            except StoreFault as fault:
                if "WRONGTYPE" not in str(fault) or not tries_left:
                    raise
        raise AssertionError


def _past(after: str, page: list[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    """The entries that follow `after`, of a page that was read from there."""
    if after == EMPTY:
        return page
    if page and page[0][0] == after:
        return page[1:]
    checkpoint = unpack_checkpoint(page[0][1]) if page else None
    if checkpoint and checkpoint.after == after:
        return page
    raise LogShortened if checkpoint and position_of(checkpoint.after) > position_of(after) else LogRewound
