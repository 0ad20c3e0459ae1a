"""Makes one call and times it. The caller is in another thread, so the event loop's CPU is the server's."""

import asyncio
import json
import os
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing
from http.client import HTTPConnection
from typing import Any, NamedTuple

from playwright.sync_api import Request, sync_playwright
from redis import Redis

from bench.walk.recipes import Recipe, filled
from bench.walk.scene import Values
from stonefall.features.admin.sessions import COOKIE as OPERATOR_COOKIE
from stonefall.web.identity import COOKIE
from tests.support.prepare import system_chromium

_QUIET_S = 0.2
_PATIENCE_S = 60


class Cost(NamedTuple):
    ms: float
    """Of the event loop's CPU. For a command, from the start of its process to the end."""
    commands: float
    """All that Redis ran, those within functions too."""
    size: float
    """The bytes that were sent, or printed."""
    requests: float


class Caller:
    """Each of `route`, `page` and `command` gives the bytes and the count of requests."""

    def __init__(self, url: str, redis_url: str, stack: ExitStack) -> None:
        self._url, self._redis_url, self._stack = url, redis_url, stack
        self._redis = stack.enter_context(Redis.from_url(redis_url))
        self._http = stack.enter_context(
            closing(HTTPConnection(url.removeprefix("http://"), timeout=_PATIENCE_S))
        )
        self._tab: Any = None

    def commands_run(self) -> int:
        stats: Any = self._redis.info("stats")
        return int(stats["total_commands_processed"])

    def route(self, name: str, recipe: Recipe, values: Values) -> tuple[int, int]:
        method, path = filled(name + recipe.tail, values).split()
        headers = {"Authorization": f"Bearer {values['who']}", "Content-Type": "application/json"}
        headers |= {"Cookie": f"{OPERATOR_COOKIE}={values['operator']}", "Accept-Encoding": "gzip"}
        body = json.dumps(filled(recipe.body, values)).encode() if method == "POST" else None
        self._http.request(method, path, body, headers)
        answer = self._http.getresponse()
        body = answer.read()
        if answer.status >= 400:
            raise RuntimeError(f"{answer.status} {body[:200]!r}")
        return len(body), 1

    def page(self, name: str, recipe: Recipe, values: Values) -> tuple[int, int]:
        """Until it has asked for nothing for a while. The browser keeps its cache, as a regular's does."""
        tab, asked, ended = self._tab or self._open_tab(), list[Request](), list[Request]()
        cookies = {COOKIE: values["who"], OPERATOR_COOKIE: values["operator"]}
        tab.context.add_cookies(
            [{"name": key, "value": each, "url": self._url} for key, each in cookies.items()]
        )
        listeners = {"request": lambda each: asked.append(each)}
        listeners |= dict.fromkeys(("requestfinished", "requestfailed"), lambda each: ended.append(each))
        for event, listener in listeners.items():
            tab.on(event, listener)
        try:
            if not (document := tab.goto(self._url + filled(name + recipe.tail, values))).ok:
                raise RuntimeError(document.status)
            seen, give_up_at = 0, time.monotonic() + 5
            while not seen == len(asked) == len(ended) and time.monotonic() < give_up_at:
                seen = len(ended)
                tab.wait_for_timeout(1000 * _QUIET_S)
            fetched = [each for each in ended if "/static/" not in each.url and not each.failure]
            return sum(each.sizes()["responseBodySize"] for each in fetched), len(fetched)
        finally:
            for event, listener in listeners.items():
                tab.remove_listener(event, listener)
            tab.goto("about:blank")

    def command(self, name: str, recipe: Recipe, values: Values) -> tuple[int, int]:
        words = [*name.split(), *filled(recipe.tail.split(), values)]
        variables = os.environ | {"STONEFALL_REDIS_URL": self._redis_url}
        done = subprocess.run([sys.executable, "-m", "stonefall", *words], env=variables, capture_output=True)
        if done.returncode:
            raise RuntimeError(done.stderr[-300:])
        return len(done.stdout), 0

    def _open_tab(self) -> Any:
        browser = self._stack.enter_context(sync_playwright()).chromium.launch(
            executable_path=system_chromium()
        )
        self._tab = self._stack.enter_context(closing(browser)).new_page()
        return self._tab


class Meter:
    def __init__(self, caller: Caller, thread: ThreadPoolExecutor) -> None:
        self._caller, self._thread = caller, thread

    async def cost(self, part: str, name: str, recipe: Recipe, values: Values) -> Cost:
        clock = time.perf_counter if part == "command" else time.thread_time
        await _until_idle()
        before, began = await self.apart(self._caller.commands_run), clock()
        size, requests = await self.apart(getattr(self._caller, part), name, recipe, values)
        ms = 1000 * (clock() - began)
        return Cost(ms, await self.apart(self._caller.commands_run) - before - 1, size, requests)

    async def apart(self, work: Callable[..., Any], *arguments: object) -> Any:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)


@asynccontextmanager
async def open_meter(url: str, redis_url: str) -> AsyncIterator[Meter]:
    # One thread, to which Playwright is bound.
    with ThreadPoolExecutor(1) as thread:
        meter = Meter(Caller(url, redis_url, stack := ExitStack()), thread)
        try:
            yield meter
        finally:
            await meter.apart(stack.close)


async def _until_idle() -> None:
    """So that what a step left running is not charged to the call."""
    for _ in range(200):
        began = time.thread_time()
        await asyncio.sleep(0.004)
        if time.thread_time() - began < 0.0003:
            return
