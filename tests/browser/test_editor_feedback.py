"""What the editor shows of a chart after each edit, and "Finish it for me"."""

from dataclasses import replace
from urllib.parse import quote

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import dark_cells
from stonefall.setter.collection import collection
from stonefall.setter.feedback.checking import feedback_on
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.generating import generate
from stonefall.setter.solving import solve
from tests.support.editor import Setter
from tests.support.unfinished import begun
from tests.support.waiting import eventually

ZERO = Chart("kurotto", "small", (), (Clue("number", 20, (0,)),))
CLASH = replace(ZERO, clues=(Clue("number", 0, (0,)), Clue("number", 20, (39,)), Clue("circle", 30)))
CHECK = "**/api/editor/check"


async def editing(site, player, chart, **device):
    return await Setter(await player(**device)).opens(
        f"{site.url}/editor#chart={quote(write_chart_line(chart))}"
    )


def on_board(setter, selector):
    return setter.canvas.locator(selector)


async def circles(setter, cell):
    await setter.takes("Circle")
    await setter.taps((await setter.tiling()).centres[cell])


async def test_the_board_shows_what_is_forced_and_open_until_that_is_switched_off(site, player):
    ana = await editing(site, player, ZERO)
    await expect(ana.verdict.get_by_role("status")).to_have_text("Several answers. 34 cells differ.")
    await expect(on_board(ana, ".sign-open")).to_have_attribute("data-cells", "34")
    await ana.takes("Circle")
    await expect(on_board(ana, ".cell.light")).to_have_count(6)
    await ana.page.get_by_label("Show feedback on the board").uncheck()
    await ana.page.reload()
    await ana.is_told("Several answers")
    await expect(on_board(ana, ".cell.light")).to_have_count(1)
    await expect(on_board(ana, ".sign-open")).to_have_attribute("data-cells", "0")


async def test_a_late_check_is_aborted_and_no_verdict_outlasts_its_chart(site, player):
    ana, held = await editing(site, player, CLASH), []
    await ana.is_told("No answer")
    await expect(on_board(ana, ".sign-conflict")).to_have_count(len(feedback_on(CLASH).conflict))
    await ana.page.route(CHECK, lambda route: held.append(route))
    await circles(ana, 31)
    await eventually(lambda: held)
    await expect(ana.verdict.get_by_role("paragraph")).to_have_text("Checking…")
    await expect(on_board(ana, ".sign-conflict")).to_have_count(0)
    async with ana.page.expect_event("requestfailed", lambda request: request == held[0].request):
        await circles(ana, 32)
    await eventually(lambda: held[1:])
    await held[1].abort()
    await ana.is_told("cannot be reached")
    await eventually(lambda: held[2:])
    await held[2].continue_()
    await ana.is_told("No answer")


async def test_the_path_is_stepped_through_from_its_hardest_moment(site, player):
    chart = generate("kurotto", "small", "easy", 1)
    ana, found = await editing(site, player, chart), feedback_on(chart)
    await ana.is_told("One answer. The grade is easy.")
    await expect(on_board(ana, ".sign-needless")).to_have_count(len(found.needless))
    await ana.player.press("Hardest moment")
    await ana.player.sees(f"Step {found.hardest + 1} of {len(found.path)}, the hardest")
    await ana.page.get_by_role("slider").press("Home")
    await expect(on_board(ana, ".stone")).to_have_count(0)
    await ana.player.press("Next step")
    await ana.player.sees(f"Step 2 of {len(found.path)}")
    await ana.player.keys("Escape")
    await expect(ana.player.button("Hardest moment")).to_be_focused()
    await expect(on_board(ana, ".cell.light")).to_have_count(40 - len(dark_cells(chart.answer)))


async def suggested(setter, grade="easy"):
    await setter.page.get_by_label("Grade to aim for").select_option(grade)
    async with setter.page.expect_response("**/api/editor/finish") as answered:
        await setter.player.press("Finish it for me")
    return await (await answered.value).json()


