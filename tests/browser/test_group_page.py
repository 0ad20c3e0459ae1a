import pytest
from playwright.async_api import expect

from tests.support.charts import built_in
from tests.support.days import pin, play

pytestmark = pytest.mark.slow

NOBODY = "No member has a timed solve"


@pytest.mark.parametrize("phone", [False, True], ids=["desk", "phone"])
async def test_a_new_group_leads_with_its_invitation_and_has_no_empty_cards(site, clock, player, phone):
    await pin(site, "2040-03-04", "2040-03-05")
    clock.set("2040-03-04T12:00")
    ana = await player(phone=phone)
    await ana.page.goto(site.url)
    guest = await ana.guest()
    group = await site.post("/api/groups", guest["token"], title="Office", name="Ana")
    await ana.page.goto(group["url"])
    headings = ana.page.get_by_role("main").get_by_role("heading", level=2)
    await expect(headings).to_contain_text(["Invite your friends", "The week's chart", "1 member"])
    await expect(ana.page.get_by_role("table")).to_have_count(0)
    await expect(ana.button("Copy invitation")).to_be_in_viewport(ratio=1)
    await ana.shots_in_both_themes("group-new")

    ben = await play(site, clock, "Ben", 50)
    await site.post(f"/api/groups/{group['id']}/join", ben["token"])
    clock.set("2040-03-05T12:00")
    await play(site, clock, "Ana", 40, guest)
    await ana.looks_again()
    cards = ["The week's chart", "This season", "Plans", "Keep your place safe", "2 members", "The dailies"]
    await expect(headings).to_have_text(cards)
    await expect(ana.page.locator("#dailies h3")).to_have_text(
        ["Today", "This week", "Each day's fastest", "Earlier weeks"]
    )
    await expect(ana.button("Copy invitation")).to_be_visible()
    await ana.shots_in_both_themes("group-busy")


async def test_the_last_member_and_an_invitee_are_told_that_the_group_ends(site, player):
    ana, invitee, ben = await player(), await player(), await site.post("/api/guests")
    group = await site.post("/api/groups", ben["token"], title="Office", name="Ben")
    await ana.join("Ana", group["url"])
    await invitee.page.goto(group["url"])
    await invitee.sees("You are invited")
    await ana.press("Leave the group")
    await ana.sees("You can come back with its link")
    await ana.press("Cancel")

    await site.post(f"/api/groups/{group['id']}/leave", ben["token"])
    await ana.press("Leave the group")
    await ana.sees("the group ends and its link stops working")
    await ana.press("Leave")
    await ana.page.wait_for_url(site.url + "/")
    await invitee.looks_again()
    await invitee.sees("the last member may have left.")
    await expect(invitee.button("Join")).to_be_hidden()
    await expect(invitee.page.locator("#connection")).to_be_hidden()


async def test_a_refresh_of_a_group_or_of_the_daily_leaves_the_focus_where_it_is(site, clock, player):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    ana = await player()
    await ana.page.goto(site.url)
    guest = await play(site, clock, "Ana", 60, await ana.guest())
    group = await site.post("/api/groups", guest["token"], title="Office")
    for url, link, newcomer in [
        (group["url"], "Replay of Ana", "Ben"),
        (f"{site.url}/daily", "March 5, 2040", "Cy"),
    ]:
        await ana.page.goto(url)
        await ana.page.get_by_role("link", name=link).focus()
        faster = await play(site, clock, newcomer, 10)
        await site.post(f"/api/groups/{group['id']}/join", faster["token"])
        await ana.looks_again()
        await ana.sees(newcomer, within="main")
        await expect(ana.page.get_by_role("link", name=link)).to_be_focused()


async def test_groups_and_streaks_cover_both_dailies(site, clock, player):
    await pin(site, "2040-03-05", "2040-03-06")
    await pin(site, "2040-03-06", chart=built_in("sum-star")[1], track="variety")
    ana = await player(phone=True)
    await ana.page.goto(site.url)
    for now, query in [("2040-03-05T12:00", ""), ("2040-03-06T12:00", "?track=variety")]:
        clock.set(now)
        await play(site, clock, "Ana", 40, await ana.guest(), query)
    await ana.page.goto(f"{site.url}/daily?track=variety")
    await ana.sees("number 1 of 1")
    await ana.opens_foot_of_home(site.url)
    await ana.page.get_by_label("New group").fill("Office")
    await ana.press("Create")
    today, week = (ana.page.get_by_role("table", name=name) for name in ("Today", "This week"))
    await expect(week).to_contain_text("1 point")
    await ana.sees(NOBODY)
    await expect(today).to_have_count(0)
    await ana.touch(ana.page.get_by_role("link", name="Variety"))
    await expect(today).to_contain_text("0:40.")
    await expect(week).to_contain_text("1 point")
    await expect(ana.page.get_by_text(NOBODY)).to_have_count(0)

    await ana.page.goto(f"{site.url}/me")
    streak = ana.page.locator("dl > div", has_text="Daily streak").get_by_role("definition")
    await expect(streak).to_have_text(["2", "Sto-stone 1, variety 1."])
