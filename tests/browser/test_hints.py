"""Hints, stage by stage."""

import asyncio
import re

import msgspec
import pytest
from playwright.async_api import expect

from stonefall.features.charts.service import Charts
from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, UNDECIDED, WHITE, with_changes
from stonefall.setter.collection import collection
from stonefall.setter.solving import hint
from tests.support.charts import built_in
from tests.support.client_module import add_to_page
from tests.support.solo import all_of_the_line_shows, alone, labelled
from tests.support.waiting import eventually


async def take_first_hint(ana):
    await ana.press("Hint")
    await ana.press("Take the hint")
    await expect(ana.button("Dismiss the hint")).to_be_visible()


def onward_button(ana):
    return ana.page.get_by_role("group", name="Hint").get_by_role("button").last


async def ringed(ana):
    labels = await ana.cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
    return [cell for cell, label in enumerate(labels) if ", ringed" in label]


def first_hint(chart):
    return hint(chart, GENRES[chart.genre].draw(chart).given)


def stored_marks(ana):
    """As the server has them, by the acknowledgements that the other tab gets."""
    changes = [change for ack in ana.tab.heard("ack") for change in ack["changes"]]
    return with_changes(tuple(ana.tab.seat["board"]["marks"]), changes)


async def test_a_hint_says_where_then_why_then_what_and_one_press_makes_its_marks(site, player):
    ana, chart = await alone(site, player, phone=True)
    step = first_hint(chart)
    await take_first_hint(ana)
    await ana.sees("Look at the lit", within="#verdict")
    assert (await labelled(ana, "lit"), await ringed(ana)) == (list(step.focus), [])
    await expect(ana.page.locator("#table .picked")).to_have_count(len(step.glyphs))
    await expect(ana.line).not_to_contain_text(step.reason)
    onward = await onward_button(ana).bounding_box()
    await expect(ana.page.locator("#table .by-keys")).to_have_count(0)
    await ana.shot("hint-look")

    await ana.press("Explain")
    await ana.sees(step.reason, within="#verdict")
    assert await ringed(ana) == []
    await all_of_the_line_shows(ana)
    assert await onward_button(ana).bounding_box() == pytest.approx(onward, abs=2)
    await ana.shot("hint-why")

    await ana.press("Show the marks")
    for name, value in (("Dark", DARK), ("White", WHITE)):
        assert await labelled(ana, f"ringed as {name}") == [c for c, mark in step.changes if mark == value]
    await ana.shows("?" * 16)
    await ana.touch(onward_button(ana))
    await ana.shows("".join("?#."[mark] for mark in with_changes((UNDECIDED,) * 16, step.changes)))
    await expect(ana.line).to_contain_text("cells to decide")
    assert await labelled(ana, "lit") == []
    await ana.press("Undo")
    await ana.shows("?" * 16)


async def test_keys_go_through_a_hint_and_each_stage_is_announced(site, player):
    ana, chart = await alone(site, player)
    step, said = first_hint(chart), ana.page.locator("#announcer p").last
    await ana.keys("h")
    await ana.press("Take the hint")
    await expect(said).to_contain_text(f"Hint: {step.name}. Look at the lit")
    await expect(said).to_contain_text("Lit: row")
    await ana.keys("h")
    await expect(said).to_contain_text(step.reason)
    await ana.keys("b")
    await expect(said).to_contain_text("Look at the lit")

    # Its buttons keep the focus for as long as they are there, and then give it back.
    await ana.button("Explain").focus()
    await ana.keys("Enter", "Enter")
    await expect(said).to_contain_text("Ringed as")
    await ana.keys("Enter")
    await expect(said).to_have_text(f"Marked. {16 - len(step.changes)} to decide.")
    await expect(ana.page.locator("[role=gridcell]:focus")).to_have_count(1)
    await ana.keys("h")
    await ana.sees("Look at the lit", within="#verdict")
    await ana.keys("Escape")
    await expect(ana.line).to_contain_text("cells to decide")


