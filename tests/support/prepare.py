"""Installs what the tests need beyond Python packages: Redis, browsers, Caddy, Compose and SeaweedFS."""

import asyncio
import logging
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from stonefall import conda_forge
from stonefall.store.redis.program import redis_program

TOOLS = Path(sys.prefix) / "tools" / "bin"
_PROGRAMS = {
    "caddy": "caddy",
    "docker-compose": "docker-compose",
    "geckodriver": "geckodriver",
    "seaweedfs": "weed",
}
"""By package."""


def system_chromium():
    # The shell opens no window for each visitor, which takes a third off the browser tests.
    names = (
        os.environ.get("CHROMIUM", ""),
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    )
    return next(filter(None, map(shutil.which, names)), None)


def system_firefox():
    return shutil.which("firefox") or shutil.which("firefox-esr")


def has_webkit():
    return bool(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))


def install_from_debian(packages):
    if packages and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], check=False, env=quiet)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    asyncio.run(redis_program())
    browsers = {"chromium-headless-shell": system_chromium(), "firefox-esr": system_firefox()}
    install_from_debian([package for package, found in browsers.items() if not found])
    if not has_webkit():
        install_from_debian(["--no-install-recommends", "webkit2gtk-driver", "xvfb"])
    if not system_chromium():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    if not all((TOOLS / program).exists() for program in _PROGRAMS.values()):
        with tempfile.TemporaryDirectory() as downloads:
            asyncio.run(conda_forge.install(list(_PROGRAMS), TOOLS.parent, Path(downloads)))
