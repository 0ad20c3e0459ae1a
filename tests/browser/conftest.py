import os
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.player import BY_HAND, Player
from tests.support.prepare import system_chromium
from tests.support.stage import Stage
from tests.support.waiting import PATIENCE_S

DESK = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 375, "height": 667},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2,
}

expect.set_options(timeout=PATIENCE_S * 1000)


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        # Under this name loopback is no secure context, just like an address on a home network.
        rules = "MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
        flags = [f"--host-resolver-rules={rules}"]
        browser = await playwright.chromium.launch(executable_path=system_chromium(), args=flags)
        yield browser
        await browser.close()


@pytest.fixture
def shots():
    """The folder for screenshots, if any are wanted."""
    return Path(folder) if (folder := os.environ.get("SCREENSHOTS")) else None


@pytest.fixture
async def player(browser, shots):
    """Makes a visitor with a browser of their own. Any script error or policy violation fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    async def make(*, phone=False, by_hand=True, **options):
        context = await browser.new_context(**(PHONE if phone else DESK) | options)
        if by_hand:
            await context.add_init_script(BY_HAND)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.set_default_timeout(PATIENCE_S * 1000)
        context.on("console", note)
        contexts.append(context)
        return Player(await context.new_page(), phone, shots)

    yield make
    for context in contexts:
        await context.close()
    assert not faults


@pytest.fixture
def open_stage(player, shots):
    async def make(url, label="", **options):
        stage = Stage(await player(**options), shots, label)
        await stage.page.goto(url)
        return stage

    return make
