"""Entering digits and pencil marks."""

import re

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.marks import DARK, digits_in
from tests.support.charts import built_in
from tests.support.player import is_lit_clue, race_against_bot

pytestmark = pytest.mark.slow


@pytest.fixture
def racing(site, player):
    async def seat(genre, **options):
        key, chart = built_in(genre)
        ana = await player(**options)
        await ana.plug_in_gamepad()
        ana.code, _ = await race_against_bot(
            site, ana, chart={"source": "collection", "id": key}, visibility="live"
        )
        given = GENRES[genre].draw(chart).given
        return ana, chart, {cell: digit for cell, digit in digits_in(chart.answer).items() if not given[cell]}

    return seat


async def says(ana, cell, marks):
    await expect(ana.cells.nth(cell)).to_have_attribute("aria-label", re.compile(f"^{marks}, row"))


@pytest.mark.parametrize("phone", [False, True])
@pytest.mark.parametrize("genre", ["sum-star", "kropki-switch"])
async def test_a_solve_by_keyboard_or_by_the_pad(site, racing, genre, phone):
    ana, chart, digits = await racing(genre, phone=phone, color_scheme="dark" if phone else "light")
    centres, watcher = await ana.centres(), await site.visit(ana.code)
    await ana.press("Pencil")
    for count, cell in zip((9, 2, 4), list(digits)[-3:], strict=True):
        await ana.tap(centres[cell])
        await ana.keys(*"123456789"[:count])
    await ana.press("Dark")
    for cell in (cell for cell, mark in enumerate(chart.answer) if mark == DARK):
        await ana.shade(GENRES[genre].draw(chart), cell, centres[cell])
    await ana.press("Digit")
    await expect(ana.page.locator("#toolbar")).to_be_in_viewport(ratio=1)
    for left, (cell, digit) in enumerate(digits.items(), -len(digits)):
        if left == -5:
            await ana.shot(genre)
        await ana.tap(centres[cell])
        await (ana.press if phone else ana.keys)(str(digit))
    if genre == "kropki-switch":
        await ana.press("Fill rest")
    await ana.sees("Solved!")
    await watcher.until(lambda: len(centres) in [board["correct"] for board in watcher.boards.values()])


async def test_digit_keys_write_whichever_tool_is_in_hand(racing):
    ana, _, digits = await racing("sum-star")
    cell = min(digits)
    await ana.cells.nth(cell).focus()
    for keys, marks in [
        ("1", "1"),
        ("2", "2"),
        ("2", "undecided"),
        ("p 3 7 4 3", "undecided, pencil 4 7"),
        ("w Enter", "White, pencil 4 7"),
        ("d Enter", "Dark, pencil 4 7"),
        ("1", "1, pencil 4 7"),
        ("e 9", "9, pencil 4 7"),
        ("0", "undecided"),
        ("z", "9, pencil 4 7"),
    ]:
        await ana.keys(*keys.split())
        await says(ana, cell, marks)
    await ana.page.reload()
    await says(ana, cell, "9, pencil 4 7")
    await ana.cells.nth(cell).focus()
    await ana.push("LT", "LT", "A")
    await says(ana, cell, "3, pencil 4 7")


async def test_the_number_row_writes_digits_on_any_layout(racing):
    ana, _, digits = await racing("sum-star")
    cell = min(digits)
    await ana.cells.nth(cell).focus()
    # Persian, French and Thai.
    for key, digit in [("۴", 4), ("-", 6), ("ค", 8)]:
        await ana.cells.nth(cell).dispatch_event("keydown", {"key": key, "code": f"Digit{digit}"})
        await says(ana, cell, digit)


@pytest.mark.parametrize("phone", [False, True])
async def test_a_mark_that_a_cell_cannot_take_is_answered_with_the_reason(racing, phone):
    ana, chart, digits = await racing("kropki-switch", phone=phone)
    drawing, centres, square = GENRES["kropki-switch"].draw(chart), await ana.centres(), min(digits)
    switch = next(
        cell for cell, mark in enumerate(chart.answer) if mark == DARK and not is_lit_clue(drawing, cell)
    )
    await ana.tap(centres[switch])
    await ana.press("5")
    await ana.sees("That cell takes no digit.", within="#toasts")
    await ana.press("Dark")
    await ana.tap(centres[square])
    await ana.sees("That cell takes a digit, and cannot be Dark or White.", within="#toasts")
    await says(ana, switch, "undecided")
    await says(ana, square, "undecided")
    await ana.press("5")
    await ana.press("Pencil")
    await ana.press("6")
    await ana.sees("Erase that cell first", within="#toasts")
    await says(ana, square, "5")
