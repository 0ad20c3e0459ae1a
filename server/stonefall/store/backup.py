"""A copy of everything, in a file that any arrangement of Redis or Valkey can take back."""

import asyncio
import gzip
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import msgpack

from stonefall.store import codec, keys
from stonefall.store.errors import StoreError
from stonefall.store.redis.pipeline import Pipeline

_MAGIC = "stonefall-backup"
_READ: dict[str, tuple[str | int, ...]] = {
    "string": ("GET",),
    "hash": ("HGETALL",),
    "set": ("SMEMBERS",),
    "list": ("LRANGE", 0, -1),
    "zset": ("ZRANGE", 0, -1, "WITHSCORES"),
    "stream": ("XRANGE", "-", "+"),
}
_WRITES = ("SET", "HSET", "SADD", "RPUSH", "ZADD", "XADD", "PEXPIRE")
_AT_ONCE = 200

_Commands = list[list[Any]]


class Backups:
    """A file is a header, the commands that rebuild each key, and a count that shows it to be whole."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._passing: tuple[str, ...] = (keys.FORMAT, keys.NODES)

    def leave_out(self, *prefixes: str) -> None:
        """For keys that describe the running processes, and would be false after a restore."""
        self._passing += prefixes

    async def write(self, path: Path) -> int:
        """Races go on meanwhile. The order makes up for that: a result is either due or recorded."""
        partial = path.with_name(f"{path.name}.partial")
        partial.touch(mode=0o600)
        count = 0
        with gzip.open(partial, "wb") as file:
            file.write(msgpack.packb([_MAGIC, codec.FORMAT]))
            for part in ("due", "logs", "due", "rest"):
                names = [key for key in await self._keys() if _part_of(key) == part]
                for first in range(0, len(names), _AT_ONCE):
                    for commands in await asyncio.gather(*map(self._dump, names[first : first + _AT_ONCE])):
                        file.write(msgpack.packb(commands))
                count += len(names)
            file.write(msgpack.packb(count))
        partial.replace(path)
        return count

    async def restore(self, path: Path, *, replace: bool) -> int:
        # Read to the end first, so that a damaged file changes nothing.
        count = sum(1 for _ in _records(path))
        present = await self._keys()
        if not replace and any(key.startswith("sf:{p:") or _part_of(key) == "logs" for key in present):
            raise StoreError("This Redis already holds rooms or players. Pass --replace to delete them.")
        await asyncio.gather(*(self._pipeline.call("DEL", key) for key in present))
        calls: list[asyncio.Future[Any]] = []
        for command in chain.from_iterable(_records(path)):
            calls.append(self._pipeline.call(*command))
            if len(calls) >= 10 * _AT_ONCE:
                await asyncio.gather(*calls)
                calls.clear()
        await asyncio.gather(*calls)
        return count

    async def _keys(self) -> list[str]:
        found: set[bytes] = set()
        for node in self._pipeline.topology.primaries():
            cursor = None
            while cursor != 0:
                cursor, page = await self._pipeline.call_on(
                    node, "SCAN", cursor or 0, "MATCH", "sf:*", "COUNT", 5000
                )
                found.update(page)
        return sorted(key for key in map(bytes.decode, found) if not key.startswith(self._passing))

    async def _dump(self, key: str) -> _Commands:
        kind = (await self._pipeline.call("TYPE", key)).decode()
        if kind not in _READ:
            return []
        read, *arguments = _READ[kind]
        value, ttl_ms = await asyncio.gather(
            self._pipeline.call(str(read), key, *arguments), self._pipeline.call("PTTL", key)
        )
        return (
            _rebuilding(key, kind, value) + ([["PEXPIRE", key, ttl_ms]] if ttl_ms > 0 else [])
            if value
            else []
        )


def _part_of(key: str) -> str | None:
    if ":log:" in key:
        return None
    return "due" if key == keys.DUE else "logs" if key.endswith("}:log") else "rest"


def _rebuilding(key: str, kind: str, value: Any) -> _Commands:
    if kind == "stream":
        return [["XADD", key, entry_id, *chain(*fields.items())] for entry_id, fields in value]
    if kind == "zset":
        pairs = value if isinstance(value[0], list | tuple) else zip(value[::2], value[1::2], strict=True)
        return [["ZADD", key, *chain(*((score, member) for member, score in pairs))]]
    if kind == "hash":
        return [["HSET", key, *chain(*value.items())]]
    return (
        [["SET", key, value]] if kind == "string" else [["SADD" if kind == "set" else "RPUSH", key, *value]]
    )


def _records(path: Path) -> Iterator[_Commands]:
    try:
        with gzip.open(path, "rb") as file:
            records = msgpack.Unpacker(file, max_buffer_size=0)
            magic, version = next(records)
            if magic != _MAGIC:
                raise ValueError
            codec.require_known(version)
            for count, record in enumerate(records):
                if record == count:
                    # Reading on makes gzip check its sum.
                    file.read()
                    return
                if not all(c[0] in _WRITES and c[1].startswith("sf:") for c in record):
                    raise ValueError
                yield record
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
