"""Quick race, from the home page."""

import re
from random import Random

import msgpack
import pytest
from playwright.async_api import expect

from stonefall.features.quick.service import QuickRaces
from stonefall.features.quick.store import PRESENCE_MS
from stonefall.puzzle.marks import dark_cells
from tests.support.process import server_process
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

CUT_SHORT = "all => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)"


@pytest.fixture
async def two_processes(redis_url):
    async with (
        server_process("--redis-url", redis_url) as one,
        server_process("--redis-url", redis_url) as two,
    ):
        yield one, two


async def queue_up(site, visitor):
    await visitor.page.goto(site.url)
    await visitor.press("Quick race")


def code_of(visitor):
    return re.search(r"/r/(\w+)", visitor.page.url)[1]


async def solve(site, visitor):
    await visitor.solve(dark_cells((await site.registry.state_of(code_of(visitor))).race.chart.answer))


async def race_again(visitor):
    last = code_of(visitor)
    await visitor.touch(visitor.page.get_by_role("link", name="Race again"))
    await expect(visitor.page).not_to_have_url(re.compile(last))


async def test_a_lone_first_visitor_races_computers_with_no_further_press(serve, player):
    site, ana = await serve(countdown_ms=3000), await player(phone=True)
    await queue_up(site, ana)
    await ana.sees("Nobody else is waiting")
    await ana.sees("you race computers in")
    await ana.shot("quick-alone")
    await ana.has_board()
    await ana.sees("Computer 2", within="#racers")
    await ana.shot("quick-racing")
    await solve(site, ana)
    results = ana.page.get_by_role("table", name="Results")
    await expect(results).to_contain_text("Computer 1")
    await expect(ana.button("Rematch")).to_be_hidden()
    await ana.page.set_viewport_size({"width": 360, "height": 640})
    await ana.shot("quick-result")
    assert await results.locator(".name").evaluate_all(CUT_SHORT) == []
    await race_again(ana)
    await ana.has_board()


async def test_a_quick_race_is_still_one_on_coming_back_from_home_and_to_a_visitor(site, player):
    ana, ben = await player(color_scheme="dark"), await player(phone=True, color_scheme="dark")
    await queue_up(site, ana)
    await ana.press("Race computers now")
    await ana.has_board()
    await ben.page.goto(f"{site.url}/r/{code_of(ana)}")
    await ben.sees("Want to chat?")
    await expect(ben.page.get_by_text("next round").locator("visible=true")).to_have_count(0)
    await ana.page.goto(site.url)
    await ana.page.get_by_role("link", name="Back to your race").click()
    await ana.has_board()
    await solve(site, ana)
    await expect(ben.page.get_by_role("link", name="Quick race")).to_have_attribute(
        "href", re.compile("/quick$")
    )
    await ben.shot("quick-visitor")
    await ana.sees("Race again")
    await expect(ana.button("Rematch")).to_be_hidden()
    await ana.shot("quick-back")
    await race_again(ana)
    await ana.has_board()


async def test_two_strangers_are_matched_through_two_processes_and_race_again(site, two_processes, player):
    """No browser talks to `site`, which only tells the test the answer."""
    (one, other), ana, ben = two_processes, await player(), await player(phone=True)
    await queue_up(one, ana)
    await ana.page.get_by_label("Wait for people").check()
    await ana.sees("Your race starts when someone comes")
    await ana.page.get_by_label("Your name").fill("Ana")
    await ana.press("Save")
    await ana.sees("Your name is saved")
    await ana.shot("quick-waiting")
    await queue_up(other, ben)
    for visitor in (ana, ben):
        await visitor.has_board()
    first = code_of(ana)
    assert code_of(ben) == first
    assert (ana.page.url.startswith(one.url), ben.page.url.startswith(other.url)) == (True, True)
    await ben.sees("Ana", within="#racers")
    for visitor in (ana, ben):
        await solve(site, visitor)
    await ana.sees("You won!")
    await ana.shot("quick-won")
    for visitor in (ana, ben):
        await race_again(visitor)
    for visitor in (ana, ben):
        await visitor.has_board()
    assert code_of(ana) == code_of(ben) != first


async def test_someone_whose_partner_never_comes_is_told_and_queues_again(site, player, clock):
    ana, gone = await player(), await site.post("/api/guests")
    await queue_up(site, ana)
    await ana.sees("Nobody else is waiting")
    await site.post("/api/queue", gone["token"])
    await ana.sees("The race starts by itself")
    await expect(ana.button("Start")).to_be_hidden()
    await ana.shot("quick-gathering")
    clock.shift_ms += 10_000
    await ana.sees("That race did not come about")


