"""Keeps each genre's teaching material ready to send. It takes reasoning to make, so a worker makes it."""

import asyncio
from collections import defaultdict

from stonefall.genres import genre_named
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.setter.lessons import Encoded, Maker, encoded

_TIME_LIMIT_S = 60


class Lessons:
    def __init__(self, _: Engine) -> None:
        self._workers = Workers(1, _TIME_LIMIT_S)
        self._made: dict[tuple[Maker, str], Encoded] = {}
        self._making: defaultdict[tuple[Maker, str], asyncio.Lock] = defaultdict(asyncio.Lock)

    async def get(self, make: Maker, genre_id: str) -> Encoded:
        key = make, genre_named(genre_id).id
        async with self._making[key]:
            if key not in self._made:
                self._made[key] = await self._workers.run_or_refuse(encoded, *key)
        return self._made[key]
