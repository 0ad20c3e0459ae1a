"""A steady allowance of something, such as bytes or the event loop's time."""

import asyncio
import time

# Whoever waits looks again this often, since a deposit may have come back.
_LOOK_AGAIN_S = 0.01


class Budget:
    """A token bucket that can go into debt, since the cost of work is often known only afterwards."""

    __slots__ = ("_burst", "_counted_at", "_left", "_queue", "_rate", "_waiting")

    def __init__(self, per_second: float, burst: float) -> None:
        self._rate, self._burst, self._left = per_second, burst, burst
        self._counted_at = time.monotonic()
        self._queue = asyncio.Lock()
        self._waiting = 0

    def spend(self, amount: float) -> None:
        """A negative amount gives back."""
        now = time.monotonic()
        left = self._left + (now - self._counted_at) * self._rate
        self._left = (left if left < self._burst else self._burst) - amount
        self._counted_at = now

    def spend_if_free(self, amount: float) -> bool:
        """Only if there is no debt, and nobody is waiting."""
        if self._waiting or self._left < 0:
            return False
        self.spend(amount)
        return True

    async def pay(self, amount: float) -> None:
        """Waits, in the order of asking, until there is no debt."""
        if self.spend_if_free(amount):
            return
        self._waiting += 1
        try:
            async with self._queue:
                self.spend(0)
                while self._left < 0:
                    await asyncio.sleep(min(_LOOK_AGAIN_S, 0.001 - self._left / self._rate))
                    self.spend(0)
                self.spend(amount)
        finally:
            self._waiting -= 1
