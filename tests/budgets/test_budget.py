import asyncio

from stonefall.budgets.budget import Budget
from stonefall.budgets.throttles import Throttles
from tests.support.waiting import eventually


async def test_those_who_wait_are_served_in_order_and_each_debt_is_paid_first():
    budget, served = Budget(per_second=1e-9, burst=1), []

    async def pay(name):
        await budget.pay(2)
        served.append(name)

    tasks = [asyncio.create_task(pay(name)) for name in "abc"]
    for expected in ("a", "ab", "abc"):
        await eventually(lambda expected=expected: len(served) >= len(expected))
        assert served == list(expected)
        budget.give_back(2)
    await asyncio.gather(*tasks)


def test_a_refusal_costs_nothing():
    budget = Budget(per_second=1e-9, burst=2)
    assert [budget.allows() for _ in range(5)] == [True, True, False, False, False]
    budget.give_back(1)
    assert [budget.allows() for _ in range(2)] == [True, False]


def test_each_key_has_its_own_count():
    throttles = Throttles(1, seconds=3600)
    assert [throttles.allows(key) for key in "aba"] == [True, True, False]
