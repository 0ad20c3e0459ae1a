"""Stopping tasks and child processes that may not want to."""

import asyncio
import os
import signal
from collections.abc import Iterable
from contextlib import suppress
from typing import Any


async def end_tasks(tasks: Iterable["asyncio.Task[Any]"]) -> None:
    """Cancels until it takes: on Python 3.11, redis-py loses a cancellation that meets the end of a write."""
    running = set(tasks)
    while running:
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=0.1)


async def wait_or_kill(process: asyncio.subprocess.Process, patience_s: float) -> None:
    """For one that leads a process group, so that its own children go with it."""
    try:
        await asyncio.wait_for(process.wait(), patience_s)
    except TimeoutError:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
