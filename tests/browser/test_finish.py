"""The moment of a finish."""

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.days import finish
from tests.support.player import race_against_bot

pytestmark = pytest.mark.slow

SMALL_PHONE = {"phone": True, "viewport": {"width": 360, "height": 640}}
NOTE_A_SHOWER = """new MutationObserver(() => { window.showered ||= !!document.querySelector(".shower") })
  .observe(document.body, {childList: true, subtree: true})"""


async def has_stones_and_one_action_in_view(ana, name):
    await expect(ana.page.locator("#table .board.dropped")).to_be_in_viewport(ratio=0.99)
    actions = ana.page.locator("main :is(button, .button):not(.link)").locator("visible=true")
    await expect(actions.filter(has_text=name)).to_be_in_viewport(ratio=0.99)
    await expect(ana.page.locator("main .primary").locator("visible=true")).to_have_text([name])


async def test_a_winner_is_celebrated_beside_stones_that_stay_where_they_landed(site, player):
    ana = await player(**SMALL_PHONE)
    _, bot = await race_against_bot(site, ana)
    await ana.page.clock.install()
    await bot.act("give_up")
    await ana.page.evaluate(NOTE_A_SHOWER)
    await ana.solve(SMALL.dark)
    await ana.sees("You won!")
    assert await ana.page.evaluate("showered")
    await has_stones_and_one_action_in_view(ana, "Rematch")
    await ana.page.clock.fast_forward(3200)
    await has_stones_and_one_action_in_view(ana, "Rematch")
    await ana.shot("won")
    await ana.press("Lift the stones")
    await expect(ana.page.locator("#table .board.dropped")).to_have_count(0)
    await ana.press("Drop the stones")
    await has_stones_and_one_action_in_view(ana, "Rematch")
    await ana.page.set_viewport_size({"width": 640, "height": 360})
    await has_stones_and_one_action_in_view(ana, "Rematch")
    await ana.shot("won-sideways")


async def test_a_solve_alone_leads_on_with_one_button_and_folds_the_rest_away(site, player):
    ana = await player(**SMALL_PHONE)
    await ana.page.goto(site.url)
    made = await site.post(
        "/api/solo", (await ana.guest())["token"], chart={"source": "text", "text": SMALL.link}
    )
    await ana.page.goto(f"{site.url}/r/{made['code']}")
    await ana.has_whole_race()
    await ana.solve(SMALL.dark)
    await has_stones_and_one_action_in_view(ana, "A fresh chart")
    await ana.shot("solved-alone")
    await expect(ana.button("Race friends on it")).to_be_hidden()
    await ana.unfolds_more()
    await expect(ana.button("Race friends on it")).to_be_visible()


async def test_the_last_of_twelve_sees_their_own_row_on_a_phone_and_a_way_to_the_rest(site, player):
    ana, code = await player(**SMALL_PHONE), await site.new_room()
    rivals = [await site.join(code, f"Rival {number}") for number in range(11)]
    await ana.join("Ana", f"{site.url}/r/{code}")
    await rivals[0].send("start")
    for rival in rivals:
        await rival.seated()
        await finish(site, rival, wait=False)
    await ana.has_whole_race()
    await ana.solve(SMALL.dark)
    await expect(ana.button("Rematch")).to_be_visible()
    results = ana.page.get_by_role("table", name="Results")
    await expect(results.get_by_role("row")).to_have_count(7)
    await results.evaluate("table => table.scrollIntoView({block: 'center'})")
    await expect(results.get_by_role("row", name="12 Ana")).to_be_in_viewport(ratio=0.99)
    await ana.shots_in_both_themes("twelve")
    await ana.press("Show all 12")
    await expect(results.get_by_role("row")).to_have_count(12)
