"""Sealed rounds. Each goes to Redis first, and on from there to the archive, or else to the data folder."""

from stonefall.race.state.room import race_id
from stonefall.store import keys
from stonefall.store.archive import Archive, ArchiveUnavailable
from stonefall.store.expiry import set_life
from stonefall.store.functions import call_function
from stonefall.store.living import holding
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.shelf import Shelf

ARCHIVED = b"archived"
"""Stands for a record that is in the archive. As a field, it marks a room whose rounds no limit deletes."""
IN_FOLDER = b"folder"
"""Stands for a record that is in the managed Redis's data folder."""
_SOLO_PLAYER = "player"
_NO_ARCHIVE = "Some rounds are in an archive, and archive_url is not set."
_NO_FOLDER = "Some rounds are in the managed Redis's data folder. Pass --data-dir in place of --redis-url."


class RoundMissing(ArchiveUnavailable):
    pass


class SealedRounds:
    def __init__(self, pipeline: Pipeline, archive: Archive | None, folder: Archive | None) -> None:
        self.in_archive = Shelf(pipeline, ARCHIVED, keys.TO_ARCHIVE, archive, _NO_ARCHIVE)
        self.in_folder = Shelf(pipeline, IN_FOLDER, keys.TO_FOLDER, folder, _NO_FOLDER)
        self.shelves = {shelf.mark: shelf for shelf in (self.in_archive, self.in_folder)}
        self.home = self.in_archive if archive else self.in_folder if folder else None
        """Where rounds belong. With None, they stay in Redis."""
        self._pipeline = pipeline

    async def put(
        self, code: str, round_number: int, record: bytes, keep_ms: int | None, solo_player: str | None
    ) -> None:
        key = keys.room_rounds(code)
        if solo_player:
            await self._pipeline.call("HSET", key, _SOLO_PLAYER, solo_player)
        await self._pipeline.call("HSETNX", key, round_number, record)
        await set_life(self._pipeline, key, await self.life_of(code, keep_ms))
        if self.home:
            await self.home.jobs.add(race_id(code, round_number), 0)

    async def life_of(self, code: str, keep_ms: int | None) -> int | None:
        """The way to rounds that are in an archive must not expire, even if this process has none."""
        key = keys.room_rounds(code)
        if self.home is self.in_archive:
            await self._pipeline.call("HSETNX", key, ARCHIVED, "")
        return None if keep_ms is None or await self._pipeline.call("HEXISTS", key, ARCHIVED) else keep_ms

    async def get(self, code: str, round_number: int | str) -> bytes | None:
        """Raises ArchiveUnavailable for a round that has moved and cannot be had."""
        key, stored = keys.room_rounds(code), None
        # It may move on, or be deleted, between the two reads.
        while (latest := await self._pipeline.call("HGET", key, round_number)) in self.shelves:
            shelf = self.shelves[latest]
            if latest == stored:
                assert shelf.archive is not None
                raise RoundMissing(
                    f"Round {round_number} of room {code} is not in the archive {shelf.archive.url}. "
                    "Check that it is mounted, and spelled as before."
                )
            if record := await shelf.get(code, round_number):
                return record
            stored = latest
        return bytes(latest) if latest else None

    async def solo_player(self, code: str) -> str | None:
        """Known without the archive, so that erasure never waits for that."""
        player = await self._pipeline.call("HGET", keys.room_rounds(code), _SOLO_PLAYER)
        return player.decode() if player else None

    async def has(self, code: str, round_number: int) -> bool:
        return bool(await self._pipeline.call("HEXISTS", keys.room_rounds(code), round_number))

    async def exist(self, code: str) -> bool:
        return bool(await self._pipeline.call("EXISTS", keys.room_rounds(code)))

    async def delete_solo(self, code: str) -> None:
        """A copy outside Redis goes when its place can be reached."""
        key = keys.room_rounds(code)
        record, archived = await self._pipeline.call("HMGET", key, 1, ARCHIVED)
        shelves = [] if archived is None else [self.in_archive]
        if record == IN_FOLDER or (record and self.in_folder.archive):
            shelves.append(self.in_folder)
        for shelf in shelves:
            await shelf.jobs.add(race_id(code, 1), 0)
        await self._pipeline.call("DEL", key)
        # Again, since the job may have run in between.
        for shelf in shelves:
            await shelf.jobs.add(race_id(code, 1), 0)

    async def update(self, shelf: Shelf, code: str, round_number: int) -> int | None:
        """Moves a record there, or deletes a copy that has no use. Gives how long the copy has to live."""
        key = keys.room_rounds(code)
        stored = await self._pipeline.call("HGET", key, round_number)
        moves = shelf is self.home and stored not in (None, ARCHIVED, shelf.mark)
        owner = await self.solo_player(code) if moves else None
        if moves and (record := await self.get(code, round_number)):
            async with holding(self._pipeline, [owner] if owner else []) as deleted:
                if deleted:
                    return None
                await shelf.put(code, round_number, record)
                await call_function(self._pipeline, "replace_field", key, round_number, stored, shelf.mark)
        stored = await self._pipeline.call("HGET", key, round_number)
        if stored is None:
            await shelf.delete(code, round_number)
        elif stored == ARCHIVED:
            await self._drop_folder_copy(shelf, code, round_number)
        elif stored != shelf.mark and shelf is self.home:
            return 0
        elif (life_ms := await self._pipeline.call("PTTL", key)) != -1:
            return max(int(life_ms), 0)
        return None

    async def _drop_folder_copy(self, shelf: Shelf, code: str, round_number: int) -> None:
        """Of a round that has moved on to the archive, unless that is the very same folder."""
        archive, folder = self.in_archive.archive, self.in_folder.archive
        if archive is None or folder is None or archive.is_same_as(folder):
            return
        if shelf is self.in_folder:
            await shelf.delete(code, round_number)
        elif await self._pipeline.call("HEXISTS", keys.ARCHIVES, IN_FOLDER):
            await self.in_folder.jobs.add(race_id(code, round_number), 0)
