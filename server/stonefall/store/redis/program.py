"""Finds a Redis server to run, and installs one if the machine has none."""

import asyncio
import fcntl
import logging
import os
import re
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import platformdirs

from stonefall.store.errors import StoreError

_log = logging.getLogger(__name__)


async def redis_program() -> Path:
    for name in ("valkey-server", "redis-server"):
        found = shutil.which(name)
        if found is None:
            continue
        recent = await asyncio.to_thread(_is_recent, found)
        if recent:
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


def _is_recent(program: str) -> bool:
    try:
        said = subprocess.run([program, "--version"], capture_output=True, text=True, timeout=10).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    version = re.search(r"v=(\d+)\.", said)
    return version is not None and int(version[1]) >= 7


async def _cached_valkey(cache: Path) -> Path:
    prefix = cache / "valkey"
    program, complete = prefix / "bin" / "valkey-server", prefix / ".complete"
    # A read-only cache serves, once it is filled.
    if complete.exists() and program.exists():
        return program
    await asyncio.to_thread(cache.mkdir, parents=True, exist_ok=True)
    with (cache / "install.lock").open("w") as lock:
        await asyncio.to_thread(fcntl.flock, lock, fcntl.LOCK_EX)
        if not (complete.exists() and program.exists()):
            _log.info("No Redis 7 is on the PATH. Installing Valkey from conda-forge into %s, once.", prefix)
            shutil.rmtree(prefix, ignore_errors=True)
            await _install_valkey(prefix, cache / "downloads")
            complete.touch()
    return program


async def install_from_conda_forge(specs: list[str], prefix: Path, downloads: Path) -> None:
    # Imported here because it is large, and most starts never need it.
    import rattler

    gateway, machine = rattler.Gateway(cache_dir=downloads), rattler.VirtualPackage.detect()
    packages = await rattler.solve(["conda-forge"], specs, gateway=gateway, virtual_packages=machine)
    await rattler.install(packages, prefix, cache_dir=downloads, show_progress=False)


async def _install_valkey(prefix: Path, downloads: Path) -> None:
    try:
        await install_from_conda_forge(["valkey-server >=8"], prefix, downloads)
    except Exception as error:  # rattler's errors share no base class
        cause = " ".join(str(error).split())[:200]
        raise StoreError(
            f"Valkey could not be installed ({cause}). Install the package valkey-server or redis-server "
            "(7.0 or later), or pass --redis-url."
        ) from error
    finally:
        shutil.rmtree(downloads, ignore_errors=True)
