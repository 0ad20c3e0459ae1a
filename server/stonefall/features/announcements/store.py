"""What each address has been sent, and which tournaments are followed."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from stonefall.store.functions import call_function
from stonefall.store.redis.pipeline import Pipeline

_FOLLOWED = "sf:announcements:followed"
_FAILING = "sf:announcements:failing"
_SENT = "sent"
_DAY_MS = 24 * 3_600_000


class Owed(NamedTuple):
    """A post that an address has not had yet."""

    tries: int
    next_at: int
    """The end of a pause, or of a process's lease."""

    def __str__(self) -> str:
        return f"{self.tries} {self.next_at}"


class AnnouncementStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline, self._call = pipeline, pipeline.call

    async def owed(self, item: str, address: str, first_at: int, fresh_for_ms: int) -> Owed | None:
        """None once it is sent. The record outlives the news, so nothing is posted again."""
        key = _key(item)
        if (state := await self._call("HGET", key, address)) is None:
            await self._call("HSETNX", key, address, str(Owed(0, first_at)))
            await self._call("PEXPIRE", key, fresh_for_ms + _DAY_MS)
            state = await self._call("HGET", key, address)
        return None if state == _SENT.encode() else Owed(*map(int, state.split()))

    async def replace(self, item: str, address: str, old: Owed, new: Owed) -> bool:
        """False if another process changed it first."""
        return bool(
            await call_function(self._pipeline, "replace_field", _key(item), address, str(old), str(new))
        )

    async def note_sent(self, item: str, address: str) -> None:
        await self._call("HSET", _key(item), address, _SENT)

    async def reached(self, item: str, address: str) -> list[str]:
        """The recipients who have a post that the address as a whole is still owed."""
        recipients: bytes = await self._call("HGET", _key(item), f"{address} reached") or b""
        return recipients.decode().split()

    async def note_reached(self, item: str, address: str, recipients: Iterable[str]) -> None:
        await self._call("HSET", _key(item), f"{address} reached", " ".join(recipients))

    async def note_health(self, address: str, cause_of_failure: str | None) -> None:
        if cause_of_failure:
            await self._call("HSET", _FAILING, address, cause_of_failure)
        else:
            await self._call("HDEL", _FAILING, address)

    async def failing(self) -> dict[str, str]:
        causes = await self._call("HGETALL", _FAILING)
        return {address.decode(): cause.decode() for address, cause in causes.items()}

    async def followed(self) -> set[str]:
        return {code.decode() for code in await self._call("SMEMBERS", _FOLLOWED)}

    async def follow(self, code: str) -> None:
        await self._call("SADD", _FOLLOWED, code)

    async def unfollow(self, code: str) -> None:
        await self._call("SREM", _FOLLOWED, code)

    async def is_among_first(self, most: int, day: date, entry: str, now: int) -> bool:
        """Of those that asked on that day."""
        key = f"sf:announcements:quota:{day}"
        if await self._call("ZADD", key, "NX", now, entry):
            await self._call("PEXPIRE", key, 2 * _DAY_MS)
        return entry.encode() in await self._call("ZRANGE", key, 0, most - 1)


def _key(item: str) -> str:
    return f"sf:announcements:item:{item}"
