"""What may be played to everyone. Every key expires, and none names a player."""

import asyncio
from dataclasses import dataclass

from pydantic import TypeAdapter

from stonefall.puzzle.chart import Chart
from stonefall.race.state.room import race_id
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline

PREFIX = "sf:featured:"
RECENT_MS = 2 * 86_400_000
COMPUTERS_LIFE_MS = 600_000
_RECENT = f"{PREFIX}recent"
_MOST_RECENT = 20


@dataclass(frozen=True, slots=True)
class ComputerRace:
    id: str
    chart: Chart
    body: bytes
    """The whole answer, ready to send."""


_COMPUTER_RACE = TypeAdapter(ComputerRace)


class FeaturedStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._call = pipeline.call

    async def clear_chart(self, chart: Chart, life_ms: int) -> None:
        """One that has been withdrawn stays so."""
        await self._call("SET", _chart_key(chart), 1, "NX", "PX", life_ms)

    async def withdraw_chart(self, chart: Chart) -> None:
        await self._call("SET", _chart_key(chart), 0, "XX", "KEEPTTL")

    async def is_chart_clear(self, chart: Chart) -> bool:
        return bool(await self._call("GET", _chart_key(chart)) == b"1")

    async def clear_round(self, code: str, round_number: int) -> None:
        key = _room_key(code)
        await asyncio.gather(self._call("SADD", key, round_number), self._call("PEXPIRE", key, RECENT_MS))

    async def withdraw_round(self, code: str, round_number: int) -> None:
        await self._call("SREM", _room_key(code), round_number)

    async def withdraw_rounds(self, code: str) -> None:
        await self._call("DEL", _room_key(code))

    async def is_round_clear(self, code: str, round_number: int) -> bool:
        return bool(await self._call("SISMEMBER", _room_key(code), round_number))

    async def add_recent(self, code: str, round_number: int, shown_at: int) -> None:
        await asyncio.gather(
            self._call("ZADD", _RECENT, shown_at, race_id(code, round_number)),
            self._call("ZREMRANGEBYRANK", _RECENT, 0, -_MOST_RECENT - 1),
            self._call("PEXPIRE", _RECENT, RECENT_MS),
        )

    async def remove_recent(self, code: str, round_number: int) -> None:
        await self._call("ZREM", _RECENT, race_id(code, round_number))

    async def recent(self, now: int) -> list[tuple[str, int]]:
        """The latest first, without those that delayed spectators have yet to see out."""
        races = await self._call("ZRANGE", _RECENT, now, now - RECENT_MS, "BYSCORE", "REV")
        return [(code, int(number)) for code, number in (race.decode().split(":") for race in races)]

    async def computers(self, slot: int) -> ComputerRace | None:
        packed = await self._call("GET", f"{PREFIX}computers:{slot}")
        return unpack_value(_COMPUTER_RACE, packed) if packed else None

    async def put_computers(self, slot: int, race: ComputerRace) -> None:
        packed = pack_value(_COMPUTER_RACE, race)
        await self._call("SET", f"{PREFIX}computers:{slot}", packed, "PX", COMPUTERS_LIFE_MS)


def _chart_key(chart: Chart) -> str:
    return f"{PREFIX}chart:{chart.fingerprint()}"


def _room_key(code: str) -> str:
    return f"{PREFIX}room:{code}"
