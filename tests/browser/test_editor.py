"""The editor's tools, drafts, exports and ways in."""

import json
import struct
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

from stonefall.puzzle.chart import Clue
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.reading import read_chart
from tests.support.challenges import info
from tests.support.charts import SMALL
from tests.support.editor import Setter
from tests.support.player import Player
from tests.support.solo import alone
from tests.support.waiting import eventually

slow = pytest.mark.slow

TITLED = replace(SMALL.chart, title="<b>Осыпь</b> 1/2", author="שרה")


def address(site, chart=SMALL.chart):
    return f"{site.url}/editor#{urlencode({'chart': write_chart_file(chart)})}"


def middle(cell, width=6):
    return cell % width + 0.5, cell // width + 0.5


def numbers(chart):
    return {clue.at: clue.values for clue in chart.clues}


async def second_tab(ana):
    return await Setter(Player(await ana.page.context.new_page())).opens(ana.page.url)


async def test_edits_made_offline_show_and_outlast_a_reload_with_their_undo(site, player):
    ana = await Setter(await player()).opens(address(site))
    await ana.is_told("One answer")
    await ana.page.context.set_offline(True)
    await ana.takes("Number")
    await ana.taps(middle(4, 4))
    await ana.types("1")
    await expect(ana.canvas.locator(".glyph")).to_have_count(3)
    await ana.is_told("cannot be reached")
    _, file = await ana.downloads("File")

    await ana.page.context.set_offline(False)
    await ana.page.reload()
    await ana.is_told("One room has two numbers")
    faulty = await ana.saved()
    await ana.player.press("Undo")
    await ana.is_told("One answer")
    assert await ana.saved() == SMALL.chart
    await ana.pastes(file.decode())
    await ana.is_told("One room has two numbers")
    assert await ana.saved() == faulty


@slow
async def test_symmetry_mirrors_walls_and_places_but_leaves_each_number_its_own(site, player):
    ana = await Setter(await player()).begins(site, "stostone")
    await ana.page.get_by_label("Symmetry").select_option("Half turn")
    await ana.takes("Wall")
    await ana.drags((1, 0), (1.2, 1.1), (0.9, 2), (0, 2))
    walls = ((0, 1), (6, 7), (6, 12), (23, 29), (28, 29), (34, 35))
    assert (await ana.saved()).walls == walls
    await ana.takes("Number")
    await ana.taps(middle(2))
    await ana.types("1", "2")
    assert numbers(await ana.saved()) == {2: (12,), 33: (12,)}
    await ana.taps(middle(33))
    await ana.types("?")
    assert numbers(await ana.saved()) == {2: (12,), 33: ()}
    await ana.takes("Erase")
    await ana.taps(middle(2), (1, 0.5))
    assert ((await ana.saved()).clues, (await ana.saved()).walls) == ((), walls[1:-1])
    await ana.types(*"zzzz")
    assert ((await ana.saved()).clues, (await ana.saved()).walls) == ((), walls)
    await ana.types("y")
    assert numbers(await ana.saved()) == {2: (12,), 33: (12,)}


@slow
async def test_a_pause_begins_a_new_number_and_the_zoom_outlasts_an_edit(site, player):
    ana = await Setter(await player(phone=True)).begins(site, "stostone")
    await ana.takes("Number")
    await ana.taps(middle(14))
    await ana.player.press("Zoom")
    zoomed = await ana.canvas.get_attribute("viewBox")
    await ana.types("1")
    await ana.page.evaluate("() => { const later = Date.now() + 2000; Date.now = () => later; }")
    await ana.types("2")
    await ana.taps(middle(15))
    await ana.types("3")
    assert numbers(await ana.saved()) == {14: (2,), 15: (3,)}
    await expect(ana.player.button("Look right")).to_be_visible()
    assert await ana.canvas.get_attribute("viewBox") == zoomed


@slow
async def test_two_tabs_follow_each_other_and_one_that_slept_loses_nothing(site, player):
    ana = await Setter(await player()).begins(site, "kurotto")
    other, centres = await second_tab(ana), (await ana.tiling()).centres
    for count, tab in enumerate((ana, other), 1):
        await tab.takes("Circle")
        await tab.taps(centres[count])
        for each in (ana, other):
            await expect(each.canvas.locator(".glyph")).to_have_count(count)

    deaf = """for (const type of ["storage", "visibilitychange"])
      addEventListener(type, (event) => event.stopImmediatePropagation(), true)"""
    await other.page.add_init_script(deaf)
    await other.page.reload()
    await other.takes("Circle")
    await ana.taps(centres[3])

    async def is_stored():
        return 3 in numbers(await other.saved())

    await eventually(is_stored)
    await other.taps(centres[4])
    await other.player.sees("Its version is now a draft of its own")
    assert set(numbers(await other.saved())) == {1, 2, 4}
    await other.player.press("Drafts")
    await expect(other.page.locator("#drafts .thumbnail .board")).to_have_count(2)
    await other.player.shot("editor-drafts")
    await other.page.locator("#drafts .draft:not([aria-current])").click()
    assert set(numbers(await other.saved())) == {1, 2, 3}


