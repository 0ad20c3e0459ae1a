"""A published chart's ratings and comments, one for each player."""

import asyncio
from dataclasses import dataclass

from pydantic import TypeAdapter

from stonefall.features.challenges.link_store import COMMENT_ORDER, COMMENTS, STARS, link_key
from stonefall.features.players.store import PlayerLinks
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.reading import Unpacker
from stonefall.store.redis.pipeline import Pipeline

PART = "comments"
MOST_STARS = 5


@dataclass(frozen=True, slots=True)
class Comment:
    """It has stars, words or both."""

    stars: int | None
    text: str
    at: int
    revision: int
    """The latest that its writer had solved."""


_COMMENT, _COMMENTS = TypeAdapter(Comment), Unpacker(Comment)


class CommentStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._call, self._changed = pipeline.call, pipeline.changed
        self.left_by = PlayerLinks(pipeline, PART)

    async def get(self, link: str, player: str) -> Comment | None:
        packed = await self._call("HGET", link_key(link, COMMENTS), player)
        return unpack_value(_COMMENT, packed) if packed else None

    async def put(self, link: str, player: str, comment: Comment) -> None:
        """Its writer's list comes first, so that erasure finds whatever an interruption leaves."""
        await self.left_by.add(player, link)
        stars = link_key(link, STARS)
        # Sent together, so that two tabs do not leave the stars of one with the words of the other.
        await asyncio.gather(
            self._call("HSET", link_key(link, COMMENTS), player, pack_value(_COMMENT, comment)),
            self._call("ZADD", link_key(link, COMMENT_ORDER), comment.at, player),
            self._call("ZADD", stars, comment.stars, player)
            if comment.stars
            else self._call("ZREM", stars, player),
        )
        self._changed(f"comments:{link}")

    async def remove(self, link: str, player: str) -> None:
        await asyncio.gather(
            self._call("ZREM", link_key(link, STARS), player),
            self._call("ZREM", link_key(link, COMMENT_ORDER), player),
            self._call("HDEL", link_key(link, COMMENTS), player),
        )
        await self.left_by.remove(player, link)
        self._changed(f"comments:{link}")

    async def latest(self, link: str, skip: int, most: int) -> tuple[int, dict[str, Comment]]:
        """How many there are in all, and some by their writers, the latest first."""
        order = link_key(link, COMMENT_ORDER)
        count, players = await asyncio.gather(
            self._call("ZCARD", order), self._call("ZRANGE", order, skip, skip + most - 1, "REV")
        )
        rows = await self._call("HMGET", link_key(link, COMMENTS), *players) if players else []
        found = {player.decode(): row for player, row in zip(players, rows, strict=True) if row}
        return count, dict(zip(found, _COMMENTS.all(found.values()), strict=True))

    async def star_counts(self, link: str) -> list[int]:
        """How many gave one star, two, and so on."""
        key = link_key(link, STARS)
        counts = (self._call("ZCOUNT", key, stars, stars) for stars in range(1, MOST_STARS + 1))
        return list(await asyncio.gather(*counts))
