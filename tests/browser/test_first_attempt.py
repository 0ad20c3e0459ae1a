"""Every way into a timed attempt at a chart of the collection gives its terms first."""

import re

import pytest
from playwright.async_api import expect

from stonefall.puzzle.marks import dark_cells
from stonefall.setter.collection import collection
from tests.support.charts import built_in
from tests.support.lobby import chart_tile

pytestmark = pytest.mark.slow

TERMS = re.compile("never stops, even if you leave. A hint forfeits .* record for good")


async def test_the_terms_are_in_view_with_any_card_and_with_the_lessons_button(site, player):
    ana = await player(phone=True)
    await ana.page.goto(f"{site.url}/solo")
    await chart_tile(ana, "").nth(30).scroll_into_view_if_needed()
    await expect(ana.page.get_by_text(TERMS)).to_be_in_viewport(ratio=1)
    await ana.shot("terms-collection")

    await ana.page.goto(f"{site.url}/learn")
    await ana.sees("Watch a solve")
    await ana.button("Try the first chart").scroll_into_view_if_needed()
    await expect(ana.page.get_by_text(TERMS)).to_be_in_viewport(ratio=1)
    await ana.shot("terms-learn")
    await ana.press("Try the first chart")
    await expect(ana.page.get_by_role("dialog", name="teaches:")).to_contain_text(TERMS)
    await ana.press("Start")
    await ana.has_board()
    await ana.page.go_back()
    await ana.sees("Watch a solve")
    await expect(ana.page.get_by_text(TERMS)).to_be_hidden()


async def test_the_next_chart_starts_only_once_its_terms_are_agreed_and_they_are_asked_once(site, player):
    # A chart that teaches gives the terms with its lesson.
    listed = list(collection().values())
    plain = next(i for i in range(21) if not (listed[i + 1].teaches or listed[i + 2].teaches))
    (first, first_chart), (second, second_chart) = (built_in("stostone", plain + i) for i in range(2))
    ana = await player()
    await ana.page.goto(site.url)
    token = (await ana.guest())["token"]
    made = await site.post("/api/solo", token, chart={"source": "collection", "id": first})
    await ana.page.goto(made["url"])
    await ana.solve(dark_cells(first_chart.answer))
    onward = ana.page.get_by_role("button", name="Next:")
    await onward.click()
    await expect(ana.page.get_by_role("dialog", name="Start the clock?")).to_contain_text(TERMS)
    await ana.press("Cancel")
    assert not (await site.get("/api/collection", token))["charts"][second]["started"]

    await onward.click()
    await ana.press("Start")
    await ana.sees(f"{plain + 2}. {second_chart.title}")
    await ana.solve(dark_cells(second_chart.answer))
    await onward.click()
    await ana.sees(f"{plain + 3}. {listed[plain + 2].title}")
