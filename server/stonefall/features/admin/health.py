"""The state of storage, and what about it needs an operator."""

from collections.abc import Iterator, Mapping
from typing import Any

from stonefall.features.admin.bodies import StorageHealth
from stonefall.store import keys
from stonefall.store.archive import ArchiveUnavailable
from stonefall.store.errors import StoreError
from stonefall.store.redis.eviction import NEARLY_FULL, eviction_danger
from stonefall.store.redis.replicas import NO_REPLICA
from stonefall.store.store import NO_APPEND_ONLY_FILE, Store

_LATE_MS = 120_000
_WORK = {
    keys.DUE: "Races to settle",
    keys.TO_SEAL: "Rooms to seal",
    keys.TO_ARCHIVE: "Rounds to archive",
    keys.TO_FOLDER: "Rounds to move to the data folder",
}


async def storage_health(store: Store) -> StorageHealth:
    pipeline, late = store.pipeline, store.clock.now() - _LATE_MS
    nodes = await store.infos()
    warnings = [warning for info in nodes for warning in warnings_about(info)]
    if pipeline.replicas.are_missing():
        warnings.append(NO_REPLICA)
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
    if info.get("maxmemory") and info["used_memory"] > NEARLY_FULL * info["maxmemory"]:
        yield "Redis has used over 85% of its memory. Give it more, or set an archive."
    if danger := eviction_danger(info):
        yield danger
    if info.get("aof_enabled") == 0:
        yield NO_APPEND_ONLY_FILE
    if "err" in (info.get("aof_last_write_status"), info.get("aof_last_bgrewrite_status")):
        yield "Redis could not write its append-only file. Its disk may be full."
