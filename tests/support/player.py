"""A person at a browser."""

from playwright.async_api import expect

from stonefall.web.identity import player_id
from tests.support.waiting import eventually

_SIGNS = {"Dark": "#", "White": ".", "undecided": "?"}

BY_HAND = """try {
  const { value } = JSON.parse(localStorage["stonefall.prefs"] ?? "{}");
  const settings = { fillsRest: false, tapErases: false, ...value };
  localStorage["stonefall.prefs"] = JSON.stringify({ format: 1, value: settings });
} catch {}"""
"""Settings under which a board gets just the marks that a test makes. `player(by_hand=False)` omits them."""

_CENTRES = """cells => cells.map((cell) => {
  const points = [...cell.points].map((point) => point.matrixTransform(cell.getScreenCTM()));
  return ['x', 'y'].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
})"""

_GAMEPAD = """
const pad = {buttons: Array.from({length: 17}, () => ({pressed: false}))};
navigator.getGamepads = () => [null, pad];
window.pushPad = async (index) => {
  for (const pressed of [true, false]) {
    pad.buttons[index].pressed = pressed;
    await new Promise(requestAnimationFrame);
  }
};
"""

_BUTTONS = {
    "LT": 6,
    "A": 0,
    "B": 1,
    "X": 2,
    "Y": 3,
    "LB": 4,
    "RB": 5,
    "Select": 8,
    "Start": 9,
    "Left stick": 10,
    "Right stick": 11,
    "Up": 12,
    "Down": 13,
    "Left": 14,
    "Right": 15,
}


class Player:
    def __init__(self, page, phone=False, shots=None):
        self.page, self.phone, self._shots = page, phone, shots
        self.cells = page.get_by_role("gridcell")
        self._devtools = None

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def press(self, name):
        await self.touch(self.button(name))

    async def touch(self, target):
        await (target.tap() if self.phone else target.click())

    async def unfolds_more(self):
        await self.touch(self.page.get_by_text("More", exact=True).locator("visible=true"))

    async def keys(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)

    async def sees(self, text, within="body"):
        await expect(
            self.page.locator(within).get_by_text(text).locator("visible=true").first
        ).to_be_visible()

    async def join(self, name, url=None):
        if url:
            await self.page.goto(url)
        await self.page.get_by_label("Name", exact=True).fill(name)
        await self.press("Join")
        await expect(self.button("Join")).to_be_hidden()
        return self

    async def watches_as(self, name):
        await self.page.get_by_label("Name", exact=True).fill(name)
        await self.press("Watch and chat")
        await expect(self.button("Watch and chat")).to_be_hidden()

    async def gives_name(self, name):
        await self.page.get_by_label("Your name").fill(name)
        await self.press("Continue")

    async def guest(self):
        (cookie,) = await self.page.context.cookies()
        return {"id": player_id(cookie["value"]), "token": cookie["value"]}

    async def looks_again(self):
        """As on coming back to the tab, when a page refreshes itself."""
        await self.page.evaluate("dispatchEvent(new Event('visibilitychange'))")

    async def hears_of_no_changes(self):
        """The topics' socket opens, and stays silent."""
        await self.page.route_web_socket("**/api/topics/socket*", lambda _: None)

    async def has_board(self):
        await expect(self.cells.first).to_be_visible()

    async def opens_foot_of_home(self, url):
        """Its last cards come only for someone who scrolls towards them."""
        await self.page.goto(url)
        await self.page.locator("#tilings").scroll_into_view_if_needed()

    async def has_whole_race(self):
        """The board, and what is fetched right after it."""
        await self.has_board()
        await expect(self.page.locator("#table .faults")).to_be_attached()

    async def finds_fault(self, text):
        """Goes through the faults until that one shows."""
        await expect(self.page.locator("#verdict")).to_have_attribute("data-tone", "bad")

        async def shown():
            if text in await self.page.locator("#verdict").inner_text():
                return True
            return await self.touch(self.page.locator("#verdict button"))

        await eventually(shown)

    async def mark(self, *cells):
        for cell in cells:
            await self.touch(self.cells.nth(cell))

    async def solve(self, dark):
        await self.mark(*dark)
        await self.press("Fill rest")

    async def centres(self):
        """Of every cell. A triangle's is not the middle of its box."""
        return await self.cells.evaluate_all(_CENTRES)

    async def tap(self, point):
        await (self.page.touchscreen.tap(*point) if self.phone else self.page.mouse.click(*point))

    async def shade(self, drawing, cell, point):
        """A finger's first tap on some clues only lights up their cells."""
        for _ in range(1 + (self.phone and is_lit_clue(drawing, cell))):
            await self.tap(point)

    async def drag(self, *points):
        if self.phone:
            for index, point in enumerate(points):
                await self.fingers("touchMove" if index else "touchStart", point)
            return await self.fingers("touchEnd")
        await self.page.mouse.move(*points[0])
        await self.page.mouse.down()
        for point in points[1:]:
            await self.page.mouse.move(*point)
        return await self.page.mouse.up()

    async def plug_in_gamepad(self):
        await self.page.add_init_script(_GAMEPAD)

    async def push(self, *buttons):
        for name in buttons:
            await self.page.evaluate("index => pushPad(index)", _BUTTONS[name])

    async def marks(self):
        labels = await self.cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
        return "".join(_SIGNS[label.partition(",")[0]] for label in labels)

    async def shows(self, rows):
        async def matches():
            return await self.marks() == rows.replace(" ", "")

        try:
            await eventually(matches)
        except TimeoutError:
            assert await self.marks() == rows.replace(" ", "")

    async def centre(self, cell):
        box = await self.cells.nth(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def fingers(self, kind, *points):
        """Real touch input, which the browser may also use to scroll and zoom."""
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        await self.devtools("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    async def devtools(self, method, arguments):
        self._devtools = self._devtools or await self.page.context.new_cdp_session(self.page)
        await self._devtools.send(method, arguments)

    async def swipe(self, start, end, steps=8):
        await self.fingers("touchStart", start)
        for step in range(1, steps + 1):
            await self.fingers(
                "touchMove", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
            )
        await self.fingers("touchEnd")

    async def fits_the_width(self):
        return (
            await self.page.evaluate("document.documentElement.scrollWidth")
            <= self.page.viewport_size["width"]
        )

    async def shot(self, name):
        """Saves a picture if the variable SCREENSHOTS names a folder."""
        if self._shots:
            path = self._shots / f"{name}-{'phone' if self.phone else 'desk'}.png"
            await self.page.screenshot(path=path, animations="disabled")

    async def shots_in_both_themes(self, name):
        for theme in ("light", "dark", "auto") if self._shots else ():
            await self.page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
            if theme != "auto":
                await self.shot(f"{name}-{theme}")


def is_lit_clue(drawing, cell):
    return cell in {light.cell for light in drawing.lights} & {glyph.cell for glyph in drawing.glyphs}


async def race_against_bot(site, player, url=None, **room):
    """Seats a browser in a started race that a bot hosts."""
    code = await site.new_room(**room)
    bot = await site.join(code, "Bot")
    await player.join("Ana", f"{url or site.url}/r/{code}")
    await bot.send("start")
    await bot.seated()
    await player.has_whole_race()
    return code, bot
