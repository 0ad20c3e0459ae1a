"""The charts under embargo, listed by genre, so that a chart which is nearly one of them can be told.

Redis has the list. A process brings its own index up to date when it is asked, so a race only adds an entry.
"""

import asyncio
from collections import defaultdict

from stonefall.puzzle.chart import Chart
from stonefall.setter.nearness.index import Index
from stonefall.store.codec import pack_bare_chart, unpack_bare_chart
from stonefall.store.reading import get_each
from stonefall.store.store import Store

_AT_A_TIME = 8
"""So many charts are indexed in a few milliseconds, and then others have the event loop."""


class Embargoed:
    def __init__(self, store: Store) -> None:
        self._pipeline, self._call, self._now = store.pipeline, store.pipeline.call, store.clock.now
        self._indexes: defaultdict[str, Index] = defaultdict(Index)
        self._updating: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def add(self, chart: Chart, holder: str, now: int, until: int) -> None:
        key, name, life_ms = _list_key(chart.genre), _name(chart, holder), max(1, until - now)
        await asyncio.gather(
            self._call("SET", _chart_key(name), pack_bare_chart(chart), "PX", life_ms),
            self._call("ZREMRANGEBYSCORE", key, "-inf", now),
            self._call("ZADD", key, until, name),
            self._call("PEXPIRE", key, life_ms, "NX"),
            self._call("PEXPIRE", key, life_ms, "GT"),
        )

    async def remove(self, chart: Chart, holder: str) -> None:
        name = _name(chart, holder)
        await asyncio.gather(
            self._call("ZREM", _list_key(chart.genre), name), self._call("DEL", _chart_key(name))
        )

    async def originals_of(self, copy: Chart) -> list[Chart]:
        """An embargo can end before its time, so the caller asks whether each still holds."""
        index = self._indexes[copy.genre]
        async with self._updating[copy.genre]:
            listed = set(await self._call("ZRANGEBYSCORE", _list_key(copy.genre), f"({self._now()}", "+inf"))
            for number, name in enumerate(index.names() - listed, 1):
                index.remove(name)
                if number % _AT_A_TIME == 0:
                    await asyncio.sleep(0)
            new = list(listed - index.names())
            for first in range(0, len(new), _AT_A_TIME):
                names = new[first : first + _AT_A_TIME]
                charts = await get_each(self._pipeline, [_chart_key(name.decode()) for name in names])
                for name, packed in zip(names, charts, strict=True):
                    if packed:
                        index.add(name, unpack_bare_chart(packed))
        return index.originals_of(copy)


def _name(chart: Chart, holder: str) -> str:
    return f"{chart.fingerprint()}:{holder}"


def _list_key(genre: str) -> str:
    return f"sf:embargoed:{genre}"


def _chart_key(name: str) -> str:
    return f"sf:embargoed-chart:{name}"
