"""Moves sealed rounds to the archive. While that is away they wait in Redis."""

import logging

from stonefall.store.archive import ArchiveUnavailable
from stonefall.store.store import Store

_log = logging.getLogger(__name__)

_CLAIM_MS = 40_000
_AGAIN_MS = 5000


class Archiving:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._away = False

    async def archive_due(self) -> None:
        rounds, now = self._store.rounds, self._store.clock.now
        while jobs := await rounds.to_archive.due(now()):
            for job in jobs:
                code, round_number = job.split(":")
                mark = await rounds.to_archive.claim(job, now() + _CLAIM_MS)
                try:
                    await rounds.update_archive(code, int(round_number))
                except ArchiveUnavailable as error:
                    self._set_away(True, f"{error}. Sealed rounds wait in Redis.")
                    await rounds.to_archive.finish(job, mark, now() + _AGAIN_MS)
                    return
                self._set_away(False, "The archive is back.")
                await rounds.to_archive.finish(job, mark)

    def _set_away(self, away: bool, news: str) -> None:
        if away != self._away:
            _log.warning("%s", news)
        self._away = away
