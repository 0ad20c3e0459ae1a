"""Whole races, as people play them."""

import re

from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.player import race_against_bot


async def test_two_racers_and_a_spectator_from_home_page_to_rematch(serve, player):
    site = await serve(countdown_ms=3000)
    ana, ben, cy = await player(), await player(phone=True, color_scheme="dark"), await player()
    await ana.page.goto(site.url)
    await ana.page.get_by_label("puzz.link link").fill(SMALL.link)
    await ana.shot("home")
    await ana.press("Race it")
    await ana.join("Ana")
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
    await ana.sees("3 filled, 5 gaps, 0 over", within="#rivals")
    await expect(ana.page.locator("#rivals .pile .filled")).to_have_count(3)
    await expect(ana.page.locator("#rivals .board")).to_have_count(0)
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
    await ana.sees("It fits, but fitting is not finishing")
    await ben.sees("8 of 16", within="#rivals")
    await expect(ben.page.locator("#rivals")).to_be_in_viewport(ratio=1)
    await expect(ben.page.locator("#toolbar")).to_be_in_viewport(ratio=1)
    await ben.shot("race")
    await ana.shot("race")
    await ana.press("Fill rest")
    await ana.sees("The others are still solving.")
    await ben.solve(SMALL.dark)

    results = cy.page.locator("#results li")
    await expect(results).to_have_text([re.compile(rf"^{who}\d:\d\d\.\d{{3}}$") for who in ("1Ana", "2Ben")])
    await ana.sees("You won!")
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

    await ana.page.get_by_label("Time limit").select_option("300")
    await ana.page.get_by_label("Boards are shown").select_option("delayed")
    await ben.sees("5 minutes")
    await ben.sees("Spectators see the race 30 seconds late")
    await ana.page.locator("#chart-choice").select_option("text")
    await ana.page.get_by_label("puzz.link link").fill(SMALL.link[:-8])
    await ana.press("Use it")
    await ana.sees("The link is cut off")
    await ana.page.get_by_label("puzz.link link").fill(SMALL.link.replace("stostone/", "stostone/v:/"))
    await ana.press("Use it")
    await ana.press("Use it anyway")
    await ben.sees("The host's own chart")
    await ana.page.locator("#chart-choice").select_option(value="collection pebble")
    await ben.sees("Built-in chart")

    await ana.press("Make host")
    await ben.sees("You are now the host.")
    await ben.press("Remove")
    await ben.touch(ben.page.locator("#confirm-yes"))
    await ana.sees("The host removed you from this room.")


async def test_giving_up_shows_the_other_boards_where_spectators_see_them(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana, visibility="live")
    await bot.stroke([[0, 1], [15, 1]])
    await ana.press("Menu")
    await ana.press("Give up")
    await ana.page.locator("#confirm-yes").click()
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
