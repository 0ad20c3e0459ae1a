"""Installs what the tests need beyond Python packages: Redis, Chromium, Caddy and Compose."""

import asyncio
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from stonefall.store.redis_program import install_from_conda_forge, redis_program

TOOLS = Path(sys.prefix) / "tools" / "bin"


def system_chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def install_chromium():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=False, env=quiet)
    if not system_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    asyncio.run(redis_program())
    if not system_chromium():
        install_chromium()
    if not (TOOLS / "docker-compose").exists():
        with tempfile.TemporaryDirectory() as downloads:
            asyncio.run(install_from_conda_forge(["caddy", "docker-compose"], TOOLS.parent, Path(downloads)))
