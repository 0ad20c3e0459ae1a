"""Open pages keep up through their topics, and ask for nothing while nothing changes."""

import random

import msgpack
import pytest

from tests.support import days, links
from tests.support.console import open_console
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

DAY = "2040-03-05"
STEP_MS = 7000
"""Less than a page waits for a pong."""


class Line:
    """Stands between a page and its topics' socket. A notice that it loses takes the connection along."""

    def __init__(self, loses=lambda: False):
        self._loses = loses
        self.lost = self.subscribed = self.unanswered = 0

    async def attach(self, page):
        await page.route_web_socket("**/api/topics/socket*", self._relay)
        return self

    def _relay(self, near):
        far = near.connect_to_server()
        self.subscribed = self.unanswered = 0

        def from_page(frame):
            self.unanswered += msgpack.unpackb(frame)["type"] == "ping"
            far.send(frame)

        async def from_server(frame):
            kind = msgpack.unpackb(frame)["type"]
            if kind == "changed" and self._loses():
                self.lost += 1
                await near.close()
                await far.close()
                return
            near.send(frame)
            self.subscribed += kind == "subscribed"
            self.unanswered -= kind == "pong"

        near.on_message(from_page)
        far.on_message(from_server)


async def furnish(site, clock, visitor):
    """Gives the ids of a ghost, a group and a link of the visitor."""
    clock.set(f"{DAY}T12:00")
    await days.pin_days(site, "2040-03-06", DAY)
    await visitor.page.goto(f"{site.url}/daily")
    ana = await days.play(site, clock, "Ana", 100, await visitor.guest())
    ghost = (await days.ghost_of_daily(site, ana))["id"]
    group = (await site.post("/api/groups", ana["token"], title="Ours"))["id"]
    link, _ = await links.make_link(site, ana)
    return ghost, group, link


async def test_with_notices_lost_at_random_every_page_ends_up_right(site, clock, player):
    ana, losses = await player(), random.Random(4)
    ghost, group, link = await furnish(site, clock, ana)
    tabs, lines = [], []
    for path in ("/daily", "/league", f"/groups/{group}", f"/chart/{link}", f"/ghost/{ghost}"):
        tab = type(ana)(await ana.page.context.new_page())
        lines.append(await Line(lambda: losses.random() < 0.4).attach(tab.page))
        await tab.page.goto(site.url + path)
        tabs.append(tab)
    await eventually(lambda: all(line.subscribed for line in lines))

    ben = await site.post("/api/guests")
    await site.post(f"/api/groups/{group}/join", ben["token"], name="Benedict")
    await days.finish(site, await links.begin(site, ben, {"source": "ghost", "id": ghost}))
    await links.play(site, clock, link, "Benedict", 20, ben)
    for tab in tabs:
        await tab.sees("Benedict", "main")
    await site.post("/api/me", ben["token"], name="Barnaby")
    for tab in tabs:
        await tab.sees("Barnaby", "main")
    assert sum(line.lost for line in lines)


async def test_an_idle_page_makes_no_request(site, clock, player):
    ana, asked = await player(), []
    ghost, group, link = await furnish(site, clock, ana)
    line = await Line().attach(ana.page)
    await ana.page.clock.install()
    ana.page.on("request", lambda request: asked.append(request.url))

    async def idles_for_a_minute():
        """The first try may take in the reads with which the page opened."""
        asked.clear()
        for _ in range(9):
            await ana.page.clock.fast_forward(STEP_MS)
            await eventually(lambda: not line.unanswered)
        return not asked

    for path in ("/", "/daily", "/league", f"/groups/{group}", f"/chart/{link}", f"/ghost/{ghost}", None):
        line.subscribed = 0
        await (ana.page.goto(site.url + path) if path else open_console(site, ana))
        await eventually(lambda: line.subscribed)
        await eventually(idles_for_a_minute)
