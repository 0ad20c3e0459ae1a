import pytest
from playwright.async_api import expect

from tests.support.tournament import Event

pytestmark = pytest.mark.slow


async def group_of(site, owner, *others):
    await owner.page.goto(site.url)
    group = await site.post("/api/groups", (await owner.guest())["token"], title="Night owls", name="Ana")
    await owner.page.goto(group["url"])
    for each in others:
        await each.join("Ben", group["url"])
    return group


@pytest.mark.parametrize("phone", [False, True], ids=["desk", "phone"])
async def test_a_meeting_is_set_in_berlin_and_seen_in_new_york(site, clock, player, phone):
    clock.set("2040-02-28T12:00")
    ana = await player(phone=phone, timezone_id="Europe/Berlin", locale="en-GB")
    ben = await player(phone=phone, timezone_id="America/New_York", locale="en-GB")
    await group_of(site, ana, ben)
    anas, bens = (each.page.get_by_role("region", name="Regular meeting") for each in (ana, ben))
    await ana.press("Set a time")
    await expect(bens).to_be_hidden()
    await ana.page.get_by_label("Starting on").fill("2040-03-02")
    await ana.shots_in_both_themes("meeting-form")
    await ana.press("Save")
    await expect(anas).to_contain_text("2 Mar, 20:00In 3 daysEvery week, on Friday at 20:00.")
    await expect(anas).not_to_contain_text("clocks")
    await expect(bens).to_contain_text("2 Mar, 14:00")
    await expect(bens).to_contain_text("on Friday at 20:00 in Europe/Berlin")
    await expect(bens).to_contain_text("16 Mar, 15:00")
    await expect(ben.button("Change the meeting")).to_be_hidden()
    await ben.fits_the_width()
    await bens.scroll_into_view_if_needed()
    await ben.shots_in_both_themes("meeting-card")

    await ben.press("Add to my calendar")
    address = ben.page.get_by_label("Your calendar's address")
    old = await address.input_value()
    await ben.shots_in_both_themes("meeting-calendar")
    async with ben.page.expect_download() as saving:
        await ben.page.get_by_role("link", name="Save as a file").click()
    assert b"DTSTART:20400302T190000Z" in (await (await saving.value).path()).read_bytes()
    await ben.press("Replace my address")
    await ben.press("Replace")
    await expect(address).not_to_have_value(old)
    await ben.press("Close")

    clock.set("2040-03-02T19:59:58")
    await ben.looks_again()
    await expect(bens).to_contain_text("On now")
    await expect(bens).to_contain_text("9 Mar, 14:00In 7 days")
    await ana.press("Change the meeting")
    await ana.press("Stop the meeting")
    await ana.press("Stop it")
    await expect(bens).to_be_hidden()


async def test_a_groups_tournament_is_made_from_its_page_and_closes_to_a_removed_member(site, player):
    ana, ben = await player(), await player(phone=True)
    group = await group_of(site, ana, ben)
    await ana.page.get_by_role("link", name="New tournament").click()
    await expect(ana.page.get_by_label("Who can see it and enter")).to_have_value(group["id"])
    await ana.shots_in_both_themes("meeting-new-tournament")
    await ana.press("Create: Knockout")
    await ana.page.wait_for_url("**/manage")
    event = Event(site, ana.page.url.split("/")[-2], await ana.guest())

    link = ben.page.get_by_role("region", name="Tournaments").get_by_role("link", name="Knockout")
    await link.scroll_into_view_if_needed()
    await ben.shots_in_both_themes("meeting-tournaments")
    await link.click()
    await ben.sees("Members only")
    await ben.press("Enter")
    await ben.sees("You are in")
    await ben.shots_in_both_themes("meeting-tournament")
    await site.post(
        f"/api/groups/{group['id']}/remove", event.host["token"], player=(await ben.guest())["id"]
    )
    await ben.sees("only for the members of one group")
    await ben.shots_in_both_themes("meeting-shut-out")
    assert (await event.status(event.host))["players"] == 0
