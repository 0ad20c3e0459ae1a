"""Players in the order of an exact score, the lowest first, as Redis keeps them."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from stonefall.live.topics.kind import NAMES, PEOPLE
from stonefall.race.state.origin import Origin
from stonefall.store.reading import ask_each
from stonefall.store.redis.pipeline import Pipeline


class Score(NamedTuple):
    value: float | None
    """With None, the player is not in the table."""
    note: str = ""
    """Shown with it, such as the room of the run."""
    lost_a_time: bool = False
    """An operator took out a time of theirs that had counted here."""


class Table:
    """It holds the disqualified too, so that they can come back. To show it, ask the ranking."""

    def __init__(self, pipeline: Pipeline, key: str, notes_key: str | None = None) -> None:
        self._call, self.key = pipeline.call, key
        self._changed = pipeline.changed
        self.followed = (key, PEOPLE, NAMES)
        """For a topic that shows it: the names under which its changes are announced."""
        self._notes, self.removed_key = notes_key or f"{key}:notes", f"{key}:removed"

    async def put(self, player: str, score: Score) -> None:
        """In an order in which no score is without its note, and none goes before the table says so."""
        if score.lost_a_time:
            await self._call("SADD", self.removed_key, player)
        if score.value is None:
            await self._call("ZREM", self.key, player)
            await self._call("HDEL", self._notes, player)
        else:
            if score.note:
                await self._call("HSET", self._notes, player, score.note)
            await self._call("ZADD", self.key, repr(score.value), player)
        if not score.lost_a_time:
            await self._call("SREM", self.removed_key, player)
        self._changed(PEOPLE if score.lost_a_time else self.key)

    async def follow(self, player: str, reckon: Callable[[], Awaitable[Score]]) -> None:
        """For a score that is worked out from other data.

        It reckons again after each write, so that of two processes the slower leaves no stale score.
        """
        written, score = None, await reckon()
        while score != written:
            await self.put(player, score)
            written, score = score, await reckon()

    async def score_of(self, player: str) -> Score:
        """Without its note."""
        (score,) = await Table.scores_in([self], player)
        return score

    @staticmethod
    async def scores_in(tables: Sequence["Table"], player: str) -> list[Score]:
        """As `score_of` for each table."""
        found = await asyncio.gather(
            *(table._call("ZSCORE", table.key, player) for table in tables),
            *(table._call("SISMEMBER", table.removed_key, player) for table in tables),
        )
        return [
            Score(None if value is None else float(value), lost_a_time=bool(lost))
            for value, lost in zip(found, found[len(tables) :], strict=False)
        ]

    async def clear(self) -> None:
        await asyncio.gather(*(self._call("DEL", key) for key in (self.key, self._notes, self.removed_key)))
        self._changed(self.key)

    async def size(self) -> int:
        return int(await self._call("ZCARD", self.key))

    async def between(self, first: int, last: int) -> dict[str, float]:
        """By position, counted from 0, or with -1 to the end. Equal scores are in the order of their ids."""
        found = await self._call("ZRANGE", self.key, first, last, "WITHSCORES")
        # Pairs or one flat list, by the protocol's version.
        pairs = zip(found[::2], found[1::2], strict=True) if found and isinstance(found[0], bytes) else found
        return {player.decode(): float(score) for player, score in pairs}

    async def count_between(self, edges: Sequence[float]) -> list[int]:
        """How many scores lie from each edge to just below the next."""
        counts = (self._call("ZCOUNT", self.key, repr(low), f"({high!r}") for low, high in pairwise(edges))
        return list(await asyncio.gather(*counts))

    async def scores(self, players: Collection[str]) -> dict[str, float]:
        found = await self._call("ZMSCORE", self.key, *players) if players else []
        return {player: float(each) for player, each in zip(players, found, strict=True) if each is not None}

    async def notes(self, players: Collection[str]) -> dict[str, str]:
        found = await self._call("HMGET", self._notes, *players) if players else []
        return {player: note.decode() for player, note in zip(players, found, strict=True) if note}

    async def removed(self) -> frozenset[str]:
        """Those who have lost a time."""
        return frozenset(player.decode() for player in await self._call("SMEMBERS", self.removed_key))


async def sizes(pipeline: Pipeline, tables: Sequence[Table], without: Collection[str]) -> list[int]:
    counts = await ask_each(pipeline, (("ZCARD", table.key) for table in tables))
    if not without:
        return counts
    found = await ask_each(pipeline, (("ZMSCORE", table.key, *without) for table in tables))
    return [count - len(scores) + scores.count(None) for count, scores in zip(counts, found, strict=True)]


async def removed_from(pipeline: Pipeline, tables: Sequence[Table]) -> list[frozenset[str]]:
    found = await ask_each(pipeline, (("SMEMBERS", table.removed_key) for table in tables))
    return [frozenset(map(bytes.decode, players)) for players in found]


def times_table(pipeline: Pipeline, origin: Origin) -> Table:
    return Table(pipeline, f"sf:{{{origin}}}:times", f"sf:{{{origin}}}:runs")
