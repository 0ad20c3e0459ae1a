"""Which charts are unfit for a daily, because they have a day already or because people know them."""

import asyncio
from collections.abc import Collection
from datetime import date

from stonefall.features.daily.schedule import Track
from stonefall.features.daily.service import Daily
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.store import keys
from stonefall.store.scanning import scan_names

CONSOLE = "console"
"""Stands for the room, where an operator met a chart in the console."""


async def days_by_chart(daily: Daily) -> dict[str, tuple[Track, date]]:
    """The latest day of each chart in the calendar, by its fingerprint."""
    found: dict[str, tuple[Track, date]] = {}
    for track, store in daily.stores.items():
        days = await store.days(date.min, date.max)
        charts = await asyncio.gather(*map(store.chart, days))
        found |= {chart.fingerprint(): (track, day) for day, chart in zip(days, charts, strict=True) if chart}
    return found


async def sent_among(engine: Engine, fingerprints: Collection[str], but_to: str | None) -> set[str]:
    """Those that a player has been sent outside the console. It asks every player's record."""
    store, asked, sent = engine.service(Players).store, list(fingerprints), set[str]()
    async for players in scan_names(engine.store.pipeline, keys.player("*", "seen")):
        for met in await asyncio.gather(
            *(store.first_seen(each, asked) for each in players if each != but_to)
        ):
            sent |= {
                chart
                for chart, where in zip(asked, met, strict=True)
                if where and not where.startswith(f"{CONSOLE}:")
            }
    return sent
