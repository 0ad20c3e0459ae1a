"""Finds a Redis server to run, and installs one if the machine has none."""

import asyncio
import os
import shutil
from contextlib import suppress
from pathlib import Path

import platformdirs

from stonefall.conda_forge import NotInstalled, cached_program, version_of
from stonefall.store.errors import StoreError


async def redis_program() -> Path:
    for name in ("valkey-server", "redis-server"):
        found = shutil.which(name)
        if found is None:
            continue
        if await asyncio.to_thread(version_of, found) >= (7,):
            return Path(found)
    cache = platformdirs.user_cache_path("stonefall")
    try:
        return await _cached_valkey(cache)
    except OSError as error:
        # A service's user often has no home. Its own cache is where systemd's CacheDirectory puts it.
        shared = platformdirs.site_cache_path("stonefall")
        with suppress(OSError):
            if shared.stat().st_uid == os.geteuid():
                return await _cached_valkey(shared)
        raise StoreError(
            f"No Redis 7 is on the PATH, and Valkey cannot be installed into {cache}: {error.strerror}. "
            "Set XDG_CACHE_HOME to a folder that this user can write, or install valkey-server."
        ) from None


async def _cached_valkey(cache: Path) -> Path:
    notice = "No Redis 7 is on the PATH. Installing Valkey from conda-forge into %s, once."
    try:
        return await cached_program("valkey-server >=8", cache / "valkey", "valkey-server", notice)
    except NotInstalled as error:
        raise StoreError(
            f"Valkey could not be installed ({error}). Install the package valkey-server or redis-server "
            "(7.0 or later), or pass --redis-url."
        ) from error
