"""A page that cannot go on says what happened, and offers a way on."""

import pytest
from playwright.async_api import expect

from stonefall.store import keys
from tests.support.charts import SMALL
from tests.support.relay import relay_to
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def test_what_does_not_exist_leads_home(site, player):
    ana = await player()
    for path, cause in {
        "/ghost/gone": "no challenge at this link",
        "/groups/gone": "opens no group",
        "/r/AAAAAA/1": "no replay",
        "/daily?date=2001-01-01": "no daily for 2001-01-01",
        "/elsewhere": "nothing at this address",
    }.items():
        await ana.page.goto(site.url + path)
        await ana.sees(cause)
        await expect(ana.page.get_by_role("link", name="Go to the home page")).to_be_visible()


async def test_a_spectator_of_a_full_room_can_try_again(serve, player):
    site, ana = await serve(max_spectators=1), await player()
    code = await site.new_room()
    first = await site.visit(code)
    await ana.page.goto(f"{site.url}/r/{code}/watch")
    await ana.sees("This room is full at 1 spectators.")
    await first.socket.close()
    async with site.registry.open(code) as room:
        await eventually(lambda: not room.broadcast.count_spectators())
    await ana.press("Try again")
    await ana.sees("Invite friends")


async def test_the_link_of_an_expired_room_leads_to_its_results(site, redis, player):
    code, ben = await site.race("Ben")
    await ben.stroke(SMALL.changes)
    await eventually(lambda: site.store.results.of_room(code))
    await redis.delete(keys.room_log(code))
    ana = await player()
    await ana.page.goto(f"{site.url}/r/{code}")
    await ana.sees("The replay has expired. The results stay.")
    await ana.sees("Ben", within="#results")


async def test_a_page_says_that_it_is_offline_until_it_is_back(site, player):
    ana = await player()
    async with relay_to(site.url) as relay:
        await ana.page.goto(f"http://127.0.0.1:{relay.port}/daily")
        await ana.sees("Be the first")
        for relay.refusing in (True, False):
            relay.cut()
            await ana.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
            await expect(ana.page.get_by_text("The server cannot be reached")).to_be_visible(
                visible=relay.refusing
            )


async def test_open_rooms_load_once_they_can_if_the_first_request_fails(site, player):
    await site.join(await site.new_room(public=True), "Ben")
    ana = await player()
    await ana.page.route("**/api/rooms", lambda route: route.abort())
    await ana.page.goto(site.url)
    await ana.sees("The server cannot be reached")
    await ana.page.unroute("**/api/rooms")
    await ana.sees("Ben", within="#public-rooms")
    await expect(ana.page.locator("#connection")).to_be_hidden()


async def test_two_clicks_lead_from_the_home_page_to_a_copied_link(site, player):
    ana = await player(phone=True, permissions=["clipboard-read", "clipboard-write"])
    await ana.page.goto(site.url)
    await ana.press("Create a race")
    await expect(ana.button("Copy link")).to_be_in_viewport(ratio=1)
    await ana.press("Copy link")
    await ana.sees("Link copied.")
    assert await ana.page.evaluate("navigator.clipboard.readText()") == ana.page.url
