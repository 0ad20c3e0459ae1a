"""What challenges keep about a player: their export, their erasure and their passing to another id."""

import asyncio
from collections.abc import Mapping, Sequence

from stonefall.features.challenges import ghost_store, link_store
from stonefall.features.challenges.finder import Finder
from stonefall.features.challenges.ghost import Taken
from stonefall.features.challenges.lists import Lists
from stonefall.features.challenges.revisions import Revision
from stonefall.features.players.kept import Kept
from stonefall.features.players.second_tries import SecondTry
from stonefall.features.players.service import Players
from stonefall.puzzle.chart import Chart
from stonefall.race.state.origin import Origin
from stonefall.race.state.room import race_id


class Keeping:
    def __init__(self, players: Players, finder: Finder, lists: Lists) -> None:
        self._finder, self._links, self._ghosts, self._lists = finder, finder.links, finder.ghosts, lists
        players.kept += [
            Kept(
                "links",
                link_store.PARTS,
                self._link_ids,
                self._export,
                self._erase_links,
                self._links.pass_on,
            ),
            Kept(
                "ghosts", ghost_store.PARTS, self._ghost_ids, lists.sent_by, self._ghosts.forget, self._merge
            ),
        ]
        players.second_try.add(self._set_aside)

    async def _link_ids(self, player: str) -> Mapping[str, object]:
        return {"links": sorted(set((await self._links.made_by(player)).values()))}

    async def _ghost_ids(self, player: str) -> Mapping[str, object]:
        return {"ghosts": await self._ghosts.sent.of(player)}

    async def _export(self, player: str) -> Mapping[str, object]:
        """With each chart, since a challenge may be its maker's only copy."""
        links = await self._lists.links_of(player)
        ids = [link.id for link in links]
        corrections = dict(zip(ids, await self._links.corrections(ids), strict=True))
        charts = await asyncio.gather(*(self._charts_of(*each) for each in corrections.items()))
        return {
            "links": links,
            "charts": {link: each[-1] for link, each in zip(ids, charts, strict=True)},
            "revisions": {
                link: {"corrections": corrections[link], "charts": each}
                for link, each in zip(ids, charts, strict=True)
                if corrections[link]
            },
        }

    async def _charts_of(self, link: str, corrections: Sequence[Revision]) -> list[Chart | None]:
        return [await self._links.chart(link, revision) for revision in (None, *corrections)]

    async def _erase_links(self, player: str) -> None:
        for link in set((await self._links.made_by(player)).values()):
            await self._ghosts.delete(link)
            await self._links.delete(link, player)

    async def _set_aside(self, second_try: SecondTry) -> None:
        player, _, code = second_try
        await self._ghosts.withdraw(player, race_id(code, 1))
        for challenge_id in await self._ghosts.raced.of(player):
            taken = await self._ghosts.taken(challenge_id, player)
            if taken and not taken.why_practice and await self._is_run(challenge_id, taken, second_try):
                await self._ghosts.put_taken(challenge_id, player, Taken(taken.time_ms, "seen"))

    async def _is_run(self, challenge_id: str, taken: Taken, game: SecondTry) -> bool:
        if taken.code:
            return taken.code == game.code
        challenge = await self._finder.find(challenge_id)
        return challenge is not None and game.origin in (challenge.origin, Origin("ghost", challenge_id))

    async def _merge(self, old: str, new: str) -> None:
        """By now at most one of the two has a timed run at a challenge. Nobody takes their own."""
        await self._ghosts.pass_on(old, new)
        await self._ghosts.raced.merge(old, new)
        own = {*await self._ghosts.sent.of(new), *(await self._links.made_by(new)).values()}
        for challenge_id in await self._ghosts.raced.of(new):
            theirs, kept = await asyncio.gather(
                *(self._ghosts.taken(challenge_id, each) for each in (old, new))
            )
            if challenge_id in own:
                await self._ghosts.put_taken(challenge_id, new, None)
            elif theirs and (kept is None or (kept.why_practice and not theirs.why_practice)):
                await self._ghosts.put_taken(challenge_id, new, theirs)
            if theirs:
                await self._ghosts.put_taken(challenge_id, old, None)
