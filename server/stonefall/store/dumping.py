"""One key as the commands that rebuild it, read a page at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from itertools import chain
from typing import Any

from stonefall.store.errors import StoreError, StoreFault
from stonefall.store.redis.pipeline import Pipeline

Record = list[list[Any]]
FillIn = Callable[[str, dict[bytes, bytes]], Awaitable[dict[bytes, bytes]]]
"""Takes a key and some of its hash's fields, and gives those with what is kept outside Redis."""

_PAGE = 200
_TRIES = 20


class _Changed(Exception):
    """A log was shortened while it was being read."""


async def dump_key(pipeline: Pipeline, key: str, fill_in: FillIn, write: Callable[[Record], None]) -> None:
    """Writing a key twice is harmless, so one that changes its form meanwhile is simply begun again."""
    for _ in range(_TRIES):
        kind, ttl_ms = await asyncio.gather(pipeline.call("TYPE", key), pipeline.call("PTTL", key))
        try:
            async for record in _pieces(pipeline, key, kind.decode(), fill_in):
                write(record)
        except _Changed:
            continue
        except StoreFault as fault:
            if "WRONGTYPE" not in str(fault):
                raise
        else:
            return write([["PEXPIRE", key, ttl_ms] if ttl_ms >= 0 else ["PERSIST", key]])
    raise StoreError(f"{key} kept changing while it was copied. Try again.")


async def _pieces(pipeline: Pipeline, key: str, kind: str, fill_in: FillIn) -> AsyncIterator[Record]:
    if kind == "string" and (value := await pipeline.call("GET", key)) is not None:
        yield [["SET", key, value]]
    elif kind == "list" and (items := await pipeline.call("LRANGE", key, 0, -1)):
        yield [["DEL", key], ["RPUSH", key, *items]]
    elif kind == "stream":
        yield [["DEL", key]]
        async for page in _stream_pages(pipeline, key):
            yield [["XADD", key, entry_id, *chain(*fields.items())] for entry_id, fields in page]
    elif kind in ("hash", "set", "zset"):
        async for page in _scan_pages(pipeline, key, kind):
            if kind == "hash":
                if fields := await fill_in(key, page):
                    yield [["HSET", key, *chain(*fields.items())]]
            elif kind == "set":
                yield [["SADD", key, *page]]
            else:
                yield [["ZADD", key, *chain(*((score, member) for member, score in page))]]


async def _stream_pages(pipeline: Pipeline, key: str) -> AsyncIterator[list[Any]]:
    last = None
    while True:
        page = await pipeline.call("XRANGE", key, last or "-", "+", "COUNT", _PAGE)
        if last and (not page or page[0][0] != last):
            raise _Changed
        if new := page[1:] if last else page:
            yield new
        if len(page) < _PAGE:
            return
        last = page[-1][0]


async def _scan_pages(pipeline: Pipeline, key: str, kind: str) -> AsyncIterator[Any]:
    cursor = None
    while cursor != 0:
        cursor, page = await pipeline.call(f"{kind[0].upper()}SCAN", key, cursor or 0, "COUNT", _PAGE)
        if page:
            yield page
