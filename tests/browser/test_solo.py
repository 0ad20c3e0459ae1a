import re

from playwright.async_api import expect

from stonefall.puzzle.marks import dark_cells
from stonefall.setter.collection import collection
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.solving import solve
from tests.support.charts import SMALL, chart_of, saved_file
from tests.support.lobby import chart_tile, open_importer

PEBBLE = dark_cells(solve(collection()["pebble"])[0])


async def open_chart(ana, site, title, briefed=False):
    await ana.page.goto(f"{site.url}/solo")
    await ana.touch(chart_tile(ana, title))
    if briefed:
        await ana.press("Start")
    await ana.has_board()


async def test_a_first_solve_sets_the_record_and_a_replay_is_practice(site, player):
    ana = await player(permissions=["clipboard-read", "clipboard-write"])
    await open_chart(ana, site, "Pebble", briefed=True)
    await ana.mark(*PEBBLE[:2])
    await open_chart(ana, site, "Pebble")
    await expect(ana.page.get_by_role("timer")).to_be_visible()
    await ana.solve(PEBBLE[2:])
    await ana.sees("That is your record.")
    record = re.search(r"\d+:\d\d\.\d{3}", await ana.page.locator("#solo-panel").inner_text())[0]
    await ana.unfolds_more()
    await ana.press("Copy the chart")
    await ana.sees("Copied. It can be pasted")
    assert await ana.page.evaluate("navigator.clipboard.readText()") == write_link(collection()["pebble"])
    await ana.shot("solo-solved")

    await open_chart(ana, site, "Pebble")
    await ana.sees("Practice, and not timed.")
    await expect(ana.page.get_by_role("timer")).to_be_hidden()
    await ana.solve(PEBBLE)
    await ana.sees("Solved, as practice")
    await ana.page.get_by_role("link", name="All charts").click()
    await ana.sees(f"✓ {record}")
    await ana.sees("1 of 87 solved")
    await ana.sees("1 of 24")
    await expect(ana.page.get_by_role("listitem").filter(has_text="Next")).to_contain_text("Marble")
    await ana.shot("collection")
    await ana.press("Race on Pebble")
    await ana.sees("Built-in chart")


async def test_a_hint_warns_first_and_then_names_a_step_or_a_wrong_mark(site, player):
    ana = await player(phone=True)
    await open_chart(ana, site, "Pebble", briefed=True)
    await ana.press("Hint")
    await ana.sees("A hint makes this attempt practice")
    await ana.press("Cancel")
    await expect(ana.page.get_by_role("timer")).to_be_visible()
    await ana.press("Hint")
    await ana.press("Take the hint")
    await ana.sees("Look at the lit")
    await expect(ana.page.get_by_role("timer")).to_be_hidden()
    await ana.shot("hint")
    await ana.mark(next(cell for cell in range(16) if cell not in PEBBLE))
    await ana.press("Hint")
    await ana.sees("A wrong mark.")


async def test_puzzles_show_one_genre_at_a_time_and_remember_which(site, player):
    ana = await player(phone=True)
    await ana.page.goto(f"{site.url}/solo")
    await expect(ana.page).to_have_title(re.compile("^Puzzles"))
    tiles = ana.page.get_by_role("list", name="Built-in charts").get_by_role("listitem")
    await expect(tiles).to_have_count(24)
    assert await ana.page.evaluate("document.documentElement.scrollHeight") < 2600
    await ana.page.get_by_role("radio", name="Karst").check()
    await ana.page.reload()
    await expect(ana.page.get_by_role("radio", name="Karst")).to_be_checked()
    await expect(ana.page.get_by_role("radio", name="Karst")).to_be_in_viewport(ratio=1)
    await expect(tiles).to_contain_text([c.title for c in collection().values() if c.genre == "karst"])
    await expect(tiles).to_have_count(7)
    assert await ana.fits_the_width()


async def test_endless_play_at_a_chosen_size(site, player):
    ana = await player(phone=True)
    await ana.page.goto(f"{site.url}/solo")
    await ana.page.get_by_label("Size").select_option("8x6")
    await ana.page.get_by_label("Difficulty").select_option("medium")
    await ana.shot("collection")
    await ana.press("Play")
    await expect(ana.cells).to_have_count(48)
    await ana.sees("8×6, medium")


async def test_a_file_is_chosen_or_dropped_in_the_lobby(site, player):
    ana = await player()
    await ana.join("Ana", f"{site.url}/r/{await site.new_room(chart=None)}")
    await ana.shot("lobby-fresh")
    await open_importer(ana)
    for chart, told in [
        (chart_of("aa aa", {"a": 1}), "has no solution"),
        (chart_of("aa aa"), "more than one solution"),
    ]:
        file = {"name": "chart.txt", "mimeType": "text/plain", "buffer": saved_file(chart).encode("utf-16")}
        await ana.page.locator("input[type=file]").set_input_files(file)
        await ana.sees(told)
    dragged = await ana.page.evaluate_handle(
        "text => { const d = new DataTransfer(); d.items.add(new File([text], 'a.txt')); return d; }",
        saved_file(SMALL.chart, "pzprv3"),
    )
    await ana.page.get_by_role("region", name="The race").dispatch_event("drop", {"dataTransfer": dragged})
    await ana.sees("Sto-stone 4×4")
    await ana.press("Start")
    await ana.solve(SMALL.dark)
    await ana.sees("Solved!")
