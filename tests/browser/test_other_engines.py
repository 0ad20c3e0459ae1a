"""One race in a second engine. Playwright cannot drive the system's Firefox, so Selenium does."""

import asyncio

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import element_to_be_clickable
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.charts import SMALL
from tests.support.prepare import TOOLS, system_firefox
from tests.support.waiting import PATIENCE_S

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox():
    if not system_firefox():
        pytest.skip("Firefox is not installed")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = system_firefox()
    # Every request for another host goes to a closed port. Loopback is never sent to a proxy.
    for name, value in {
        "type": 1,
        "http": "127.0.0.1",
        "http_port": 9,
        "ssl": "127.0.0.1",
        "ssl_port": 9,
    }.items():
        options.set_preference(f"network.proxy.{name}", value)
    with webdriver.Firefox(options, webdriver.FirefoxService(str(TOOLS / "geckodriver"))) as driver:
        driver.set_window_size(1280, 900)
        yield driver


def race(firefox, url, shots):
    def find(path):
        return WebDriverWait(firefox, PATIENCE_S, 0.05).until(element_to_be_clickable((By.XPATH, path)))

    def press(name):
        find(f"//button[normalize-space()='{name}'][not(@aria-disabled)]").click()

    firefox.get(url)
    find("//input[@id='name']").send_keys("Ana")
    press("Join")
    # By key, since Selenium clicks a point without waiting for the lobby to hold still.
    find("//button[normalize-space()='Start'][not(@aria-disabled)]").send_keys(webdriver.Keys.ENTER)
    find("//*[@role='gridcell']")
    cells = firefox.find_elements(By.CSS_SELECTOR, "[role=gridcell]")
    hand = webdriver.ActionChains(firefox, duration=30)
    hand.drag_and_drop(cells[13], cells[15]).click(cells[0]).send_keys(webdriver.Keys.DOWN, " ")
    for cell in (3, 6, 9):
        hand.click(cells[cell])
    hand.perform()
    press("Drop")
    find("//*[@id='verdict'][starts-with(., 'It fits')]")
    if shots:
        firefox.save_screenshot(shots / "firefox.png")
    press("Fill rest")
    find("//*[@id='outcome-title'][.='Solved!']")


async def test_a_race_in_firefox(site, firefox, shots):
    code = await site.new_room()
    watcher = await site.visit(code)
    await asyncio.to_thread(race, firefox, f"{site.url}/r/{code}", shots)
    await watcher.until(lambda: watcher.phase == "finished")
    assert [(result["name"], result["status"]) for result in watcher.room["results"]] == [("Ana", "solved")]
    assert [tuple(board["marks"]) for board in watcher.boards.values()] == [SMALL.answer]
