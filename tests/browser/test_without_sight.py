"""What a screen reader is given, and what can be heard."""

import re

import pytest
from playwright.async_api import expect

from tests.support.charts import SMALL
from tests.support.player import race_against_bot
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

LISTEN = """
window.tones = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, time) {
  if (value > 1) tones.push(value);
  return set.call(this, value, time);
};
"""


async def hears(ana, words):
    await expect(ana.page.locator("#announcer")).to_contain_text(words)


async def focused(ana):
    return await ana.page.evaluate("document.activeElement.ariaLabel")


async def test_a_whole_race_by_keys_and_words_alone(serve, player):
    site, ana = await serve(countdown_ms=1500), await player(reduced_motion="reduce")
    code = await site.new_room()
    ben = await site.join(code, "Ben")
    await ana.page.goto(f"{site.url}/r/{code}")
    await expect(ana.page.get_by_label("Name", exact=True)).to_be_focused()
    await ana.keys(*"Ana", "Enter")
    await expect(ana.button("Ready")).to_be_focused()
    await ana.keys("Enter")
    await ben.until(lambda: any(person["ready"] for person in ben.people.values()))
    await ben.send("start")
    await hears(ana, re.compile("[12]Go! You have 10:00."))
    await expect(ana.cells.first).to_be_focused()
    assert await focused(ana) == "undecided, row 1, column 1, room 1 with 2 cells, number 2, wall right"
    await ana.keys("ArrowDown", "Space")
    await hears(ana, "Dark. 15 to decide.")
    assert (
        await focused(ana)
        == "Dark, row 2, column 1, room 1 with 2 cells, its number is 2, wall right and below"
    )

    await ana.keys("g")
    await hears(ana, "The drop: 1 filled, 7 gaps, 0 over. Gaps in columns 1, 2, 3, 4.")
    assert (
        await ana.page.evaluate("document.getAnimations().filter(a => a.playState == 'running').length") == 0
    )
    await ana.keys("f")
    await hears(ana, "A room has no stone. Fault 1 of 3.")
    await ana.keys("t")
    await hears(ana, "A stone does not match its room's number. Fault 2 of 3.")
    assert (await focused(ana)).startswith("Dark, at fault, row 2")
    await ana.keys("z", "w")
    await hears(ana, "Undone. 15 to decide.White tool.")

    await ben.stroke(SMALL.changes)
    await hears(ana, "Ben finished in 0:")
    ways = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight", "x": "Enter"}
    await ana.keys("d", *(ways[way] for way in "UxRRRxDLxDLxDxRxRx"), "f")
    await hears(ana, ", in place 2.The race is over.")
    await expect(ana.page.locator("#outcome")).to_be_focused()


async def test_the_countdown_the_drop_and_the_finish_sound_until_muted(serve, player):
    site, ana = await serve(countdown_ms=1500), await player()
    await ana.page.add_init_script(LISTEN)
    _, bot = await race_against_bot(site, ana)
    await ana.press("Drop")
    await ana.sees("The drop:")
    await ana.press("Drop")
    await ana.solve(SMALL.dark)
    await eventually(lambda: ana.page.evaluate("tones.includes(1047)"))
    # Taking the lead may have sounded on the way.
    tones = await ana.page.evaluate("tones")
    assert list(dict.fromkeys(tones))[:4] == [440, 880, 190, 140]
    assert tones[tones.index(523) :] == [523, 659, 784, 1047, 784, 659, 1047, 1319]

    await ana.keys("m")
    await ana.sees("Sounds are off.")
    await ana.page.reload()
    await ana.press("Menu")
    await expect(ana.page.get_by_label("Mute the sounds")).to_be_checked()
    await bot.stroke(SMALL.changes)
    await hears(ana, "Bot finished")
    assert await ana.page.evaluate("tones") == []
