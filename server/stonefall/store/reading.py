"""Reads many values at once, for lists."""

import asyncio
from collections.abc import Collection, Sequence
from typing import Generic, TypeVar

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
    return list(await asyncio.gather(*(pipeline.call("GET", key) for key in keys)))
