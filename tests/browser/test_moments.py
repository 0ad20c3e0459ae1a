"""A race's moments on the racer's screen, and the quiet race."""

import re

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, UNDECIDED
from tests.support.bot import start
from tests.support.charts import SMALL, built_in
from tests.support.player import race_against_bot

pytestmark = pytest.mark.slow

NARROW = {"phone": True, "viewport": {"width": 360, "height": 640}}
QUIET = "Quiet race: no rivals, no clock"
ONE_SHORT = [(cell, DARK) for cell in SMALL.dark[:-1]]

RECORD = """
Object.assign(window, { buzzes: [], moments: [] });
navigator.vibrate = (pattern) => buzzes.push(pattern);
new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes]))
    if (node.matches?.(".moment:not([data-kind=go])")) moments.push(node.textContent);
}).observe(document, { childList: true, subtree: true });
"""


async def recorded(player, **screen):
    ana = await player(**screen)
    await ana.page.add_init_script(RECORD)
    return ana


async def skip_to_the_last(seconds, site, clock, bot, ana):
    await bot.until(lambda: bot.room.get("stretch_from"))
    clock.shift_ms += bot.room["deadline"] - site.store.clock.now() - 1000 * seconds
    await ana.looks_again()


@pytest.mark.parametrize(
    "screen",
    [
        NARROW,
        {},
        {"phone": True, "viewport": {"width": 640, "height": 360}},
        {"viewport": {"width": 320, "height": 256}},
    ],
    ids=["phone", "desk", "sideways", "zoomed"],
)
async def test_overtaking_a_near_drop_and_a_finish_never_touch_the_board(site, clock, player, screen):
    code, ana = await site.new_room(last_stretch=True), await recorded(player, **screen)
    ben, cy, dee = [await site.join(code, name) for name in ("Ben", "Cy", "Dee")]
    await ana.join("Ana", f"{site.url}/r/{code}")
    await start(ben, cy, dee)
    await ana.has_whole_race()
    names, board = ana.page.locator(".lane .name"), ana.page.locator("#table .board")
    size = f"{ana.page.viewport_size['width']}"

    async def shows_beside_the_board(words):
        card = ana.page.locator(".moment", has_text=words)
        await expect(card).to_be_visible()
        await ana.shot(f"moment-{words[:3]}-{size}")
        box = await ana.page.locator(".track").bounding_box()
        assert await board.bounding_box() == place
        assert any(
            box[at] + box[by] <= place[at] or place[at] + place[by] <= box[at]
            for at, by in (("x", "width"), ("y", "height"))
        )

    await cy.stroke(ONE_SHORT[:2])
    await expect(names).to_have_text(["Cy", "Ben", "Dee", "You"])
    await ana.mark(*SMALL.dark[:3])
    await expect(names).to_have_text(["You", "Cy", "Ben", "Dee"])
    await expect(ana.page.locator(".lane.leader")).to_contain_text("You")
    await expect(ana.page.locator(".pile")).to_have_count(0)
    place, focus = await board.bounding_box(), await ana.page.evaluate_handle("document.activeElement")

    await ben.stroke(ONE_SHORT)
    await ben.act("drop")
    await shows_beside_the_board("one gap!")
    await ben.stroke(SMALL.changes)
    await shows_beside_the_board("1st!")
    await ana.sees(re.compile(r"Ben finished in .* place 1"), "#announcer")
    await ana.sees("Last stretch", ".clock")
    await expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"2:00|1:5\d"))
    await ben.send("react", round=1, sign="luck")
    await ana.sees("Good luck!", ".lane.leader")
    await ana.shot(f"moment-reaction-{size}")
    await skip_to_the_last(9, site, clock, ben, ana)
    await expect(ana.page.locator(".clock.urgent")).to_contain_text("0:0")
    assert await ana.page.evaluate("focus => focus === document.activeElement", focus)
    assert [120] in await ana.page.evaluate("buzzes")
    assert await ana.fits_the_width()


async def test_on_a_phone_a_rivals_drop_leaves_a_finishers_time_in_view(site, player):
    code, ana = await site.new_room(), await player(**NARROW, reduced_motion="reduce")
    ben, cy = [await site.join(code, name) for name in ("Benedict Longfellow", "Cy")]
    await ana.join("Ana", f"{site.url}/r/{code}")
    await start(ben, cy)
    await ana.has_whole_race()
    await ben.stroke(SMALL.changes)
    await cy.stroke(ONE_SHORT)
    await ana.sees("1st!", ".moment")
    await cy.act("drop")
    await ana.sees("one gap!", ".moment")
    card = await ana.page.locator(".moment").bounding_box()
    time = await ana.page.locator(".lane[data-status=solved] .state").bounding_box()
    await ana.shot("moment-beside-a-finisher")
    assert time["x"] >= card["x"] + card["width"]


