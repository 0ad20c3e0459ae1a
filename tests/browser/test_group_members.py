import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL

pytestmark = pytest.mark.slow


async def test_two_friends_keep_their_group_after_a_race(site, player):
    ana, ben = await player(), await player(phone=True, viewport={"width": 360, "height": 640})
    url = f"{site.url}/r/{await site.new_room()}"
    await ana.join("Ana", url)
    await ben.join("Ben", url)
    await ana.sees("Ben")
    await ana.press("Start")
    for racer in (ana, ben):
        await racer.has_board()
        await racer.solve(SMALL.dark)
    for shown in (ben.button("Keep this group"), ben.button("Rematch")):
        await expect(shown).to_be_in_viewport(ratio=1)
    await expect(ben.page.locator("#outcome tbody tr").last).to_be_in_viewport()
    await ben.shots_in_both_themes("keep-group")
    await ana.press("Keep this group")
    await ana.sees("Find it again on the home page.")
    await ana.shot("kept-group")
    await expect(ben.button("Join the group")).to_be_in_viewport(ratio=1)
    await ben.press("Join the group")
    async with ben.page.context.expect_page() as opened:
        await ben.page.get_by_role("link", name="Your group").click()
    chips = (await opened.value).locator("#members .member-chips li")
    await expect(chips).to_contain_text(["AnaOwner", "Ben"])


@pytest.mark.parametrize("phone", [False, True], ids=["desk", "phone"])
async def test_an_owner_renames_gives_a_place_removes_and_hands_over(site, player, phone):
    ana, ben = await player(phone=phone), await player()
    await ana.page.goto(site.url)
    group = await site.post("/api/groups", (await ana.guest())["token"], title="Office", name="Ana")
    await ben.join("Ben", group["url"])
    await ben.sees("2 members")
    for name in ("Cy", "Cy"):
        await site.post(
            f"/api/groups/{group['id']}/join", (await site.post("/api/guests"))["token"], name=name
        )
    await expect(ben.button("Manage")).to_have_count(0)
    await ana.page.goto(group["url"])
    await ana.press("Manage")
    manage, question = ana.page.locator("#manage-group"), ana.page.locator("#confirm")

    async def does(action, to, answer):
        await manage.get_by_role("listitem").filter(has_text=to).get_by_role("button", name=action).click()
        await question.get_by_role("button", name=answer).click()

    await manage.get_by_label("The group's name").fill("Attic")
    await ana.press("Rename")
    await expect(ben.page.get_by_role("heading", level=1)).to_have_text("Attic")
    await manage.get_by_text("Has someone lost their player?").click()
    await manage.get_by_label("Lost player").select_option(label="Cy")
    await manage.get_by_label("New player").select_option(label="Cy (2)")
    await ana.shots_in_both_themes("group-manage")
    await ana.press("Give the place")
    await question.get_by_role("button", name="Give the place").click()
    await ben.sees("The owner gave Cy their place back")

    await does("Remove", "Ben", "Remove")
    await ben.sees("This link opens no group for you.")
    await expect(ben.page.get_by_text("Attic")).to_have_count(0)
    await ana.press("Invite back")
    await ana.sees("Invited", within="#manage-group")
    await ben.page.reload()
    await ben.sees("You are invited")
    await does("Make owner", "Cy", "Hand over")
    await ana.sees("Cy became the owner.")
    await expect(ana.button("Manage")).to_have_count(0)
    await ana.fits_the_width()
    await ana.page.locator("#members").scroll_into_view_if_needed()
    await ana.shots_in_both_themes("group-members")
