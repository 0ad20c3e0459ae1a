"""Mouse, touch, keyboard and gamepad."""

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL, too_hard
from tests.support.player import race_against_bot
from tests.support.waiting import eventually

BLANK = "?" * 16


@pytest.fixture
async def racing(site, player):
    async def seat(**options):
        ana = await player(**options)
        code, _ = await race_against_bot(site, ana, visibility="live")
        ana.spectator = await site.visit(code)
        return ana

    return seat


async def spectator_sees(ana, dark):
    def shown():
        boards = ana.spectator.boards.values()
        return sorted(cell for board in boards for cell, mark in enumerate(board["marks"]) if mark == 1)

    await ana.spectator.until(lambda: shown() == dark)


def route(cells):
    """Directions from the first cell through each of `cells`, with None at every stop."""
    at = 0
    for cell in cells:
        down, right = cell // 4 - at // 4, cell % 4 - at % 4
        yield from ["Down"] * down + ["Right"] * right + ["Left"] * -right + [None]
        at = cell


async def test_a_race_by_keyboard_alone(site, player):
    ana = await player()
    await ana.page.goto(f"{site.url}/r/{await site.new_room()}")
    await expect(ana.page.get_by_label("Name", exact=True)).to_be_focused()
    await ana.page.keyboard.type("Ana\n")
    await expect(ana.button("Start")).to_be_visible()
    await ana.keys("Tab")
    await expect(ana.button("Start")).to_be_focused()
    await ana.keys("Enter")
    await expect(ana.cells.first).to_be_focused()

    await ana.keys("Space", "ArrowRight", "2", "Enter", "ArrowDown", "d", "Space")
    await ana.shows("#.?? ?#?? ???? ????")
    await ana.keys("Delete", "ArrowUp", "Backspace", "z")
    await ana.shows("#.?? ???? ???? ????")
    await ana.keys("y", "ArrowLeft", "0", "Space")
    await ana.shows(BLANK)
    await ana.keys("w", "Space", "r")
    await ana.sees("Clear your board?")
    await ana.keys("Escape")
    await ana.shows(".??? ???? ???? ????")
    await ana.keys("r", "Enter")
    await ana.shows(BLANK)

    await ana.keys("1", *(f"Arrow{way}" if way else "Enter" for way in route(SMALL.dark)), "g")
    await ana.sees("It fits, with")
    await ana.keys("Escape")
    await expect(ana.button("Drop")).to_have_attribute("aria-pressed", "false")
    await ana.keys("f")
    await ana.sees("Solved!")


async def test_a_race_by_gamepad(site, player):
    ana = await player()
    await ana.plug_in_gamepad()
    await race_against_bot(site, ana)

    await ana.push("X", "A")
    await ana.shows(".??? ???? ???? ????")
    await ana.push("LB")
    await ana.shows(BLANK)
    await ana.push("RB")
    await ana.shows(".??? ???? ???? ????")
    await ana.push("X", "A", "X", "Y")
    await ana.sees("Sto-stone rules")
    await ana.push("B")
    await expect(ana.page.locator("#rules")).to_be_hidden()
    await ana.shows(BLANK)

    await ana.push(*(way or "A" for way in route(SMALL.dark)), "Start", "Down", "Down")
    await expect(ana.button("Fill the rest White")).to_be_focused()
    await ana.push("A")
    await ana.sees("Solved!")


async def test_a_finger_marks_on_the_board_and_scrolls_off_it(racing):
    ana = await racing(phone=True)
    await ana.swipe(await ana.centre(13), await ana.centre(1))
    await ana.shows("?#?? ?#?? ?#?? ?#??")
    assert await ana.page.evaluate("scrollY") == 0
    box = await ana.page.locator("#verdict").bounding_box()
    await ana.swipe((180, box["y"] + 20), (180, box["y"] - 200))
    await eventually(lambda: ana.page.evaluate("scrollY > 0"))
    await ana.shows("?#?? ?#?? ?#?? ?#??")


async def test_a_second_finger_takes_the_stroke_back(racing):
    ana = await racing(phone=True)
    first, second, far = [await ana.centre(cell) for cell in (0, 1, 15)]
    await ana.fingers("touchStart", first)
    await ana.fingers("touchMove", second)
    await ana.shows("##?? ???? ???? ????")
    await ana.fingers("touchStart", second, far)
    await ana.shows(BLANK)
    await ana.fingers("touchEnd")
    await ana.mark(10)
    await spectator_sees(ana, [10])
    await ana.press("Undo")
    await expect(ana.button("Undo")).to_be_disabled()


async def pen(ana, kind, cell):
    x, y = await ana.centre(cell)
    event = {"type": kind, "x": x, "y": y, "button": "left", "buttons": int(kind != "mouseReleased")}
    await ana.devtools("Input.dispatchMouseEvent", {**event, "pointerType": "pen", "clickCount": 1})


