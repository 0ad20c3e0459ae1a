"""The challenges of a chart alone: each one's heading, chart and corrections, and each player's list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import TypeAdapter

from stonefall.features.challenges.challenge import Gate, link_in, origin_at
from stonefall.features.challenges.revisions import Revision
from stonefall.features.players.store import read_hash
from stonefall.features.players.tenure import Tenure
from stonefall.features.ranking.table import times_table
from stonefall.puzzle.chart import Chart
from stonefall.race.state.origin import Origin
from stonefall.race.state.pick import Billing
from stonefall.store import keys
from stonefall.store.codec import CHART, pack_compactly, pack_value, unpack_compact, unpack_value
from stonefall.store.living import write_own
from stonefall.store.reading import Unpacker, ask_each, get_each
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.scanning import scan_names

PARTS = ("links", "link-times")
"""Only earlier releases wrote the second."""
ATTEMPTS, COMMENTS, COMMENT_ORDER, STARS = "attempts", "comments", "comments:order", "stars"
"""Other stores' keys, which go with the link."""


@dataclass(frozen=True, slots=True)
class Heading:
    """A link exists while this does. It is kept apart from the chart, so that lists need read no charts."""

    maker: str | None
    """None under a gate."""
    made_at: int
    fingerprint: str
    """Of its first chart. A merge in an earlier release may have added a colon and the id."""
    billing: Billing
    """Of its first chart, with the present title and author."""
    home: Origin | None = None
    """The daily or the built-in chart at which attempts count."""
    gate: Gate | None = None

    def first_revision(self) -> Revision:
        return Revision(1, self.made_at, self.fingerprint.partition(":")[0], self.billing, table=1)

    def billing_of(self, revision: Revision) -> Billing:
        return replace(revision.billing, title=self.billing.title, author=self.billing.author)


class Summary(NamedTuple):
    """A link as it now stands, for lists."""

    heading: Heading
    billing: Billing
    origins: tuple[Origin, ...]
    """Where its attempts count, and then where those at its earlier charts did."""


_HEADING, _HEADINGS = TypeAdapter(Heading), Unpacker(Heading)
_REVISION, _REVISIONS = TypeAdapter(Revision), Unpacker(Revision)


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
        await self._pipeline.call("SET", link_key(link, "chart"), pack_compactly(chart, {}), "NX")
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

    async def summaries(self, links: Sequence[str]) -> dict[str, Summary]:
        """Of those that are still there."""
        headings, found = await self.headings(links), {}
        for (link, heading), later in zip(
            headings.items(), await self.corrections(list(headings)), strict=True
        ):
            tables = dict.fromkeys([*(each.table for each in reversed(later)), 1])
            origins = (heading.home,) if heading.home else tuple(origin_at(link, each) for each in tables)
            found[link] = Summary(
                heading, heading.billing_of(later[-1]) if later else heading.billing, origins
            )
        return found

    async def count_attempts(self, origins: Sequence[Origin]) -> list[int]:
        return list(await ask_each(self._pipeline, (("ZCARD", attempt_order_key(at)) for at in origins)))

    async def count_comments(self, links: Sequence[str]) -> dict[str, int]:
        counts = await ask_each(self._pipeline, (("ZCARD", link_key(link, COMMENT_ORDER)) for link in links))
        return dict(zip(links, counts, strict=True))

    async def chart(self, link: str, revision: Revision | None = None) -> Chart | None:
        """With no revision, the first."""
        if revision is None or revision.table == 1:
            packed = await self._pipeline.call("GET", link_key(link, "chart"))
        else:
            packed = await self._pipeline.call("HGET", link_key(link, "charts"), revision.fingerprint)
        return unpack_compact(CHART, packed) if packed else None

    async def corrections(self, links: Sequence[str]) -> list[tuple[Revision, ...]]:
        """Each link's revisions after the first, in order."""
        replies = await ask_each(self._pipeline, (("HVALS", link_key(link, "revisions")) for link in links))
        return [
            tuple(sorted(_REVISIONS.all(packed), key=lambda each: each.number)) if packed else ()
            for packed in replies
        ]

    async def offer_revision(self, link: str, revision: Revision, chart: Chart) -> None:
        """Of two with one number, the first stands."""
        call = self._pipeline.call
        if revision.table == revision.number:
            await call("HSETNX", link_key(link, "charts"), revision.fingerprint, pack_compactly(chart, {}))
        await call("HSETNX", link_key(link, "revisions"), revision.number, pack_value(_REVISION, revision))
        self._pipeline.changed(f"challenge:{link}")

    async def relist(self, link: str, maker: str, fingerprint: str) -> None:
        """Moves it, in its maker's list, to the chart that it has now."""
        before = await self._places_of(link, maker)
        if stale := before - {await self._list(link, maker, fingerprint)}:
            await self._pipeline.call("HDEL", keys.player(maker, "links"), *stale)
            # Another move at the same moment may have taken this one's place for stale.
            await self._list(link, maker, fingerprint)

    async def pass_on(self, old: str, new: str) -> None:
        """Gives one player's links to another. Friends may have any of them, so all are kept."""
        for place, link in (await self.made_by(old)).items():
            await self._list(link, new, place.partition(":")[0])
            if heading := await self.heading(link):
                await self.amend(link, replace(heading, maker=new))

    async def every_id(self) -> set[str]:
        return {link async for page in scan_names(self._pipeline, _heading_key("*")) for link in page}

    async def delete(self, link: str, maker: str | None) -> None:
        """What leads to a key goes after it, so that erasure still finds whatever an interruption leaves."""
        call, parts = self._pipeline.call, ("heading", "chart", ATTEMPTS, COMMENTS, COMMENT_ORDER, STARS)
        await call("DEL", *(link_key(link, part) for part in parts))
        self._pipeline.changed(f"challenge:{link}")
        (corrections,) = await self.corrections([link])
        for table in {1, *(each.table for each in corrections)}:
            await call("DEL", attempt_order_key(origin_at(link, table)))
            await times_table(self._pipeline, origin_at(link, table)).clear()
        await call("DEL", link_key(link, "charts"), link_key(link, "revisions"))
        if maker and (places := await self._places_of(link, maker)):
            await call("HDEL", keys.player(maker, "links"), *places)
            self._pipeline.changed(keys.anything_of(maker))

    async def _list(self, link: str, maker: str, fingerprint: str) -> str:
        """Gives its place, which has the id added if the maker has another link of that chart."""
        if await self.id_for(maker, fingerprint, link) == link:
            return fingerprint
        await self.id_for(maker, place := f"{fingerprint}:{link}", link)
        return place

    async def _places_of(self, link: str, maker: str) -> set[str]:
        return {place for place, listed in (await self.made_by(maker)).items() if listed == link}


def link_key(link: str, part: str) -> str:
    return f"sf:{{link:{link}}}:{part}"


def attempt_order_key(origin: Origin) -> str:
    return link_key(link_in(origin.key), f"{ATTEMPTS}:{origin.key}")


def _heading_key(link: str) -> str:
    return link_key(link, "heading")
