"""The page finishes a board whose marks obey every rule, and no other."""

from dataclasses import replace
from itertools import chain, combinations, product
from random import Random

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE, with_changes
from tests.browser.test_rule_aids import NOT_LOCAL, charts_of, spoilt
from tests.browser.test_teams import co_op
from tests.support.charts import chart_of
from tests.support.client_module import call_in_node
from tests.support.player import race_against_bot
from tests.support.relay import relay_to

pytestmark = pytest.mark.slow

STONES = (0, 3, 4, 6, 9, 13, 14, 15)

RESTS = """({ Finisher }, [drawing, boards]) => {
  const finisher = new Finisher(drawing);
  return boards.map((marks) => finisher.rest(marks));
}"""


@pytest.mark.parametrize("genre", GENRES)
def test_the_rest_is_filled_just_when_the_checker_would_pass_it(genre):
    rng = Random(0)
    for chart in charts_of(genre):
        drawing = GENRES[genre].draw(chart)
        cells = len(drawing.cells)
        answer = [*chart.answer, *drawing.given[len(chart.answer) :]]
        firm = [
            given or (UNDECIDED if slot < cells and mark == drawing.fill else mark)
            for slot, (mark, given) in enumerate(zip(answer, drawing.given, strict=True))
        ]
        boards = [firm, list(drawing.given), *(spoilt(drawing, firm, rng) for _ in range(100))]
        rests = call_in_node("input/aids/finisher", RESTS, [drawing, boards])
        assert rests[0]
        for marks, rest in zip(boards, rests, strict=True):
            full = with_changes(tuple(marks), tuple(map(tuple, rest)))
            assert not (rest and GENRES[genre].check(chart, full))


def only_whole_rules_broken(chart, darks):
    """Holds the page against the checker on each board. Gives the faults that no local rule finds."""
    genre = GENRES[chart.genre]
    drawing = genre.draw(chart)
    boards = [[given or DARK * (cell in dark) for cell, given in enumerate(drawing.given)] for dark in darks]
    faults = [{f.rule for f in genre.check(chart, tuple(m or WHITE for m in marks))} for marks in boards]
    rests = call_in_node("input/aids/finisher", RESTS, [drawing, boards])
    assert [bool(rest) for rest in rests] == [not found for found in faults]
    return set().union(*(found for found in faults if found <= NOT_LOCAL))


def test_stones_that_do_not_land_are_not_filled():
    columns = [list(combinations(range(x, 16, 4), 2)) for x in range(4)]
    darks = [set(chain(*pairs)) for pairs in product(*columns)]
    assert "gap" in only_whole_rules_broken(chart_of("aaaa aaaa aaaa aaaa"), darks)


def test_two_walls_are_not_filled():
    rng, chart = Random(0), replace(charts_of("karst")[0], size="tiny", clues=(), answer=None)
    darks = [set(rng.sample(range(13), rng.randrange(13))) for _ in range(500)]
    assert only_whole_rules_broken(chart, darks) == {"one-wall"}


def test_letters_that_disagree_and_white_that_is_cut_off_are_not_filled():
    rng, found = Random(0), set()
    for whole in charts_of("trapezoids"):
        chart = replace(whole, walls=(), clues=tuple(c for c in whole.clues if c.kind == "letter"))
        near = GENRES["trapezoids"].tiling(chart.size).neighbours
        darks = [set() for _ in range(40)]
        for dark in darks:
            for middle in rng.sample(range(len(near)), rng.randrange(30)):
                shape = {middle, *rng.sample(near[middle], min(2, len(near[middle])))}
                if all(dark.isdisjoint((cell, *near[cell])) for cell in shape):
                    dark |= shape
        found |= only_whole_rules_broken(chart, darks)
    assert found == {"cut-off", "wrong-letter"}


async def test_the_last_dark_cell_wins_with_one_more_stroke_even_with_the_aids_off(site, player):
    ana, sent = await player(phone=True, by_hand=False), []
    ana.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    code = await site.new_room()
    host = await site.join(code, "Bot")
    await host.send("configure", options={"aids": False})
    await ana.join("Ana", f"{site.url}/r/{code}")
    await host.send("start")
    await ana.has_whole_race()
    await ana.mark(1, *STONES)
    await ana.shows("##?# #?#? ?#?? ?###")
    await ana.mark(1)
    await ana.sees("Solved!")
    assert sum("stroke" in str(frame) for frame in sent) == len(STONES) + 3


