"""One of the places to which sealed rounds move, and the proof that it is still the same place.

An unmounted disk or a mistyped address looks like an empty archive. So before its first round, a site puts
a file there that is named after the site's id. Nothing is written or deleted where that file is missing.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator

from stonefall.store import keys
from stonefall.store.agenda import Agenda
from stonefall.store.archive import Archive, ArchiveUnavailable
from stonefall.store.redis.pipeline import Pipeline
from stonefall.store.scanning import scan

_SITE = "site"
_ROUNDS_TRIED = 20


def archive_name(code: str, round_number: int | str) -> str:
    return f"rounds/{code}/{round_number}"


class Shelf:
    def __init__(
        self, pipeline: Pipeline, mark: bytes, jobs: str, archive: Archive | None, unset: str
    ) -> None:
        """`mark` stands in Redis for a record that is here. `unset` says why there is no `archive`."""
        self.mark, self.archive, self.jobs = mark, archive, Agenda(pipeline, jobs)
        self._pipeline, self._unset = pipeline, unset

    async def get(self, code: str, round_number: int | str) -> bytes | None:
        return await self._reached().get(archive_name(code, round_number))

    async def put(self, code: str, round_number: int | str, record: bytes) -> None:
        await self.take_into_use()
        await self._reached().put(archive_name(code, round_number), record)

    async def delete(self, code: str, round_number: int) -> None:
        await self.take_into_use()
        await self._reached().delete(archive_name(code, round_number))

    async def check(self) -> bool:
        """False if it has not been used yet. Raises ArchiveUnavailable if it is not the one that was."""
        site, used = await self._pipeline.call("HMGET", keys.ARCHIVES, _SITE, self.mark)
        if used and await self._reached().get(_proof(site)) is None:
            raise self._another_place()
        return bool(used)

    async def take_into_use(self) -> None:
        if not await self.check():
            await self.recognise()
            await self._leave_proof()

    async def recognise(self) -> None:
        """An archive of format 2 has no such file, and is known by a round that Redis says is there."""
        missing = 0
        async for code in self._rooms_here():
            if await self.get(code, 1):
                await self._leave_proof()
                return
            if (missing := missing + 1) == _ROUNDS_TRIED:
                break
        if missing:
            raise self._another_place()

    async def _rooms_here(self) -> AsyncIterator[str]:
        async for page in scan(self._pipeline, keys.room_rounds("*")):
            records = await asyncio.gather(*(self._pipeline.call("HGET", key, 1) for key in page))
            for key, record in zip(page, records, strict=True):
                if record == self.mark:
                    yield keys.code_in(key)

    async def _leave_proof(self) -> None:
        await self._pipeline.call("HSETNX", keys.ARCHIVES, _SITE, secrets.token_hex(8))
        site = await self._pipeline.call("HGET", keys.ARCHIVES, _SITE)
        await self._reached().create()
        await self._reached().put(_proof(site), b"Stonefall knows its archive by this file. Keep it.\n")
        await self._pipeline.call("HSET", keys.ARCHIVES, self.mark, 1)

    def _reached(self) -> Archive:
        if self.archive is None:
            raise ArchiveUnavailable(self._unset)
        return self.archive

    def _another_place(self) -> ArchiveUnavailable:
        return ArchiveUnavailable(
            f"{self._reached().url} is not the archive that has this site's rounds. "
            "Check that it is mounted, and spelled as before."
        )


def _proof(site: bytes) -> str:
    return f"sites/{site.decode()}"
