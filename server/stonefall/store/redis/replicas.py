"""How many replicas must have a write before it counts, so that a failover does not lose it."""

import logging
import time
from collections.abc import Collection, Mapping
from typing import Any

_log = logging.getLogger(__name__)

NO_REPLICA = "Redis has no replica, so a failover now would lose acknowledged strokes."
_GRACE_S = 5
"""A replica whose link has only dropped is back in this time."""


class Replicas:
    def __init__(self, setting: int | None, expected: bool) -> None:
        """With no `setting`, one wherever there is one. Their absence is news only if they are `expected`."""
        self._setting, self._expected = setting, expected
        self._seen_at: dict[object, float] = {}
        """When each primary that is waited for last had one."""
        self._alone: set[object] = set()

    def needed_at(self, node: object) -> int:
        return int(node in self._seen_at) if self._setting is None else self._setting

    def are_missing(self) -> bool:
        return self._expected and bool(self._alone)

    def note(self, node: object, info: Mapping[str, Any]) -> None:
        """Takes a node's INFO. A primary that has been demoted says nothing about its successor."""
        if info.get("role") == "slave":
            return
        missed = self.are_missing()
        if _has_replica(info):
            self._seen_at[node], self._expected = time.monotonic(), True
            self._alone.discard(node)
        elif node not in self._seen_at or time.monotonic() - self._seen_at[node] > _GRACE_S:
            self._seen_at.pop(node, None)
            self._alone.add(node)
        self._tell_if_changed(missed)

    def keep_only(self, primaries: Collection[object]) -> None:
        missed = self.are_missing()
        self._alone.intersection_update(primaries)
        self._tell_if_changed(missed)

    def _tell_if_changed(self, missed: bool) -> None:
        if self.are_missing() and not missed:
            _log.warning("%s %s", NO_REPLICA, "Races wait for one." if self._setting else "Races go on.")
        elif missed and not self.are_missing():
            _log.warning("Redis has a replica again.")


def _has_replica(info: Mapping[str, Any]) -> bool:
    """One that is still loading its first copy could not answer a WAIT."""
    count = info.get("connected_slaves", 0)
    return any(info.get(f"slave{n}", {}).get("state", "online") == "online" for n in range(count))
