"""The state of storage, and what about it needs an operator."""

import asyncio
from collections.abc import Iterator, Mapping
from typing import Any

from stonefall.features.admin.bodies import StorageHealth
from stonefall.store import keys
from stonefall.store.archive import ArchiveUnavailable
from stonefall.store.errors import StoreError
from stonefall.store.store import Store

_LATE_MS = 120_000
_NEARLY_FULL = 0.85
_WORK = {
    keys.DUE: "Races to settle",
    keys.TO_SEAL: "Rooms to seal",
    keys.TO_ARCHIVE: "Rounds to archive",
    keys.TO_FOLDER: "Rounds to move to the data folder",
}


async def storage_health(store: Store) -> StorageHealth:
    pipeline, late = store.pipeline, store.clock.now() - _LATE_MS
    nodes = await asyncio.gather(*(pipeline.call_on(node, "INFO") for node in pipeline.topology.primaries()))
    warnings = [warning for info in nodes for warning in warnings_about(info)]
    try:
        await store.ping()
    except StoreError:
        warnings.append("Redis is not taking writes, so races are waiting.")
    for shelf in store.rounds.shelves.values():
        try:
            await shelf.check()
        except ArchiveUnavailable as error:
            warnings.append(str(error))
    for key, work in _WORK.items():
        if count := await pipeline.call("ZCOUNT", key, 0, late):
            warnings.append(f"{work} that are over two minutes late: {count}.")
    return StorageHealth(
        warnings=tuple(dict.fromkeys(warnings)),
        used_bytes=sum(info["used_memory"] for info in nodes),
        most_bytes=sum(info.get("maxmemory", 0) for info in nodes) or None,
        primaries=len(nodes),
        replicas=sum(info.get("connected_slaves", 0) for info in nodes),
        processes=await pipeline.call("ZCARD", keys.NODES),
        has_archive=store.rounds.home is not None,
    )


def warnings_about(info: Mapping[str, Any]) -> Iterator[str]:
    """Takes one Redis's INFO. A hosted one may leave fields out."""
    if info.get("maxmemory") and info["used_memory"] > _NEARLY_FULL * info["maxmemory"]:
        yield "Redis has used over 85% of its memory. Give it more, or set an archive."
    if info.get("maxmemory_policy", "noeviction") != "noeviction":
        yield "When Redis is full, it deletes races and players. Set maxmemory-policy to noeviction."
    if info.get("aof_enabled") == 0:
        yield "Redis has no append-only file, so a crash loses recent results. Set appendonly to yes."
    if "err" in (info.get("aof_last_write_status"), info.get("aof_last_bgrewrite_status")):
        yield "Redis could not write its append-only file. Its disk may be full."
