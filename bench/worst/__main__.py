"""Floods a benchmark's server from a process of its own, so that the one that times it stays free."""

import asyncio
import os
import sys

import uvloop

from bench.worst.floods import FLOODS, Step
from bench.worst.player import visitor

# Just within a socket's 60 messages a second.
_STEP_S = 1 / 55
_MOST_SECONDS = 180


async def _repeat(step: Step) -> None:
    while True:
        await asyncio.gather(step(), asyncio.sleep(_STEP_S))


async def _flood(port: int, name: str) -> None:
    async with asyncio.timeout(_MOST_SECONDS), visitor(port) as http:
        steps = await FLOODS[name](http)
        os.nice(10)
        print("ready", flush=True)
        await asyncio.gather(*map(_repeat, steps))


uvloop.run(_flood(int(sys.argv[1]), sys.argv[2]))
