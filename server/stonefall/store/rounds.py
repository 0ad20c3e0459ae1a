"""Sealed rounds. Each goes to Redis first, and on from there if there is an archive."""

from stonefall.race.state.room import race_id
from stonefall.store import keys
from stonefall.store.agenda import Agenda
from stonefall.store.archive import Archive, ArchiveUnavailable
from stonefall.store.functions import call_function
from stonefall.store.redis.pipeline import Pipeline

ARCHIVED = b"archived"
"""Stands for a record that has moved. As a field, it marks a room whose rounds are kept for good."""
_SOLO_PLAYER = "player"


def archive_name(code: str, round_number: int | str) -> str:
    return f"rounds/{code}/{round_number}"


class SealedRounds:
    def __init__(self, pipeline: Pipeline, archive: Archive | None) -> None:
        self.archive = archive
        self.to_archive = Agenda(pipeline, keys.TO_ARCHIVE)
        self._pipeline = pipeline

    async def put(
        self, code: str, round_number: int, record: bytes, keep_ms: int, solo_player: str | None
    ) -> None:
        key = keys.room_rounds(code)
        if solo_player:
            await self._pipeline.call("HSET", key, _SOLO_PLAYER, solo_player)
        await self._pipeline.call("HSETNX", key, round_number, record)
        if self.archive:
            await self.list_for_archive(code, round_number)
        # The way to rounds that are in an archive must not expire, even if this process has none.
        elif not await self._pipeline.call("HEXISTS", key, ARCHIVED):
            await self._pipeline.call("PEXPIRE", key, keep_ms)

    async def list_for_archive(self, code: str, round_number: int) -> None:
        await self._pipeline.call("HSET", keys.room_rounds(code), ARCHIVED, "")
        await self._pipeline.call("PERSIST", keys.room_rounds(code))
        await self.to_archive.add(race_id(code, round_number), 0)

    async def get(self, code: str, round_number: int) -> bytes | None:
        record: bytes | None = await self._pipeline.call("HGET", keys.room_rounds(code), round_number)
        return await self.archived(code, round_number) if record == ARCHIVED else record

    async def archived(self, code: str, round_number: int | str) -> bytes | None:
        if self.archive is None:
            raise ArchiveUnavailable("Some rounds are in an archive, and archive_url is not set.")
        return await self.archive.get(archive_name(code, round_number))

    async def solo_player(self, code: str) -> str | None:
        """Known without the archive, so that erasure never waits for that."""
        player = await self._pipeline.call("HGET", keys.room_rounds(code), _SOLO_PLAYER)
        return player.decode() if player else None

    async def has(self, code: str, round_number: int) -> bool:
        return bool(await self._pipeline.call("HEXISTS", keys.room_rounds(code), round_number))

    async def exist(self, code: str) -> bool:
        return bool(await self._pipeline.call("EXISTS", keys.room_rounds(code)))

    async def delete_solo(self, code: str) -> None:
        """The archive's copy goes when the archive can be reached."""
        archived = await self._pipeline.call("HEXISTS", keys.room_rounds(code), ARCHIVED)
        if archived:
            await self.to_archive.add(race_id(code, 1), 0)
        await self._pipeline.call("DEL", keys.room_rounds(code))
        if archived:
            # Again, since the job may have run in between.
            await self.to_archive.add(race_id(code, 1), 0)

    async def update_archive(self, code: str, round_number: int) -> None:
        """Moves a record there, or deletes the copy of one that is gone."""
        assert self.archive is not None
        key, name = keys.room_rounds(code), archive_name(code, round_number)
        record = await self._pipeline.call("HGET", key, round_number)
        if record not in (None, ARCHIVED):
            await self.archive.put(name, record)
            await call_function(self._pipeline, "replace_field", key, round_number, record, ARCHIVED)
        if not await self._pipeline.call("HEXISTS", key, round_number):
            await self.archive.delete(name)
