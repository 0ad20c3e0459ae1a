"""Each group's meeting, and the secret of each member's calendar address."""

import secrets

from pydantic import TypeAdapter

from stonefall.features.meetings.schedule import Meeting
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.redis.pipeline import Pipeline

_MEETING = TypeAdapter(Meeting)


class MeetingStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._call = pipeline.call

    async def meeting(self, group: str) -> Meeting | None:
        packed = await self._call("GET", _meeting_key(group))
        return unpack_value(_MEETING, packed) if packed else None

    async def set_meeting(self, group: str, meeting: Meeting) -> None:
        await self._call("SET", _meeting_key(group), pack_value(_MEETING, meeting))

    async def drop_meeting(self, group: str) -> None:
        await self._call("DEL", _meeting_key(group))

    async def secret(self, group: str, player: str) -> str | None:
        secret = await self._call("HGET", _secrets_key(group), player)
        return secret.decode() if secret else None

    async def set_secret(self, group: str, player: str, secret: str, *, replace: bool = False) -> None:
        await self._call("HSET" if replace else "HSETNX", _secrets_key(group), player, secret)

    async def drop_secret(self, group: str, player: str) -> None:
        await self._call("HDEL", _secrets_key(group), player)

    async def holders_of(self, group: str, secret: str) -> list[str]:
        """There are two only while their profiles are being merged."""
        stored, given = await self._call("HGETALL", _secrets_key(group)), secret.encode()
        return [player.decode() for player, each in stored.items() if secrets.compare_digest(each, given)]

    async def forget(self, group: str) -> None:
        await self._call("DEL", _meeting_key(group), _secrets_key(group))


def _meeting_key(group: str) -> str:
    return f"sf:{{g:{group}}}:meeting"


def _secrets_key(group: str) -> str:
    return f"sf:{{g:{group}}}:calendars"
