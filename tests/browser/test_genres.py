import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES, MAIN_GENRE
from stonefall.puzzle.marks import dark_cells
from stonefall.puzzle.primer import primer_of
from stonefall.setter.formats.puzzlink import write_link
from tests.support.charts import built_in, chart_of
from tests.support.lobby import choose_fresh, open_options
from tests.support.player import race_against_bot

pytestmark = pytest.mark.slow

OTHERS = [key for key in GENRES if key != MAIN_GENRE.id]


@pytest.mark.parametrize("phone", [False, True])
@pytest.mark.parametrize("genre", ["kurotto", "kurokuron", "trapezoids", "tapa-loop", "karst"])
async def test_a_solve_of_each_shading_genre(site, player, genre, phone):
    chart_id, chart = built_in(genre, -1)
    ana = await player(phone=phone, color_scheme="dark" if phone else "light")
    await race_against_bot(site, ana, chart={"source": "collection", "id": chart_id})
    await expect(ana.button("Drop")).to_have_count(0)
    drawing, centres = GENRES[genre].draw(chart), await ana.centres()
    for cell in dark_cells(chart.answer):
        await ana.shade(drawing, cell, centres[cell])
    await ana.shot(genre)
    await expect(ana.page.locator("#table .trace[d]")).to_have_count(int(genre in ("karst", "tapa-loop")))
    await ana.press("Fill rest")
    await ana.sees("Solved!")


async def test_two_fingers_zoom_and_pan_and_a_tap_still_hits_its_cell(serve, player):
    site, ana = await serve(verify_ms=1), await player(phone=True)
    await race_against_bot(site, ana, chart=write_link(chart_of(" ".join(["a" * 16] * 16))))
    (x, y), before = await ana.centre(136), (await ana.cells.first.bounding_box())["width"]
    await ana.fingers("touchStart", (x - 20, y), (x + 20, y))
    await ana.fingers("touchMove", (x - 60, y), (x + 60, y))
    await ana.fingers("touchMove", (x - 100, y), (x + 20, y))
    await ana.fingers("touchEnd")
    assert (await ana.cells.first.bounding_box())["width"] == pytest.approx(3 * before, rel=0.1)
    assert (await ana.centre(136))[0] == pytest.approx(x - 40, abs=5)
    await ana.page.touchscreen.tap(*await ana.centre(137))
    await ana.shows("?" * 137 + "#" + "?" * 118)
    await expect(ana.page.locator("#toolbar")).to_be_in_viewport(ratio=1)


async def test_the_lobby_picks_a_genre_and_a_rematch_rotates_it(site, player):
    ana = await player()
    await ana.join("Ana", f"{site.url}/r/{await site.new_room(chart=None)}")
    await choose_fresh(ana, "Cairo Kurotto")
    await open_options(ana)
    await ana.page.get_by_label("Rotate genres").check()
    await ana.sees("Cairo Kurotto small, easy", within="#billing")
    await ana.shot("picker")
    await ana.press("Start")
    await expect(ana.cells).to_have_count(40)
    await ana.press("Menu")
    await ana.press("Give up")
    await ana.press("Yes, give up")
    await ana.press("Rematch")
    await ana.sees("Hexagonal Kurokuron small, easy", within="#billing")


async def test_each_genre_has_a_rules_page_with_a_picture_of_each_kind_of_clue(site, player):
    ana = await player(viewport={"width": 1280, "height": 1250})
    for genre, figures in zip(
        OTHERS, (2, 2, 8, 1, 1, 1, 4, len(primer_of(GENRES["kropki-switch"]).figures)), strict=True
    ):
        await ana.page.goto(f"{site.url}/learn?genre={genre}")
        # And the example.
        await expect(ana.page.get_by_role("figure").get_by_role("img")).to_have_count(figures + 1)
        await ana.sees("Kaleidoscope")
        await ana.shot(f"learn-{genre}")


async def test_the_variety_daily_is_a_daily_of_its_own(site, clock, player):
    clock.set("2040-03-05T12:00")
    ana = await player()
    await ana.page.goto(f"{site.url}/daily")
    await ana.page.get_by_role("link", name="Variety").click()
    await ana.page.get_by_label("Name", exact=True).fill("Ana")
    await ana.press("Start")
    await ana.sees("The variety daily of Mar 5, 2040")
    async with site.registry.open(ana.page.url[-6:]) as room:
        chart = room.state.race.chart
    tab = await site.visit(ana.page.url[-6:], like=await ana.guest())
    await tab.seated()
    await tab.stroke(list(enumerate(chart.answer)))
    await ana.page.get_by_role("link", name="See the leaderboard").click()
    await ana.sees("number 1 of 1")
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 0
    days = []
    for day in range(5, 13):
        clock.set(f"2040-03-{day:02}T13:00")
        days.append((await site.get("/api/daily?track=variety"))["billing"]["genre"])
    assert sorted(days) == sorted(OTHERS)
    assert days[0] == chart.genre
