"""The one place where a request waits for its address's budget."""

from collections.abc import Callable
from functools import partial

from stonefall.budgets.budget import Budget

_CROWDING_S = 250e-6
_FADING = 0.9
_MOST_EXPECTED_S = 0.025


class Door:
    """Lets an address's requests in, in order, while it has no debt.

    A request costs nothing until it runs, and cannot be stopped then, so each leaves a deposit: as much as
    the dearest of the last few cost, and a little for each that is inside. So dear requests run one by one.
    Time pays a deposit off, so those that only wait, as for a worker, do not shut the others out.
    """

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._inside = 0
        self._dearest_s = 0.0

    async def enter(self) -> Callable[[float], None]:
        """Gives what to call at the end, with what the request has cost."""
        await self._budget.pay(0)
        self._inside += 1
        deposit = self._dearest_s + _CROWDING_S * self._inside
        self._budget.spend(deposit)
        return partial(self._leave, deposit)

    def _leave(self, deposit: float, cost_s: float) -> None:
        self._inside -= 1
        self._dearest_s = max(min(cost_s, _MOST_EXPECTED_S), _FADING * self._dearest_s)
        self._budget.give_back(deposit)
