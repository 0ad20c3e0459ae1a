"""A set in a browser: its maker's page, a visitor's way through it, and what it becomes."""

import re

import pytest
from playwright.async_api import expect

from stonefall.features.sets.chart_set import MOST_CHARTS
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import DARK
from stonefall.setter.collection import collection
from stonefall.setter.formats.chart_file import write_chart_line
from tests.support.axe import wcag_faults
from tests.support.charts import built_in
from tests.support.console import open_console
from tests.support.links import make_link
from tests.support.reflow import squeezed
from tests.support.sets import OwnSet, files_of, small_chart

pytestmark = pytest.mark.slow


def dark_cells(seed):
    return [cell for cell, mark in enumerate(small_chart(seed).answer) if mark == DARK]


async def lists(player, *titles):
    names = player.page.locator(".set-words > :first-child")
    await expect(names).to_have_text([re.compile(title) for title in titles])


async def test_a_setter_gathers_charts_and_a_visitor_is_led_through_them(site, player):
    zoe, ana = await player(), await player(phone=True)
    await zoe.page.goto(f"{site.url}/me")
    await make_link(site, await zoe.guest(), files_of(small_chart(0)), title="Scree", author="Zoë")
    await zoe.press("Make a set of your own charts")
    await expect(zoe.page.get_by_label("Title of a new set")).to_be_focused()
    await zoe.page.keyboard.type("<i>Autumn</i>")
    await zoe.keys("Enter")
    await zoe.sees("Add the first charts")
    await zoe.shot("set-empty")
    await zoe.page.get_by_label("Title", exact=True).fill("<i>Winter</i>")
    await zoe.press("Rename")
    await zoe.touch(zoe.page.get_by_text("From your challenges"))
    await zoe.touch(zoe.page.get_by_role("button", name=re.compile("Add .*Scree")))
    await lists(zoe, "Scree")
    await zoe.touch(zoe.page.get_by_text("Paste or drop several"))
    pasted = files_of(small_chart(1).credited("Cairn", "Zoë"), small_chart(2).credited("Talus", "Zoë"))
    await zoe.page.get_by_label("Links, one on each line").fill(pasted)
    await zoe.press("Add them")
    await zoe.sees("Added 2 charts")
    await ana.page.goto(await zoe.page.get_by_label("Link to this set").input_value())
    await expect(ana.page.get_by_role("heading", level=1)).to_have_text("<i>Winter</i>")

    await zoe.press("Reorder or take out")
    # The focus stays with the row that moves.
    await zoe.page.get_by_role("button", name="Move Scree down").focus()
    for order in (("Cairn", "Scree", "Talus"), ("Cairn", "Talus", "Scree")):
        await zoe.keys("Enter")
        await lists(zoe, *order)
    await zoe.page.get_by_label("Place of Scree").select_option("2")
    await lists(zoe, "Cairn", "Scree", "Talus")
    await zoe.touch(zoe.page.get_by_role("button", name="Take Talus out"))
    await lists(ana, "Cairn", "Scree")

    await ana.touch(ana.page.get_by_role("link", name="Begin with"))
    await ana.press("Start")
    await ana.gives_name("Ana")
    await zoe.sees("Others have already tried 1 of these charts")
    await ana.solve(dark_cells(1))
    await ana.sees("Chart 1 of 2 in")
    await ana.shot("set-next")
    await ana.touch(ana.page.get_by_role("link", name="Next: Scree"))
    await ana.press("Start")
    await ana.solve(dark_cells(0))
    await ana.touch(ana.page.get_by_role("link", name="Back to the set"))
    await ana.sees("You have solved the whole set")
    await expect(ana.page.get_by_text("Zoë")).to_have_count(1)
    await zoe.press("Done")
    await expect(zoe.page.get_by_text("1 attempt · 1 time in the table")).to_have_count(2)
    await zoe.sees("Others have already tried 2 of these charts")

    await zoe.press("Race it as a series")
    await zoe.join("Zoë")
    await zoe.sees("A series of 2 rounds")
    await zoe.press("Start")
    await zoe.solve(dark_cells(1))
    await zoe.press("Next round")
    await zoe.sees("Scree", "#setup")


