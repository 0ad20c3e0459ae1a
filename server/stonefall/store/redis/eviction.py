"""Knows a Redis that would delete data to make room. It reads INFO, because most hosts forbid CONFIG."""

import logging
from collections.abc import Mapping
from typing import Any

_log = logging.getLogger(__name__)

NEARLY_FULL = 0.85


def eviction_danger(info: Mapping[str, Any]) -> str | None:
    """The volatile policies count too: lobbies and tickets expire, as does all else under a limit."""
    policy = info.get("maxmemory_policy", "noeviction")
    if policy == "noeviction":
        return None
    return (
        f"Redis's maxmemory-policy is {policy}, so when full it deletes races and players. "
        "Run `redis-cli CONFIG SET maxmemory-policy noeviction` and then `redis-cli CONFIG REWRITE` "
        "on every node, or choose noeviction in your host's settings."
    )


class EvictionWatch:
    """A policy can change under a running server, and a new primary has one of its own."""

    def __init__(self) -> None:
        self.guarding = False
        """Off until the server has started, and for a backup, which is the way out of such a Redis."""
        self._told: dict[object, str | None] = {}

    def reason_to_stop(self, node: object, info: Mapping[str, Any]) -> str | None:
        """Races go on while there is room, and stop before their writes could push anything out."""
        danger = eviction_danger(info) if self.guarding else None
        if danger and danger != self._told.get(node):
            _log.error("%s", danger)
        self._told[node] = danger
        # A host that hides its limit may be at it.
        limit = info.get("maxmemory")
        return danger if limit is None or 0 < NEARLY_FULL * limit < info.get("used_memory", limit) else None
