"""Whole races, as people play them."""

import re

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL, built_in
from tests.support.lobby import choose_built_in, open_importer, open_options
from tests.support.player import race_against_bot


async def test_two_racers_and_a_spectator_from_home_page_to_rematch(serve, player):
    site = await serve(countdown_ms=3000)
    ana, ben, cy = await player(), await player(phone=True, color_scheme="dark"), await player()
    await ana.opens_foot_of_home(site.url)
    await ana.page.get_by_label("puzz.link link").fill(SMALL.link)
    await ana.shot("home")
    await ana.press("Race it")
    await ana.join("Ana")
    await ana.touch(ana.page.get_by_text("More ways to invite"))
    link = await ana.page.get_by_label("Link to this room").input_value()
    code = link[-6:]

    await ben.page.goto(site.url)
    await ben.page.get_by_label("Room or tournament code").fill(f" {code[:3]} {code[3:]} ".lower())
    await ben.shot("home")
    await ben.press("Open")
    await ben.join("Ben")
    await cy.page.goto(f"{link}/watch")
    await ben.press("Ready")
    for racer in (ana, ben):
        await racer.touch(racer.page.get_by_label("Show my board to spectators"))
    await ben.page.get_by_label("Message").fill("Good luck!")
    await ben.press("Send")
    for text in ("1 of 2 ready", "Good luck!", "1 watching"):
        await ana.sees(text)
    await expect(ben.button("Start")).to_be_hidden()
    await ben.page.evaluate("scrollTo(0, 0)")
    for racer in (ana, ben):
        await racer.shot("lobby")

    await ana.press("Start")
    await ben.sees("Get ready")
    await ben.shot("countdown")
    await expect(ana.cells).to_have_count(16)
    await expect(cy.cells).to_have_count(0)

    await ben.mark(0, 4, 3)
    await ben.press("Drop")
    await expect(cy.page.locator("#rivals .board.dropped")).to_have_count(1)
    await ben.sees("The drop: 3 filled, 5 gaps, 0 over")
    await ana.sees("5 gaps", within="#racers")
    await expect(ana.page.locator("#racers .pile .filled")).to_have_count(3)
    await expect(ana.page.locator("#racers .board")).to_have_count(0)
    await ben.shot("drop")
    await cy.shot("watching")
    await ben.press("Drop")
    await ben.shows("#??# #??? ???? ????")

    await ana.solve([0, 1, 2])
    await ana.finds_fault("Dark cells touch across a wall.")
    await ana.shot("faults")
    await ana.press("Undo")
    await ana.press("Erase")
    await ana.mark(1, 2)
    await ana.press("Dark")
    await ana.mark(*SMALL.dark)
    await ana.press("Drop")
    await ana.sees("It fits, with")
    await ben.sees("95%", within="#racers")
    await expect(ben.page.get_by_role("list", name="Progress")).to_be_in_viewport(ratio=1)
    await expect(ben.page.locator("#toolbar")).to_be_in_viewport(ratio=1)
    await ben.shots_in_both_themes("race")
    await ana.shots_in_both_themes("race")
    await ana.press("Fill rest")
    await ana.sees("The others are in the last stretch.")
    await ben.solve(SMALL.dark)

    results = cy.page.get_by_role("table", name="Results").get_by_role("row")
    await expect(results).to_have_text([re.compile(rf"^{who}\d:\d\d\.\d{{3}}$") for who in ("1Ana", "2Ben")])
    await ana.sees("You won!")
    await ben.sees("Solved! You are 2nd.")
    for racer in (ana, ben):
        await racer.shot("results")
    summary = await site.get(f"/api/rooms/{code}")
    assert [(result["name"], result["place"]) for result in summary["results"]] == [("Ana", 1), ("Ben", 2)]

    await ana.press("Rematch")
    await ben.sees("The next round is open")
    await ben.press("Rematch")
    await ana.sees("2 of 2 ready")
    await cy.sees("Last round")
    await ana.press("Start")
    for racer in (ana, ben):
        await racer.shows("?" * 16)