@pytest.mark.parametrize("phone", [False, True])
async def test_a_set_becomes_a_contest_and_then_dailies(site, player, phone):
    zoe, ana = await player(phone=phone), await player(phone=phone)
    await zoe.page.goto(f"{site.url}/me")
    charts = [small_chart(0), *(built_in(genre)[1] for genre in ("karst", "sum-star", "tapa-loop"))]
    titles = ("Scree", "A long walk through the limestone country", "שמש", "Loop")
    own = await OwnSet.create(site, *titles, maker=await zoe.guest(), charts=charts)
    address = f"{site.url}/set/{own.id}"
    await ana.page.goto(address)
    await ana.touch(ana.page.get_by_role("link", name="Begin with"))
    await ana.press("Start")
    await ana.gives_name("Ana")
    await ana.solve(dark_cells(0))
    await ana.sees("Next:")
    await ana.page.goto(address)
    await ana.sees("1 of 4 solved")
    await ana.shots_in_both_themes("set-visitor")
    await ana.press("Report…")
    await ana.press("Send")
    await ana.sees("Reported.")

    await zoe.page.goto(f"{site.url}/challenge/{own.links[1]}")
    await zoe.press("Add to a set")
    await zoe.sees("It has 4 charts, with this one.")
    await zoe.page.get_by_label("Title of a new set").fill("Caves")
    await zoe.press("Make the set")
    await zoe.sees("It has this chart.")
    await zoe.shot("set-chooser")
    await zoe.touch(zoe.page.get_by_role("link", name="Winter").last)
    await zoe.sees("Send it to solvers")
    await zoe.shots_in_both_themes("set-maker")
    await zoe.button("Make a contest").dblclick()
    await expect(zoe.page).to_have_url(re.compile(r"/t/\w+/manage"))
    await zoe.sees("Scree")
    await zoe.shot("set-contest")
    await ana.sees("Closed for now")
    await expect(ana.page.get_by_role("link", name="Go on with")).to_be_hidden()
    await ana.shot("set-closed")
    contest = zoe.page.url.split("/")[-2]
    await zoe.page.goto(f"{site.url}/challenge/{own.links[1]}")
    await zoe.sees("this link opens only for you")
    await site.post(f"/api/tournaments/{contest}/delete", own.maker["token"])
    await zoe.page.reload()
    await zoe.sees("Whoever opens it races")
    await ana.sees("Go on with")

    await open_console(site, zoe)
    await zoe.sees("Delete the set")
    await zoe.page.goto(address)
    await zoe.press("Pin as dailies")
    await zoe.sees("Pinned 3 charts")
    await zoe.sees("Chart 1 was skipped. A player has already had it")
    await zoe.sees("3 charts are reserved")
    await zoe.fits_the_width()
    await zoe.shot("set-pinned")
    await zoe.press("Delete the set")
    await zoe.touch(zoe.page.get_by_role("dialog").get_by_role("button", name="Delete"))
    await zoe.sees("Caves")
    await ana.sees("There is no set at this link")


async def test_a_setter_is_told_which_chart_has_several_solutions_and_sees_each_author(site, player):
    zoe = await player()
    await zoe.page.goto(f"{site.url}/me")
    own = await OwnSet.create(site, "Scree", maker=await zoe.guest())
    await own.do("/add", chart=files_of(Chart("kurotto", "small").credited("Blank", "Ben")))
    await zoe.page.goto(f"{site.url}/set/{own.id}")
    rows = zoe.page.locator(".set-words")
    await expect(rows).to_have_text(
        [re.compile("By .?Zoë(?!.*Several)"), re.compile("By .?Ben.*Several sol")]
    )


async def test_a_full_set_is_accessible_and_fits_a_narrow_phone(serve, player):
    site = await serve(max_work_ms_per_second=10**6)
    zoe, ana = await player(phone=True, color_scheme="dark"), await player(phone=True)
    await zoe.page.goto(f"{site.url}/me")
    charts = list(collection().values())[:MOST_CHARTS]
    own = await OwnSet.create(site, maker=await zoe.guest(), title="W" * 80)
    await own.do("/add", chart="\n".join(map(write_chart_line, charts)))
    for who, text in ((zoe, "The set is full"), (ana, "0 of 40 solved")):
        await who.page.goto(f"{site.url}/set/{own.id}")
        await who.sees(text)
        if who is zoe:
            await zoe.press("Reorder or take out")
        assert await wcag_faults(who.page) == []
        async with squeezed(who.page):
            await who.fits_the_width()
