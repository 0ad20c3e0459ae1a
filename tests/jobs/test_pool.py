"""Workers are forked, used again, killed when they overrun, and replaced when they die."""

import asyncio
import os
import signal
import time

import psutil
import pytest

from stonefall.jobs.pool import POOL, WorkerDied
from tests.support import bad_jobs
from tests.support.waiting import eventually


def run(job, *arguments, limit_s=60):
    return POOL.run(limit_s, job, arguments)


async def test_a_worker_is_used_again_but_only_for_jobs_of_its_module():
    first = await run(os.getpid)
    assert await run(eval, "__import__('os').getpid()", {}) not in (first, os.getpid())
    assert await run(os.getpid) == first


async def test_large_values_and_errors_come_back_whole():
    data = os.urandom(3_000_000)
    assert await asyncio.gather(run(bytes, data), run(bytes, data[::-1])) == [data, data[::-1]]
    with pytest.raises(ValueError, match="seven"):
        await run(int, "seven")


async def test_a_job_that_overruns_is_killed_and_one_that_dies_is_told_apart():
    worker = await run(os.getpid)
    read_end = await run(os.pipe)
    with pytest.raises(TimeoutError):
        await run(os.read, read_end[0], 1, limit_s=0.05)
    await eventually(lambda: not psutil.pid_exists(worker))
    with pytest.raises(WorkerDied):
        await run(bad_jobs.dying)


async def test_no_job_fails_because_idle_workers_and_their_parent_have_died():
    await asyncio.gather(*(run(time.sleep, 0) for _ in range(5)))
    forker = psutil.Process(await run(os.getppid))
    for process in (*forker.children(), forker):
        process.send_signal(signal.SIGSTOP)
    for process in (*forker.children(), forker):
        process.kill()
    assert await run(time.sleep, 0) is None
    assert await run(os.getppid) != forker.pid
