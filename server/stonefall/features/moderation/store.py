"""Open reports. All who report one thing share a report."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter

from stonefall.features.moderation.bodies import ReportKind, ReportReason
from stonefall.features.players.store import PlayerLinks
from stonefall.live.topics.kind import FOR_OPERATORS
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline

_QUEUE = "sf:reports"
_EVIDENCE = b"evidence"


@dataclass(frozen=True, slots=True)
class Evidence:
    """The server's copy of what was reported."""

    kind: ReportKind | Literal["set"]
    player: str
    text: str = ""
    """The name, the line, the comment or the set's title."""
    code: str | None = None
    """The room's, or the id of the set."""
    round: int | None = None
    line: int | None = None
    time_ms: int | None = None
    counts: bool = False
    """It is a timed or rated solve, which can be rejected."""
    challenge: str | None = None
    """Where the comment is."""

    @property
    def id(self) -> str:
        about = (self.kind, self.player, self.text, self.code or self.challenge, self.round, self.line)
        return hashlib.sha256(repr(about).encode()).hexdigest()[:10]


@dataclass(frozen=True, slots=True)
class Report:
    id: str
    at: int
    evidence: Evidence
    reasons: dict[str, int]
    """How many reporters gave each."""


_PACKED = TypeAdapter(Evidence)


class ReportStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._call, self._changed = pipeline.call, pipeline.changed
        self.against, self.made_by = PlayerLinks(pipeline, "reported"), PlayerLinks(pipeline, "reports")

    async def add(self, evidence: Evidence, reporter: str, reason: ReportReason, now: int) -> None:
        report = evidence.id
        await self.against.add(evidence.player, report)
        await self.made_by.add(reporter, report)
        await self._call("HSET", _key(report), _EVIDENCE, pack_value(_PACKED, evidence), reporter, reason)
        await self._call("ZADD", _QUEUE, "NX", now, report)
        self._changed(FOR_OPERATORS)

    async def read(self, report: str) -> Report | None:
        fields, at = await self._call("HGETALL", _key(report)), await self._call("ZSCORE", _QUEUE, report)
        if _EVIDENCE not in fields:
            return None
        evidence = unpack_value(_PACKED, fields.pop(_EVIDENCE))
        return Report(report, int(at or 0), evidence, dict(Counter(why.decode() for why in fields.values())))

    async def count(self) -> int:
        return int(await self._call("ZCARD", _QUEUE))

    async def oldest(self, most: int) -> list[str]:
        return [report.decode() for report in await self._call("ZRANGE", _QUEUE, 0, most - 1)]

    async def close(self, report: Report) -> None:
        for field in await self._call("HKEYS", _key(report.id)):
            if field != _EVIDENCE:
                await self.made_by.remove(field.decode(), report.id)
        await self._call("ZREM", _QUEUE, report.id)
        await self._call("DEL", _key(report.id))
        self._changed(FOR_OPERATORS)
        await self.against.remove(report.evidence.player, report.id)

    async def merge(self, old: str, new: str) -> None:
        """Evidence keeps the id that it was taken from. Whoever reported a thing twice now counts once."""
        await self.against.merge(old, new)
        await self.made_by.merge(old, new)
        for report in await self.made_by.of(old):
            if reason := await self._call("HGET", _key(report), old):
                await self._call("HSETNX", _key(report), new, reason)
                await self._call("HDEL", _key(report), old)
        self._changed(FOR_OPERATORS)

    async def take_back(self, report: str, reporter: str) -> None:
        await self._call("HDEL", _key(report), reporter)
        if (rest := await self.read(report)) and not rest.reasons:
            await self.close(rest)
        await self.made_by.remove(reporter, report)


def _key(report: str) -> str:
    return f"sf:report:{report}"
