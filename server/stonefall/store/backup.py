"""A copy of everything, in a file that any arrangement of Redis or Valkey can take back.

A file is a header, records, and their count, which shows it to be whole. A record is a list of commands
that rebuild a piece of one key. Both directions stream, so their memory does not grow with the data.
"""

import asyncio
import functools
import gzip
import zlib
from collections.abc import AsyncIterator, Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import msgpack

from stonefall.store import codec, keys
from stonefall.store.dumping import Record, dump_key
from stonefall.store.errors import StoreError
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.rounds import ARCHIVED, RoundMissing, SealedRounds
from stonefall.store.scanning import scan

Progress = Callable[[int, int | None], None]
"""Takes the count of keys so far, and of all if that is known."""

OnMissing = Callable[[RoundMissing], None]
"""Is told of a round that an archive has lost, and the backup then goes on without it."""

_MAGIC = "stonefall-backup"
_WRITES = ("SET", "HSET", "SADD", "RPUSH", "ZADD", "XADD", "DEL", "PEXPIRE", "PERSIST")
_KEYS_AT_ONCE = 32
_COMMANDS_AT_ONCE = 1000
_BYTES_AT_ONCE = 2**20
# The sweep that follows a restore lists this work again.
_TO_DO = (keys.TO_SEAL, keys.TO_ARCHIVE, keys.TO_FOLDER, keys.SWEPT)


