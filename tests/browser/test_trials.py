"""Trials, by every device, and what may happen during one."""

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, LINE, UNDECIDED, WHITE
from tests.support.charts import SMALL
from tests.support.player import race_against_bot
from tests.support.relay import relay_to
from tests.support.solo import alone, labelled
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def from_menu(ana, action):
    await ana.press("Menu")
    await ana.press(action)


async def on_trial(ana, cells):
    async def matches():
        return await labelled(ana, "on trial") == cells

    await eventually(matches)


async def test_a_trial_is_kept_by_touch_and_another_discarded_after_a_reload(site, player):
    ana = await player(phone=True)
    await race_against_bot(site, ana)
    await expect(ana.button("Trial")).to_be_hidden()
    await ana.mark(0)
    await from_menu(ana, "Start a trial")
    await ana.mark(3)
    await on_trial(ana, [3])
    await ana.press("Keep")
    await on_trial(ana, [])

    await from_menu(ana, "Start a trial")
    await ana.mark(5, 6)
    await ana.press("White")
    await ana.mark(0, 9)
    await ana.page.reload()
    await on_trial(ana, [0, 5, 6, 9])
    await expect(ana.page.locator("#toolbar")).to_be_in_viewport(ratio=1)
    await expect(ana.page.locator(".level-1 .tried-dark")).to_have_css("fill", "rgb(125, 47, 208)")
    await ana.shot("trial")
    await ana.press("Discard")
    await ana.shows("#??# ???? ???? ????")
    await expect(ana.button("Keep")).to_be_hidden()

    await ana.press("Undo")
    await ana.shows(".??# ?##? ?.?? ????")
    await on_trial(ana, [0, 5, 6, 9])


async def test_trials_nest_and_survive_a_reload(site, player):
    ana, _ = await alone(site, player, index=5, phone=True)
    await ana.page.evaluate(
        """localStorage["stonefall.prefs"] = '{"format":1,"value":{"trialButton":true}}'"""
    )
    await ana.page.reload()
    await ana.mark(0)
    for cell in (2, 8, 14):
        await ana.press("Trial")
        await ana.press("Dark")
        await ana.mark(cell)
        await ana.press("White")
        await ana.mark(cell + 1)
    await ana.page.reload()
    await on_trial(ana, [2, 3])
    assert [await labelled(ana, f"on trial {level}") for level in (2, 3)] == [[8, 9], [14, 15]]
    await ana.shots_in_both_themes("trials-nested")
    assert await ana.fits_the_width()
    await ana.press("Trial")
    await ana.sees("Trials go three deep.")
    await ana.keys("j", "k")
    await on_trial(ana, [2, 3, 8, 9])
    assert (await ana.marks())[14:16] == "??"


async def test_discarding_returns_to_the_checkpoint_past_an_undo_a_restart_and_another_tab(site, player):
    ana = await player()
    await race_against_bot(site, ana)
    await ana.mark(0, 1)
    await ana.keys("q", "z")
    await ana.shows("#??? ???? ???? ????")
    await ana.keys("r")
    await ana.touch(ana.page.get_by_role("dialog").get_by_role("button", name="Restart"))
    await ana.shows("???? ???? ???? ????")

    tab = type(ana)(await ana.page.context.new_page())
    await tab.page.goto(ana.page.url)
    await tab.has_board()
    await tab.mark(15)
    await on_trial(ana, [0, 1, 15])
    await ana.keys("j")
    await tab.shows("##?? ???? ???? ????")
    await expect(tab.button("Discard")).to_be_hidden()


async def test_a_gamepad_runs_a_trial_with_no_connection(site, player):
    ana = await player()
    await ana.plug_in_gamepad()
    await race_against_bot(site, ana)
    await ana.page.context.set_offline(True)
    await ana.push("Select", "A", "Right stick", "Select", "Right", "A")
    await on_trial(ana, [1])
    await ana.push("Left stick")
    await ana.shows("#??? ???? ???? ????")
    await ana.page.context.set_offline(False)
    await ana.page.reload()
    await ana.shows("#??? ???? ???? ????")


