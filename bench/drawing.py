"""Times an edit in the editor, from the key to the frame that shows it, with no server to answer."""

import asyncio
import sys
import tempfile
import time
from random import Random
from urllib.parse import urlencode

import aiohttp
from playwright.async_api import Browser

from bench.first_board import HOST, SETTINGS, browser_for, free_port, running, until_ready
from stonefall.genres import GENRES
from stonefall.genres.kit.regions import grown_walls, regions_of
from stonefall.puzzle.chart import Chart, Clue
from stonefall.setter.collection import collection
from stonefall.setter.easel import easel_for
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.formats.vetting import MAX_CELLS

EDITS = 40
# Each key changes the number, and has to show by the next frame.
EDITING = """async (edits) => {
  const canvas = document.querySelector("#canvas");
  for (let edit = 0; edit < edits; edit++) {
    const before = canvas.querySelector(".glyphs");
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: edit % 2 ? "PageDown" : "PageUp" }));
    await new Promise(requestAnimationFrame);
    if (canvas.querySelector(".glyphs") === before) throw new Error("An edit missed its frame.");
  }
  await new Promise(requestAnimationFrame);
}"""


def rooms(side: int) -> Chart:
    size, rng = f"{side}x{side}", Random(0)
    tiling = GENRES["stostone"].tiling(size)
    walls = grown_walls(tiling, ([cell] for cell in rng.sample(range(side**2), side**2 // 6)), rng)
    clues = tuple(Clue("number", room[0], (1,)) for room in regions_of(tiling, walls))
    return Chart("stostone", size, walls, clues)


async def ms_for_an_edit(browser: Browser, url: str, chart: Chart) -> float:
    """The page's own thread's time, which other work on the machine hardly changes."""
    async with await browser.new_context() as context:
        page = await context.new_page()
        await page.route("**/api/editor/check", lambda route: route.abort())
        await page.goto(f"{url}/editor#{urlencode({'chart': write_chart_line(chart)})}")
        await page.locator("#canvas").press("Home")
        await page.evaluate(EDITING, 6)
        devtools = await context.new_cdp_session(page)
        await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        await page.evaluate(EDITING, EDITS)
        metrics = (await devtools.send("Performance.getMetrics"))["metrics"]
        seconds = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
        return 1000 * float(seconds) / EDITS


async def main() -> None:
    karst = max((c for c in collection().values() if c.genre == "karst"), key=lambda chart: len(chart.clues))
    port = free_port()
    url = f"http://{HOST}:{port}"
    with tempfile.TemporaryDirectory() as folder:
        serve = ("-m", "stonefall", "serve", "--data-dir", folder, "--port", str(port))
        async with running(sys.executable, *serve, **SETTINGS), aiohttp.ClientSession() as http:
            await until_ready(http, url)
            async with browser_for() as browser:
                for chart in (rooms(10), karst, rooms(32), rooms(50)):
                    began = time.process_time()
                    easel_for(chart.genre, chart.size, MAX_CELLS).model_dump_json()
                    easel_ms = 1000 * (time.process_time() - began)
                    edit_ms = await ms_for_an_edit(browser, url, chart)
                    print(f"{chart.genre} {chart.size}: {edit_ms:.1f} ms an edit, {easel_ms:.0f} ms an easel")


if __name__ == "__main__":
    asyncio.run(main())
