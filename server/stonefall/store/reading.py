"""Reads many values at once, for lists."""

import asyncio
from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

import msgspec

from stonefall.store.codec import require_known
from stonefall.store.errors import StoreFault
from stonefall.store.redis.pipeline import Pipeline

_Value = TypeVar("_Value")
_ARRAY = b"\xdd"
"""MessagePack's sign for an array whose length follows in four bytes."""
_VERSIONS = msgspec.msgpack.Decoder(list[tuple[int, msgspec.Raw]])


class Unpacker(Generic[_Value]):
    """For what `pack_value` wrote. It skips the fields that `kind` lacks, without building them."""

    def __init__(self, kind: type[_Value]) -> None:
        self._decoder = msgspec.msgpack.Decoder(list[tuple[int, kind]], strict=False)  # type: ignore[valid-type]

    def all(self, packed: Collection[bytes]) -> list[_Value]:
        joined = b"".join([_ARRAY, len(packed).to_bytes(4), *packed])
        try:
            found = self._decoder.decode(joined)
        except msgspec.ValidationError:
            require_known(max(version for version, _ in _VERSIONS.decode(joined)))
            raise
        require_known(max([version for version, _ in found], default=0))
        return [value for _, value in found]


async def get_each(pipeline: Pipeline, keys: Sequence[str]) -> list[bytes | None]:
    """In one command, except on a Cluster, where a command cannot span slots."""
    if keys and not pipeline.topology.has_slots:
        try:
            return list(await pipeline.call("MGET", *keys))
        except StoreFault as error:
            # A Cluster of one node can be reached by a plain URL.
            if "CROSSSLOT" not in str(error):
                raise
    return await ask_each(pipeline, (("GET", key) for key in keys))


async def ask_each(pipeline: Pipeline, commands: Iterable[tuple[Any, ...]]) -> list[Any]:
    """Each is a command and its key, as for `call`. They share one future, which costs less."""
    asked, done = list(commands), asyncio.Event()
    replies: list[Any] = [None] * len(asked)
    left = len(asked)

    def take(index: int, reply: Any) -> None:
        nonlocal left
        replies[index], left = reply, left - 1
        if not left:
            done.set()

    for index, command in enumerate(asked):
        pipeline.send(pipeline.topology.client_for(command[1]), command, partial(take, index))
    if asked:
        await done.wait()
    for reply in replies:
        if isinstance(reply, Exception):
            raise reply
    return replies
