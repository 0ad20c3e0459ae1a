"""Installs a program or fonts from conda-forge into a cache folder, for a machine that lacks them."""

import asyncio
import fcntl
import logging
import re
import shutil
import subprocess
from pathlib import Path

_log = logging.getLogger(__name__)


class NotInstalled(Exception):
    """Its text is the cause, on one line."""


def version_of(program: str) -> tuple[int, ...]:
    """Major and minor, from `v22.12.0` or `Redis server v=7.0.15`. Empty if the program does not say."""
    try:
        said = subprocess.run([program, "--version"], capture_output=True, text=True, timeout=10).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ()
    found = re.search(r"\bv=?(\d+)\.(\d+)", said)
    return tuple(map(int, found.groups())) if found else ()


async def cached_program(package: str, prefix: Path, name: str, notice: str) -> Path:
    return await cached_file(package, prefix, f"bin/{name}", notice)


async def cached_file(package: str, prefix: Path, path: str, notice: str) -> Path:
    """Installs `package` into `prefix` once. `notice` is logged first, with the prefix for its %s."""
    file, complete = prefix / path, prefix / ".complete"
    # A read-only cache serves, once it is filled.
    if complete.exists() and file.exists():
        return file
    await asyncio.to_thread(prefix.parent.mkdir, parents=True, exist_ok=True)
    with (prefix.parent / "install.lock").open("w") as lock:
        await asyncio.to_thread(fcntl.flock, lock, fcntl.LOCK_EX)
        if not (complete.exists() and file.exists()):
            _log.info(notice, prefix)
            shutil.rmtree(prefix, ignore_errors=True)
            await install([package], prefix, prefix.parent / "downloads")
            complete.touch()
    return file


async def install(packages: list[str], prefix: Path, downloads: Path) -> None:
    """`downloads` is a folder for this call alone, and is deleted afterwards."""
    # Imported here because it is large, and most starts never need it.
    import rattler

    try:
        gateway, machine = rattler.Gateway(cache_dir=downloads), rattler.VirtualPackage.detect()
        solved = await rattler.solve(["conda-forge"], packages, gateway=gateway, virtual_packages=machine)
        await rattler.install(solved, prefix, cache_dir=downloads, show_progress=False)
    except Exception as error:  # rattler's errors share no base class
        raise NotInstalled(" ".join(str(error).split())[:200]) from error
    finally:
        shutil.rmtree(downloads, ignore_errors=True)
