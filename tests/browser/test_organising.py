"""An organiser prepares and runs a tournament."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.slow


async def lists(host, *names):
    await expect(host.page.locator("#rounds .name")).to_have_text(list(names))


async def test_a_template_makes_an_evening_in_one_click(site, player):
    ana = await player()
    await ana.page.goto(f"{site.url}/tournaments")
    await ana.press("Create: Puzzle evening")
    await lists(ana, "Warm-up", "Round 1", "Round 2", "Round 3", "Semi-finals", "Final")
    await ana.sees("Top 4 go on")
    await ana.shot("manage")
    await ana.press("Edit: Round 3")
    await ana.shot("round")
    await ana.page.goto(f"{site.url}/tournaments")
    await ana.sees("Not started yet, 0 players", "#yours")
    await ana.shot("tournaments")
    await ana.touch(ana.page.get_by_role("link", name="Manage"))
    await ana.sees("Nobody has entered yet.")
