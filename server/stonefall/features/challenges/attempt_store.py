"""The attempts at a published chart whose solvers were told that its maker sees them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import TypeAdapter

from stonefall.features.challenges.challenge import link_in
from stonefall.features.challenges.link_store import ATTEMPTS, attempt_order_key, link_key
from stonefall.features.players.store import PlayerLinks
from stonefall.race.state.origin import Origin, WhyPractice
from stonefall.race.state.results import ReviewState, Status
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.reading import Unpacker
from stonefall.store.redis.pipeline import Pipeline

PART = "shown-attempts"


@dataclass(frozen=True, slots=True)
class Attempt:
    player: str
    at: int
    is_first: bool
    """Of this player's, at this chart."""
    why_practice: WhyPractice | None = None
    status: Status = "solving"
    time_ms: int | None = None
    progress: float | None = None
    review_state: ReviewState | None = None


_ATTEMPT, _ATTEMPTS = TypeAdapter(Attempt), Unpacker(Attempt)


class AttemptStore:
    """An attempt goes by its origin, which names a revision, and the code of its room."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._call, self._own = pipeline, pipeline.call, PlayerLinks(pipeline, PART)

    async def add(self, origin: Origin, code: str, attempt: Attempt) -> None:
        """Its player's list comes first, so that erasure finds whatever an interruption leaves."""
        await self._own.add(attempt.player, f"{origin.key} {code}")
        await self._call("HSETNX", _key(origin), code, pack_value(_ATTEMPT, attempt))
        await self._call("ZADD", attempt_order_key(origin), "NX", attempt.at, code)
        self._announce(origin)

    async def has(self, origin: Origin, code: str) -> bool:
        return await self._call("ZSCORE", attempt_order_key(origin), code) is not None

    async def change(self, origin: Origin, code: str, changed: Callable[[Attempt], Attempt]) -> None:
        """Only one that is there."""
        while old := await self._call("HGET", _key(origin), code):
            new = pack_value(_ATTEMPT, changed(unpack_value(_ATTEMPT, old)))
            if await call_function(self._pipeline, "replace_field", _key(origin), code, old, new):
                self._announce(origin)
                return

    async def latest(self, origin: Origin, skip: int, most: int) -> tuple[int, dict[str, Attempt]]:
        """How many there are in all, and some by their codes, the latest first."""
        order = attempt_order_key(origin)
        count, codes = await asyncio.gather(
            self._call("ZCARD", order), self._call("ZRANGE", order, skip, skip + most - 1, "REV")
        )
        rows = await self._call("HMGET", _key(origin), *codes) if codes else []
        found = {code.decode(): row for code, row in zip(codes, rows, strict=True) if row}
        return count, dict(zip(found, _ATTEMPTS.all(found.values()), strict=True))

    async def of_player(self, player: str) -> list[tuple[Origin, str]]:
        listed = (name.split() for name in await self._own.of(player))
        return [(Origin("link", key), code) for key, code in listed]

    async def pass_list_on(self, old: str, new: str) -> None:
        await self._own.merge(old, new)

    async def remove(self, origin: Origin, code: str) -> None:
        await self._call("ZREM", attempt_order_key(origin), code)
        await self._call("HDEL", _key(origin), code)
        self._announce(origin)

    def _announce(self, origin: Origin) -> None:
        self._pipeline.changed(f"attempts:{link_in(origin.key)}")


def _key(origin: Origin) -> str:
    return link_key(link_in(origin.key), ATTEMPTS)
