"""The challenges of a chart alone: each one's heading and chart, and each player's list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from stonefall.features.challenges.challenge import Gate, origin_at
from stonefall.features.players.store import read_hash
from stonefall.features.players.tenure import Tenure
from stonefall.features.ranking.table import times_table
from stonefall.puzzle.chart import Chart
from stonefall.race.state.origin import Origin
from stonefall.race.state.pick import Billing
from stonefall.store import keys
from stonefall.store.codec import CHART, pack_compactly, pack_value, unpack_compact, unpack_value
from stonefall.store.living import write_own
from stonefall.store.reading import Unpacker, get_each
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.scanning import scan_names

PARTS = ("links", "link-times")
"""Only earlier releases wrote the second."""


@dataclass(frozen=True, slots=True)
class Heading:
    """A link exists while this does. It is kept apart from the chart, so that lists need read no charts."""

    maker: str | None
    """None under a gate."""
    made_at: int
    fingerprint: str
    """Its place in the maker's list. It has the id added if a merge gave the maker two of one chart."""
    billing: Billing
    """Has the title and the author."""
    home: Origin | None = None
    """The daily or the built-in chart at which attempts count."""
    gate: Gate | None = None


_HEADING, _HEADINGS = TypeAdapter(Heading), Unpacker(Heading)


class LinkStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def made_by(self, player: str) -> dict[str, str]:
        """Ids, by the chart's fingerprint."""
        return {chart: link.decode() for chart, link in await read_hash(self._pipeline, player, "links")}

    async def id_for(self, player: str, fingerprint: str, offered: str) -> str:
        """One id for each maker and chart, even if two requests come at once."""
        key = keys.player(player, "links")
        await write_own(self._pipeline, "HSETNX", player, "links", fingerprint, offered)
        await Tenure(self._pipeline).keep(player)
        return str((await self._pipeline.call("HGET", key, fingerprint)).decode())

    async def create(self, link: str, heading: Heading, chart: Chart) -> None:
        await self.offer_chart(link, chart)
        await self._pipeline.call("SET", _heading_key(link), pack_value(_HEADING, heading), "NX")

    async def offer_chart(self, link: str, chart: Chart) -> Chart:
        """Gives the one that stands, which is the first."""
        await self._pipeline.call("SET", f"{_prefix(link)}:chart", pack_compactly(chart, {}), "NX")
        return await self.chart(link) or chart

    async def amend(self, link: str, heading: Heading) -> None:
        """Does not bring back a link that has just been removed."""
        await self._pipeline.call("SET", _heading_key(link), pack_value(_HEADING, heading), "XX")
        self._pipeline.changed(f"challenge:{link}")

    async def heading(self, link: str) -> Heading | None:
        packed = await self._pipeline.call("GET", _heading_key(link))
        return unpack_value(_HEADING, packed) if packed else None

    async def headings(self, links: Sequence[str]) -> dict[str, Heading]:
        """Of those that are still there."""
        replies = await get_each(self._pipeline, [_heading_key(link) for link in links])
        found = {link: packed for link, packed in zip(links, replies, strict=True) if packed}
        return dict(zip(found, _HEADINGS.all(found.values()), strict=True))

    async def chart(self, link: str) -> Chart | None:
        packed = await self._pipeline.call("GET", f"{_prefix(link)}:chart")
        return unpack_compact(CHART, packed) if packed else None

    async def pass_on(self, old: str, new: str) -> None:
        """Gives one player's links to another. Friends may have any of them, so all are kept."""
        for fingerprint, link in (await self.made_by(old)).items():
            is_only = await self.id_for(new, fingerprint, link) == link
            place = fingerprint if is_only else f"{fingerprint}:{link}"
            await self.id_for(new, place, link)
            if heading := await self.heading(link):
                await self.amend(link, replace(heading, maker=new, fingerprint=place))

    async def every_id(self) -> set[str]:
        return {link async for page in scan_names(self._pipeline, _heading_key("*")) for link in page}

    async def delete(self, link: str, maker: str | None, fingerprint: str) -> None:
        """The maker's entry goes last, so that erasure still finds whatever an interruption leaves."""
        await self._pipeline.call("DEL", _heading_key(link), f"{_prefix(link)}:chart")
        self._pipeline.changed(f"challenge:{link}")
        await times_table(self._pipeline, origin_at(link)).clear()
        if maker:
            await self._pipeline.call("HDEL", keys.player(maker, "links"), fingerprint)
            self._pipeline.changed(keys.anything_of(maker))


def _prefix(link: str) -> str:
    return f"sf:{{link:{link}}}"


def _heading_key(link: str) -> str:
    return f"{_prefix(link)}:heading"