class Backups:
    def __init__(self, pipeline: Pipeline, rounds: SealedRounds) -> None:
        self._pipeline, self._rounds = pipeline, rounds
        self._passing: tuple[str, ...] = (keys.FORMAT, keys.NODES, keys.ERASURES)

    def leave_out(self, *prefixes: str) -> None:
        """For keys that describe the running processes, and would be false after a restore."""
        self._passing += prefixes

    async def write(
        self, path: Path, progress: Progress = lambda *_: None, on_missing: OnMissing | None = None
    ) -> int:
        """Races go on meanwhile. The order makes up for that.

        A result is either due or recorded, and a round is either in its log or sealed.
        A chart is stored before whatever names it, and so is read after.
        """
        fill_in = functools.partial(self._with_moved_rounds, on_missing)
        partial = path.with_name(f"{path.name}.partial")
        partial.touch(mode=0o600)
        key_count = record_count = 0
        try:
            with gzip.open(partial, "wb", compresslevel=3) as file:

                def write(record: Record) -> None:
                    nonlocal record_count
                    file.write(msgpack.packb(record))
                    record_count += 1

                file.write(msgpack.packb([_MAGIC, codec.FORMAT]))
                for part in ("due", "logs", "due", "rest", "own charts", "charts"):
                    async for names in self._keys_of(part):
                        await asyncio.gather(
                            *(dump_key(self._pipeline, key, fill_in, write) for key in names)
                        )
                        key_count += len(names)
                        progress(key_count, None)
                file.write(msgpack.packb(record_count))
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        return key_count

    async def restore(self, path: Path, *, replace: bool, progress: Progress = lambda *_: None) -> int:
        # Read to the end first, so that a damaged file changes nothing.
        total = sum(ends_key for _, ends_key in _records(path))
        await self._clear(replace)
        if self._rounds.home:
            await self._rounds.home.take_into_use()
        calls: list[asyncio.Future[Any]] = []
        done = size = 0
        for record, ends_key in _records(path):
            for command in record:
                if rebuilding := await self._via_archive(command):
                    calls.append(self._pipeline.call(*rebuilding))
                size += sum(len(part) for part in command if isinstance(part, bytes))
                if len(calls) >= _COMMANDS_AT_ONCE or size >= _BYTES_AT_ONCE:
                    await asyncio.gather(*calls)
                    calls, size = [], 0
                    progress(done, total)
            done += ends_key
        await asyncio.gather(*calls)
        for mark in (keys.SWEPT, keys.RETAINED):
            await self._pipeline.call("DEL", mark)
        return total

    async def _keys_of(self, part: str) -> AsyncIterator[list[str]]:
        if part == "due":
            yield [keys.DUE] if await self._pipeline.call("EXISTS", keys.DUE) else []
            return
        patterns = {"logs": keys.room_log("*"), "own charts": "sf:{*}:chart*", "charts": keys.chart("*")}
        async for page in scan(self._pipeline, patterns.get(part, "sf:*")):
            names = [key for key in dict.fromkeys(page) if self._part_of(key) == part]
            for first in range(0, len(names), _KEYS_AT_ONCE):
                yield names[first : first + _KEYS_AT_ONCE]

    def _part_of(self, key: str) -> str | None:
        if key.startswith((*self._passing, *_TO_DO, keys.ARCHIVES)) or ":log:" in key:
            return None
        if key.endswith("}:holders"):
            return None
        if key.startswith(keys.chart("")):
            return "charts"
        if key.startswith("sf:{") and key.endswith(("}:chart", "}:charts")):
            return "own charts"
        return "due" if key == keys.DUE else "logs" if key.endswith("}:log") else "rest"

    async def _clear(self, replace: bool) -> None:
        if not replace:
            async for page in scan(self._pipeline, "sf:{*"):
                if any(key.startswith("sf:{p:") or self._part_of(key) == "logs" for key in page):
                    raise StoreError(
                        "This Redis already holds rooms or players. Pass --replace to delete them."
                    )
        async for page in scan(self._pipeline, "sf:*"):
            await asyncio.gather(
                *(self._pipeline.call("DEL", key) for key in page if not key.startswith(self._passing))
            )
        if replace and (folder := self._rounds.in_folder.archive):
            await folder.delete_all("rounds")

    async def _with_moved_rounds(
        self, on_missing: OnMissing | None, key: str, fields: dict[bytes, bytes]
    ) -> dict[bytes, bytes]:
        """A backup holds the rounds that are outside Redis too."""
        if not key.endswith("}:rounds"):
            return fields
        whole = {}
        for field, value in fields.items():
            try:
                if value not in self._rounds.shelves:
                    whole[field] = value
                elif record := await self._rounds.get(keys.code_in(key), field.decode()):
                    whole[field] = record
            except RoundMissing as missing:
                if on_missing is None:
                    raise
                on_missing(missing)
        return whole

    async def _via_archive(self, command: list[Any]) -> list[Any] | None:
        """Sealed rounds go straight to where they belong, since Redis may have no room for them."""
        name, key, *pairs = command
        if name != "HSET" or not key.endswith("}:rounds"):
            return command
        fields, home = dict(zip(pairs[::2], pairs[1::2], strict=True)), self._rounds.home
        for field, record in fields.items():
            if home and field.isdigit() and record != ARCHIVED:
                await home.put(keys.code_in(key), field.decode(), record)
                fields[field] = home.mark
        # Whether the site that was backed up had an archive says nothing of this one.
        fields.pop(ARCHIVED, None)
        if ARCHIVED in fields.values():
            fields[ARCHIVED] = b""
        return [name, key, *chain(*fields.items())] if fields else None


def _records(path: Path) -> Iterator[tuple[Record, bool]]:
    """Each with whether it is a key's last. In format 1 every key is one record."""
    try:
        with gzip.open(path, "rb") as file:
            records = msgpack.Unpacker(file, max_buffer_size=0, read_size=2**16)
            magic, version = next(records)
            if magic != _MAGIC:
                raise ValueError
            codec.require_known(version)
            for count, record in enumerate(records):
                if record == count:
                    # Reading on makes gzip check its sum.
                    file.read(1)
                    return
                if not all(c[0] in _WRITES and c[1].startswith("sf:") for c in record):
                    raise ValueError
                yield record, version == 1 or record[-1][0] in ("PEXPIRE", "PERSIST")
            raise ValueError
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        StopIteration,
        EOFError,
        zlib.error,
        gzip.BadGzipFile,
    ):
        raise StoreError(f"{path} is not a whole Stonefall backup.") from None
