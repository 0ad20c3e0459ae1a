"""Moves sealed rounds out of Redis, and deletes their copies. While their place is away, that work waits."""

import logging

from stonefall.store.archive import ArchiveUnavailable
from stonefall.store.shelf import Shelf
from stonefall.store.store import Store

_log = logging.getLogger(__name__)

_CLAIM_MS = 40_000
_AGAIN_MS = 5000


class Archiving:
    def __init__(self, store: Store, shelf: Shelf) -> None:
        self._store, self._shelf = store, shelf
        self._away = self._has_looked = self._job_failed = False

    async def archive_due(self) -> None:
        jobs, now = self._shelf.jobs, self._store.clock.now
        while self._shelf.archive and (due := await jobs.due(now())):
            for job in due:
                code, round_number = job.split(":")
                mark = await jobs.claim(job, now() + _CLAIM_MS)
                try:
                    life_ms = await self._store.rounds.update(self._shelf, code, int(round_number))
                except ArchiveUnavailable as error:
                    self._job_failed = True
                    self._set_away(error)
                    await jobs.finish(job, mark, now() + _AGAIN_MS)
                    return
                self._job_failed = False
                self._set_away(None)
                await jobs.finish(job, mark, None if life_ms is None else now() + life_ms + _AGAIN_MS)

    async def watch(self) -> None:
        """So that the operator hears of a wrong archive before a player asks for a replay."""
        try:
            if not (await self._shelf.check() or self._has_looked):
                await self._shelf.recognise()
        except ArchiveUnavailable as error:
            self._set_away(error)
        else:
            self._has_looked = True
            # One that can be read may still refuse writes.
            if not self._job_failed:
                self._set_away(None)

    def _set_away(self, cause: ArchiveUnavailable | None) -> None:
        if cause and not self._away:
            waiting = " Sealed rounds wait in Redis." if self._shelf is self._store.rounds.home else ""
            _log.warning("%s%s", cause, waiting)
        elif self._away and not cause:
            _log.warning("The archive is back.")
        self._away = cause is not None
