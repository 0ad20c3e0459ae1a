"""Rate limits."""

import time
from collections.abc import Hashable


class Throttle:
    """A token bucket: `count` at once, refilled over `seconds`."""

    __slots__ = ("_count", "_counted_at", "_rate", "_tokens")

    def __init__(self, count: int, seconds: float) -> None:
        self._count = count
        self._rate = count / seconds
        self._tokens = float(count)
        self._counted_at = time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        tokens = self._tokens + (now - self._counted_at) * self._rate
        self._tokens = tokens if tokens < self._count else self._count
        self._counted_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True


class Throttles:
    """A throttle for each of the most recent keys, such as addresses."""

    _KEPT = 10_000

    def __init__(self, count: int, seconds: float) -> None:
        self._count, self._seconds = count, seconds
        self._by_key: dict[Hashable, Throttle] = {}

    def allows(self, key: Hashable) -> bool:
        throttle = self._by_key.pop(key, None) or Throttle(self._count, self._seconds)
        self._by_key[key] = throttle
        if len(self._by_key) > self._KEPT:
            del self._by_key[next(iter(self._by_key))]
        return throttle.allows()
