"""Karst's notes on edges, by every device."""

import re

import pytest
from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.around import rays
from stonefall.puzzle.marks import DARK, OPEN, WALL, dark_cells
from tests.support.solo import alone

pytestmark = pytest.mark.slow


async def has_notes(ana, walls, opens, tried=0):
    for kind, count in {"wall": walls, "open": opens, "tried": tried}.items():
        await expect(ana.page.locator(f".edge-notes .{kind}")).to_have_count(count)


@pytest.mark.parametrize("phone", [False, True])
async def test_notes_by_tap_and_drag_follow_undo_a_trial_a_reload_and_restart(site, player, phone):
    ana, chart = await alone(site, player, "karst", 4, phone=phone)
    tiling, centres = GENRES["karst"].tiling(chart.size), await ana.centres()
    look = [30, *rays(tiling)[30][0][:3]]
    beside = rays(tiling)[30][3][0]
    near_edge = [0.4 * a + 0.6 * b for a, b in zip(centres[30], centres[beside], strict=True)]
    await ana.mark(1, 2, 6)
    await ana.press("Open")
    await ana.drag(centres[look[0]], centres[look[-1]])
    await ana.press("Wall")
    await ana.tap(near_edge)
    await has_notes(ana, 1, 3)
    await expect(ana.cells.nth(30)).to_have_accessible_name(
        re.compile("noted as open.*noted as wall|noted as wall.*noted as open")
    )
    await ana.shots_in_both_themes(f"edge-notes-{phone}")
    await ana.press("Undo")
    await has_notes(ana, 0, 3)
    await ana.keys("q")
    await ana.tap(near_edge)
    await ana.page.reload()
    await has_notes(ana, 1, 3, tried=1)
    await ana.keys("j")
    await has_notes(ana, 0, 3)
    await ana.press("Erase")
    await ana.shade(GENRES["karst"].draw(chart), look[-1], centres[look[-1]])
    await has_notes(ana, 0, 2)
    await ana.keys("r")
    await ana.touch(ana.page.get_by_role("dialog").get_by_role("button", name="Restart"))
    await has_notes(ana, 0, 0)


async def test_keys_and_a_gamepad_aim_at_a_side_and_shade_nothing(site, player):
    ana, _ = await alone(site, player, "karst", 4)
    await ana.plug_in_gamepad()
    await ana.page.reload()
    await ana.has_whole_race()
    await ana.keys("4", "ArrowDown", "Enter", "3", "t", "Enter")
    await has_notes(ana, 1, 1)
    await ana.shot("edge-keys")
    await ana.keys("Enter")
    await has_notes(ana, 0, 1)
    await ana.push("A", "X", "LT", "A")
    await has_notes(ana, 1, 2)
    await expect(ana.page.get_by_role("gridcell", name=re.compile("^undecided"))).to_have_count(61)


async def test_a_board_is_filled_and_solved_whatever_its_notes_say(site, player):
    ana, chart = await alone(site, player, "karst", 4, by_hand=False)
    last, *dark = dark_cells(chart.answer)
    await ana.tab.stroke([(cell, DARK) for cell in dark])
    await ana.tab.stroke([(len(chart.answer), WALL), (len(chart.answer) + 9, OPEN)])
    await has_notes(ana, 1, 1)
    await ana.tap((await ana.centres())[last])
    await ana.sees("Solved in")
    await has_notes(ana, 1, 1)