@pytest.mark.parametrize(("typed", "is_taken"), [("Ana", True), ("\u200b", False)], ids=["name", "refused"])
async def test_a_name_that_is_being_typed_as_a_rival_arrives_is_used(site, player, typed, is_taken):
    ana, ben = await player(), await site.post("/api/guests")
    await queue_up(site, ana)
    await ana.page.get_by_label("Your name").fill(typed)
    await ana.sees("Nobody else is waiting")
    await site.post("/api/queue", ben["token"])
    await ana.sees("The race starts by itself")
    own, code = await ana.guest(), code_of(ana)
    assert ((await site.registry.state_of(code)).members[own["id"]].name == typed) == is_taken
    assert (await site.get("/api/me/name", own["token"]))["name"] == (typed if is_taken else None)


async def test_closing_the_tab_leaves_the_queue(site, player):
    ana, queue = await player(), site.service(QuickRaces).store
    await queue_up(site, ana)
    await ana.sees("Nobody else is waiting")
    # Counted as of now, so that a place that only lapses does not pass.
    then = site.store.clock.now()
    assert len(await queue.waiting(then)) == 1
    await ana.page.close(run_before_unload=True)

    async def is_empty():
        return not await queue.waiting(then)

    await eventually(is_empty)


async def test_a_waiting_page_asks_nothing_and_keeps_its_place(site, player):
    ana, store, asked = await player(), site.service(QuickRaces).store, []
    await queue_up(site, ana)
    await ana.page.get_by_label("Wait for people").check()
    await ana.sees("Your race starts when someone comes")
    ticket = await eventually(store.tickets)
    ana.page.on("request", lambda request: asked.append(request.url))
    await eventually(lambda: site.store.clock.now() > ticket[0].since + 2 * PRESENCE_MS)
    assert [each.since for each in await store.tickets()] == [ticket[0].since]
    assert len([url for url in asked if "/api/" in url]) <= 2, "for its wish, and for its own arrival"


async def test_computers_hold_off_while_the_rules_are_open(site, player):
    ana, store = await player(), site.service(QuickRaces).store

    async def wishes(computers):
        return [ticket.computers for ticket in await store.tickets()] == [computers]

    await queue_up(site, ana)
    await ana.sees("you race computers in")
    await ana.press("Rules")
    await eventually(lambda: wishes("never"))
    await ana.page.keyboard.press("Escape")
    await eventually(lambda: wishes("soon"))


async def test_pages_whose_notices_are_lost_with_their_sockets_still_reach_one_room(site, player):
    ana, ben, chance, lost = await player(), await player(), Random(4), []

    def lose_some(page_side):
        async def relay(frame):
            kind = msgpack.unpackb(frame)["type"]
            if (kind == "go" and "go" not in lost) or (kind == "changed" and chance.random() < 0.3):
                lost.append(kind)
                await page_side.close()
            else:
                page_side.send(frame)

        page_side.connect_to_server().on_message(relay)

    for visitor in (ana, ben):
        await visitor.page.route_web_socket(re.compile("/api/topics/"), lose_some)
        await queue_up(site, visitor)
    for visitor in (ana, ben):
        await visitor.has_board()
    assert lost
    assert code_of(ana) == code_of(ben)


async def test_someone_who_races_computers_hears_of_a_newcomer(site, player):
    ana, ben = await player(), await player()
    await queue_up(site, ana)
    await ana.press("Race computers now")
    await ana.has_board()
    await queue_up(site, ben)
    await ben.sees("1 other person is racing computers")
    await ana.sees("Someone is waiting for a quick race")
    await ben.page.close()
    await expect(ana.page.get_by_text("Someone is waiting")).to_have_count(0)


async def test_a_seat_in_a_match_that_was_lost_with_the_queue_leads_back_to_it(site, player, redis):
    ana, gone = await player(), await site.post("/api/guests")
    await queue_up(site, ana)
    await ana.sees("Nobody else is waiting")
    await site.post("/api/queue", gone["token"])
    await ana.sees("The race starts by itself")
    await redis.delete(*await redis.keys("sf:quick:*"))
    await ana.page.reload()
    await ana.sees("That race did not come about")
