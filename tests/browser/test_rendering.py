"""How much of the page a message redraws, and how soon a mark shows."""

import asyncio
from itertools import count

import msgpack
import pytest
from playwright.async_api import expect

from tests.support.bot import start
from tests.support.charts import SMALL
from tests.support.player import race_against_bot

# Preact keeps its tree on the root element, under names that its releases hold fixed: `__k` for children,
# `__c` for a component and `__e` for its first element.
RECORD_RENDERS = """() => {
  window.rendered = new Set();
  (function watch(node) {
    const component = node?.__c;
    if (component) {
      const { render } = component;
      component.render = function (...given) {
        const first = this.__v.__e;
        const element = first?.closest ? first : first?.parentElement;
        const card = element?.closest(".lane")?.querySelector(".name").textContent;
        const part = element?.closest("#toolbar, #verdict, #announcer") ? "editor" : element?.className;
        if (element) rendered.add(card ?? part);
        return render.apply(this, given);
      };
    }
    node?.__k?.forEach(watch);
  })(document.querySelector("#app").__k);
}"""

RECORD_TOUCHES = """() => {
  window.afterTouch = [];
  const dark = () => document.querySelectorAll("[role=gridcell][aria-label^=Dark]").length;
  addEventListener("pointerdown", () => requestAnimationFrame(() => afterTouch.push(dark())), true);
}"""


async def record_renders(player):
    # The start's moment goes by a timer.
    await expect(player.page.get_by_text("Go!", exact=True)).to_have_count(0)
    await player.page.evaluate(RECORD_RENDERS)


async def rendered(player):
    """The parts whose components have rendered, other than the clock."""
    return set(await player.page.evaluate("[...rendered]")) - {"clock"}


async def test_an_acknowledgement_renders_only_the_editor(site, player):
    ana, withheld = await player(), set()

    def filter_messages(page_side):
        page_side.connect_to_server().on_message(
            lambda frame: msgpack.unpackb(frame)["type"] in withheld or page_side.send(frame)
        )

    await ana.page.route_web_socket("**/socket?*", filter_messages)
    await race_against_bot(site, ana)
    withheld.add("update")
    await ana.mark(0)
    await ana.press("Drop")
    # Its answer comes after every update that was let through.
    await ana.sees("The drop: 1 filled")
    await ana.press("Drop")
    await record_renders(ana)

    await ana.solve([1, 2])
    # Only an acknowledgement names faults.
    await ana.finds_fault("Dark cells touch across a wall.")
    assert await rendered(ana) == {"editor"}


async def test_a_rivals_progress_renders_only_their_lane(site, player):
    code = await site.new_room()
    ben, cy = [await site.join(code, name) for name in ("Ben", "Cy")]
    ana = await (await player()).join("Ana", f"{site.url}/r/{code}")
    await start(ben, cy)
    await ana.has_whole_race()
    for bot, marks in ((ben, 6), (cy, 3)):
        await bot.stroke([[cell, 1] for cell in SMALL.dark[:marks]])
    await ana.sees("You are 3rd of 3")
    await record_renders(ana)

    await cy.stroke([[SMALL.dark[3], 1]])
    await ana.sees("48%", within="#racers")
    assert await rendered(ana) == {"Cy"}

    await ana.mark(0)
    await ana.sees("12%", within="#racers")
    assert await rendered(ana) - {"editor"} == {"Cy", "You"}


@pytest.mark.slow
async def test_a_mark_shows_in_the_next_frame_among_64_busy_racers_with_a_slow_cpu(site, player):
    code = await site.new_room()
    bots = [await site.join(code, f"Racer {number}") for number in range(63)]
    ana = await (await player(phone=True)).join("Ana", f"{site.url}/r/{code}")
    await start(*bots)
    await ana.has_whole_race()
    devtools = await ana.page.context.new_cdp_session(ana.page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    await ana.page.evaluate(RECORD_TOUCHES)
    centres = await ana.centres()

    for turn, cell in zip(count(), SMALL.dark):
        await asyncio.gather(
            *(bot.stroke([[turn, 1]]) for bot in bots[turn % 2 :: 2]), ana.tap(centres[cell])
        )
        await ana.page.wait_for_function("turn => afterTouch.length > turn", arg=turn)
    await ana.sees("You are 1st of 64")
    assert await ana.page.evaluate("afterTouch") == [1, 2, 3, 4, 5, 6, 7, 8]
