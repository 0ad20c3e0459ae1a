"""What was found or decided about a solve, the operator's lists, and how far an examination has got."""

import asyncio
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import compress
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from stonefall.features.players.store import PlayerLinks
from stonefall.live.topics.kind import FOR_OPERATORS
from stonefall.race.state.pick import Billing
from stonefall.setter.plausibility import Doubt
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.living import holding
from stonefall.store.reading import ask_each
from stonefall.store.redis.pipeline import Argument, Pipeline

_QUEUE = "sf:held"
_REJECTED = "sf:rejected"
_FIRST_TOLD = "sf:held:first-told"
_PARTS = ("case", "verdict", "judge")
_MOST_REJECTED = 100
_KEEP_PROGRESS_MS = 600_000
"""Longer than a try and the pause after it."""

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
    doubt: Doubt | None
    """None for a solve that got a verdict without being held."""
    kind: str
    key: str
    chart: Billing
    time_ms: int
    at: int


class Finding(NamedTuple):
    case: Case | None
    verdict: Verdict | None
    judge: str | None
    """The host who gave the verdict. None is an operator."""


_CASE = TypeAdapter(Case)


class HoldStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._call = pipeline, pipeline.call
        self._of_player = PlayerLinks(pipeline, "reviews")

    async def open_case(self, solve: SolveId, case: Case) -> None:
        await self._of_player.add(solve.player, str(solve))
        await self._call("HSETNX", _key(solve), _field(solve, "case"), pack_value(_CASE, case))

    async def read(self, solve: SolveId) -> Finding:
        parts = (_field(solve, part) for part in _PARTS)
        case, verdict, judge = await self._call("HMGET", _key(solve), *parts)
        return Finding(
            case and unpack_value(_CASE, case),
            verdict and verdict.decode(),
            judge.decode() if judge else None,
        )

    async def rooms_with_reviews(self, codes: Collection[str]) -> set[str]:
        found = await ask_each(self._pipeline, (("EXISTS", _room_key(code)) for code in codes))
        return set(compress(codes, found))

    async def give_verdict(self, solve: SolveId, verdict: Verdict, judge: str | None) -> None:
        await self._call(
            "HSET", _key(solve), _field(solve, "verdict"), verdict, _field(solve, "judge"), judge or ""
        )

    async def give_first_verdict(self, solve: SolveId, verdict: Verdict) -> None:
        await self._call("HSETNX", _key(solve), _field(solve, "verdict"), verdict)

    async def put_on_queue(self, solve: SolveId, now: int) -> None:
        await self._list(solve, _QUEUE, "NX", now)

    async def take_off_queue(self, solve: SolveId) -> None:
        await self._call("ZREM", _QUEUE, str(solve))
        self._pipeline.changed(FOR_OPERATORS)

    async def queue(self, most: int, until: Argument = "+inf") -> list[SolveId]:
        """Of those held by then, the oldest first."""
        return _parsed(await self._call("ZRANGE", _QUEUE, 0, until, "BYSCORE", "LIMIT", 0, most))

    async def count(self, since: int = 0) -> int:
        return int(await self._call("ZCOUNT", _QUEUE, since, "+inf"))

    async def first_told(self, now: int) -> int:
        """When this server first told its operator of a held solve. Earlier releases told nobody."""
        await self._call("SET", _FIRST_TOLD, now, "NX")
        return int(await self._call("GET", _FIRST_TOLD))

    async def list_as_rejected(self, solve: SolveId, now: int) -> None:
        await self._list(solve, _REJECTED, now)
        await self._call("ZREMRANGEBYRANK", _REJECTED, 0, -_MOST_REJECTED - 1)

    async def unlist_as_rejected(self, solve: SolveId) -> None:
        await self._call("ZREM", _REJECTED, str(solve))

    async def rejected(self) -> list[SolveId]:
        """The latest first."""
        return _parsed(await self._call("ZRANGE", _REJECTED, 0, -1, "REV"))

    async def of_player(self, player: str) -> list[SolveId]:
        return [SolveId.parse(solve) for solve in await self._of_player.of(player)]

    async def merge(self, old: str, new: str) -> None:
        """A review keeps the id that raced, and so stays where it is in the operator's lists."""
        await self._of_player.merge(old, new)

    async def drop_review(self, solve: SolveId) -> None:
        await self._call("HDEL", _key(solve), *(_field(solve, part) for part in _PARTS))

    async def _list(self, solve: SolveId, key: str, *how: Argument) -> None:
        async with holding(self._pipeline, [solve.player]) as deleted:
            if not deleted:
                await self._of_player.add(solve.player, str(solve))
                await self._call("ZADD", key, *how, str(solve))
                self._pipeline.changed(FOR_OPERATORS)


class Progress(NamedTuple):
    examined: frozenset[str]
    crashes: int
    failing_since: int


class ExaminationStore:
    """It matters only until the round is settled, and so expires. Without it, the work is done again."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._call = pipeline.call

    async def read(self, code: str, round_number: int) -> Progress:
        fields = await self._call("HGETALL", _progress_key(code, round_number))
        crashes, since = (int(fields.pop(name, 0)) for name in (b"crashes", b"since"))
        return Progress(frozenset(player.decode() for player in fields), crashes, since)

    async def note_examined(self, code: str, round_number: int, players: Iterable[str]) -> None:
        await self._write("HSET", code, round_number, *(part for each in players for part in (each, "")))

    async def note_crash(self, code: str, round_number: int) -> None:
        await self._write("HINCRBY", code, round_number, "crashes", 1)

    async def note_failure(self, code: str, round_number: int, now: int) -> int:
        """Gives the time of the first."""
        await self._write("HSETNX", code, round_number, "since", now)
        return (await self.read(code, round_number)).failing_since

    async def _write(self, command: str, code: str, round_number: int, *arguments: Argument) -> None:
        key = _progress_key(code, round_number)
        await asyncio.gather(
            self._call(command, key, *arguments), self._call("PEXPIRE", key, _KEEP_PROGRESS_MS)
        )


def _parsed(names: Iterable[bytes]) -> list[SolveId]:
    return [SolveId.parse(name.decode()) for name in names]


def _key(solve: SolveId) -> str:
    return _room_key(solve.code)


def _room_key(code: str) -> str:
    return f"sf:{{{code}}}:reviews"


def _field(solve: SolveId, part: str) -> str:
    return f"{solve.round}:{solve.player}:{part}"


def _progress_key(code: str, round_number: int) -> str:
    return f"sf:{{{code}}}:examined:{round_number}"
