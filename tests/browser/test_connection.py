"""Reloads, dead lines, dead servers and wrong clocks."""

import signal

import pytest
from playwright.async_api import expect

from tests.support.bot import Site
from tests.support.charts import SMALL
from tests.support.player import Player, race_against_bot
from tests.support.process import server_process
from tests.support.relay import relay_to
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


async def clock_is_right(player, bot):
    """The page's clock lies between two readings of the server's, give or take its own tick."""

    async def elapsed():
        return ((await bot.answer(bot.send("ping"), "pong"))["now"] - bot.room["starts_at"]) / 1000

    async def agrees():
        before = await elapsed()
        minutes, seconds = (await player.page.get_by_role("timer").inner_text()).split(":")
        return before >= 2 and before - 1.2 <= int(minutes) * 60 + int(seconds) <= await elapsed()

    await eventually(agrees)


async def decided(bot, name, count):
    await bot.until(lambda: any((r["name"], r["decided"]) == (name, count) for r in bot.racers.values()))


async def test_a_reload_keeps_seat_marks_history_and_clock(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana)
    await ana.mark(0, 5, 10)
    await ana.press("Undo")
    await ana.page.reload()
    await ana.shows("#??? ?#?? ???? ????")
    await ana.press("Redo")
    await ana.shows("#??? ?#?? ??#? ????")
    await ana.keys("z", "z")
    await ana.shows("#??? ???? ???? ????")
    await clock_is_right(ana, bot)


async def test_two_tabs_share_one_seat(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana)
    other = Player(await ana.page.context.new_page())
    await other.page.goto(f"{ana.page.url}/watch")
    await other.mark(0)
    await ana.mark(1)
    for tab in (ana, other):
        await tab.shows("##?? ???? ???? ????")
    await other.press("Undo")
    await ana.shows("#??? ???? ???? ????")
    await other.page.close()
    await ana.mark(2, 3)
    await decided(bot, "Ana", 3)
    assert [racer["online"] for racer in bot.racers.values()] == [True, True]


async def test_strokes_outlast_a_silent_line_and_arrive_once(site, player):
    ana = await player()
    async with relay_to(site.url) as line:
        code, bot = await race_against_bot(site, ana, url=f"http://127.0.0.1:{line.port}")
        # First the acknowledgements are lost, and then the strokes too.
        line.intercept = lambda data, upstream: data if upstream else b""
        await ana.mark(0, 1)
        await ana.press("Undo")
        await ana.mark(2, 3)
        await decided(bot, "Ana", 3)
        line.go_silent()
        await ana.sees("Connection lost. Reconnecting… Your marks are kept.")
        await ana.mark(4, 5)
        await ana.shot("offline")
        line.intercept, line.refusing = lambda data, _: data, False
        await decided(bot, "Ana", 5)
        await expect(ana.page.locator("#connection")).to_be_hidden()
        await ana.shows("#?## ##?? ???? ????")
    async with site.registry.open(code) as room:
        assert sorted(seat.moves for seat in room.state.race.seats.values()) == [0, 7]


async def test_unsent_strokes_survive_a_reload(site, player):
    ana = await player()
    async with relay_to(site.url) as line:
        _, bot = await race_against_bot(site, ana, url=f"http://127.0.0.1:{line.port}")
        line.go_silent()
        await ana.mark(0, 1)
        line.cut()
        line.refusing = False
        await ana.page.reload()
        await decided(bot, "Ana", 2)


async def test_a_race_outlives_kill_9(tmp_path, http, player):
    ana, watcher = await player(), await player()
    async with server_process("--data-dir", tmp_path) as server:
        site = Site(server.url, http)
        code, bot = await race_against_bot(site, ana, visibility="live")
        await watcher.page.goto(f"{site.url}/r/{code}/watch")
        await bot.stroke([[7, 1]])
        await ana.mark(*SMALL.dark[:3])
        await decided(bot, "Ana", 3)

        await server.stop(signal.SIGKILL)
        await ana.sees("Connection lost")
        await ana.mark(SMALL.dark[3])
        await server.start()

        # The fourth mark is a stone of its own.
        await expect(watcher.page.locator("#table .stones .stone")).to_have_count(3)
        bot = await site.visit(code, like=bot)
        await bot.seated()
        assert bot.seat["board"]["marks"][7] == 1
        await clock_is_right(ana, bot)
        await ana.solve(SMALL.dark[4:])
        await ana.sees("Solved!")


async def test_the_clock_follows_the_server_through_a_wrong_date_and_sleep(serve, player):
    site = await serve(countdown_ms=2000)
    ana = await player()
    # A sleeping laptop stops `performance.now`, as this does when `slept` is set.
    await ana.page.add_init_script("""
      const [date, timer] = [Date.now, performance.now.bind(performance)];
      window.slept = 0;
      window.digits = new Set();
      new MutationObserver(() => digits.add(document.querySelector('.countdown')?.textContent))
        .observe(document, {childList: true, subtree: true});
      Date.now = () => date() + 3600e3;
      performance.now = () => timer() + 1e6 - slept;
    """)
    code = await site.new_room()
    bot = await site.join(code, "Bot")
    await ana.join("Ana", f"{site.url}/r/{code}")
    await bot.send("start")
    await ana.has_board()
    assert {"1"} <= set(await ana.page.evaluate("[...digits]")) <= {None, "", "1", "2", "3"}
    await clock_is_right(ana, bot)
    await ana.page.evaluate("slept = 600e3")
    await expect(ana.page.get_by_role("timer")).to_have_text("0:00")
    await ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")
    await clock_is_right(ana, bot)


async def test_the_socket_opens_before_any_request_for_data(site, player):
    ana = await player()
    await ana.page.add_init_script("""
      window.opened = [];
      const [Socket, ask] = [WebSocket, fetch];
      window.WebSocket = function (url) {
        opened.push("socket");
        return new Socket(url);
      };
      window.fetch = (...given) => (opened.push("request"), ask(...given));
    """)
    await ana.join("Ana", f"{site.url}/r/{await site.new_room()}")
    assert (await ana.page.evaluate("opened"))[0] == "socket"


async def test_results_need_no_file_that_was_not_fetched_with_the_board(site, player):
    ana = await player()
    _, bot = await race_against_bot(site, ana)
    fetched = "() => performance.getEntriesByType('resource').some(({name}) => /later.*js/.test(name))"
    await ana.page.wait_for_function(fetched)
    await ana.page.wait_for_load_state("networkidle")
    await ana.page.route("**/static/**", lambda route: route.abort())
    await bot.stroke(SMALL.changes)
    await ana.solve(SMALL.dark)
    await expect(ana.page.get_by_role("table", name="Results").get_by_role("row")).to_have_count(2)
    await ana.sees("Ana finished", within="#feed")
