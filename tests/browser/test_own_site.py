"""A site with a long name, a wide logo, a pale accent and house rules."""

import pytest
from playwright.async_api import expect

from stonefall.features.announcements.service import Announcements
from tests.browser.test_every_page import ana  # noqa: F401
from tests.support.console import open_console
from tests.support.receiver import SECRET, Receiver
from tests.support.tournament import OWN, Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

NAME = "The <Greater> Llanfairpwllgwyngyll Pencil & Puzzle Society"
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 20">
<rect width="60" height="20" rx="5" style="fill:teal"/>
<circle cx="10" cy="10" r="6" style="fill:gold"/></svg>"""
RULES = (
    "Be kind to <everyone>.\n\n1. No spoilers before midnight.\n2. Solve by yourself.\n" + "3. More.\n" * 30
)
HEADER_IS_IN_ORDER = """() => {
  const find = (selector) => document.querySelector(selector);
  const [logo, brand, nav] = [".brand img", ".brand", ".bar nav button"].map(find);
  return logo.naturalWidth > 0 && brand.getBoundingClientRect().right <= nav.getBoundingClientRect().left;
}"""


async def test_a_newcomer_meets_the_name_and_finds_the_house_rules(serve, tmp_path, ana):  # noqa: F811
    (tmp_path / "logo.svg").write_text(LOGO)
    (tmp_path / "rules.txt").write_text(RULES)
    site = await serve(
        site_name=NAME, accent="#7fffd4", logo=tmp_path / "logo.svg", house_rules=tmp_path / "rules.txt"
    )
    page = ana.page

    async def reads_house_rules(within):
        await page.locator(within).get_by_text("House rules").click()
        await ana.sees("Be kind to <everyone>.", within=within)

    await page.goto(site.url)
    await ana.audit("own-home", "one attempt each")
    assert await page.evaluate(HEADER_IS_IN_ORDER)
    await ana.press("Rules")
    await reads_house_rules("#rules")
    await ana.audit("own-rules", "Controls")

    await page.goto(f"{site.url}/r/{await site.new_room()}")
    await reads_house_rules("#join")
    await ana.audit("own-join", "No spoilers")
    await ana.join("Ana")
    await reads_house_rules("#chat")
    await ana.audit("own-chat", "Invite friends")
    await ana.press("Start")
    await ana.has_board()
    await ana.shot("page-own-race")
    assert await page.evaluate(HEADER_IS_IN_ORDER)

    await page.goto(f"{site.url}/t/{(await Event.create(site, OWN)).code}")
    await reads_house_rules("#entry")
    await expect(page).to_have_title(f"Club night · {NAME}")


async def test_the_console_says_which_address_is_failing(serve, clock, aiohttp_server, player):
    clock.set("2040-03-06T00:01")
    chat, maria = await Receiver().start(aiohttp_server), await player(phone=True)
    chat.status = 404
    site = await serve(public_url="https://race.example", announce_urls=chat.url, site_name="Pencil Club")
    await eventually(site.service(Announcements).warnings)
    await open_console(site, maria, "Server")
    await maria.sees("The last post to address 1 (json) failed: it answered with status 404.")
    await maria.shot("own-console")
    assert SECRET not in await maria.page.content()
