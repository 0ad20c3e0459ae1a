"""What was found or decided about a solve, and the queue of those that await an operator."""

import asyncio
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from stonefall.features.players.store import PlayerLinks
from stonefall.race.state.pick import Billing
from stonefall.setter.plausibility import Doubt
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline

_QUEUE = "sf:held"

Verdict = Literal["accepted", "rejected"]


@dataclass(frozen=True, slots=True)
class SolveId:
    code: str
    round: int
    player: str

    def __str__(self) -> str:
        return f"{self.code}:{self.round}:{self.player}"

    @classmethod
    def parse(cls, text: str) -> "SolveId":
        code, round_number, player = text.split(":")
        return cls(code, int(round_number), player)


@dataclass(frozen=True, slots=True)
class Case:
    doubt: Doubt
    kind: str
    key: str
    chart: Billing
    time_ms: int
    at: int


_CASE = TypeAdapter(Case)


class HoldStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._call = pipeline.call
        self._of_player = PlayerLinks(pipeline, "reviews")

    async def open_case(self, solve: SolveId, case: Case) -> None:
        await self._of_player.add(solve.player, str(solve))
        await self._call("HSETNX", _key(solve), _field(solve, "case"), pack_value(_CASE, case))
        await self._call("ZADD", _QUEUE, "NX", case.at, str(solve))

    async def read(self, solve: SolveId) -> tuple[Case | None, Verdict | None]:
        case, verdict = await self._call(
            "HMGET", _key(solve), _field(solve, "case"), _field(solve, "verdict")
        )
        return case and unpack_value(_CASE, case), verdict and verdict.decode()

    async def give_verdict(self, solve: SolveId, verdict: Verdict) -> None:
        await self._of_player.add(solve.player, str(solve))
        await self._call("HSET", _key(solve), _field(solve, "verdict"), verdict)

    async def take_off_queue(self, solve: SolveId) -> None:
        await self._call("ZREM", _QUEUE, str(solve))

    async def queue(self, most: int) -> list[SolveId]:
        """The oldest first."""
        return [SolveId.parse(each.decode()) for each in await self._call("ZRANGE", _QUEUE, 0, most - 1)]

    async def count(self) -> int:
        return int(await self._call("ZCARD", _QUEUE))

    async def forget(self, player: str) -> None:
        """A verdict stays, since it decides who else is rated in that race."""
        await asyncio.gather(*(self._call("ZREM", _QUEUE, each) for each in await self._of_player.of(player)))
        await self._call("DEL", keys.player(player, "reviews"))


def _key(solve: SolveId) -> str:
    return f"sf:{{{solve.code}}}:reviews"


def _field(solve: SolveId, part: str) -> str:
    return f"{solve.round}:{solve.player}:{part}"
