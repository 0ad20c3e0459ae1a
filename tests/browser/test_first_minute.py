"""A newcomer's guided first minute."""

import pytest
from playwright.async_api import expect

from tests.support.charts import built_in

pytestmark = pytest.mark.slow

# A A A a
# a a a a
# B B a C
# c c C C
FIRST, BESIDE, SECOND, LAST = (8, 9), (4, 5, 10, 12, 13), (11, 14, 15), (0, 1, 2)


async def up_to_the_drop(ana):
    await ana.sees("mark both cells Dark")
    await ana.shot("first-minute-1")
    await ana.mark(*FIRST)
    await ana.sees("Stones never touch across a wall", within="#task")
    await ana.shot("first-minute-2")
    await ana.press("White")
    await ana.mark(*BESIDE)
    await ana.press("Dark")
    await ana.mark(*SECOND)
    await ana.sees("Press Drop to see how far you are.", within="#task")


async def test_a_newcomer_is_led_from_the_home_page_to_the_first_chart(site, player):
    ana = await player(phone=True, by_hand=False)
    await ana.page.goto(site.url)
    await ana.shot("home-newcomer")
    await ana.touch(ana.page.get_by_role("link", name="Learn it in a minute"))
    await up_to_the_drop(ana)
    for part in ("#task", "#table .board", "#toolbar"):
        await expect(ana.page.locator(part)).to_be_in_viewport(ratio=0.99)
    await ana.press("Drop")
    await ana.sees("The drop: 5 filled, 3 gaps", within="#verdict")
    await ana.sees("Touch the board to lift the stones.")
    await ana.shot("first-minute-drop")
    await ana.mark(0, *LAST)
    await ana.sees("Solved!")
    await ana.sees("the rest fills itself")
    await expect(ana.page.locator("#table .dropped .fit")).to_be_attached()
    await ana.shot("first-minute-solved")
    progress = await site.get("/api/collection", (await ana.guest())["token"])
    assert not any(chart["seen"] or chart["started"] for chart in progress["charts"].values())

    await ana.press("Play your first chart")
    await ana.sees(f"{built_in('stostone')[1].title} teaches:")
    await ana.shot("briefing")
    await ana.press("Start")
    await expect(ana.page.get_by_role("timer")).to_be_visible()
    await ana.page.goto(site.url)
    await ana.sees("one attempt each")
    await expect(ana.page.locator("#newcomer")).to_be_hidden()


@pytest.mark.parametrize(("width", "height", "least"), [(375, 553, 56), (320, 568, 52), (667, 375, 48)])
async def test_on_a_small_phone_the_board_gets_the_room(site, player, width, height, least):
    ana = await player(phone=True, viewport={"width": width, "height": height})
    await ana.page.goto(f"{site.url}/first-minute")
    await ana.has_board()
    first = await ana.cells.first.bounding_box()
    assert first["width"] >= least
    await up_to_the_drop(ana)
    await ana.press("Drop")
    await ana.sees("Touch the board to lift the stones.")
    await ana.shots_in_both_themes(f"first-minute-{width}")
    for part in (ana.page.locator("#task"), *map(ana.button, ("Show me", "Dark", "Fill rest"))):
        await expect(part).to_be_in_viewport(ratio=0.99)
    assert await ana.cells.first.bounding_box() == pytest.approx(first, abs=1)


async def test_the_guide_follows_mistakes_and_undo(site, player):
    ana, outages = await player(), []
    # One route throughout, since a request can slip by while a route comes or goes.
    await ana.page.route("**/check", lambda route: route.abort() if outages else route.continue_())
    await ana.page.goto(f"{site.url}/first-minute")
    await ana.has_board()
    await ana.keys("f")
    await ana.sees("The ringed marks are not right.", within="#task")
    await ana.sees("A room has no stone.", within="#verdict")
    await ana.keys("z")
    await up_to_the_drop(ana)
    await ana.keys("z")
    await ana.sees("has just three cells left", within="#task")
    await ana.keys("y")

    outages.append(True)
    await ana.keys("g")
    await ana.sees("The server cannot be reached.")
    outages.clear()
    await ana.sees("Press Drop to see how far you are.", within="#task")
    await ana.keys("g")
    await ana.sees("Now on your own", within="#task")
    await ana.keys("Escape")

    await ana.mark(1, 2, 3)
    await ana.sees("Drop shows where yours lands.", within="#task")
    await ana.keys("g")
    await ana.sees("3 gaps, 3 over", within="#verdict")
    await ana.shot("first-minute-misfit")
    await ana.press("Show me")
    await ana.sees("The ringed mark is not right.", within="#task")
    await ana.keys("z")
    await expect(ana.page.locator("#announcer")).to_contain_text("Framed: row 1, columns 1 to 3.")
    await ana.mark(0)
    await ana.sees("so press Fill rest", within="#task")
    await ana.keys("f")
    await ana.sees("Solved!")


async def test_a_newcomer_can_go_on_to_a_race(site, player):
    ana = await player()
    await ana.page.goto(f"{site.url}/first-minute")
    await ana.solve([*FIRST, *SECOND, *LAST])
    await ana.press("Race a friend")
    await ana.sees("Invite friends")
