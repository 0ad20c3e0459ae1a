"""What a group keeps for its seasons. None of it names a player: the times stay with their owners."""

import asyncio
import secrets
from collections.abc import Sequence
from datetime import date

from stonefall.features.daily.calendar import sunday_of
from stonefall.race.state.pick import Order
from stonefall.race.state.room import race_id
from stonefall.store.redis.pipeline import Pipeline

SUMS = "sf:season-sums:"
MOST_RACES_A_DAY = 200
_SUMS_LIFE_MS = 30 * 86_400_000


class SeasonStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._call = pipeline.call

    async def order(self, group: str) -> Order | None:
        """The kind of chart that the owner has chosen."""
        chosen = await self._call("GET", _key(group, "week-order"))
        return Order(*chosen.decode().split()) if chosen else None

    async def set_order(self, group: str, order: Order) -> None:
        await self._call("SET", _key(group, "week-order"), " ".join(order))

    async def note_chart(self, group: str, monday: date) -> None:
        await self._call("SADD", _key(group, "week-charts"), monday.isoformat())

    async def weeks_with_charts(self, group: str) -> list[date]:
        found = await self._call("SMEMBERS", _key(group, "week-charts"))
        return [date.fromisoformat(monday.decode()) for monday in found]

    async def note_race(self, group: str, day: date, code: str, round_number: int) -> None:
        key, number = _key(group, "races"), day.toordinal()
        if await self._call("ZCOUNT", key, number, number) < MOST_RACES_A_DAY:
            await self._call("ZADD", key, "NX", number, race_id(code, round_number))

    async def races(self, group: str, day: date) -> dict[str, list[int]]:
        """That day's rounds, by room."""
        rounds = dict[str, list[int]]()
        for race in await self._call("ZRANGEBYSCORE", _key(group, "races"), *[day.toordinal()] * 2):
            code, number = race.decode().split(":")
            rounds.setdefault(code, []).append(int(number))
        return rounds

    async def has_races(self, group: str, monday: date) -> bool:
        days = monday.toordinal(), sunday_of(monday).toordinal()
        return bool(await self._call("ZCOUNT", _key(group, "races"), *days))

    async def touch(self, group: str, monday: date) -> None:
        """Gives a week a new version. Call it after any of its results has changed."""
        await self.keep_sum(group, monday.isoformat(), secrets.token_hex(8).encode())

    async def versions(self, group: str, mondays: Sequence[date]) -> list[bytes | None]:
        """They are kept with the sums, so that neither outlives the other."""
        return list(await self._call("HMGET", SUMS + group, *map(date.isoformat, mondays)))

    async def kept_sum(self, group: str, name: str) -> bytes:
        return bytes(await self._call("HGET", SUMS + group, name) or b"")

    async def keep_sum(self, group: str, name: str, packed: bytes) -> None:
        await asyncio.gather(
            self._call("HSET", SUMS + group, name, packed), self._call("PEXPIRE", SUMS + group, _SUMS_LIFE_MS)
        )

    async def delete(self, group: str) -> None:
        await self._call("DEL", SUMS + group)
        await self._call("DEL", *(_key(group, part) for part in ("week-order", "week-charts", "races")))


def _key(group: str, part: str) -> str:
    return f"sf:{{g:{group}}}:{part}"
