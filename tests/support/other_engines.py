"""Firefox and WebKit. Playwright cannot drive the system's own, so Selenium does."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import element_to_be_clickable
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.prepare import TOOLS, system_firefox
from tests.support.waiting import PATIENCE_S


class Visitor:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(1280, 900)

    def wait(self, condition):
        return WebDriverWait(self.driver, PATIENCE_S, 0.05).until(lambda _: condition())

    def find(self, path):
        return self.wait(lambda: element_to_be_clickable((By.XPATH, path))(self.driver))

    def button(self, name):
        return self.find(
            f"//button[normalize-space()='{name}'][not(@aria-disabled)][not(ancestor::*[@hidden])]"
        )

    def press(self, name):
        self.button(name).click()

    def cells(self):
        self.find("//*[@role='gridcell']")
        return self.driver.find_elements(By.CSS_SELECTOR, "[role=gridcell]")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = system_firefox()
    # Every request for another host goes to a closed port. Loopback is never sent to a proxy.
    proxy = {"type": 1, "http": "127.0.0.1", "http_port": 9, "ssl": "127.0.0.1", "ssl_port": 9}
    for name, value in proxy.items():
        options.set_preference(f"network.proxy.{name}", value)
    with webdriver.Firefox(options, webdriver.FirefoxService(str(TOOLS / "geckodriver"))) as driver:
        yield Visitor(driver)


@contextmanager
def webkit():
    with _virtual_screen() as display:
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
        )
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Visitor(driver)


@contextmanager
def _virtual_screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