async def test_a_hint_goes_when_the_board_outdates_it(site, player):
    ana, chart = await alone(site, player, phone=True)
    wrong, also_wrong = [cell for cell, mark in enumerate(chart.answer) if mark == WHITE][:2]
    await ana.mark(wrong)
    await take_first_hint(ana)
    await ana.sees("At least one of your marks is not in the answer.", within="#verdict")
    assert await ringed(ana) == []
    await ana.press("Show where")
    assert await labelled(ana, "ringed as wrong") == [wrong]
    await ana.shot("hint-wrong")
    await ana.press("White")
    await ana.mark(wrong)
    await expect(ana.line).to_have_text("15 of 16 cells to decide")
    await expect(ana.page.locator(".targets > g")).to_have_count(0)

    # A step rests on the marks that were there, whichever device takes one away.
    await ana.press("Hint")
    await expect(ana.button("Explain")).to_be_visible()
    await ana.tab.stroke(action="undo")
    await expect(ana.line).to_have_text("15 of 16 cells to decide")

    # A hint that is still true gives way to faults, and when it is asked for again, it can be put away.
    await ana.press("Hint")
    await ana.sees("A wrong mark.", within="#verdict")
    await ana.mark(also_wrong)
    await ana.sees("A wrong mark.", within="#verdict")
    await ana.press("Fill rest")
    await ana.sees("A room has no stone.", within="#verdict")
    await ana.press("Hint")
    await ana.press("Dismiss the hint")
    await ana.sees("A room has no stone.", within="#verdict")
    await ana.press("Hint")
    await ana.press("Show where")
    (blamed,) = await ringed(ana)
    await ana.press("Erase it")
    await expect(ana.cells.nth(blamed)).to_have_accessible_name(re.compile("^undecided"))


async def test_a_hint_that_is_outdated_on_its_way_is_not_shown(site, player):
    ana, chart = await alone(site, player)
    charts, asked, released = site.service(Charts), asyncio.Event(), asyncio.Event()
    work_out = charts.hint

    async def slowly(*position):
        asked.set()
        await released.wait()
        return await work_out(*position)

    charts.hint = slowly
    await ana.mark(chart.answer.index(DARK))
    await ana.press("Hint")
    await ana.press("Take the hint")
    await eventually(asked.is_set)
    await ana.press("Undo")
    released.set()
    await ana.sees("The board changed while the hint was on its way.")
    await expect(ana.line).to_have_text("16 of 16 cells to decide")


def position_where(genre, wanted):
    """The first step of the genre's collection charts that is `wanted`: its chart's index, and the marks."""
    charts = [chart for chart in collection().values() if chart.genre == genre]
    for index, chart in reversed(list(enumerate(charts))):
        marks = GENRES[genre].draw(chart).given
        for step in GENRES[genre].steps(chart, marks):
            if wanted(step) and wanted(next(GENRES[genre].steps(chart, marks))):
                return index, marks
            marks = with_changes(marks, step.changes)
    raise LookupError(genre)


async def hinted_at(site, player, genre, wanted, **options):
    index, marks = position_where(genre, wanted)
    ana, chart = await alone(site, player, genre, index, **options)
    given = GENRES[genre].draw(chart).given
    if marks != given:
        await ana.tab.stroke([(slot, mark) for slot, mark in enumerate(marks) if mark != given[slot]])
    await take_first_hint(ana)
    return ana, marks, hint(chart, marks)


async def makes_the_marks(ana, marks, step):
    await ana.press("Show the marks")
    await expect(ana.page.locator("#table .targets > g")).to_have_count(len(step.changes))
    await ana.touch(onward_button(ana))
    await eventually(lambda: stored_marks(ana) == with_changes(marks, step.changes))


def is_what_if(step):
    return sum(part.supposed for part in step.chain) > 2


@pytest.mark.parametrize(
    "genre",
    ["omni-yajilin", *(pytest.param(g, marks=pytest.mark.slow) for g in ("stostone", "karst", "sum-star"))],
)
async def test_a_what_if_is_stepped_through_with_marks_that_are_only_supposed(site, player, genre):
    ana, marks, step = await hinted_at(site, player, genre, is_what_if, phone=True)
    drawn, supposed = ana.page.locator("#table .supposed:not(.note)"), set()
    for part in step.chain:
        await ana.touch(onward_button(ana))
        await expect(ana.line).to_contain_text(part.reason)
        supposed = set() if part.dismissed else supposed
        supposed |= {slot for slot, _ in part.changes if part.supposed}
        await expect(drawn).to_have_count(len(supposed))
        assert await labelled(ana, "framed") == sorted(part.framed)
        await all_of_the_line_shows(ana)
    await ana.shot(f"hint-chain-{genre}")
    assert stored_marks(ana) == marks
    await ana.press("Go on")
    await expect(ana.line).to_contain_text(step.reason)
    await expect(ana.page.locator("#table .supposed")).to_have_count(0)
    for _ in step.chain:
        await ana.press("Back")
    await ana.press("Skip to the conclusion")
    await makes_the_marks(ana, marks, step)


