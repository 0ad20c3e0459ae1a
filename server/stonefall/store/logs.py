"""Room logs: a Redis Stream a room, an entry a batch of events."""

import hashlib
import secrets
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

from stonefall.race.events import Event
from stonefall.store import keys
from stonefall.store.codec import pack_events, unpack_events
from stonefall.store.errors import StoreUnavailable
from stonefall.store.pipe import Pipe

EMPTY = "0-0"
"""The end of a log that has no entry."""

_PAGE = 500
_SOURCE = files(__package__).joinpath("append.lua").read_text(encoding="utf-8")
# Named after its text, so that two releases can share a Redis during an upgrade.
_APPEND = "stonefall_append_" + hashlib.sha256(_SOURCE.encode()).hexdigest()[:12]
_LIBRARY = f"#!lua name={_APPEND}\n{_SOURCE}\nredis.register_function('{_APPEND}', append)"


class LogRewound(Exception):
    """The entry that a reader last saw is gone: a failover lost it, or the log expired."""


@dataclass(frozen=True, slots=True)
class Entry:
    after: str
    id: str
    batch: bytes

    @classmethod
    def following(cls, after: str, events: Sequence[Event]) -> "Entry":
        """The id is the position and a random number, so no rewound log can grow the same id again."""
        position = int(after.partition("-")[0]) + 1
        return cls(after, f"{position}-{secrets.randbits(48)}", pack_events(events))

    def events(self) -> tuple[Event, ...]:
        return unpack_events(self.batch)


class RoomLogs:
    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe

    async def install(self) -> None:
        await self._pipe.call("FUNCTION", "LOAD", "REPLACE", _LIBRARY)

    async def append(self, code: str, entry: Entry, keep_ms: int) -> bool:
        """False if another writer got there first. Safe to repeat with the same entry."""
        call = ("FCALL", _APPEND, 1, keys.room_log(code), entry.after, entry.id, entry.batch, keep_ms)
        try:
            return bool(await self._pipe.call(*call))
        except StoreUnavailable as error:
            if "Function not found" not in str(error):
                raise
        await self.install()
        return bool(await self._pipe.call(*call))

    async def read(self, code: str, after: str = EMPTY) -> AsyncIterator[Entry]:
        while True:
            page = await self._pipe.call("XRANGE", keys.room_log(code), after, "+", "COUNT", _PAGE)
            if after != EMPTY and (not page or page[0][0].decode() != after):
                raise LogRewound(code)
            for entry_id, fields in page if after == EMPTY else page[1:]:
                entry = Entry(after, entry_id.decode(), fields[b"e"])
                yield entry
                after = entry.id
            if len(page) < _PAGE:
                return
