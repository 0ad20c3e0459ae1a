"""A steady allowance of something, such as messages, bytes or the event loop's time."""

import asyncio
import time


class Budget:
    """A token bucket. It can go into debt, since the cost of work is often known only afterwards."""

    __slots__ = ("_burst", "_counted_at", "_left", "_queue", "_rate", "_repaid", "waiting")

    def __init__(self, per_second: float, burst: float) -> None:
        self._rate, self._burst, self._left = per_second, burst, burst
        self._counted_at = time.monotonic()
        self._queue = asyncio.Lock()
        self._repaid: asyncio.Future[None] | None = None
        self.waiting = 0

    def spend(self, amount: float) -> None:
        now = time.monotonic()
        left = self._left + (now - self._counted_at) * self._rate
        self._left = (left if left < self._burst else self._burst) - amount
        self._counted_at = now

    def give_back(self, amount: float) -> None:
        self.spend(-amount)
        if self._repaid and not self._repaid.done():
            self._repaid.set_result(None)

    def allows(self) -> bool:
        """Takes one, if there is a whole one. For what is refused, and not made to wait."""
        self.spend(1)
        if self._left < 0:
            self._left += 1
            return False
        return True

    def spend_if_free(self, amount: float) -> bool:
        """Only if there is no debt, and nobody is waiting."""
        if self.waiting or self._left < 0:
            return False
        self.spend(amount)
        return True

    async def pay(self, amount: float) -> None:
        """Waits, in the order of asking, until there is no debt."""
        if self.spend_if_free(amount):
            return
        self.waiting += 1
        try:
            async with self._queue:
                self.spend(0)
                while self._left < 0:
                    self._repaid = asyncio.get_running_loop().create_future()
                    await asyncio.wait([self._repaid], timeout=0.001 - self._left / self._rate)
                    self.spend(0)
                self.spend(amount)
        finally:
            self.waiting -= 1
