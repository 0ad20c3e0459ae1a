"""Walls and clues can be read on a phone."""

import pytest

from tests.support.player import race_against_bot
from tests.support.solo import alone

pytestmark = pytest.mark.slow

HEIGHTS = "texts => texts.map((text) => text.getAttribute('font-size') * text.getScreenCTM().a)"


async def test_walls_lie_over_the_halfway_line(site, player):
    ana, _ = await alone(site, player, index=8, phone=True)
    await ana.shots_in_both_themes("halfway")
    assert await ana.page.locator("#table .guides ~ .walls").count() == 1


async def test_the_clues_of_a_large_karst_fill_their_cells(site, player):
    ana = await player(phone=True)
    await race_against_bot(
        site, ana, chart={"source": "fresh", "genre": "karst", "size": "large", "difficulty": "easy"}
    )
    await ana.drag(*(await ana.centres())[40:60:3])
    await ana.page.locator("#table .stone").first.wait_for()
    await ana.shots_in_both_themes("karst-large")
    heights = await ana.page.locator("#table .glyph text").evaluate_all(HEIGHTS)
    assert min(heights) >= 9.5
    assert sum(heights) / len(heights) >= 15
