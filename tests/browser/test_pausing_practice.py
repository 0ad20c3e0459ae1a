"""Pausing practice, on the page."""

import pytest
from playwright.async_api import expect

from stonefall.puzzle.marks import DARK
from tests.support.solo import alone

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("phone", [False, True])
async def test_practice_is_paused_in_every_tab_and_through_a_reload(site, player, phone):
    ana, _ = await alone(site, player, phone=phone)
    await expect(ana.button("Pause")).to_be_hidden()
    await ana.tab.act("hint")
    await expect(ana.button("Pause")).to_be_visible()
    await ana.shot(f"can-pause-{phone}")
    await ana.press("Pause")
    await expect(ana.button("Resume")).to_be_focused()
    await expect(ana.cells).to_have_count(0)
    await ana.shots_in_both_themes(f"paused-{phone}")

    await ana.tab.stroke([(0, DARK)])
    await ana.keys("z", "f")
    await ana.page.reload()
    await expect(ana.button("Resume")).to_be_visible()
    await expect(ana.cells).to_have_count(0)
    tab = type(ana)(await ana.page.context.new_page())
    await tab.page.goto(ana.page.url)
    await tab.press("Resume")
    await ana.has_board()
    assert "".join(await ana.marks()).replace("?", "").strip() == "#"

    await ana.keys("u")
    await expect(tab.button("Resume")).to_be_visible()
    await ana.keys("u")
    await tab.has_board()
