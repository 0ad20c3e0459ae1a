"""Builds the browser client in a checkout. A wheel holds it already built.

`python -m stonefall.bundling` builds it if a source has changed. With a command, it runs that command with a
suitable Node on the PATH instead.
"""

import asyncio
import fcntl
import hashlib
import logging
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from stonefall.conda_forge import NotInstalled, cached_program, version_of

_SOURCES = ("package-lock.json", "vite.config.ts", "tsconfig.json", "tooling", "public", "src")
_INSTALLING = "No recent Node is on the PATH. Installing one from conda-forge into %s, once."

_log = logging.getLogger(__name__)


class NotBuilt(Exception):
    pass


def build_client(folder: Path) -> None:
    """Needs no Node if `dist` was built from these very sources, as in an sdist."""
    built_from, sources = folder / "dist" / ".sources", _digest(folder, *_SOURCES)
    if _holds(built_from, sources):
        return
    with (folder / "package.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if _holds(built_from, sources):
            return
        environment = with_node()
        installed_from, packages = folder / "node_modules" / ".lock", _digest(folder, "package-lock.json")
        if not _holds(installed_from, packages):
            _log.info("Installing the client's packages with npm.")
            _run("npm ci --ignore-scripts --no-audit --no-fund", folder, environment)
            installed_from.write_text(packages)
        _run("node node_modules/vite/bin/vite.js build --logLevel warn", folder, environment)
        built_from.write_text(sources)


def with_node() -> dict[str, str]:
    """This process's environment, with a Node that Vite runs on and npm on the PATH."""
    if shutil.which("npm") and _has_recent_node():
        return dict(os.environ)
    prefix = platformdirs.user_cache_path("stonefall") / "node"
    try:
        node = asyncio.run(cached_program("nodejs 24.*", prefix, "node", _INSTALLING))
    except (NotInstalled, OSError) as error:
        raise NotBuilt(
            f"Building the browser client needs Node, which could not be installed ({error}). "
            "Install Node.js 22.12 or later, with npm, and try again."
        ) from None
    return os.environ | {"PATH": os.pathsep.join([str(node.parent), *os.get_exec_path()])}


def _has_recent_node() -> bool:
    version = version_of("node")
    return (20, 19) <= version < (21,) or version >= (22, 12)


def _digest(folder: Path, *names: str) -> str:
    """Of the files' names and contents. Times would miss a deleted file, and change in every clone."""
    digest = hashlib.sha256()
    for path in sorted(path for name in names for path in (folder / name, *(folder / name).rglob("[!.]*"))):
        if path.is_file():
            digest.update(f"{path.relative_to(folder)}\0".encode() + path.read_bytes() + b"\0")
    return digest.hexdigest()


def _holds(stamp: Path, digest: str) -> bool:
    return stamp.exists() and stamp.read_text() == digest


def _run(command: str, folder: Path, environment: dict[str, str]) -> None:
    ran = subprocess.run(command.split(), cwd=folder, env=environment, capture_output=True, text=True)
    if ran.returncode:
        raise NotBuilt(f"The browser client was not built. `{command}` said:\n{ran.stdout}{ran.stderr}")


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        if command := sys.argv[1:]:
            os.execvpe(command[0], command, with_node())
        build_client(Path("web_client"))
    except NotBuilt as error:
        sys.exit(str(error))