async def test_the_host_sets_up_the_race_and_others_see_it(site, player):
    ana, ben = await player(), await player(phone=True)
    await ana.page.goto(site.url)
    await ana.press("Create a race")
    await ana.join("Ana")
    await ben.join("Ben", ana.page.url)

    await open_options(ana)
    await ana.page.get_by_label("Time limit").select_option("300")
    await ana.page.get_by_label("Boards are shown").select_option("delayed")
    await ben.sees("5 minutes")
    await ben.sees("Spectators see the race 30 seconds late")
    await open_importer(ana)
    await ana.page.get_by_label("puzz.link link").fill(SMALL.link[:-8])
    await ana.press("Use it")
    await ana.sees("The link is cut off")
    await ana.page.get_by_label("puzz.link link").fill(SMALL.link.replace("stostone/", "stostone/v:/"))
    await ana.press("Use it")
    await ana.press("Use it anyway")
    await ben.sees("The host's own chart")
    await choose_built_in(ana, "Pebble")
    await ben.sees("Built-in chart")

    await ana.press("Make host")
    await ben.sees("You are now the host.")
    await ben.press("Remove")
    await ben.touch(ben.page.get_by_role("dialog").get_by_role("button", name="Remove"))
    await ana.sees("The host removed you from this room.")


async def test_giving_up_shows_the_other_boards_where_spectators_see_them(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana, visibility="live")
    await bot.stroke([[0, 1], [15, 1]])
    await ana.press("Menu")
    await ana.press("Give up")
    await ana.press("Yes, give up")
    await ana.press("Show the board of Bot")
    await expect(ana.page.locator("#table .stones .stone")).to_have_count(2)
    await ana.keys("Escape")
    await ana.sees("Your board")


async def test_rules_and_theme(site, player):
    ana = await player(phone=True)
    await ana.page.goto(site.url)
    await ana.press("Rules")
    await ana.sees("Stones never touch across a wall.")
    await ana.shot("rules")
    await ana.press("Close")
    await ana.press("Menu")
    await ana.page.get_by_label("Theme").select_option("dark")
    await ana.page.reload()
    await expect(ana.page.locator("body")).to_have_css("background-color", "rgb(18, 21, 26)")


@pytest.mark.parametrize("genre", ["stostone", "sum-star"])
@pytest.mark.parametrize("size", [(320, 200), (568, 320)])
async def test_nothing_covers_the_tools_at_400_percent_zoom_or_on_a_phones_side(site, player, genre, size):
    ana = await player(viewport={"width": size[0], "height": size[1]})
    await race_against_bot(site, ana, chart={"source": "collection", "id": built_in(genre)[0]})
    await ana.sees("Bot", within="#racers")
    await ana.shot(f"race-{genre}-{size[0]}")
    covered = """tools => tools.filter((tool) => {
      tool.scrollIntoView({block: "nearest"});
      const { left, top, width, height } = tool.getBoundingClientRect();
      return tool.scrollWidth > width + 1 || [0.2, 0.5, 0.8].some((part) =>
        !tool.contains(document.elementFromPoint(left + width * part, top + height * part)));
    }).map((tool) => tool.ariaLabel ?? tool.textContent)"""
    tools = ana.page.locator("#toolbar button:visible")
    assert (await tools.count() > 5, await tools.evaluate_all(covered)) == (True, [])
    assert await ana.fits_the_width()


async def test_a_wake_lock_that_needs_a_gesture_is_asked_for_again_at_a_tap(site, player):
    ana = await player(phone=True)
    await ana.page.add_init_script("""
      window.asked = [];
      window.allowed = false;
      navigator.wakeLock.request = async () => {
        asked.push(allowed);
        if (!allowed) throw new DOMException("", "NotAllowedError");
        return {released: false, release() {}};
      };
    """)
    await race_against_bot(site, ana)
    assert set(await ana.page.evaluate("asked")) == {False}
    await ana.page.evaluate("allowed = true")
    await ana.mark(0, 1, 2)
    await ana.shows("###? ???? ???? ????")
    assert (await ana.page.evaluate("asked")).count(True) == 1
