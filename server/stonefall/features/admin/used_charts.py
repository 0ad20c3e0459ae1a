"""Which charts are unfit for a daily, because they have a day already or because people know them."""

from collections.abc import Collection, Sequence
from datetime import date

from stonefall.features.daily.service import Daily
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.store import keys
from stonefall.store.scanning import scan_names

CONSOLE = "console"
"""Stands for the room, where an operator met a chart in the console."""


async def days_by_chart(daily: Daily, first: date) -> dict[str, date]:
    """The latest day of each chart in the calendar, by its fingerprint."""
    found: dict[str, date] = {}
    for store in daily.stores.values():
        found |= {chart: day for day, chart in (await store.fingerprints(first)).items()}
    return found


async def sent_among(engine: Engine, asked: Sequence[str], but_to: Collection[str | None]) -> set[str]:
    """Those fingerprints that a player has had outside the console. It asks every player's record."""
    store, sent = engine.service(Players).store, set[str]()
    async for players in scan_names(engine.store.pipeline, keys.player("*", "seen")):
        met = await store.met_by([each for each in players if each not in but_to], asked)
        sent |= {chart for chart, where in met if not where.startswith(f"{CONSOLE}:")}
    return sent
