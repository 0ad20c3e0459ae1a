"""Players in the order of a score. No read here grows faster than the logarithm of the field."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from datetime import date
from typing import NamedTuple

from stonefall.features.daily.calendar import monday_of
from stonefall.features.daily.schedule import Track
from stonefall.store.redis.pipeline import Pipeline


class Place(NamedTuple):
    rank: int
    player: str
    score: int


class Standings(NamedTuple):
    players: int
    top: list[Place]
    own: Place | None


class Ladder:
    """A copy of what is stored elsewhere, kept for its order. The lowest score is first."""

    def __init__(self, pipeline: Pipeline, key: str) -> None:
        self._call, self._key = pipeline.call, key

    async def follow(self, player: str, reckon: Callable[[], Awaitable[int | None]]) -> None:
        """Reckons again after each write, so that of two processes the slower leaves no stale score."""
        score = await reckon()
        while True:
            if score is None:
                await self._call("ZREM", self._key, player)
            else:
                await self._call("ZADD", self._key, score, player)
            written, score = score, await reckon()
            if score == written:
                return

    async def standings(self, most: int, left_out: Collection[str], viewer: str | None = None) -> Standings:
        """As if those who are left out had no score."""
        hidden = await self._scores(list(left_out))
        first = [name.decode() for name in await self._call("ZRANGE", self._key, 0, most + len(hidden) - 1)]
        best = await self._scores([player for player in first if player not in hidden][:most])
        order = sorted(best.values())
        top = sorted(Place(1 + order.index(score), player, score) for player, score in best.items())
        own = None
        if viewer and viewer not in hidden and (found := await self._scores([viewer])):
            score = found[viewer]
            ahead = await self._call("ZCOUNT", self._key, "-inf", f"({score}")
            own = Place(1 + ahead - sum(other < score for other in hidden.values()), viewer, score)
        return Standings(await self._call("ZCARD", self._key) - len(hidden), top, own)

    async def _scores(self, players: Sequence[str]) -> dict[str, int]:
        scores = await self._call("ZMSCORE", self._key, *players) if players else []
        return {
            player: int(score) for player, score in zip(players, scores, strict=True) if score is not None
        }


def ratings_ladder(pipeline: Pipeline) -> Ladder:
    return Ladder(pipeline, "sf:ratings:established")


async def drop_unsifted_ratings(pipeline: Pipeline) -> None:
    """The table of earlier releases, which listed everyone who had a rating."""
    await pipeline.call("UNLINK", "sf:ratings")


def week_ladder(pipeline: Pipeline, track: Track, day: date) -> Ladder:
    return Ladder(pipeline, f"sf:league:{track}:{monday_of(day)}")
