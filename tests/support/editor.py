"""A setter at the editor, who uses only its tools."""

import asyncio
import json
import re
from dataclasses import replace
from pathlib import Path

from playwright.async_api import expect

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart, Clue
from stonefall.puzzle.marks import DARK, dark_cells
from stonefall.setter.easel import easel_for
from stonefall.setter.formats.vetting import MAX_CELLS
from stonefall.setter.solving import with_answer

_ON_SCREEN = """(canvas, points) => {
  canvas.scrollIntoView({ block: "nearest" });
  const onScreen = points.map(([x, y]) => new DOMPoint(x, y).matrixTransform(canvas.getScreenCTM()));
  return onScreen.map(({ x, y }) => [x, y]);
}"""
_SAVED = """() => {
  const id = new URLSearchParams(location.search).get("draft");
  return JSON.parse(localStorage[`stonefall.chart-draft.${id}`]);
}"""
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


class Setter:
    """It knows the board from the saved draft, so it also works after the outline has changed."""

    def __init__(self, player):
        self.player, self.page = player, player.page
        self.canvas, self.verdict = self.page.locator("#canvas"), self.page.locator(".verdict-place")

    async def opens(self, url):
        await self.page.goto(url)
        await self.has_board()
        return self

    async def begins(self, site, genre):
        """A new chart. Digits are never too late to join the one before, however busy the machine."""
        await self.page.add_init_script("{ const now = Date.now(); Date.now = () => now; }")
        return await self.opens(f"{site.url}/editor?genre={genre}")

    async def has_board(self):
        await expect(self.page.locator(".canvas:not(.stale) #canvas")).to_be_visible()

    async def saved(self):
        """The open draft, as the browser keeps it."""
        file = (await self.page.evaluate(_SAVED))["value"]["chart"]
        clues = tuple(Clue(clue["kind"], clue["at"], tuple(clue["values"])) for clue in file["clues"])
        chart = Chart(file["genre"], file["size"], tuple(map(tuple, file["walls"])), clues)
        return replace(chart, title=file.get("title"), author=file.get("author"))

    async def tiling(self):
        chart = await self.saved()
        return GENRES[chart.genre].tiling(chart.size)

    async def takes(self, tool):
        await self.player.touch(self.page.locator("#tools").get_by_role("button", name=tool, exact=True))

    async def on_screen(self, *points):
        return await self.canvas.evaluate(_ON_SCREEN, points)

    async def taps(self, *points):
        """These are in the board's own coordinates."""
        for point in points:
            await self.player.tap(*await self.on_screen(point))

    async def drags(self, *points):
        await self.player.drag(*await self.on_screen(*points))

    async def types(self, *keys):
        """On the pad of a phone, or else on the keyboard."""
        for key in keys:
            await (self.player.press(key) if self.player.phone else self.player.keys(key))

    async def draws(self, chart):
        """Its walls and clues, on a board of its size."""
        tiling, easel = await self.tiling(), easel_for(chart.genre, chart.size, MAX_CELLS)
        if chart.walls:
            await self.takes("Wall")
            await self.taps(*(tiling.middle(edge) for edge in tiling.edges if edge.cells in chart.walls))
        for tool in easel.tools:
            points = {place.at: place.point for place in tool.places}
            for index, clue in enumerate(clue for clue in chart.clues if clue.kind == tool.kind):
                if not index:
                    await self.takes(tool.entry.name)
                await self._puts(tool.entry, points[clue.at], clue.values, tiling)

    async def _puts(self, entry, point, values, tiling):
        choices = [choice.values for choice in entry.choices]
        if entry.form == "mark":
            await self.taps(*[point] * (1 + (choices or [()]).index(values)))
        elif entry.form == "arrow":
            await self.drags(point, tiling.centres[values[1]])
            await self.types(*str(values[0]))
        else:
            await self.taps(point)
            await self.types(
                *(
                    entry.choices[choices.index(values)].name
                    if values in choices
                    else "".join(map(str, values))
                )
            )

    async def pastes(self, text):
        await self.page.evaluate(_PASTE, text)

    async def is_told(self, words):
        await expect(self.verdict).to_contain_text(words)

    async def publishes(self, action="Publish it"):
        """Gives the challenge's link."""
        await self.player.press("Publish")
        await self.player.press(action)
        await self.page.wait_for_url(re.compile("/challenge/"))
        return self.page.url

    async def downloads(self, button):
        """The file's name and bytes."""
        async with self.page.expect_download() as started:
            await self.player.press(button)
        download = await started.value
        return download.suggested_filename, await asyncio.to_thread(Path.read_bytes, await download.path())

    async def exported(self):
        return json.loads((await self.downloads("File"))[1])


async def races(site, racer, url, chart):
    """Solves the challenge, which must be that chart. Another tab makes all marks but the last."""
    answer = with_answer(chart).answer
    drawing = GENRES[chart.genre].draw(chart)
    await racer.page.goto(url)
    await racer.press("Start")
    await racer.gives_name("Ben")
    await racer.has_whole_race()
    tab = await site.visit(racer.page.url[-6:], like=await racer.guest())
    await tab.seated()
    last = next(cell for cell in dark_cells(answer[: len(drawing.cells)]) if not drawing.given[cell])
    await tab.stroke(
        [(slot, mark) for slot, mark in enumerate(answer) if slot != last and not drawing.given[slot]]
    )
    await racer.press(
        next(tool.label for tool in drawing.tools if (tool.kind, tool.value) == ("shade", DARK))
    )
    await racer.shade(drawing, last, (await racer.centres())[last])
    await racer.touch(racer.page.get_by_role("link", name="The challenge's page"))
    await racer.sees("number 1 of 1")
