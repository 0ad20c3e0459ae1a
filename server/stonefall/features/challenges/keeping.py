"""What challenges keep about a player: their export, their erasure and their passing to another id."""

import asyncio
from collections.abc import Mapping

from stonefall.features.challenges import ghost_store, link_store
from stonefall.features.challenges.finder import Finder
from stonefall.features.challenges.lists import Lists
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players


class Keeping:
    def __init__(self, players: Players, finder: Finder, lists: Lists) -> None:
        self._finder, self._links, self._ghosts, self._lists = finder, finder.links, finder.ghosts, lists
        players.kept.append(Kept("links", link_store.PARTS, self._link_ids, self._export, self._erase_links))
        players.kept.append(
            Kept("ghosts", ghost_store.PARTS, self._ghost_ids, lists.sent_by, self._ghosts.forget)
        )

    async def _link_ids(self, player: str) -> Mapping[str, object]:
        return {"links": sorted((await self._links.made_by(player)).values())}

    async def _ghost_ids(self, player: str) -> Mapping[str, object]:
        return {"ghosts": await self._ghosts.sent.of(player)}

    async def _export(self, player: str) -> Mapping[str, object]:
        """With each chart, since a challenge may be its maker's only copy."""
        links = await self._lists.links_of(player)
        charts = await asyncio.gather(*(self._links.chart(link.id) for link in links))
        return {"links": links, "charts": {link.id: chart for link, chart in zip(links, charts, strict=True)}}

    async def _erase_links(self, player: str) -> None:
        for fingerprint, link in (await self._links.made_by(player)).items():
            await self._ghosts.delete(link)
            await self._links.delete(link, player, fingerprint)