@pytest.mark.parametrize("palm_first", [False, True])
async def test_touches_are_ignored_while_a_pen_is_down(racing, palm_first):
    ana = await racing(phone=True)
    heel, side, far = [await ana.centre(cell) for cell in (14, 15, 8)]
    if palm_first:
        await ana.fingers("touchStart", heel)
    await pen(ana, "mousePressed", 0)
    await pen(ana, "mouseMoved", 1)
    await ana.fingers("touchStart", heel, side)
    await ana.fingers("touchMove", far, side)
    await ana.fingers("touchEnd")
    await ana.press("White")
    await pen(ana, "mouseMoved", 2)
    await pen(ana, "mouseReleased", 2)
    await spectator_sees(ana, [0, 1, 2])
    await expect(ana.page.locator("#table .zoomed")).to_have_count(0)
    await ana.mark(5)
    await ana.shows("###? ?#?? ???? ????")


async def test_a_fast_drag_out_of_the_window_is_one_stroke_that_spectators_see_undone(racing):
    ana = await racing()
    x, y = await ana.centre(4)
    await ana.page.mouse.move(x, y)
    await ana.page.mouse.down()
    await ana.page.mouse.move(1500, y)
    await ana.page.mouse.up()
    await ana.shows("???? #### ???? ????")
    await spectator_sees(ana, [4, 5, 6, 7])
    await ana.press("Undo")
    await ana.shows(BLANK)
    await spectator_sees(ana, [])


@pytest.mark.parametrize("click", [{"button": "right"}, {"modifiers": ["Control"]}])
async def test_a_secondary_click_makes_one_white_mark_and_no_menu(racing, click):
    ana = await racing()
    await ana.cells.nth(5).click(**click)
    # A Mac follows a Ctrl-click with this event.
    opens_menu = (
        "cell => cell.dispatchEvent(new MouseEvent('contextmenu', {bubbles: true, cancelable: true}))"
    )
    assert not await ana.cells.nth(5).evaluate(opens_menu)
    await ana.shows("???? ?.?? ???? ????")
    await ana.press("Undo")
    await ana.shows(BLANK)
    await expect(ana.button("Undo")).to_be_disabled()


async def test_shortcuts_follow_the_character_and_rest_in_fields(racing):
    ana = await racing()
    for key, code, tool in [
        ("w", "KeyZ", "White"),
        ("e", "KeyD", "Erase"),
        ("D", "KeyH", "Dark"),
        ("ц", "KeyW", "White"),
    ]:
        await ana.cells.first.dispatch_event("keydown", {"key": key, "code": code})
        await expect(ana.button(tool)).to_have_attribute("aria-pressed", "true")
    await ana.mark(0)
    await ana.page.get_by_label("Message").press_sequentially("dz gr f")
    await expect(ana.page.get_by_label("Message")).to_have_value("dz gr f")
    await expect(ana.button("White")).to_have_attribute("aria-pressed", "true")
    await ana.shows(".??? ???? ???? ????")


async def test_a_mark_appears_within_the_gesture_itself(racing):
    ana = await racing()
    x, y = await ana.centre(6)
    press_and_look = """(cell, [clientX, clientY]) => {
      cell.dispatchEvent(new PointerEvent('pointerdown', {bubbles: true, isPrimary: true, clientX, clientY}));
      return document.querySelectorAll('#table .stone').length;
    }"""
    assert await ana.cells.nth(6).evaluate(press_and_look, [x, y]) == 1


# At the frame after each touch: the touched cell's label, and how many things have changed in the page.
WATCH_TOUCHES = """() => {
  let changes = 0;
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver((found) => (changes += found.length)).observe(document.body, everything);
  window.touches = [];
  addEventListener("pointerdown", ({ target }) => {
    changes = 0;
    requestAnimationFrame(() => touches.push([target.ariaLabel.split(",")[0], changes]));
  }, true);
}"""


@pytest.mark.slow
async def test_on_the_largest_board_and_a_slow_cpu_a_mark_shows_in_the_next_frame_and_changes_little(
    serve, player
):
    site, ana = await serve(verify_ms=200), await player(phone=True)
    ana.cells = ana.page.locator("[role=gridcell]")
    code, _ = await race_against_bot(site, ana, chart=too_hard())
    tab = await site.visit(code, like=await ana.guest())
    await tab.seated()
    await tab.stroke([(cell, 1 + cell % 2) for cell in range(1250, 2500)])
    await ana.sees("1,250 of 2,500 cells to decide", within="#verdict")
    points = [await ana.centre(cell) for cell in range(510, 540, 3)]
    await ana.page.evaluate(WATCH_TOUCHES)
    await ana.devtools("Emulation.setCPUThrottlingRate", {"rate": 4})
    for count, point in enumerate(points, 1):
        await ana.tap(point)
        await eventually(lambda count=count: ana.page.evaluate(f"touches.length === {count}"))
    labels, changes = zip(*await ana.page.evaluate("touches"), strict=True)
    assert set(labels) == {"Dark"}
    assert max(changes) < 60


async def test_a_second_tap_clears_only_if_the_setting_says_so(racing):
    ana = await racing()
    await ana.mark(0, 0)
    await ana.shows("#??? ???? ???? ????")
    await ana.press("Menu")
    await ana.page.get_by_label("A second tap").check()
    await ana.press("Close")
    await ana.mark(0)
    await ana.shows(BLANK)
