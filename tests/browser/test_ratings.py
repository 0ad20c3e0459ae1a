"""What a player is told until their rating is listed."""

import pytest
from playwright.async_api import expect

from tests.support.holds import rated_race
from tests.support.ratings import give_past

pytestmark = pytest.mark.slow

NARROW = {"phone": True, "viewport": {"width": 360, "height": 640}}


@pytest.mark.parametrize("device", [{}, NARROW], ids=["desk", "phone"])
async def test_the_league_and_the_profile_say_what_a_listing_still_takes(site, clock, player, device):
    ana = await player(**device)
    await ana.page.goto(f"{site.url}/me")
    own, ben = await ana.guest(), await site.post("/api/guests")
    for guest in (own, ben):
        await give_past(site, guest, tests=4)
    for path in ("me", "league"):
        await ana.page.goto(f"{site.url}/{path}")
        await ana.sees("You are not listed yet. That takes at least 1 more rated race against experienced")
        await ana.page.locator("#unlisted").scroll_into_view_if_needed()
        await ana.shot(f"unlisted-{path}")
    await rated_race(site, clock, ("Ana", own), ("Ben", ben))
    for path, shown in (("me", "Rating, from 6 races"), ("league", "6 races")):
        await ana.page.goto(f"{site.url}/{path}")
        await ana.sees(shown)
        await expect(ana.page.locator("#unlisted")).to_be_hidden()
