"""Lets every server process serve the files of every recent release.

During an upgrade, a page from one replica asks another for its files, and a tab that stays open asks for more
of them afterwards. So each process keeps a copy of its own files in Redis, by their addresses. All that this
needs is that an address never changes its content.
"""

import asyncio
import hashlib
import time
from collections.abc import Mapping
from contextlib import suppress

from stonefall.live.engine import Engine
from stonefall.store.errors import StoreUnavailable

PREFIX = "sf:static:"
KEPT_MS = 7 * 24 * 3600 * 1000
"""After the last process of a release has stopped."""

_RENEW_EVERY_S = 600
_RETRY_EVERY_S = 5


class Releases:
    def __init__(self, engine: Engine, own_files: Mapping[str, bytes]) -> None:
        self._call, self._own_files = engine.store.pipeline.call, own_files
        self._renew_at = 0.0
        engine.hooks.starting.add(self._share_if_due)
        engine.background.repeat("Sharing the client's files", self._share_if_due, _RETRY_EVERY_S)

    async def file(self, path: str) -> bytes | None:
        found: bytes | None = await self._call("GET", _key(path))
        return found

    async def _share_if_due(self) -> None:
        if time.monotonic() >= self._renew_at:
            with suppress(StoreUnavailable):
                await self._share()
                self._renew_at = time.monotonic() + _RENEW_EVERY_S

    async def _share(self) -> None:
        """Renews the copies, and writes only those that are missing."""
        files = {_key(path): body for path, body in self._own_files.items()}
        renewed = await asyncio.gather(*(self._call("PEXPIRE", key, KEPT_MS) for key in files))
        missing = (key for key, was_there in zip(files, renewed, strict=True) if not was_there)
        await asyncio.gather(*(self._call("SET", key, files[key], "PX", KEPT_MS) for key in missing))


def _key(path: str) -> str:
    return PREFIX + hashlib.sha256(path.encode(errors="replace")).hexdigest()[:32]
