"""A job that gives way runs behind the others, and stops when it is cancelled."""

import asyncio
import os

import psutil
import pytest

from stonefall.jobs import pool
from stonefall.jobs.workers import Workers
from tests.support.waiting import eventually

SPIN = """
import time
from stonefall.jobs.forking import is_wanted
started.touch()
while is_wanted() or is_deaf:
    time.sleep(0.001)
"""


def pid_in(workers):
    return workers.run(eval, "__import__('os').getpid()", {})


async def cancel_spinning(workers, started, is_deaf):
    job = asyncio.create_task(workers.run(exec, SPIN, {"started": started, "is_deaf": is_deaf}))
    await eventually(started.exists)
    job.cancel()
    with pytest.raises(asyncio.CancelledError):
        await job


async def test_a_cancelled_job_stops_and_its_worker_takes_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(pool, "_STOP_LIMIT_S", 60)
    workers = Workers(1, 60, gives_way=True)
    worker = await pid_in(workers)
    await cancel_spinning(workers, tmp_path / "started", is_deaf=False)
    assert await pid_in(workers) == worker
    assert await workers.run(eval, "__import__('stonefall.jobs.forking').jobs.forking.is_wanted()", {})


async def test_one_that_does_not_stop_is_killed(tmp_path):
    workers = Workers(1, 60, gives_way=True)
    worker = await pid_in(workers)
    await cancel_spinning(workers, tmp_path / "started", is_deaf=True)
    await eventually(lambda: not psutil.pid_exists(worker))
    assert await pid_in(workers) != worker


async def test_no_job_gets_the_answer_of_a_cancelled_one():
    workers = Workers(1, 60, gives_way=True)
    for turns in range(40):
        job = asyncio.create_task(workers.run(bytes, 200_000))
        for _ in range(turns):
            await asyncio.sleep(0)
        job.cancel()
        assert await workers.run(abs, -turns) == turns


@pytest.mark.skipif(os.nice(0) >= 15, reason="the tests already run as low as such a worker")
async def test_its_worker_has_a_lower_priority_than_others():
    usual, lower = await pid_in(Workers(1, 60)), await pid_in(Workers(1, 60, gives_way=True))
    assert psutil.Process(lower).nice() > psutil.Process(usual).nice()