async def test_a_suggestion_is_accepted_as_one_edit(site, player):
    drawn = begun("kurotto", "small", "easy", "nearly", 0)
    ana = await editing(site, player, drawn)
    await suggested(ana)
    await ana.player.press("Dismiss")
    await expect(on_board(ana, ".sign-suggested")).to_have_count(0)
    await ana.page.get_by_label("Symmetry").select_option(index=1)
    found = await suggested(ana)
    await expect(on_board(ana, ".sign-suggested")).to_have_count(len(found["clues"]))
    await ana.player.sees("Suggestions do not follow the symmetry.")
    assert await ana.saved() == drawn
    await ana.player.press("Accept")
    await ana.is_told("One answer. The grade is easy.")
    await ana.player.press("Undo")
    await ana.is_told("Several answers")
    assert await ana.saved() == drawn


@pytest.mark.slow
async def test_an_edit_ends_a_search_and_a_hopeless_one_says_so(site, player):
    ana, held = await editing(site, player, CLASH), []
    await suggested(ana)
    await ana.player.sees("No way to finish it was found that keeps all that you have drawn.")
    await ana.page.route("**/api/editor/finish", lambda route: held.append(route))
    await ana.player.press("Ask again")
    await eventually(lambda: held)
    async with ana.page.expect_event("requestfailed", lambda request: request == held[0].request):
        await circles(ana, 31)
    await expect(ana.page.get_by_role("region", name="Suggestion")).to_have_count(0)


@pytest.mark.slow
async def test_a_chart_at_stake_is_checked_only_once_the_setter_agrees(site, player):
    chart_id, chart = next(iter(collection().items()))
    ana = await editing(site, player, ZERO)
    token = (await site.post("/api/guests"))["token"]
    await site.post("/api/solo", token, chart={"source": "collection", "id": chart_id})
    await ana.page.set_extra_http_headers({"Authorization": f"Bearer {token}"})
    await ana.pastes(write_chart_line(chart))
    await ana.is_told("Not checked, since that would count as a hint.")
    await expect(on_board(ana, ".stone")).to_have_count(0)
    await ana.player.shot("feedback-at-stake")
    await ana.player.press("Check it anyway")
    await ana.is_told("One answer")


@pytest.mark.slow
async def test_no_wall_is_drawn_around_cells_that_are_only_forced(site, player):
    ana = await editing(site, player, begun("karst", "small", "easy", "half", 1))
    await ana.is_told("Several answers")
    await expect(on_board(ana, ".stone").first).to_be_visible()
    await expect(on_board(ana, ".trace").first).to_be_hidden()


@pytest.mark.slow
@pytest.mark.parametrize("genre_id", ["kurokuron", "trapezoids", "omni-yajilin", "kropki-switch"])
async def test_each_sort_of_board_is_finished_and_explained(site, player, shots, genre_id):
    """Walls and arrows, clues on corners, lines, and digits. With SCREENSHOTS set, at both sizes."""
    drawn = begun(genre_id, GENRES[genre_id].default_size, "easy", "half" if shots else "nearly", 1)
    for phone in (True, False) if shots else (list(GENRES).index(genre_id) % 2 == 0,):
        ana = await editing(site, player, drawn, phone=phone, color_scheme="dark" if phone else "light")
        name = f"feedback-{genre_id}"
        await expect(ana.verdict.get_by_role("status")).not_to_be_empty()
        await ana.player.shot(f"{name}-1")
        found = await suggested(ana)
        await expect(on_board(ana, ".sign-suggested")).to_have_count(len(found["clues"]))
        await expect(ana.canvas).to_be_in_viewport(ratio=0.99)
        await ana.player.shot(f"{name}-2")
        await ana.player.press("Accept")
        await ana.is_told(f"One answer. The grade is {found['grade']}.")
        assert len(solve(await ana.saved())) == 1
        await expect(ana.player.button("Hardest moment")).to_be_visible()
        await ana.player.shot(f"{name}-3")
        await ana.player.press("Hardest moment")
        await ana.player.sees("the hardest")
        assert await ana.player.fits_the_width()
        await ana.player.shot(f"{name}-4")
