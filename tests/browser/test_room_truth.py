"""The room's page says what is so, when things are done twice, late, or on another device."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from stonefall.setter.formats.puzzlink import write_link
from tests.support.charts import SMALL, built_in, chart_of
from tests.support.days import begin, finish, pin, play
from tests.support.lobby import open_importer, open_options
from tests.support.player import race_against_bot
from tests.support.relay import relay_to
from tests.support.sealing import settled
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

FRESH = {"source": "fresh", "size": "4x4"}
LEAVE = "Leave and save it for later"


async def give_up(ana, promise):
    await ana.press("Menu")
    await ana.press("Give up")
    await ana.sees(promise)
    await expect(ana.page.locator("#confirm button")).to_have_text(["No", "Yes, give up"])
    await ana.press("Yes, give up")


@pytest.mark.parametrize(
    ("options", "promise"),
    [({"rated": True}, "Boards stay hidden"), ({"visibility": "open"}, "You can watch every board")],
)
async def test_giving_up_says_what_comes_next_and_so_does_the_last_racers_going(
    site, clock, player, options, promise
):
    ana = await player(phone=True)
    _, bot = await race_against_bot(site, ana, chart=FRESH, **options)
    await give_up(ana, promise)
    await ana.sees("You gave up", within="#outcome")
    await ana.sees("come when they are done")
    await bot.socket.close()
    await ana.sees("The race ends within a minute")
    await ana.shot("closing")
    clock.shift_ms += 60_000
    await ana.sees("Left", within="#results")


async def test_a_rated_race_against_someone_absent_says_that_it_moved_nothing(site, clock, player):
    code, ana = await site.new_room(chart=FRESH, rated=True), await player()
    await ana.join("Ana", f"{site.url}/r/{code}")
    await (await site.join(code, "Away")).socket.close()
    await expect(ana.page.locator("#people .away")).to_have_count(1)
    await ana.press("Start")
    await ana.has_board()
    await ana.sees("Not started")
    await finish_by_hand(site, ana, code)
    await ana.sees("The race ends within a minute")
    clock.shift_ms += 60_000
    for words in ("Did not start", "fewer than two racers", "Solved!"):
        await ana.sees(words, within="#outcome")


async def finish_by_hand(site, ana, code):
    answer = (await site.registry.state_of(code)).race.chart.answer
    await ana.solve([cell for cell, mark in enumerate(answer) if mark == 1])


async def test_a_member_is_warned_of_what_a_chart_costs_and_can_leave_in_the_countdown(serve, player):
    site, ana = await serve(countdown_ms=600_000), await player(phone=True)
    await pin(site, (await site.get("/api/daily"))["date"])
    code = await site.new_room(chart={"source": "collection", "id": "pebble"})
    host = await site.join(code, "Host")
    await ana.join("Ana", f"{site.url}/r/{code}")
    await site.post("/api/solo", (await ana.guest())["token"], chart={"source": "collection", "id": "marble"})
    await ana.page.reload()
    await ana.sees("one of the Puzzles that you have not played")
    await ana.shot("stake")
    await host.send("configure", chart=FRESH)
    await expect(ana.button(LEAVE)).to_be_hidden()
    await host.send("configure", chart={"source": "text", "text": SMALL.link})
    await host.send("start")
    await ana.sees("Get ready.")
    await ana.sees("a daily that you have not played")
    await expect(ana.button(LEAVE)).to_be_in_viewport()
    await ana.shot("stake-countdown")
    await ana.press(LEAVE)
    await ana.sees("Play today's chart")
    assert not (await begin(site, await ana.guest())).room["solo"]["practice"]


async def test_the_countdown_clears_the_way_names_the_genre_and_shows_in_the_title(serve, player):
    site, ana = await serve(countdown_ms=600_000), await player(phone=True)
    code = await site.new_room(chart={"source": "collection", "id": built_in("kurotto")[0]})
    host = await site.join(code, "Host")
    await ana.join("Ana", f"{site.url}/r/{code}")
    await ana.page.reload()
    await ana.sees("2 racers")
    await ana.page.set_viewport_size({"width": 375, "height": 450})
    await ana.press("Menu")
    await ana.sees("Theme")
    assert await ana.page.evaluate("scrollTo(0, 999), scrollY") > 0
    await host.send("start")
    await expect(ana.page).to_have_title(re.compile("^Starting now!"))
    await ana.sees(re.compile("Kurotto .*Get ready"), within="#play-area")
    await expect(ana.page.locator("dialog[open]")).to_have_count(0)
    assert await ana.page.evaluate("scrollY") == 0


async def test_a_menu_that_arrives_after_the_countdown_has_begun_stays_shut(serve, player):
    site, ana, held = await serve(countdown_ms=600_000), await player(), []
    code = await site.new_room()
    host = await site.join(code, "Host")
    has_begun = asyncio.Event()

    async def hold(route):
        held.append(route.request.url)
        await has_begun.wait()
        await route.continue_()

    await ana.page.route(re.compile(r"/static/(?!boot-|shell-|race-|room-).*\.js"), hold)
    await ana.join("Ana", f"{site.url}/r/{code}")
    await ana.press("Menu")
    await eventually(lambda: held)
    await host.send("start")
    await expect(ana.page).to_have_title(re.compile("^Starting now!"))
    has_begun.set()
    arrival = (
        "urls => Promise.all(urls.map((url) => import(url))).then(() => new Promise(requestAnimationFrame))"
    )
    await ana.page.evaluate(arrival, held)
    await expect(ana.page.get_by_role("dialog")).to_have_count(0)
    await ana.press("Menu")
    await ana.sees("Theme")
    await ana.page.unroute_all(behavior="wait")


async def test_a_tap_too_many_starts_nothing(site, player):
    code, ana = await site.new_room(), await player()
    await ana.join("Ana", f"{site.url}/r/{code}")
    await ana.press("Start")
    await ana.solve(SMALL.dark)
    # Start gets a click the moment it appears, wherever that is, while the page's time stands still.
    await ana.page.evaluate(
        """new MutationObserver(() => {
          const start = document.querySelector("#start");
          if (!start || window.tapped) return;
          const taken = start.dispatchEvent(new MouseEvent("click", {detail: 2, cancelable: true}));
          window.tapped = taken ? "taken" : "stray";
        }).observe(document.body, {subtree: true, childList: true});
        addEventListener("pointerup", ({timeStamp}) => { performance.now = () => timeStamp; })"""
    )
    await ana.button("Rematch").dblclick()
    await ana.sees("Last round")
    assert await ana.page.evaluate("tapped") == "stray"
    state = await site.registry.state_of(code)
    assert (state.round, state.race, await ana.page.locator("#toasts p").count()) == (2, None, 0)


async def test_settings_changed_while_disconnected_go_back_to_what_the_room_has(site, player):
    code, ana = await site.new_room(chart=FRESH), await player()
    async with relay_to(site.url) as line:
        await ana.join("Ana", f"http://127.0.0.1:{line.port}/r/{code}")
        await open_options(ana)
        limit, listed = ana.page.get_by_label("Time limit"), ana.page.get_by_label("List on the home page")
        await expect(limit).to_have_value("600")
        line.go_silent()
        await limit.select_option("60")
        await ana.page.evaluate("dispatchEvent(new Event('focus'))")
        await ana.sees("Connection lost")
        await expect(limit).to_have_value("600")
        await listed.click()
        await expect(listed).not_to_be_checked()


async def test_the_importer_stays_until_the_room_has_taken_a_link(site, player):
    code, ana = await site.new_room(chart=FRESH), await player()
    await ana.join("Ana", f"{site.url}/r/{code}")
    await open_importer(ana)
    box = ana.page.get_by_label("A puzz.link link")
    await box.fill(SMALL.link[:-7])
    await ana.press("Use it")
    await ana.sees("cut off", within="dialog")
    await box.fill(write_link(chart_of("aa aa")))
    await box.press("Enter")
    await expect(box).to_be_hidden()
    await ana.press("Start")
    await expect(ana.cells).to_have_count(4)


async def test_a_series_table_shows_its_tie_break_outlasts_a_rematch_and_is_not_wiped_unasked(site, player):
    code, ana = await site.new_room(rounds=2), await player(phone=True)
    await ana.join("Ana", f"{site.url}/r/{code}")
    ben = await site.join(code, "Ben")
    await ana.sees("2 racers")
    for number in (1, 2):
        await ana.press("Start")
        await ben.seated()
        await ana.has_board()
        await give_up(ana, "the boards that racers show")
        await ben.until(lambda number=number: ben.seat["round"] == number)
        await finish(site, ben)
        await ana.press("Next round" if number == 1 else "Rematch")
        await ana.sees("Last round")
        if number == 1:
            await open_options(ana)
            await ana.page.get_by_label("Rounds").select_option("5")
            await ana.press("Cancel")
            await expect(ana.page.get_by_label("Rounds")).to_have_value("2")
    for words in ("wins the series", "20:00", "costs its time limit"):
        await ana.sees(words, within="#series")
    await expect(ana.page.get_by_role("link", name="This table's own page")).to_have_attribute(
        "href", f"/r/{code}/2"
    )
    await ana.shot("series-kept")


async def test_the_room_form_brings_back_no_name_from_before_a_change_on_another_device(site, player):
    ana = await player()
    await ana.join("Old", f"{site.url}/r/{await site.new_room()}")
    token = (await ana.guest())["token"]
    for change, name in [(("/api/me", {"name": "New"}), "New"), (("/api/me/delete", {}), "")]:
        await ana.page.goto(f"{site.url}/r/{await site.new_room()}")
        await expect(ana.page.get_by_label("Name", exact=True)).not_to_have_value("")
        await site.post(change[0], token, **change[1])
        await ana.press("Join")
        if not name:
            await ana.sees("Enter a name.")
            await expect(ana.page.get_by_label("Name", exact=True)).to_have_value("")
        await expect(ana.page.locator("#people .name")).to_have_text([name] if name else [])
    assert (await site.get("/api/me", token))["name"] is None


async def test_a_ghost_joins_an_unfinished_attempt_and_gives_a_verdict_in_practice_too(site, clock, player):
    await pin(site, (await site.get("/api/daily"))["date"])
    ben = await play(site, clock, "Ben", 300)
    run = (await site.get("/api/daily", ben["token"]))["attempt"]
    ghost = {"source": "ghost", "id": (await site.post(f"/api/rooms/{run}/1/ghost", ben["token"]))["id"]}
    ana = await player()
    await ana.page.goto(site.url)
    token = (await ana.guest())["token"]
    await ana.page.goto((await site.post("/api/daily/start", token))["url"])
    await ana.has_board()
    await site.post("/api/solo", token, chart=ghost)
    await ana.sees("Ben", within="#racers")
    await ana.solve(SMALL.dark)
    await ana.sees("You beat Ben by")
    await ana.page.goto((await site.post("/api/solo", token, chart=ghost))["url"])
    await ana.sees("sets no record. You had met this chart before.")
    await ana.solve(SMALL.dark)
    await ana.sees("as practice")
    await ana.sees("You beat Ben by")
    await ana.shot("ghost-practice")


async def test_giving_up_wins_no_place_in_a_series_or_in_the_history(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana, rounds=3)
    await bot.act("give_up")
    await give_up(ana, "the boards that racers show")
    await expect(ana.page.locator("#series .place")).to_have_text(["–", "–"])
    await settled(site)
    await ana.page.goto(f"{site.url}/me")
    await ana.sees("Race of 2")


async def test_a_racer_who_is_away_is_not_counted_as_ready(site, player):
    code, ana = await site.new_room(), await player()
    await ana.join("Ana", f"{site.url}/r/{code}")
    ben = await site.join(code, "Ben")
    await ben.send("ready", ready=True)
    await ana.sees("1 of 2 ready")
    await ben.socket.close()
    await ana.sees("0 of 2 ready")


async def test_boards_are_shown_as_before_once_the_room_is_no_longer_rated(site, player):
    ana = await player()
    await ana.join("Ana", f"{site.url}/r/{await site.new_room(chart=FRESH, visibility='open')}")
    await open_options(ana)
    shown, rated = ana.page.get_by_label("Boards are shown"), ana.page.get_by_label("Rated")
    for unrate in (rated, ana.button("Add a computer of level 1")):
        await rated.check()
        await expect(shown).to_have_value("after")
        await unrate.click()
        await expect(shown).to_have_value("open")
        await expect(rated).not_to_be_checked()