async def test_on_a_phone_a_rivals_drop_does_not_cover_ones_own_result(site, player):
    ana = await player(**NARROW, reduced_motion="reduce")
    _, bot = await race_against_bot(site, ana)
    await ana.solve(SMALL.dark)
    await ana.sees("You are 1st")
    await bot.stroke(ONE_SHORT)
    await bot.act("drop")
    await ana.sees("one gap!", ".moment")
    card, own = [await ana.page.locator(part).bounding_box() for part in (".moment", "#outcome")]
    await ana.shot("moment-after-own-finish")
    assert card["y"] >= own["y"] + own["height"] or card["y"] + card["height"] <= own["y"]


async def test_a_full_board_that_fails_is_a_moment_and_no_win(site, player):
    key, chart = built_in("kurotto")
    ana = await player(**NARROW, reduced_motion="reduce")
    _, bot = await race_against_bot(site, ana, chart={"source": "collection", "id": key})
    given = GENRES["kurotto"].draw(chart).given
    await bot.stroke([(cell, DARK) for cell, mark in enumerate(given) if mark == UNDECIDED])
    await expect(ana.page.locator(".moment", has_text="full, but not right!")).to_be_visible()
    await ana.sees("Full, wrong", "#racers")
    moving = "track => track.getAnimations({ subtree: true }).filter(one => one.playState === 'running')"
    assert await ana.page.locator(".track").evaluate(moving) == []
    await ana.shots_in_both_themes("moment-failed")


async def test_what_happened_while_offline_is_not_replayed(site, player):
    ana, sockets, held = await recorded(player), [], set()

    def relay(page_side):
        sockets.append(page_side)
        page_side.connect_to_server().on_message(lambda frame: page_side in held or page_side.send(frame))

    await ana.page.route_web_socket("**/socket?*", relay)
    _, bot = await race_against_bot(site, ana)
    held.update(sockets)
    await bot.stroke(ONE_SHORT)
    await bot.answer(bot.act("drop"), "dropped")
    await sockets[-1].close(code=1012)
    await ana.sees("Bot leads")
    await bot.stroke(SMALL.changes)
    await ana.sees("1st!", ".moment")
    assert [moment[:7] for moment in await ana.page.evaluate("moments")] == ["Bot1st!"]


async def test_a_spectator_gets_the_moments_and_muting_stops_the_vibration(site, player):
    code, ben, *_ = await site.race("Ben", "Cy", "Dee", visibility="live")
    fan = await recorded(player, **NARROW)
    await fan.page.goto(f"{site.url}/r/{code}/watch")
    await fan.sees("0% solved")
    await fan.press("Menu")
    await fan.touch(fan.page.get_by_label("Mute the sounds"))
    await fan.keys("Escape")
    await ben.stroke(SMALL.changes)
    await expect(fan.page.locator(".moment", has_text="Ben")).to_be_in_viewport(ratio=1)
    await fan.shot("moment-watched")
    assert await fan.page.evaluate("buzzes") == []


async def test_a_quiet_race_is_remembered_and_only_warns_of_the_end(site, clock, player):
    code, ana = await site.new_room(last_stretch=True), await recorded(player, **NARROW)
    ben = await site.join(code, "Ben")
    await ana.join("Ana", f"{site.url}/r/{code}")
    await ana.touch(ana.page.get_by_label(QUIET))
    await ana.shot("quiet-lobby")
    await start(ben)
    await ana.page.reload()
    await ana.has_whole_race()
    await ana.mark(0)
    await expect(ana.page.locator("#racers, .clock, #chat")).to_have_count(0)
    await ana.shot("quiet")

    await ben.stroke(ONE_SHORT)
    await ben.act("drop")
    await ben.stroke(SMALL.changes)
    await skip_to_the_last(25, site, clock, ben, ana)
    await expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"0:[12]\d left"))
    await ana.sees("left", "#announcer")
    await expect(ana.page.locator("#announcer")).not_to_contain_text(re.compile("Ben|stretch"))
    assert await ana.page.evaluate("[buzzes, moments]") == [[[60, 120, 60]], []]
    await ana.shot("quiet-warning")

    await ana.press("Menu")
    await ana.touch(ana.page.get_by_role("dialog").get_by_label(QUIET))
    await ana.keys("Escape")
    await ana.sees("Ben", "#racers")
