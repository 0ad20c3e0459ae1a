"""Makes a socket wait until its address can afford the next message.

A command is decided later, in a batch with those of other sockets, so it has to be paid for before it is
submitted. A price is in seconds of a slow core.
"""

import time
from collections.abc import Callable
from typing import TypeVar

from stonefall.budgets.budget import Budget
from stonefall.budgets.clients import Client

_Result = TypeVar("_Result")

_MOST_LIGHT_S = 600e-6
_LOCAL_FREE_PER_SECOND = 4


class Pacer:
    __slots__ = ("_free", "client", "waited_s")

    def __init__(self, client: Client) -> None:
        self.client = client
        self.waited_s = 0.0
        # A load test has more ordinary play than one address may.
        self._free = Budget(_LOCAL_FREE_PER_SECOND, 2 * _LOCAL_FREE_PER_SECOND) if client.is_local else None

    def pay_at_once(self, price: float) -> bool:
        """The way of an ordinary stroke. If it fails, `pay` must follow."""
        if price > _MOST_LIGHT_S:
            return False
        return (self._free is not None and self._free.allows()) or self.client.light_messages.spend_if_free(
            price
        )

    async def pay(self, price: float) -> Callable[[float], None] | None:
        """A high price is only a deposit. For one, gives what to call with the time that deciding took."""
        began, is_light = time.monotonic(), price <= _MOST_LIGHT_S
        budget = self.client.light_messages if is_light else self.client.heavy_messages
        await budget.pay(price)
        self.waited_s += time.monotonic() - began
        deposit = price - _MOST_LIGHT_S

        def settle(deciding_s: float) -> None:
            nonlocal deposit
            # Storing the outcome and telling of it cost about as much again.
            budget.give_back(deposit - 2 * deciding_s)
            deposit = 0

        return None if is_light else settle

    async def pay_for_leaving(self, price_of_news: float) -> None:
        if price_of_news > _MOST_LIGHT_S:
            await self.client.heavy_messages.pay(price_of_news / 2)

    async def read_large(self, size: int, decode: Callable[[], _Result]) -> _Result:
        began = time.monotonic()
        await self.client.bytes.pay(size)
        await self.client.heavy_messages.pay(0)
        self.waited_s += time.monotonic() - began
        began = time.thread_time()
        try:
            return decode()
        finally:
            self.client.heavy_messages.spend(time.thread_time() - began)
