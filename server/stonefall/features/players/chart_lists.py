"""Short lists of charts that a player has had, for telling whether another is nearly one of them."""

import asyncio
from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

from stonefall.features.players.tenure import Tenure
from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.setter.nearness.views import core_of
from stonefall.store import keys
from stonefall.store.codec import pack_bare_chart, unpack_bare_chart
from stonefall.store.redis.pipeline import Pipeline

MOST_LISTED = 100
MOST_UNUSUAL_CELLS = 1000
"""In a genre's boards of sizes that we do not generate. A comparison lays each out, on the event loop."""


class Listed(NamedTuple):
    at: int
    genre: str
    name: str

    def __str__(self) -> str:
        return f"{self.at} {self.genre} {self.name}"


class ChartList:
    """The oldest entry makes room for a new one."""

    def __init__(self, pipeline: Pipeline, now: Callable[[], int], part: Literal["checked", "timed"]) -> None:
        self._call, self._tenure, self._now, self._part = pipeline.call, Tenure(pipeline), now, part

    async def of(self, player: str, genre: str | None = None) -> dict[Listed, Chart]:
        entries = [entry for entry in await self._entries(player) if genre in (None, entry.genre)]
        if not entries:
            return {}
        found = await self._call("HMGET", keys.player(player, self._part), *map(str, entries))
        return {entry: unpack_bare_chart(each) for entry, each in zip(entries, found, strict=True) if each}

    async def add(self, player: str, name: str, chart: Chart, replacing: Collection[Listed] = ()) -> None:
        await self._put(player, Listed(self._now(), chart.genre, name), chart, replacing)

    async def remove(self, player: str, name: str) -> None:
        await self._drop(player, [entry for entry in await self._entries(player) if entry.name == name])

    async def merge(self, old: str, new: str) -> None:
        for entry, chart in (await self.of(old)).items():
            await self._put(new, entry, chart)

    async def _put(
        self, player: str, entry: Listed, chart: Chart, replacing: Collection[Listed] = ()
    ) -> None:
        _, entries = await asyncio.gather(
            self._tenure.write("HSET", player, self._part, str(entry), pack_bare_chart(core_of(chart))),
            self._entries(player),
        )
        staying = sorted({*entries, entry}.difference(replacing))
        await self._drop(player, [*replacing, *staying[:-MOST_LISTED]])
        if chart.size not in genre_named(chart.genre).sizes:
            await self._drop(player, _on_boards_too_many(await self.of(player, chart.genre)))

    async def _entries(self, player: str) -> list[Listed]:
        fields = (
            field.decode().split() for field in await self._call("HKEYS", keys.player(player, self._part))
        )
        return [Listed(int(at), genre, name) for at, genre, name in fields]

    async def _drop(self, player: str, entries: list[Listed]) -> None:
        if entries:
            await self._call("HDEL", keys.player(player, self._part), *map(str, entries))


def _on_boards_too_many(listed: dict[Listed, Chart]) -> list[Listed]:
    """The latest board stays, however large."""
    cells, dropped = dict[str, int](), []
    for entry, chart in sorted(listed.items(), reverse=True):
        genre = genre_named(chart.genre)
        if chart.size not in genre.sizes and chart.size not in cells:
            count = genre.count_cells(chart.size)
            if cells and sum(cells.values()) + count > MOST_UNUSUAL_CELLS:
                dropped.append(entry)
            else:
                cells[chart.size] = count
    return dropped