async def test_a_trial_can_solve_the_chart_and_is_gone_in_the_next_round(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana)
    await ana.keys("q")
    await ana.solve(SMALL.dark)
    await ana.sees("Solved!")
    await bot.act("give_up")
    await ana.press("Rematch")
    await ana.sees("Last round")
    await bot.send("start")
    await ana.has_whole_race()
    await ana.mark(0)
    await ana.press("Menu")
    await expect(ana.button("Start a trial")).to_be_visible()
    assert await labelled(ana, "on trial") == []


async def test_lines_are_tried(site, player):
    ana, chart = await alone(site, player, "omni-yajilin")
    drawing, centres = GENRES[chart.genre].draw(chart), await ana.centres()
    links = drawing.line_ends(chart.answer)
    kept, tried = links[0], links[-1]
    await ana.drag(*(centres[cell] for cell in kept))
    await ana.keys("q")
    await ana.drag(*(centres[cell] for cell in tried))
    await on_trial(ana, sorted(tried))
    assert (await ana.page.locator(".level-1 .tried-line").get_attribute("d")).count("M") == 1
    await ana.shot("trial-lines")
    await ana.press("Discard")
    await expect(ana.page.locator(".level-1 .tried-line")).to_have_attribute("d", "")
    await ana.tab.until(lambda: len(ana.tab.heard("ack")) == 3)
    tab = await site.visit(ana.page.url.rpartition("/")[2], like=await ana.guest())
    await tab.seated()
    assert tab.seat["board"]["marks"][len(drawing.cells) :].count(LINE) == 1


async def test_digits_and_pencil_marks_are_tried_from_a_button(site, player):
    ana, chart = await alone(site, player, "sum-star")
    given = GENRES[chart.genre].draw(chart).given
    first, second = [cell for cell in range(await ana.cells.count()) if not given[cell]][:2]
    await ana.press("Menu")
    await ana.page.get_by_text("Solving aids", exact=True).click()
    await ana.page.get_by_label("Put a Trial button").check()
    await ana.keys("Escape")
    await ana.mark(first)
    await ana.keys("3")
    await ana.press("Trial")
    await ana.keys("7", "p")
    await ana.mark(second)
    await ana.keys("1", "2")
    await expect(ana.page.locator(".digits .tried-1")).to_have_text(["7", "12"])
    await ana.shot("trial-digits")
    await ana.keys("j")
    await expect(ana.page.locator(".digits :is(.entered, .pencil)")).to_have_text(["3"])


async def test_discarding_spares_a_teammates_marks_even_one_that_is_still_on_its_way(site, player):
    ana, code = await player(), await site.new_room(teams="shared")
    mate = await site.join(code, "Ben", team=1)
    async with relay_to(site.url) as relay:
        await ana.join("Ana", f"http://127.0.0.1:{relay.port}/r/{code}")
        tab = await site.join(code, "Ana", like=await ana.guest(), team=1)
        await mate.send("start")
        await mate.seated()
        await ana.has_whole_race()
        await ana.keys("q")
        await ana.mark(0, 1, 2)
        await tab.until(lambda: len(tab.heard("ack")) == 3)
        await mate.stroke([(1, WHITE), (4, WHITE), (5, DARK)])
        await ana.shows("#.#? .#?? ???? ????")
        await ana.mark(4)
        await on_trial(ana, [0, 2, 4])

        relay.delay_s = 1
        await mate.stroke([(2, WHITE)])
        await ana.keys("j")
        await tab.until(lambda: len(tab.heard("ack")) == 7)
        assert dict(tab.heard("ack")[-1]["changes"]) == {0: UNDECIDED, 4: WHITE}
        await ana.shows("?..? .#?? ???? ????")
