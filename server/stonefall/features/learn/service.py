"""Keeps each genre's teaching material ready to send. It takes reasoning to make, so a worker makes it."""

import asyncio
import gzip
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from pydantic import BaseModel

from stonefall.genres import genre_named
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal

_TIME_LIMIT_S = 60

Maker = Callable[[str], BaseModel | str]
"""Is given a genre's id."""


class Encoded(NamedTuple):
    plain: bytes
    gzipped: bytes


class Lessons:
    def __init__(self, _: Engine) -> None:
        self._workers = Workers(1, _TIME_LIMIT_S)
        self._made: dict[tuple[Maker, str], Encoded] = {}
        self._making: defaultdict[tuple[Maker, str], asyncio.Lock] = defaultdict(asyncio.Lock)

    async def get(self, make: Maker, genre_id: str) -> Encoded:
        key = make, genre_named(genre_id).id
        async with self._making[key]:
            if key not in self._made:
                try:
                    self._made[key] = await self._workers.run(_encoded, *key)
                except TimeoutError:
                    raise Refusal("unavailable", "The server is busy. Try again shortly.") from None
        return self._made[key]


def _encoded(make: Maker, genre_id: str) -> Encoded:
    made = make(genre_id)
    plain = (made if isinstance(made, str) else made.model_dump_json()).encode()
    return Encoded(plain, gzip.compress(plain))
