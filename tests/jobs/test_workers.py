"""Workers take turns among clients, and work for nobody who has gone."""

import asyncio
from contextlib import AsyncExitStack

import psutil
import pytest

from stonefall.budgets.budget import Budget
from stonefall.budgets.callers import Caller, current_caller, working_for
from stonefall.features.charts.service import Charts
from stonefall.jobs.turns import MAX_WAITING, Turns
from stonefall.jobs.workers import Workers
from stonefall.race.refusal import Refusal
from stonefall.setter.formats.puzzlink import write_link
from tests.support.charts import chart_of, too_hard
from tests.support.waiting import eventually

HOLD = """
import os, time
(folder / "pid.new").write_text(str(os.getpid()))
(folder / "pid.new").rename(folder / "pid")
while not (folder / "stop").exists():
    time.sleep(0.01)
"""


def caller(address, player=None, has_gone=lambda: False):
    return Caller(address, player, Budget(1, 1), has_gone)


class Queue:
    """Jobs named by an address, a player and a number, such as `Ax1`."""

    def __init__(self, at_once):
        self.turns, self.tasks, self.running = Turns(at_once), {}, []

    async def add(self, *names):
        for name in names:
            self.tasks[name] = asyncio.create_task(self._job(name))
        await asyncio.sleep(0)

    async def end(self, *names):
        for name in names:
            self.tasks[name].cancel()
        await asyncio.wait([self.tasks.pop(name) for name in names])
        await asyncio.sleep(0)

    async def _job(self, name):
        async with self.turns.take(caller(name[0], name[1])), AsyncExitStack() as stack:
            self.running.append(name)
            stack.callback(self.running.remove, name)
            await asyncio.Event().wait()


async def test_a_player_leaves_a_place_for_other_players_and_an_address_for_other_addresses():
    queue = Queue(2)
    await queue.add("Ax1", "Ax2", "Ay1", "Az1", "Bx1", "Cx1")
    assert queue.running == ["Ax1", "Ay1", "Bx1"]
    await queue.end("Bx1")
    assert queue.running == ["Ax1", "Ay1", "Cx1"]
    await queue.end("Cx1", "Ax1")
    assert queue.running == ["Ay1", "Az1"]
    await queue.end(*queue.tasks)
    assert not queue.turns._used_s


async def test_the_address_that_has_had_least_goes_first():
    queue = Queue(1)
    await queue.add("Ax1", "Bx1", "Ay1", "Az1", "Cx1")
    await queue.end("Ax1", "Bx1")
    assert "Cx1" in queue.running
    await queue.end(*queue.tasks)


async def test_an_address_can_have_only_so_many_jobs_waiting():
    queue = Queue(1)
    await queue.add(*(f"Ax{number}" for number in range(MAX_WAITING + 1)))
    with pytest.raises(Refusal, match="200 requests"):
        await queue._job("Ay1")
    await queue.end(*queue.tasks)


async def test_waiting_for_a_turn_does_not_count_as_working():
    workers = Workers(1, time_limit_s=2)
    async with workers._turns.take(None):
        waiting = asyncio.create_task(workers.run(abs, -1))
        await asyncio.wait([waiting], timeout=2.1)
    assert await waiting == 1


async def test_a_job_is_killed_when_its_caller_goes_unless_it_is_a_task_of_its_own(tmp_path):
    workers, gone = Workers(2, time_limit_s=120), asyncio.Event()
    own, shared = tmp_path / "own", tmp_path / "shared"
    own.mkdir(), shared.mkdir()
    started = []

    async def request():
        with working_for(caller("A", has_gone=gone.is_set)):
            started.append(asyncio.create_task(workers.run(exec, HOLD, {"folder": shared})))
            await eventually((shared / "pid").exists)
            await Workers(1, time_limit_s=120).run(exec, HOLD, {"folder": own})

    asking = asyncio.create_task(request())
    await eventually((own / "pid").exists)
    gone.set()
    with pytest.raises(Refusal, match="abandoned"):
        await asking
    await eventually(lambda: not psutil.pid_exists(int((own / "pid").read_text())))
    (shared / "stop").touch()
    await started[0]


async def test_a_task_that_outlives_its_request_works_for_nobody():
    async def later():
        return current_caller()

    with working_for(caller("A")):
        assert current_caller().address == "A"
        task = asyncio.create_task(later())
    assert await task is None


async def test_hard_imports_hold_up_no_other_and_are_dropped_when_abandoned(serve):
    site = await serve(verify_ms=600_000)
    turns = site.service(Charts)._verifying._turns
    hard = [asyncio.create_task(site.post("/api/rooms", chart=too_hard())) for _ in range(3)]
    await eventually(lambda: len(turns._waiting) == 2)
    other, unsolvable = await site.post("/api/guests"), write_link(chart_of("aa aa", {"a": 1}))
    _, answer = await site.call("POST", "/api/rooms", other["token"], json={"chart": unsolvable})
    assert answer["message"] == "This chart has no solution."
    for request in hard:
        request.cancel()
    await eventually(lambda: not turns._waiting and not turns._running)
