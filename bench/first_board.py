"""Times a new visitor's way to a playable board, through the shipped Caddy, with 150 ms of round trip."""

import argparse
import asyncio
import base64
import hashlib
import json
import os
import shutil
import socket
import ssl
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp
from playwright.async_api import Browser, async_playwright

ROUND_TRIP_S = 0.15
PATIENCE_S = 60
HOST = "127.0.0.1"
CADDY = Path(sys.prefix) / "tools/bin/caddy"
CADDYFILE = Path(__file__).parents[1] / "deploy/Caddyfile"
SETTINGS = {"STONEFALL_COUNTDOWN_MS": "0", "STONEFALL_STOCK_SIZE": "0"}
WAYS = ("invitation", "home page")
BROWSERS = (os.environ.get("CHROMIUM", ""), "chromium-headless-shell", "chromium")
BUTTONS = ("Create a race", "Join", "Start")

# Presses each button as soon as it works, so that no time is a person's or the test driver's.
VISITOR = """
const pressed = new Set();
const watch = setInterval(() => {
  for (const button of document.querySelectorAll("button")) {
    // Earlier releases, for --against, send their buttons before the script that makes them work.
    const works = button.closest("#app") || button.onclick || button.form?.onsubmit;
    const isWanted = BUTTONS.includes(button.textContent);
    if (!works || !isWanted || !button.checkVisibility() || pressed.has(button)) continue;
    pressed.add(button);
    const name = button.form?.querySelector("input");
    if (name) Object.assign(name, { value: "Ana" }).dispatchEvent(new Event("input"));
    button.click();
  }
  if (!document.querySelector("[role=gridcell]")) return;
  clearInterval(watch);
  requestAnimationFrame(() => { window.boardAt = Date.now(); });
}, 5);
"""


@dataclass(frozen=True)
class Deployment:
    url: str
    """As the visitor reaches it."""
    direct_url: str
    key_hash: str


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


@asynccontextmanager
async def running(*command: str | Path, **variables: str) -> AsyncIterator[None]:
    quiet = asyncio.subprocess.DEVNULL
    process = await asyncio.create_subprocess_exec(
        *command, env=os.environ | variables, stdout=quiet, stderr=quiet
    )
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


@asynccontextmanager
async def far_away(port: int) -> AsyncIterator[int]:
    """A port from which `port` is a round trip away."""
    loop = asyncio.get_running_loop()

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def deliver(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        with suppress(OSError):
            while data := await reader.read(65536):
                loop.call_later(ROUND_TRIP_S / 2, deliver, data)
        loop.call_later(ROUND_TRIP_S / 2, writer.close)

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            # TCP's own handshake, which loopback has answered at once.
            await asyncio.sleep(ROUND_TRIP_S)
            far_reader, far_writer = await asyncio.open_connection(HOST, port)
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    server = await asyncio.start_server(connect, HOST, 0)
    try:
        yield server.sockets[0].getsockname()[1]
    finally:
        server.close()


async def until_ready(http: aiohttp.ClientSession, url: str) -> None:
    async with asyncio.timeout(PATIENCE_S):
        while True:
            with suppress(aiohttp.ClientError):
                async with http.get(f"{url}/readyz", ssl=False, raise_for_status=True):
                    return
            await asyncio.sleep(0.1)


def key_hash(port: int) -> str:
    """Chromium caches nothing from a site whose certificate is only tolerated, so it is told Caddy's key."""
    certificate = ssl.PEM_cert_to_DER_cert(ssl.get_server_certificate((HOST, port)))
    start = certificate.index(bytes.fromhex("3059301306072a8648ce3d0201"))  # A P-256 key, of 91 bytes.
    return base64.b64encode(hashlib.sha256(certificate[start : start + 91]).digest()).decode()


@asynccontextmanager
async def deployed(python: str, http: aiohttp.ClientSession, **settings: str) -> AsyncIterator[Deployment]:
    async with AsyncExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        port = free_port()
        direct_url = f"http://{HOST}:{port}"
        serve = ("-m", "stonefall", "serve", "--data-dir", folder, "--port", str(port))
        await stack.enter_async_context(running(python, *serve, STONEFALL_TRUSTED_PROXIES=HOST, **settings))
        await until_ready(http, direct_url)

        https_port = free_port()
        variables = {
            "SITE": HOST,
            "BIND": HOST,
            "HTTPS_PORT": str(https_port),
            "HTTP_PORT": str(free_port()),
            "UPSTREAMS": direct_url,
            "XDG_DATA_HOME": folder,
            "XDG_CONFIG_HOME": folder,
        }
        await stack.enter_async_context(running(CADDY, "run", "--config", CADDYFILE, **variables))
        await until_ready(http, f"https://{HOST}:{https_port}")
        far_port = await stack.enter_async_context(far_away(https_port))
        yield Deployment(f"https://{HOST}:{far_port}", direct_url, key_hash(https_port))


@asynccontextmanager
async def browser_for(*sites: Deployment) -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=next(filter(None, map(shutil.which, BROWSERS)), None),
            args=[f"--ignore-certificate-errors-spki-list={','.join(site.key_hash for site in sites)}"],
        )
        async with browser:
            yield browser


async def address_of(way: str, site: Deployment, http: aiohttp.ClientSession) -> str:
    if way == "home page":
        return site.url
    async with http.post(f"{site.direct_url}/api/rooms", json={}, raise_for_status=True) as response:
        return f"{site.url}/r/{(await response.json())['code']}"


async def seconds_to_board(browser: Browser, url: str, buttons: tuple[str, ...]) -> float:
    """For a new visitor, who presses the buttons with these words."""
    async with await browser.new_context() as context:
        await context.add_init_script(VISITOR.replace("BUTTONS", json.dumps(buttons)))
        page = await context.new_page()
        began = time.time()
        await page.goto(url, wait_until="commit")
        board_at = await page.wait_for_function(
            "() => window.boardAt", polling=100, timeout=PATIENCE_S * 1000
        )
        return float(await board_at.json_value()) / 1000 - began


def spread(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}"


async def main(pythons: list[str], runs: int) -> None:
    taken: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()))
        sites = {
            python: await stack.enter_async_context(deployed(python, http, **SETTINGS)) for python in pythons
        }
        browser = await stack.enter_async_context(browser_for(*sites.values()))
        # In turns, so that all meet the same noise. The first turn only warms the servers up.
        for way in WAYS * (1 + runs):
            for python, site in sites.items():
                url = await address_of(way, site, http)
                taken[way, python].append(await seconds_to_board(browser, url, BUTTONS))
    for (way, python), (_, *seconds) in taken.items():
        print(f"First board from the {way}: {spread(seconds)}" + (f" ({python})" if len(pythons) > 1 else ""))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--against", metavar="PYTHON", nargs="*", default=[], help="of other installations")
    arguments = parser.parse_args()
    asyncio.run(main([sys.executable, *arguments.against], arguments.runs))
