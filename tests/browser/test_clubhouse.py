"""Race now, the call to a group's room, and a returning player's home page."""

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.player import race_against_bot
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def members(site, *players):
    """Ana, Ben and so on, each on the group's page."""
    url = None
    for name, one in zip(("Ana", "Ben", "Cy"), players, strict=False):
        if url is None:
            await one.page.goto(site.url)
            token = (await one.guest())["token"]
            url = (await site.post("/api/groups", token, title="Thursday stones", name=name))["url"]
            await one.page.goto(url)
        else:
            await one.join(name, url)
        await expect(one.button("Race now")).to_be_visible()
    return url


@pytest.mark.parametrize("phone", [False, True], ids=["desk", "phone"])
async def test_a_member_on_any_page_hears_of_a_race_and_joins_it_with_one_press(site, player, phone):
    ana, ben = await player(), await player(phone=phone)
    url = await members(site, ana, ben)
    await ben.sees("Ana is around.")
    await ben.shots_in_both_themes("clubhouse-group")
    await ben.page.goto(f"{site.url}/daily")

    await ana.press("Race now")
    await ana.sees("Thursday stones", within="#club")
    await expect(ana.button("Start")).to_be_visible()
    await ben.sees("Ana is in the room.", within="#call")
    await ben.shots_in_both_themes("clubhouse-call")
    await ben.press("Join them")
    await ana.sees("Ben", within="#people")
    await ben.sees("Thursday stones", within="#club")
    await ben.shots_in_both_themes("clubhouse-room")
    assert ben.page.url == ana.page.url
    await expect(ben.page.locator("#call, #invite")).to_have_count(0)

    await ben.page.goto(site.url)
    await ben.sees("Ana is in the room.", within="#yours")
    await ben.shots_in_both_themes("clubhouse-home")
    await ben.press("Menu")
    await ben.touch(ben.page.get_by_role("dialog").get_by_role("link", name="Thursday stones"))
    await expect(ben.page).to_have_url(url)

    stranger = await player()
    await stranger.page.goto(ana.page.url)
    await stranger.sees("only for a group's members")


async def test_a_call_waits_for_the_end_of_ones_own_race_and_not_now_lasts_until_the_room_empties(
    site, player
):
    ana, ben = await player(), await player()
    url = await members(site, ana, ben)
    await race_against_bot(site, ben)
    heard = []
    ben.page.on("response", lambda response: response.url.endswith("/me/around") and heard.append(response))
    await ana.press("Race now")

    async def has_heard():
        return heard and (await heard[-1].json())["groups"][0]["in_room"]["players"]

    await eventually(has_heard)
    await ben.mark(*SMALL.dark)
    call = ben.page.locator("#call")
    await expect(call).to_have_count(0)
    await ben.press("Fill rest")
    await ben.sees("Ana is in the room.", within="#call")

    await ben.press("Not now")
    await expect(call).to_have_count(0)
    await ben.page.goto(f"{site.url}/solo")
    await ben.press("Menu")
    await ben.sees("Thursday stones", within="#menu")
    await expect(call).to_have_count(0)
    await ben.press("Close")

    await ana.page.goto(url)
    await ben.page.wait_for_function("""() => localStorage["stonefall.declined_calls"].endsWith("{}}")""")
    await ana.press("Race now")
    await expect(call).to_be_visible()


@pytest.mark.parametrize("phone", [False, True], ids=["desk", "phone"])
async def test_after_a_race_home_leads_with_the_room_and_the_invitation(site, player, phone):
    ana, asked = await player(phone=phone), []
    ana.page.on("request", lambda request: asked.append(request.url))
    await ana.page.goto(site.url)
    await expect(ana.page.locator("#showcase .board")).to_be_attached()
    assert not [url for url in asked if url.endswith(("/home", "/around")) or "/yours-" in url]

    code, bot = await race_against_bot(site, ana)
    await ana.solve(SMALL.dark)
    await bot.act("give_up")
    await bot.until(lambda: bot.phase == "finished")
    await ana.page.goto(site.url)
    await ana.sees("You raced Bot on", within="#yours")
    await site.post(f"/api/rooms/{code}/1/group", bot.token, title="Thursday stones")
    await ana.sees("You are invited to Thursday stones")
    await ana.shots_in_both_themes("clubhouse-invited")
    await expect(ana.page.get_by_role("link", name="Back to the room")).to_have_attribute(
        "href", f"/r/{code}"
    )
    await ana.press("Join the group")
    await expect(ana.button("Race now")).to_be_visible()
    await ana.page.goto(site.url)
    await expect(ana.button("Race now")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("phone", [False, True], ids=["desk", "phone"])
async def test_home_and_the_group_lead_with_what_awaits_a_member(site, clock, player, phone):
    clock.set("2040-03-05T12:00")
    ana, ben = await player(phone=phone, timezone_id="Asia/Tokyo", locale="en-GB"), await player()
    url = await members(site, ana, ben)
    path, token = "/api" + url.removeprefix(site.url), (await ana.guest())["token"]
    await ana.page.goto(site.url)
    await ana.sees("Ben is around.")
    await site.post(f"{path}/meeting", token, date="2040-03-08", time="09:30", zone="UTC")
    await ana.sees("Next meeting: Thu 8 Mar, 18:30, your time.")
    await ana.shots_in_both_themes("clubhouse-awaits")

    await ana.touch(ana.page.get_by_role("link", name="The week's chart awaits"))
    headings = ana.page.get_by_role("main").get_by_role("heading", level=2)
    for action in ("Race now", "Start your run"):
        await expect(ana.button(action)).to_be_in_viewport(ratio=1)
    await expect(headings.filter(has_text="week's chart")).to_be_in_viewport()
    await ana.sees("18:30")
    await ana.shots_in_both_themes("clubhouse-full")