async def test_whoever_only_shades_is_told_of_a_wrong_board_and_can_ask_why(site, player):
    ana = await player(phone=True, by_hand=False, viewport={"width": 360, "height": 640})
    await race_against_bot(site, ana)
    await ana.mark(*STONES[1:])
    await ana.sees("9 of 16 cells to decide")
    place = await ana.centre(0)
    await ana.mark(1)
    await ana.sees("Enough cells are Dark, but a rule is broken.", within="#verdict")
    assert await ana.centre(0) == place
    await ana.shot("spent")
    await ana.press("Fill and check")
    await ana.finds_fault("more than one stone")
    await ana.mark(1, STONES[0])
    await ana.sees("Solved!")


async def test_the_rules_do_not_ask_for_the_white_marks_that_the_page_makes(site, player):
    ana = await player(by_hand=False)
    await race_against_bot(site, ana)
    await ana.press("Rules")
    await ana.sees("Every other cell is White.")
    assert not [rule for genre in GENRES.values() for rule in genre.rules if "White to finish" in rule]


async def test_a_trial_is_filled_only_once_it_is_kept(site, player):
    ana = await player(by_hand=False)
    await race_against_bot(site, ana)
    await ana.keys("q", "q")
    await ana.mark(*STONES)
    await ana.sees("Every rule holds.", within="#verdict")
    await expect(ana.button("Discard")).to_have_css("border-top-color", "rgb(20, 163, 156)")
    await ana.press("Keep it")
    await expect(ana.button("Discard")).to_have_css("border-top-color", "rgb(125, 47, 208)")
    assert (await ana.marks()).count("?") == 8
    await ana.press("Keep it")
    await ana.sees("Solved!")


async def test_a_board_that_is_finished_offline_can_be_undone_and_is_still_won(site, player):
    ana = await player(by_hand=False)
    async with relay_to(site.url) as line:
        await race_against_bot(site, ana, url=f"http://127.0.0.1:{line.port}")
        line.go_silent()
        await ana.mark(*STONES)
        await ana.sees("0 of 16 cells to decide")
        await ana.press("Undo")
        await ana.sees("8 of 16 cells to decide")
        line.cut()
        line.refusing = False
        await ana.sees("Solved!")


async def test_on_a_shared_board_the_maker_of_the_last_mark_fills(site, player):
    ana = await player(by_hand=False)
    mate = await co_op(site, ana)
    await mate.stroke([(cell, DARK) for cell in STONES[1:]])
    await ana.sees("9 of 16 cells to decide")
    await ana.mark(STONES[0])
    await expect(ana.page.locator("#outcome-title")).to_be_visible()


async def test_last_marks_that_cross_on_a_shared_board_are_filled_once_both_are_seen(site, player):
    ana = await player(by_hand=False)
    async with relay_to(site.url) as line:
        mate = await co_op(site, ana, url=f"http://127.0.0.1:{line.port}")
        line.go_silent()
        await ana.mark(STONES[0])
        await mate.stroke([(cell, DARK) for cell in STONES[1:]])
        await mate.until(lambda: mate.heard("ack"))
        await ana.sees("15 of 16 cells to decide")
        line.cut()
        line.refusing = False
        await expect(ana.page.locator("#outcome-title")).to_be_visible()


async def test_taps_clear_though_an_earlier_release_saved_its_default(site, player):
    ana = await player(by_hand=False)
    await ana.page.add_init_script(
        "localStorage['stonefall.prefs'] = JSON.stringify({format: 1, value: {tapClears: false}})"
    )
    await race_against_bot(site, ana)
    await ana.mark(0, 1, 2, 4, 4)
    await ana.press("White")
    await ana.mark(3)
    await ana.shows("###. ???? ???? ????")
    await ana.press("Dark")
    await ana.drag(*[await ana.centre(cell) for cell in (1, 3, 7)])
    await ana.shows("#??. ???? ???? ????")
