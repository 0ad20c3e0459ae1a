"""What operators did. A line names a player by id alone, so that a deleted name does not stay here."""

import re
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import FOR_OPERATORS
from stonefall.store.codec import pack_value
from stonefall.store.reading import Unpacker

_KEY = "sf:admin:log"
_PAGE = 100
_REJECTION_IN_FORMAT_2 = re.compile(r"Rejected a solve, (\w+):(\d+):")


@dataclass(frozen=True, slots=True)
class LoggedRound:
    code: str
    round: int


@dataclass(frozen=True, slots=True)
class LogLine:
    at: int
    by: str
    did: str
    player: str | None
    player_name: str | None = None
    """Today's."""
    rejected: LoggedRound | None = None
    """Where the player's solve was, if this line is of its rejection."""


@dataclass(frozen=True, slots=True)
class LogPage:
    lines: tuple[LogLine, ...]
    """The newest first."""
    earlier: int
    """How many lines came before these."""


_LINE, _LINES = TypeAdapter(LogLine), Unpacker(LogLine)


class OperatorLog:
    def __init__(self, engine: Engine) -> None:
        self._call, self._now = engine.store.pipeline.call, engine.store.clock.now
        self._players, self._topics = engine.service(Players), engine.topics

    async def add(
        self, by: str, did: str, player: str | None = None, rejected: LoggedRound | None = None
    ) -> None:
        line = LogLine(self._now(), by, did, player, rejected=rejected)
        await self._call("RPUSH", _KEY, pack_value(_LINE, line))
        self._topics.changed(FOR_OPERATORS)

    async def page(self, before: int | None = None, most: int = _PAGE) -> LogPage:
        count = int(await self._call("LLEN", _KEY))
        end = count if before is None else min(before, count)
        first = max(0, end - most)
        stored = _LINES.all(await self._call("LRANGE", _KEY, first, end - 1) if end else [])
        names = await self._players.allowed_names([line.player for line in stored if line.player])
        lines = (
            replace(line, player_name=names.get(line.player or ""), rejected=_rejected_in(line))
            for line in stored
        )
        return LogPage(tuple(lines)[::-1], first)


def _rejected_in(line: LogLine) -> LoggedRound | None:
    old = _REJECTION_IN_FORMAT_2.match(line.did)
    return line.rejected or (LoggedRound(old[1], int(old[2])) if old else None)
