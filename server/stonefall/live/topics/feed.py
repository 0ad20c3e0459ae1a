"""Carries changes from the process that made them to every process."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import Context

from stonefall.store.changes import KEPT_MS, digest_of
from stonefall.store.errors import StoreError, StoreUnavailable
from stonefall.store.store import Store
from stonefall.store.tasks import end_tasks

_log = logging.getLogger(__name__)

LOOK_EVERY_S = 1
_PAUSE_S = 0.04
"""After a write or a read, so that a busy site's changes share the next one."""
_RETRY_S = 0.5
_MOST_AT_ONCE = 1000
_LAST_WRITE_PATIENCE_S = 1


class Announcer:
    """Writes in the background, so a change costs its maker no wait and cannot fail them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unwritten: set[bytes] = set()
        self._writing: asyncio.Task[None] | None = None
        self._is_finished = False

    def announce(self, names: Iterable[str]) -> None:
        if self._is_finished:
            return
        self._unwritten.update(map(digest_of, names))
        if self._unwritten and (self._writing is None or self._writing.done()):
            self._writing = asyncio.create_task(self._write(), context=Context())

    async def finish(self) -> None:
        """A later change needs no notice: the other processes tell every page when this one has gone."""
        self._is_finished = True
        if writing := self._writing:
            await asyncio.wait([writing], timeout=_LAST_WRITE_PATIENCE_S)
            await end_tasks([writing])

    async def _write(self) -> None:
        while self._unwritten:
            batch = [self._unwritten.pop() for _ in range(min(len(self._unwritten), _MOST_AT_ONCE))]
            try:
                await self._store.changes.note(batch, self._store.clock.now())
            except StoreUnavailable:
                self._unwritten.update(batch)
                await asyncio.sleep(_RETRY_S)
            except StoreError as error:
                _log.error("%s. Open pages will not hear of a change.", error)
            await asyncio.sleep(_PAUSE_S)


class Listener:
    """Reads the changes every second. Pub/sub only makes it read sooner."""

    def __init__(self, store: Store, hear: Callable[[bytes, int], None], doubt: Callable[[], None]) -> None:
        """`doubt` is called when anything may have changed unannounced."""
        self._store, self._hear, self._doubt = store, hear, doubt
        self._nudged = asyncio.Event()
        self._version = store.clock.now() - LOOK_EVERY_S * 1000
        self._last: bytes | None = None
        """What changed at `_version`."""
        self._living: frozenset[str] = frozenset()
        self._was_cut_off = False

    def nudge(self) -> None:
        self._nudged.set()

    async def run(self) -> None:
        while True:
            self._nudged.clear()
            await self._read()
            await asyncio.sleep(_PAUSE_S)
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_EVERY_S):
                    await self._nudged.wait()

    async def _read(self) -> None:
        store = self._store
        was_cut_off, self._was_cut_off = self._was_cut_off, True
        changes = await store.changes.since(self._version)
        self._was_cut_off = bool(store.pipeline.outages)
        has_aged_out = store.clock.now() - self._version > KEPT_MS / 2
        is_rewound = self._last is not None and self._last not in changes and not has_aged_out
        # A process may have died between a write and its announcement.
        has_lost_a_process, self._living = not self._living <= store.living, store.living
        if is_rewound or has_lost_a_process or (was_cut_off and not self._was_cut_off):
            self._doubt()
        if is_rewound:
            self._version, self._last = store.clock.now() - LOOK_EVERY_S * 1000, None
        seen = self._version
        for digest, version in changes.items():
            if version > seen:
                self._version, self._last = version, digest
                self._hear(digest, version)
