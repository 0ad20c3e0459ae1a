"""A request waits before it begins, and never afterwards."""

import asyncio
import time

import pytest

from stonefall.budgets.budget import Budget
from stonefall.budgets.callers import Caller, charged, working_for
from stonefall.budgets.door import Door
from tests.support.waiting import eventually

BURST_S = 0.012


class Address:
    """Its requests wait inside until they are told to go on."""

    def __init__(self, per_second):
        self.budget = Budget(per_second, BURST_S)
        self.door, self.go_on, self.begun, self.tasks = Door(self.budget), asyncio.Event(), [], []

    async def request(self, work):
        caller = Caller("A", None, self.budget, lambda: False)
        with working_for(caller):
            await caller.wait_at(self.door)
            await charged(work())

    async def send(self, count):
        async def work():
            self.begun.append(asyncio.current_task())
            await self.go_on.wait()

        self.tasks += [asyncio.create_task(self.request(work)) for _ in range(count)]
        await eventually(lambda: len(self.begun) + self.budget.waiting == len(self.tasks))


@pytest.fixture
async def address():
    """Time gives it nothing."""
    address = Address(per_second=1e-9)
    yield address
    for task in address.tasks:
        task.cancel()
    await asyncio.gather(*address.tasks, return_exceptions=True)


async def test_only_a_few_of_a_crowd_are_let_in_and_those_finish_whatever_the_debt(address):
    await address.send(70)
    assert address.begun == address.tasks[:10]
    address.budget.spend(1000)
    address.go_on.set()
    await eventually(lambda: all(task.done() for task in address.begun))
    assert (len(address.begun), address.budget.waiting) == (10, 60)


async def test_after_a_dear_request_the_next_run_one_by_one(address):
    async def dear():
        began = time.thread_time()
        while time.thread_time() < began + 2 * BURST_S:
            pass

    await address.request(dear)
    address.budget.give_back(1000)
    address.budget.spend(0)
    await address.send(5)
    assert len(address.begun) == 1


async def test_a_request_that_is_cancelled_gives_its_deposit_to_the_next(address):
    await address.send(11)
    address.tasks[9].cancel()
    await eventually(lambda: address.begun == address.tasks)


async def test_requests_that_only_wait_do_not_shut_the_others_out():
    address = Address(per_second=0.25)
    await address.send(20)
    await eventually(lambda: address.begun == address.tasks)
    address.go_on.set()
    await asyncio.gather(*address.tasks)
