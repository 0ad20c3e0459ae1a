"""Warns of a Redis that would delete data to make room."""

import logging
import math
import time

from stonefall.store.redis.pipeline import Pipeline

_log = logging.getLogger(__name__)

_CHECK_EVERY_S = 60


class EvictionWatch:
    """It looks again now and then, since a new primary has settings of its own."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._evicting: set[str] = set()
        self._checked_at = -math.inf

    async def check(self) -> None:
        if time.monotonic() - self._checked_at < _CHECK_EVERY_S:
            return
        # From INFO, because most hosts forbid CONFIG.
        policies = {
            (await self._pipeline.call_on(node, "INFO", "memory")).get("maxmemory_policy")
            for node in self._pipeline.topology.primaries()
        } - {"noeviction", None}
        for policy in policies - self._evicting:
            _log.warning(
                "Redis's maxmemory-policy is %s, so when full it deletes races and players. Set noeviction.",
                policy,
            )
        self._evicting, self._checked_at = policies, time.monotonic()