@pytest.mark.slow
@pytest.mark.parametrize("genre", ["karst", "kropki-switch"])
async def test_notes_are_drawn_and_told(site, player, genre):
    def rests_on_notes(step):
        return bool(step.chain and step.chain[0].notes) and not step.chain[0].supposed

    ana, _, step = await hinted_at(site, player, genre, rests_on_notes)
    await ana.press("Explain")
    notes = step.chain[0].notes
    await expect(ana.page.locator("#table .note")).to_have_count(len(notes))
    for note in notes:
        words = note.text if genre == "karst" else re.sub(r", (.)$", r" or \1", ", ".join(note.text))
        assert set(note.cells) <= set(await labelled(ana, f"noted {words}"))
    await expect(ana.page.locator("#announcer")).to_contain_text("Noted: row")
    pointer = ana.page.get_by_role("group", name="Hint").locator(".key", has_text="Wall and Open tools")
    await expect(pointer).to_have_count(int(genre == "karst"))
    await ana.shot(f"hint-notes-{genre}")


@pytest.mark.slow
async def test_a_mark_in_a_lit_cell_outdates_a_hint_and_one_elsewhere_does_not(site, player):
    ana, marks, step = await hinted_at(site, player, "stostone", is_what_if)
    lit = {cell for part in (step, *step.chain) for cell in part.focus}
    open_cells = [cell for cell, mark in enumerate(marks) if not mark and cell not in dict(step.changes)]
    inside, outside = (next(c for c in open_cells if (c in lit) == wanted) for wanted in (True, False))
    await ana.tab.stroke([(outside, DARK)])
    await expect(ana.cells.nth(outside)).to_have_accessible_name(re.compile("^Dark"))
    await expect(ana.button("Explain")).to_be_visible()
    await ana.tab.stroke([(inside, DARK)])
    await expect(ana.line).to_contain_text("cells to decide")


# For each clue, the least distance from any part of it to the band of a ring.
CLEARANCES = """(drawing) => {
  const view = new client.SvgBoard(drawing);
  document.body.append(view.element);
  const cells = [...drawing.cells.keys()].filter((cell) => !drawing.given[cell]);
  new client.Highlight(view).showRings(cells.map((cell) => [cell, 1]));
  const bands = [...view.element.querySelectorAll(".targets .casing")].map((ring) => [
    ...["cx", "cy", "r"].map((name) => ring[name].baseVal.value),
    parseFloat(getComputedStyle(ring).strokeWidth) / 2,
  ]);
  return drawing.glyphs.map(({ at: [x, y], size, text }) => {
    const reach = (text ? 0.45 : 0.75) * size;
    const gaps = bands.map(([cx, cy, r, half]) => Math.abs(Math.hypot(x - cx, y - cy) - r) - half);
    return Math.min(...gaps) - reach;
  });
}"""


async def test_no_ring_touches_a_dot_or_a_small_number(site, player):
    ana = await player()
    await ana.page.goto(f"{site.url}/me")
    await add_to_page(ana.page, "board/board", "board/highlight")
    drawing = GENRES["kropki-switch"].draw(built_in("kropki-switch")[1])
    assert {"switch", "white dot"} <= {glyph.kind for glyph in drawing.glyphs}
    assert min(await ana.page.evaluate(CLEARANCES, msgspec.to_builtins(drawing))) > -0.001


@pytest.mark.slow
async def test_a_tap_that_only_looks_at_a_clue_says_so_during_a_hint(site, player):
    ana, chart = await alone(site, player, "karst", phone=True)
    await take_first_hint(ana)
    await ana.tap((await ana.centres())[chart.clues[-1].at])
    await ana.sees("Tap again to mark it.", within="#verdict")
    await expect(ana.button("Explain")).to_be_visible()
