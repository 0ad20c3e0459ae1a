"""Counts, dimmed clues, broken rules at once, and the tap that cycles."""

from random import Random

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.marks import CROSS, DARK, DIGIT_BASE, DIGITS, LINE, UNDECIDED, WHITE
from stonefall.setter.collection import collection
from stonefall.setter.solving import with_answer
from tests.support.client_module import call_in_node
from tests.support.player import race_against_bot
from tests.support.solo import alone, labelled

pytestmark = pytest.mark.slow

AIDS = ("Show counts", "Dim the clues", "Show a broken rule")
NOT_LOCAL = {"one-loop", "one-wall", "cut-off", "wrong-letter", "overflow", "gap"}

JUDGE = """({ LocalRules }, [drawing, boards]) => {
  const rules = new LocalRules(drawing);
  return boards.map((marks) => {
    const { faults, met } = rules.judge(marks);
    return { broken: faults.map((fault) => fault.rule), met };
  });
}"""


async def switch_on(ana, *settings):
    await ana.press("Menu")
    await ana.touch(ana.page.get_by_text("Solving aids", exact=True))
    for setting in settings:
        await ana.page.get_by_label(setting).check()
    await ana.shot("aids-menu")
    await ana.press("Close")


async def test_counts_follow_the_marks_and_the_setting_lasts(site, player):
    ana = await player(phone=True)
    await race_against_bot(site, ana)
    counts = ana.page.locator("#table .count")
    await expect(counts).to_have_count(0)
    await switch_on(ana, "Show counts")
    await expect(counts).to_have_text(["0/2", "0/1", "0/2", "0/2", "0/2", "0/2"])
    await ana.mark(0, 4, 8)
    await ana.page.reload()
    await expect(counts).to_have_text(["2/2", "0/1", "3/2", "0/2", "0/2", "0/2"])
    await expect(ana.page.locator(".count.broken")).to_have_text("3/2")
    await expect(ana.page.locator("#table .glyph.met")).to_have_count(0)
    await expect(ana.page.locator("#verdict")).to_have_text("13 of 16 cells to decide")


async def test_a_clue_is_dimmed_while_it_is_met(site, player):
    ana = await player()
    await race_against_bot(site, ana)
    await switch_on(ana, "Dim the clues")
    dimmed = ana.page.locator("#table .glyph.met")
    await ana.mark(6)
    await expect(dimmed).to_have_text("1")
    await expect(dimmed).to_have_css("opacity", "0.38")
    await ana.mark(5)
    await expect(dimmed).to_have_count(0)


async def test_a_broken_rule_shows_at_once_and_goes_when_mended(site, player):
    ana = await player()
    await race_against_bot(site, ana)
    await switch_on(ana, "Show a broken rule")
    await ana.mark(0, 1)
    await ana.sees("Dark cells touch across a wall.", "#verdict")
    assert await labelled(ana, "at fault") == [0, 1]
    await ana.keys("z")
    await ana.sees("15 of 16 cells to decide", "#verdict")
    await ana.mark(8, 12)
    await ana.sees("a column needs exactly 2 Dark cells", "#verdict")


async def test_a_room_without_aids_shows_none_and_says_why(site, player):
    ana = await player()
    await race_against_bot(site, ana, aids=False)
    await switch_on(ana, *AIDS)
    await ana.mark(0, 1, 6)
    await ana.press("Menu")
    await ana.sees("turned off in this room")
    await expect(ana.page.locator("#verdict")).to_have_text("13 of 16 cells to decide")
    await expect(ana.page.locator("#table :is(.count, .met)")).to_have_count(0)


async def test_a_tap_cycles_and_a_drag_spreads_what_its_first_cell_becomes(site, player):
    ana = await player(phone=True)
    await race_against_bot(site, ana)
    await switch_on(ana, "A tap cycles")
    await ana.mark(0, 1, 1, 2, 2, 2)
    await ana.shows("#.?? ???? ???? ????")
    await ana.swipe(await ana.centre(0), await ana.centre(12))
    await ana.shows("..?? .??? .??? .???")


@pytest.mark.parametrize("genre", GENRES)
async def test_the_aids_on_a_half_solved_board(site, player, genre):
    ana, chart = await alone(site, player, genre, index=-1, phone=True)
    drawing = GENRES[genre].draw(chart)
    await switch_on(ana, *AIDS)
    hidden = len(drawing.cells) * 3 // 4
    await ana.tab.stroke(
        [(s, mark) for s, mark in enumerate(chart.answer) if mark and not hidden <= s < len(drawing.cells)]
    )
    await expect(ana.page.locator("#table .glyph.met").first).to_be_attached()
    await expect(ana.line).not_to_have_attribute("data-tone", "bad")
    await ana.shot(f"aids-{genre}")


def charts_of(genre):
    """One of each size and mix of clues."""
    mixes = {
        (chart.size, frozenset(clue.kind for clue in chart.clues)): chart
        for chart in collection().values()
        if chart.genre == genre
    }
    return [with_answer(chart) for chart in mixes.values()]


def fully_marked(drawing, answer):
    """With every note that is true: White on a loop, and a cross wherever there is no line."""
    cells = len(drawing.cells)
    marks = [mark or (WHITE if slot < cells else CROSS) for slot, mark in enumerate(answer)]
    return [*marks, *drawing.given[len(marks) :]]


def spoilt(drawing, marks, rng):
    marks = list(marks)
    free = [slot for slot in range(drawing.answer_slots) if not drawing.given[slot]]
    for slot in rng.sample(free, rng.choice((1, 1, 2, 6))):
        values = [DARK, WHITE] if slot < len(drawing.cells) else [LINE, CROSS]
        if slot in drawing.digits:
            values = [DARK] * (slot not in drawing.unshaded) + [DIGIT_BASE + digit for digit in DIGITS]
        marks[slot] = rng.choice([value for value in values if value != marks[slot]])
    return marks


@pytest.mark.parametrize("genre", GENRES)
def test_the_local_rules_pass_what_is_right_so_far_and_agree_with_the_checker(genre):
    rng = Random(0)

    def judge(drawing, boards):
        return call_in_node("input/aids/local_rules", JUDGE, [drawing, boards])

    for chart in charts_of(genre):
        drawing = GENRES[genre].draw(chart)
        answer = fully_marked(drawing, chart.answer)
        partial = [
            [
                mark if given or rng.random() < share / 100 else UNDECIDED
                for mark, given in zip(answer, drawing.given, strict=True)
            ]
            for share in range(101)
        ]
        verdicts = judge(drawing, partial)
        assert [verdict["broken"] for verdict in verdicts] == [[]] * len(partial)
        clues = {glyph for rule in drawing.local_rules for glyph, _, _ in rule.cases if glyph is not None}
        assert set(verdicts[-1]["met"]) == clues

        wrong = [spoilt(drawing, answer, rng) for _ in range(100)]
        for marks, verdict in zip(wrong, judge(drawing, wrong), strict=True):
            faults = {fault.rule for fault in GENRES[genre].check(chart, tuple(marks))}
            assert faults or not verdict["broken"]
            assert verdict["broken"] or faults <= NOT_LOCAL
