"""Ratings and comments. Words may give the answer away, so only finishers and the maker see any."""

import asyncio
from dataclasses import replace

from stonefall.features.challenges import bodies
from stonefall.features.challenges.challenge import Published
from stonefall.features.challenges.comment_store import PART, Comment, CommentStore
from stonefall.features.challenges.finder import Finder
from stonefall.features.challenges.words import screened
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import NAMES, PEOPLE, Kind
from stonefall.race.refusal import Refusal
from stonefall.store.living import holding_present

PAGE = 10
LONGEST_COMMENT = 500


class Comments:
    def __init__(self, engine: Engine, finder: Finder) -> None:
        self.store = CommentStore(engine.store.pipeline)
        self._engine, self._finder = engine, finder
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)
        self._players.kept.append(Kept("comments", (PART,), None, self._export, self._erase, self._merge))
        self._players.name_removed.add(self._strike_all)
        engine.topics.declare(Kind("comments", self._admit_to_topic))

    async def are_open_to(self, published: Published, viewer: str | None) -> bool:
        return viewer == published.maker or await self._last_solved(published, viewer) is not None

    async def page(self, link: str, viewer: str, skip: int = 0) -> bodies.CommentList:
        await self._for_reader(link, viewer)
        (count, comments), stars, own, banned = await asyncio.gather(
            self.store.latest(link, skip, PAGE),
            self.store.star_counts(link),
            self.store.get(link, viewer),
            self._players.banned(),
        )
        names = await self._players.shown_names(list(comments))
        rows = tuple(
            bodies.ListedComment(
                player=player,
                name=names[player],
                is_yours=player == viewer,
                comment=replace(comment, text="") if player in banned and player != viewer else comment,
            )
            for player, comment in comments.items()
        )
        return bodies.CommentList(count=count, comments=rows, stars=tuple(stars), yours=own)

    async def leave(self, link: str, player: str, wanted: bodies.NewComment) -> None:
        """It takes the place of the player's earlier one."""
        published = await self._for_reader(link, player)
        if player == published.maker:
            raise Refusal("wrong-phase", "You cannot rate or comment on a chart of your own.")
        text = screened(self._engine.hooks.screen, player, wanted.text, "comment", LONGEST_COMMENT)
        if not (text or wanted.stars):
            raise Refusal("bad-message", "Give it a rating, a comment or both.")
        before, now = await self.store.get(link, player), self._engine.store.clock.now()
        at = before.at if before and (before.stars, before.text) == (wanted.stars, text) else now
        revision = await self._last_solved(published, player) or 1
        await self.store.put(link, player, Comment(wanted.stars, text, at, revision))
        # Asked afterwards, so that a removal at any moment leaves no comment behind.
        if await self._finder.links.heading(link) is None:
            await self.store.remove(link, player)

    async def remove(self, link: str, asker: str, writer: str | None) -> None:
        """One's own goes whole. The maker can delete another's words, as a host can a line of chat."""
        published = await self._for_reader(link, asker)
        if writer is None or writer == asker:
            await self.store.remove(link, asker)
        elif asker == published.maker:
            await self.strike(link, writer)
        else:
            raise Refusal("not-host", "Only the chart's maker can delete someone else's comment.")

    async def strike(self, link: str, player: str) -> None:
        """Deletes the words, and keeps the stars."""
        async with holding_present(self._engine.store.pipeline, [player]) as present:
            for writer in present.values():
                comment = await self.store.get(link, writer)
                if comment and comment.stars:
                    await self.store.put(link, writer, replace(comment, text=""))
                elif comment:
                    await self.store.remove(link, writer)

    async def words_of(self, link: str, player: str, reader: str) -> str:
        """For a report, which can only be of what the reporter may read."""
        await self._for_reader(link, reader)
        comment = await self.store.get(link, await self._players.present_id(player))
        if not (comment and comment.text):
            raise Refusal("not-found", "That player has no comment on this chart.")
        return comment.text

    async def _for_reader(self, link: str, viewer: str | None) -> Published:
        published = await self._finder.published(link)
        if published is None:
            raise Refusal("not-found", "There is no published chart at this link, and so no comments.")
        if not await self.are_open_to(published, viewer):
            raise Refusal("wrong-phase", "Ratings and comments open once you have solved the chart.")
        return published

    async def _last_solved(self, published: Published, player: str | None) -> int | None:
        tables = published.by_origin
        solved = await self._solo.store.solved_among(player, list(tables)) if player else []
        return max((tables[origin].number for origin in solved), default=None)

    async def _strike_all(self, player: str) -> None:
        for link in await self.store.left_by.of(player):
            await self.strike(link, player)

    async def _export(self, player: str) -> dict[str, Comment]:
        links = await self.store.left_by.of(player)
        found = await asyncio.gather(*(self.store.get(link, player) for link in links))
        return {link: comment for link, comment in zip(links, found, strict=True) if comment}

    async def _erase(self, player: str) -> None:
        for link in await self.store.left_by.of(player):
            await self.store.remove(link, player)

    async def _merge(self, old: str, new: str) -> None:
        """Of two on one chart the later stays, and none stays on a chart of one's own."""
        for link in await self.store.left_by.of(old):
            theirs, own = await self.store.get(link, old), await self.store.get(link, new)
            if theirs and (own is None or own.at <= theirs.at):
                await self.store.put(link, new, theirs)
            await self.store.remove(link, old)
        made = (await self._finder.links.made_by(new)).values()
        for link in set(made).intersection(await self.store.left_by.of(new)):
            await self.store.remove(link, new)

    async def _admit_to_topic(self, link: str, viewer: str | None) -> list[str]:
        await self._for_reader(link, viewer)
        return [PEOPLE, NAMES]
