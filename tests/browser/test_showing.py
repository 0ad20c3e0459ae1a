"""Racers choose whether spectators see their boards."""

import pytest
from playwright.async_api import expect

from tests.support.bot import start
from tests.support.charts import SMALL
from tests.support.player import race_against_bot

pytestmark = pytest.mark.slow

SWITCH = "Show my board to spectators"


async def test_after_one_tap_from_each_racer_a_third_browser_watches_both_boards(site, player):
    ana, ben, fan = await player(), await player(phone=True), await player()
    url = f"{site.url}/r/{await site.new_room()}"
    for racer, name in ((ana, "Ana"), (ben, "Ben")):
        await racer.join(name, url)
        await racer.touch(racer.page.get_by_label(SWITCH))
    await expect(ana.page.get_by_text("shows board")).to_have_count(2)
    await ben.shot("show-lobby")
    await ana.shot("show-lobby")
    await fan.page.goto(f"{url}/watch")
    await expect(fan.page.get_by_label(SWITCH)).to_be_hidden()
    await ana.press("Start")
    await ana.mark(0)
    await ben.mark(1)
    await expect(fan.page.locator("#rivals .stones .stone")).to_have_count(2)
    await fan.sees("1 wrong")
    await expect(ben.page.locator("#watch-prompt")).to_be_hidden()

    await ben.page.reload()
    await ben.press("Menu")
    await ben.press("Hide my board")
    await fan.sees("The other boards are hidden until the end.")
    await expect(fan.page.locator("#rivals .stones .stone")).to_have_count(1)
    await expect(fan.page.get_by_text("1 wrong")).to_be_hidden()
    await fan.shot("watching-one-of-two")


@pytest.mark.parametrize("phone", [False, True])
async def test_a_late_spectator_is_named_in_a_prompt_that_moves_no_cell_and_takes_no_focus(
    site, player, phone
):
    ana, fan = await player(phone=phone), await player(phone=phone)
    code, bot = await race_against_bot(site, ana)
    await ana.mark(0)
    centres, focus = await ana.centres(), "document.activeElement.outerHTML"
    focused = await ana.page.evaluate(focus)

    await fan.page.goto(f"{site.url}/r/{code}/watch")
    await fan.sees("No racer is showing their board. You see them all at the end.")
    await fan.sees("12%")
    await fan.shot("watching-no-boards")
    await ana.sees("Someone who gave no name is watching.")
    await ana.press("Not now")
    await expect(ana.page.locator("#watch-prompt")).to_be_hidden()
    await fan.watches_as("<b>Kim</b>")
    await expect(ana.page.locator("#watch-prompt span")).to_have_text("<b>Kim</b> is watching.")
    await ana.shot("watch-prompt")
    prompt, board = [await ana.page.locator(part).bounding_box() for part in ("#watch-prompt", "#table")]
    assert prompt["y"] >= board["y"] + board["height"]
    assert (await ana.centres(), await ana.page.evaluate(focus)) == (centres, focused)

    await ana.press("Show my board")
    await expect(fan.page.locator("#followed")).to_have_text("Ana")
    await expect(ana.page.locator("#watch-prompt")).to_be_hidden()
    await bot.stroke(SMALL.changes)
    await ana.solve(SMALL.dark[1:])
    await expect(fan.page.get_by_role("button", name="Show the board of")).to_have_count(2)


async def test_a_spectator_in_the_lobby_is_named_there_and_not_again_in_the_race(site, player):
    ana, fan, url = await player(), await player(), f"{site.url}/r/{await site.new_room()}"
    await ana.join("Ana", url)
    await fan.page.goto(f"{url}/watch")
    await ana.sees("Someone who gave no name is watching.")
    await fan.watches_as("Kim")
    await ana.sees("Kim is watching.")
    await ana.shot("lobby-watchers")
    await ana.press("Start")
    await ana.mark(0)
    await fan.sees("12%")
    await expect(ana.button("Not now")).to_be_hidden()


async def test_a_spectator_who_comes_in_the_countdown_is_named_at_the_start(serve, clock, player):
    site, ana, fan = await serve(countdown_ms=600_000), await player(), await player()
    url = f"{site.url}/r/{await site.new_room()}"
    await ana.join("Ana", url)
    await ana.press("Start")
    await expect(ana.button("Start")).to_be_hidden()
    await fan.page.goto(f"{url}/watch")
    await fan.watches_as("Kim")
    clock.shift_ms += 600_000
    # The server's timer knows nothing of the shifted clock, so something has to wake the room.
    await fan.page.get_by_label("Message").fill("Go")
    await fan.press("Send")
    await ana.sees("Kim is watching.")
    await expect(ana.button("Show my board")).to_be_visible()


@pytest.mark.parametrize("mid_race", [False, True])
async def test_at_the_watch_address_enter_gives_no_seat_and_a_seat_can_be_asked_for(site, player, mid_race):
    code, kim, lee = await site.new_room(), await player(), await player()
    host = await site.join(code, "Host")
    if mid_race:
        await start(host)
    for visitor, name in ((kim, "Kim"), (lee, "Lee")):
        await visitor.page.goto(f"{site.url}/r/{code}/watch")
        await expect(visitor.button("Watch and chat")).to_be_visible()
        await visitor.page.get_by_label("Name", exact=True).fill(name)
    await kim.shot("watch-card")
    await kim.keys("Enter")
    await lee.press("Take a seat for the next round" if mid_race else "Take a seat instead")
    await host.until(lambda: len(host.people) == 3)
    racing = {person["name"]: person["racing"] for person in host.people.values()}
    assert racing == {"Host": True, "Kim": False, "Lee": True}


async def test_racers_are_told_in_the_countdown_when_the_host_has_chosen_to_show_boards(serve, player):
    site, ana = await serve(countdown_ms=600_000), await player()
    code = await site.new_room()
    host = await site.join(code, "Host")
    await ana.join("Ana", f"{site.url}/r/{code}")
    await host.send("configure", visibility="live")
    await expect(ana.page.get_by_label(SWITCH)).to_be_hidden()
    await host.send("start")
    await ana.sees("Spectators see boards live.", within="#verdict")


async def test_a_stage_shows_only_the_boards_that_are_shown_and_says_why(site, open_stage):
    code, ana, _ = await site.race("Ana", "Ben")
    stage = await open_stage(f"{site.url}/r/{code}/stage")
    await expect(stage.page.get_by_text("No boards: no racer is showing theirs.")).to_be_visible()
    await ana.send("show_board", shown=True)
    await expect(stage.page.locator("#boards figcaption")).to_have_text(["Ana"])
