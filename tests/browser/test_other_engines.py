"""A race in Firefox and in WebKit, and what WebKit does its own way."""

import asyncio
import io

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.expected_conditions import staleness_of

from tests.support import other_engines
from tests.support.charts import SMALL
from tests.support.prepare import has_webkit, system_firefox

pytestmark = pytest.mark.slow

CLUE_CELL = """
const clue = document.querySelector("#table .glyph").getBoundingClientRect();
const cell = document.elementFromPoint(clue.x + clue.width / 2, clue.y + clue.height / 2);
const {x, y, width, height} = cell.getBoundingClientRect();
return [x + 0.2 * width, y + 0.1 * height, x + 0.8 * width, y + 0.9 * height];
"""


@pytest.fixture(params=["firefox", "webkit"])
def ana(request):
    if not {"firefox": system_firefox, "webkit": has_webkit}[request.param]():
        pytest.skip(f"{request.param} is not installed")
    with getattr(other_engines, request.param)() as visitor:
        visitor.engine = request.param
        yield visitor


def start(ana, url):
    ana.driver.get(url)
    ana.find("//form[@id='join']//input").send_keys("Ana")
    ana.press("Join")
    # By key, since Selenium clicks a point without waiting for the lobby to hold still.
    ana.button("Start").send_keys(Keys.ENTER)
    return ana.cells()


def clue_off_centre(ana):
    """By its ink, as a share of the part of its cell that is clear of walls."""
    screen = Image.open(io.BytesIO(ana.driver.get_screenshot_as_png())).convert("L")
    cell = screen.crop(ana.driver.execute_script(CLUE_CELL))
    _, top, _, bottom = cell.point(lambda grey: 255 * (grey < 90)).getbbox()
    assert 0.3 < (bottom - top) / cell.height < 0.7
    return abs((top + bottom) / 2 / cell.height - 0.5)


def solve(ana, cells):
    hand = ActionChains(ana.driver, duration=30)
    hand.drag_and_drop(cells[13], cells[15]).click(cells[0]).send_keys(Keys.DOWN, " ")
    for cell in (3, 6):
        hand.click(cells[cell])
    hand.perform()
    ana.press("Drop")
    ana.find("//*[@id='verdict'][starts-with(., 'The drop')]")
    assert ana.driver.execute_script("return String(getSelection())") == ""
    # The first click lifts the stones, and the second makes the last mark.
    ActionChains(ana.driver, duration=30).click(cells[9]).click(cells[9]).perform()
    ana.find("//*[@id='outcome-title'][starts-with(., 'Solved!')]")


def copy_after_a_request(ana):
    """Gives what is then on the clipboard."""
    ana.find("//summary[.='More']").click()
    ana.press("Copy the chart")
    ana.find("//*[@id='toasts']/p[starts-with(., 'Copied')]")
    field = ana.find("//*[@id='chat']//input")
    field.send_keys(Keys.CONTROL, "v")
    return ana.wait(lambda: field.get_property("value"))


def close_the_menu_from_outside(ana):
    ana.press("Menu")
    menu = ana.find("//dialog[@id='menu']")
    ActionChains(ana.driver).move_to_element_with_offset(menu, -450, 0).click().perform()
    ana.wait(lambda: staleness_of(menu)(ana.driver))


async def test_a_race(site, ana, shots):
    code = await site.new_room()
    watcher = await site.visit(code)
    cells = await asyncio.to_thread(start, ana, f"{site.url}/r/{code}")
    assert await asyncio.to_thread(clue_off_centre, ana) < 0.05
    await asyncio.to_thread(solve, ana, cells)
    await watcher.until(lambda: watcher.phase == "finished")
    assert [(result["name"], result["status"]) for result in watcher.room["results"]] == [("Ana", "solved")]
    assert [tuple(board["marks"]) for board in watcher.boards.values()] == [SMALL.answer]
    assert await asyncio.to_thread(copy_after_a_request, ana) == SMALL.link
    if shots:
        ana.driver.save_screenshot(shots / f"{ana.engine}.png")
    await asyncio.to_thread(close_the_menu_from_outside, ana)
