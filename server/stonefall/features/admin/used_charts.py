"""Which charts are unfit for a daily, because they have a day already or because people know them."""

from collections.abc import Collection, Sequence
from datetime import date

from stonefall.features.challenges.challenge import Challenge
from stonefall.features.daily.service import Daily
from stonefall.features.embeds.store import EmbedStore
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


async def known_otherwise(
    engine: Engine, challenges: Sequence[Challenge], but_to: Collection[str | None]
) -> dict[str, str]:
    """How people may know a challenge's chart although no record has it, by its fingerprint."""
    earlier = [old.fingerprint for each in challenges for old in each.other_revisions.values()]
    sent = await sent_among(engine, earlier, but_to) if earlier else set()
    embeds, known = EmbedStore(engine.store.pipeline), {}
    for each in challenges:
        if any(old.fingerprint in sent for old in each.other_revisions.values()):
            known[each.chart.fingerprint()] = "A player has already had an earlier revision of it."
        elif await embeds.is_on(each.maker, each.id) is not None:
            known[each.chart.fingerprint()] = "It has been embedded, so anyone may have played it."
    return known
