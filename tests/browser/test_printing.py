"""Printing from a page, and coming back by the QR code."""

import pytest
from playwright.async_api import expect

from stonefall.setter.formats.play_link import write_play_link
from tests.support.charts import SMALL
from tests.support.links import make_link
from tests.support.pdf import Pdf

pytestmark = pytest.mark.slow


async def test_a_reader_prints_a_set_on_their_own_paper_after_agreeing_to_the_cost(site, player):
    challenge, maker = await make_link(site)
    made = await site.post("/api/sets", maker["token"], title="Камни 1/2", challenges=[challenge])
    ana = await player(phone=True, locale="en-US")
    await ana.page.goto(f"{site.url}/set/{made['id']}")
    await ana.page.locator("#print").click()
    await ana.shots_in_both_themes("print")
    await ana.press("Download the PDF")
    await ana.sees("you give up your timed attempt", "#confirm")
    await ana.shot("print-cost")
    async with ana.page.expect_download() as coming:
        await ana.page.locator("#confirm").get_by_role("button", name="Print").click()
    download = await coming.value
    assert download.suggested_filename == "Камни 1 2.pdf"
    assert Pdf(await download.path()).sizes_mm() == {(216, 279)}
    await expect(ana.page.locator("#print-dialog")).to_have_count(0)


async def test_the_link_of_an_unpublished_chart_plays_it(site, player):
    ana, link = await player(phone=True), write_play_link(site.url, SMALL.chart)
    await ana.page.goto(link[:-9])
    await ana.press("Play the chart")
    await ana.sees("damaged or cut short")
    await ana.shots_in_both_themes("play-link")
    await ana.page.goto(link)
    await expect(ana.page.get_by_role("alert")).to_have_count(0)
    await ana.press("Play the chart")
    await ana.has_board()
    await expect(ana.cells).to_have_count(16)
