"""Redis's clock, read without a round trip."""

import time
from collections import deque

from stonefall.store.redis.pipeline import Pipeline


class RedisClock:
    """Every process stamps with this, so their own wall clocks need not agree."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._samples: deque[tuple[float, float]] = deque(maxlen=8)
        self._offset = 0.0
        self._latest = 0

    def now(self) -> int:
        """Milliseconds since the epoch. It never runs backwards."""
        now = int((time.monotonic() + self._offset) * 1000)
        if now > self._latest:
            self._latest = now
        return self._latest

    async def sync(self) -> None:
        asked = time.monotonic()
        seconds, microseconds = await self._pipeline.call_near("TIME")
        answered = time.monotonic()
        round_trip, offset = answered - asked, seconds + microseconds / 1e6 - (asked + answered) / 2
        # A sample that the old offset cannot explain means that a clock was set, or this machine slept.
        if abs(offset - self._offset) > round_trip + 0.1:
            self._samples.clear()
        self._samples.append((round_trip, offset))
        self._offset = min(self._samples)[1]