@slow
async def test_drafts_are_begun_opened_and_deleted(site, player):
    ana = await Setter(await player(phone=True)).opens(address(site, TITLED))
    heading, drafts = ana.page.get_by_role("heading", level=1), ana.page.locator("#drafts .draft")
    for genre in ("Karst", "Sum Star"):
        await ana.player.press("New")
        await ana.player.shot("editor-new")
        await ana.player.press(genre)
        await expect(heading).to_have_text(genre)
    await ana.player.press("New")
    for content, said in ((b"", "The chart is empty."), (b"\x89PNG\x00", "puzz.link")):
        await ana.page.locator("[type=file]").set_input_files(
            {"name": "a", "mimeType": "text/plain", "buffer": content}
        )
        await expect(ana.page.locator("#new-chart .error")).to_contain_text(said)
    again = write_chart_file(TITLED).replace("\n", "\r\n").encode("utf-16")
    await ana.page.locator("[type=file]").set_input_files(
        {"name": "a", "mimeType": "text/plain", "buffer": again}
    )
    await expect(heading).to_have_text(TITLED.title)
    deleted = ana.page.url
    await ana.player.press("Drafts")
    # Boards that were left empty are gone, and the same chart is not there twice.
    await expect(drafts).to_have_count(1)
    await ana.player.press(f"Delete “{TITLED.title}”")
    await ana.player.press("Delete")
    await expect(drafts).to_have_count(0)
    await ana.opens(deleted)
    await ana.player.sees("That draft is not in this browser")
    await expect(heading).to_have_text("Sto-stone")


@slow
async def test_a_browser_that_cannot_save_says_so_and_still_edits(site, player):
    ana = Setter(await player())
    await ana.page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
    )
    await ana.opens(address(site))
    await ana.player.sees("This browser cannot save your drafts")
    await ana.takes("Erase")
    await ana.taps(middle(0, 4))
    await ana.player.press("New")
    await ana.player.press("Karst")
    await ana.player.press("Drafts")
    await ana.page.locator("#drafts .draft:not([aria-current])").click()
    assert numbers(read_chart(json.dumps(await ana.exported()))) == {5: (1,)}


@slow
async def test_exports(site, player):
    ana = await Setter(await player(permissions=["clipboard-read", "clipboard-write"])).opens(
        address(site, TITLED)
    )
    name, file = await ana.downloads("File")
    assert (name, read_chart(file.decode())) == ("b-Осыпь-b-1-2.json", TITLED)
    _, picture = await ana.downloads("SVG")
    assert "&lt;b&gt;Осыпь" in picture.decode()
    _, picture = await ana.downloads("PNG")
    assert picture[1:4] == b"PNG"
    assert min(struct.unpack(">II", picture[16:24])) > 500
    assert len(picture) > 8000, "A blank picture is far smaller."
    await ana.player.press("Copy a puzz.link link")
    await ana.player.sees("Link copied.")
    assert await ana.page.evaluate("navigator.clipboard.readText()") == SMALL.link
    await ana.player.press("Try it")
    await ana.player.has_board()
    await ana.page.go_back()
    await ana.is_told("One answer")
    await ana.begins(site, "karst")
    await expect(ana.player.button("Copy a puzz.link link")).to_be_hidden()


@slow
async def test_a_published_chart_is_corrected_at_the_same_link(site, player):
    ana = await Setter(await player()).opens(address(site, TITLED))
    url = await ana.publishes()
    challenge = url.rpartition("/")[2]
    # As on another device.
    await ana.page.evaluate("localStorage.clear()")
    await ana.opens(f"{site.url}/editor?challenge={challenge}")
    assert await ana.saved() == TITLED
    await ana.draws(replace(TITLED, walls=(), clues=(Clue("number", 8, (4,)),)))
    await ana.opens(f"{site.url}/editor?challenge={challenge}")
    await ana.player.sees("changes that are not yet published")
    await ana.player.press("Publish")
    await ana.page.get_by_label("What changed?").fill("A gentler start")
    await ana.player.shot("editor-correct")
    await ana.player.press("Correct it at the same link")
    await ana.page.wait_for_url(url)
    assert [each["note"] for each in (await info(site, challenge))["published"]["revisions"]] == [
        "",
        "A gentler start",
    ]

    await ana.opens(f"{site.url}/editor")
    await ana.page.get_by_label("Title").fill("Scree")
    assert await ana.publishes("Save and go to its page") == url
    assert (await info(site, challenge))["chart"]["title"] == "Scree"

    ben = await player()
    await ben.page.goto(f"{site.url}/editor?challenge={challenge}")
    await expect(ben.page.get_by_role("link", name="Go to the editor")).to_be_visible()

    await site.post(f"/api/challenges/{challenge}/delete", (await ana.player.guest())["token"])
    await ana.opens(f"{site.url}/editor")
    assert await ana.publishes() != url


@slow
async def test_the_ways_in(site, player):
    solver, chart = await alone(site, player)
    await solver.tab.stroke(list(enumerate(chart.answer)))
    await solver.unfolds_more()
    await solver.page.get_by_role("link", name="Open in the editor").click()
    ana = Setter(solver)
    await ana.has_board()
    assert (await ana.saved()).fingerprint() == chart.fingerprint()

    await solver.opens_foot_of_home(site.url)
    await solver.shot("editor-from-home")
    await solver.page.get_by_label("A puzz.link link").fill(SMALL.link)
    await solver.press("Open in the editor")
    await ana.has_board()
    assert await ana.saved() == SMALL.chart

    newcomer = await Setter(await player()).opens(f"{site.url}/editor")
    await newcomer.player.press("Karst")
    assert (await newcomer.saved()).genre == "karst"

    await solver.page.goto(f"{site.url}/daily")
    await solver.press("Menu")
    await solver.page.get_by_role("link", name="Make a chart").click()
    await ana.has_board()
    assert await ana.saved() == SMALL.chart
