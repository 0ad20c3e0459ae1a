"""Rate limits."""

from collections.abc import Hashable

from stonefall.budgets.budget import Budget

_KEPT = 10_000


class Throttles:
    """For each of the most recent keys, such as addresses: `count` at once, refilled over `seconds`."""

    def __init__(self, count: int, seconds: float) -> None:
        self._count, self._seconds = count, seconds
        self._by_key: dict[Hashable, Budget] = {}

    def allows(self, key: Hashable) -> bool:
        budget = self._by_key.pop(key, None) or Budget(self._count / self._seconds, self._count)
        self._by_key[key] = budget
        if len(self._by_key) > _KEPT:
            del self._by_key[next(iter(self._by_key))]
        return budget.allows()
