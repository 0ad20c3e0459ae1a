"""A room on the stage."""

import asyncio
import signal

import pytest
from playwright.async_api import expect

from tests.support.bot import Site, start
from tests.support.charts import SMALL
from tests.support.process import server_process
from tests.support.stage import ANSWER, CHEER, CONTEST, INVITATION, NEWS, PODIUM, SHOWN, names, spread_out
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

COUNTDOWN_MS = 60_000


async def start_at_once(clock, bots):
    await bots[0].until(lambda: bots[0].phase != "lobby")
    clock.shift_ms += COUNTDOWN_MS
    await bots[0].send("chat", text="Go")
    await asyncio.gather(*(bot.seated() for bot in bots))


async def finish(clock, bots):
    for bot in bots:
        clock.shift_ms += 1700
        await bot.stroke(ANSWER)


@pytest.mark.parametrize("count", [2, 24, 64])
async def test_a_series_fits_the_screen_at_every_phase(serve, clock, open_stage, count):
    site = await serve(countdown_ms=COUNTDOWN_MS, hold_fast_solves=False)
    code, everyone = await site.new_room(chart=SHOWN, rounds=3, visibility="live"), names(count)
    scheme = "dark" if count == 24 else "light"
    stage = await open_stage(f"{site.url}/r/{code}/stage", f"room{count}", color_scheme=scheme)
    await stage.sees("Nobody is here yet")
    bots = [await site.join(code, name) for name in everyone]
    await stage.lists(*everyone)
    await stage.sees(f"{site.url}/r/{code}", INVITATION)
    await stage.is_sound("1-lobby", axe=True)

    await bots[0].send("start")
    await stage.shows("countdown")
    await stage.is_sound("2-countdown")
    await stage.shows("countdown")
    await start_at_once(clock, bots)
    await spread_out(bots)
    await bots[-1].stroke(ANSWER[:-1])
    await stage.lists(everyone[-1])
    await expect(stage.contest).to_contain_text("of the reasoning left")
    await stage.sees(everyone[-1], CONTEST)
    await asyncio.gather(*(bot.stroke([[len(ANSWER) - 1, 3 - ANSWER[-1][1]]]) for bot in bots[:-1]))
    await expect(stage.contest.get_by_role("img", name="with 1 wrong mark").first).to_be_visible()
    await stage.sees("has gone wrong", NEWS)
    await stage.is_sound("3-boards", axe=True)

    await stage.page.get_by_label("Show boards").press("Space")
    await expect(stage.contest).to_be_hidden()
    await stage.page.get_by_label("Show boards").blur()
    await stage.lists(everyone[-1])
    await finish(clock, bots[:1])
    await stage.sees("finishes in", CHEER)
    await stage.lists("Ana", everyone[-1])
    assert len(await stage.column("li")) == count
    await stage.is_sound("4-standings-only", axe=True)

    await finish(clock, bots[1:-1])
    await bots[-1].act("give_up")
    await stage.shows("result")
    await stage.sees("Ana", PODIUM)
    await stage.is_sound("5-result", axe=True)

    for round_number in (2, 3):
        await bots[-1].act("rematch")
        await bots[0].until(lambda: bots[0].phase == "lobby")
        await stage.sees("Waiting for the start")
        await stage.turn_to("invite")
        await stage.turn_to("result")
        await bots[0].send("configure", chart=SHOWN)
        await bots[0].send("start")
        await start_at_once(clock, bots)
        await stage.sees(f"Round {round_number} of 3 · Racing")
        await finish(clock, bots[::-1][:8])
        await bots[0].send("end", round=round_number)
        await stage.shows("result")
        if round_number == 2:
            await stage.turn_to("standings")
            await stage.sees("▲" if count > 2 else "Standings after 2 of 3")
            await stage.is_sound("6-series")
    await stage.turn_to("series")
    await stage.sees("Final standings")
    await stage.is_sound("7-final")


async def test_standings_only_is_sent_no_board_and_the_switch_is_kept(site, open_stage):
    code, ana, ben = await site.race("Ana", "Ben", visibility="live")
    stage = await open_stage(f"{site.url}/r/{code}/stage?show=standings")
    await ben.stroke(SMALL.changes[:8])
    await stage.lists("Ben", "Ana")
    assert await stage.column(".rung-value") == [f"{100 * ben.racers[ben.id]['progress']:.0f}%", "0%"]
    await ana.stroke(SMALL.changes)
    await ben.act("give_up")
    await stage.shows("result")
    assert stage.updates
    assert stage.boards_received() == []

    await ana.act("rematch")
    await ana.until(lambda: ana.phase == "lobby")
    await stage.page.get_by_label("Show boards").press("Space")
    await stage.page.reload()
    await stage.sees("Boards are on")
    await start(ana, ben)
    await expect(stage.contest.locator(".board")).to_have_count(2)
    assert stage.boards_received()


async def test_it_says_why_it_has_no_boards(site, open_stage):
    code, *_ = await site.race("Ana", "Ben", visibility="after")
    stage = await open_stage(f"{site.url}/r/{code}/stage")
    await stage.sees("they are hidden while the race runs")

    code = await site.new_room(visibility="live")
    ben = await site.join(code, "Ben")
    await stage.player.join("Ana", f"{site.url}/r/{code}")
    await ben.until(lambda: len(ben.people) == 2)
    await stage.page.goto(f"{site.url}/r/{code}/stage")
    await start(ben)
    await stage.sees("this browser has a seat in the race")
    await expect(stage.contest).to_be_hidden()


async def test_a_shared_board_is_one_racer(site, clock, open_stage):
    code = await site.new_room(teams="shared", visibility="live")
    bots = [await site.join(code, name, team=1 + at // 2) for at, name in enumerate(names(4))]
    stage = await open_stage(f"{site.url}/r/{code}/stage", "shared")
    await start(*bots)
    await bots[3].stroke(SMALL.changes[:9])
    await stage.sees("0 of 2 finished")
    await stage.is_sound("race")
    await bots[2].stroke(SMALL.changes)
    await expect(stage.page.locator(CHEER)).to_contain_text("1st Team 2 finishes in")
    await bots[0].send("end", round=1)
    await stage.sees("Team 2", PODIUM)
    await stage.is_sound("result")


async def test_names_stay_text_and_a_phone_can_show_it(site, open_stage):
    code = await site.new_room()
    odd = ["<img src=x>", "W" * 24, "مريم 2", "石🪨"]
    for name in odd:
        await site.join(code, name)
    stage = await open_stage(f"{site.url}/r/{code}/stage", phone=True, reduced_motion="reduce")
    await stage.lists(*odd)
    for part in ("#qr", "#address", "#ladder li >> nth=-1"):
        await expect(stage.page.locator(part)).to_be_in_viewport(ratio=0.99)
    await stage.player.shot("stage")


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
async def test_rows_glide_unless_stillness_is_asked_for(site, open_stage, motion, glides):
    code, _, ben = await site.race("Ana", "Ben")
    stage = await open_stage(f"{site.url}/r/{code}/stage?show=standings", reduced_motion=motion)
    await stage.lists("Ana", "Ben")
    await stage.page.evaluate("""() => {
      const { animate } = Element.prototype;
      window.durations = [];
      Element.prototype.animate = function (frames, options) {
        durations.push(options.duration);
        return animate.call(this, frames, options);
      };
    }""")
    await ben.stroke(SMALL.changes[:8])
    await stage.lists("Ben", "Ana")
    assert [ms > 0 for ms in await stage.page.evaluate("durations")] == [glides, glides]


async def test_it_asks_to_stay_awake_and_goes_full_screen(site, open_stage):
    stage = await open_stage("about:blank")
    await stage.page.add_init_script("WakeLock.prototype.request = async (kind) => (window.lock = kind)")
    await stage.page.goto(f"{site.url}/r/{await site.new_room()}/stage")
    await stage.sees("Nobody is here yet")
    assert await stage.page.evaluate("lock") == "screen"
    await stage.player.keys("f")
    await expect(stage.player.button("Leave full screen")).to_be_visible()


async def test_its_letter_shortcut_can_be_turned_off(site, open_stage):
    stage = await open_stage(f"{site.url}/r/{await site.new_room()}/stage")
    await stage.sees("Nobody is here yet")
    await stage.page.evaluate("""() => {
      localStorage["stonefall.prefs"] = JSON.stringify({format: 1, value: {noShortcuts: true}});
      window.requests = 0;
      Element.prototype.requestFullscreen = () => requests++;
    }""")
    await stage.player.keys("f")
    await stage.player.press("Full screen")
    assert await stage.page.evaluate("requests") == 1


async def test_a_rooms_menu_opens_its_stage(site, player):
    ana, code = await player(), await site.new_room()
    await ana.join("Ana", f"{site.url}/r/{code}")
    await ana.press("Menu")
    async with ana.page.context.expect_page() as opened:
        await ana.press("Open the stage")
    await expect((await opened.value).locator("#ladder .name")).to_have_text(["Ana"])


async def test_the_overlay_turns_the_pages_of_twelve_results_by_itself(site, player):
    everyone = names(12)
    code, *bots = await site.race(*everyone)
    for bot in bots:
        await bot.stroke(SMALL.changes)
    await bot.until(lambda: bot.phase == "finished")
    fan = await player()
    await fan.page.clock.install()
    await fan.page.goto(f"{site.url}/r/{code}/stream")
    results = fan.page.get_by_role("table", name="Results")
    for number, shown in enumerate((everyone[:6], everyone[6:]), 1):
        await expect(results.get_by_role("row")).to_contain_text(shown)
        await expect(results).to_be_in_viewport(ratio=1)
        await expect(fan.page.get_by_text(f"Page {number} of 2")).to_be_in_viewport()
        await fan.shot(f"overlay-results-{number}")
        await fan.page.clock.fast_forward(8000)


async def test_it_outlives_kill_9(tmp_path, http, open_stage):
    async with server_process("--data-dir", tmp_path) as server:
        site = Site(server.url, http)
        code, _, ben = await site.race("Ana", "Ben")
        stage = await open_stage(f"{site.url}/r/{code}/stage")
        await stage.lists("Ana", "Ben")
        await server.stop(signal.SIGKILL)
        await stage.sees("Connection lost")
        await server.start()
        await eventually(stage.page.locator("#connection").is_hidden)
        ben = await site.visit(code, like=ben)
        await ben.seated()
        await ben.stroke(SMALL.changes)
        await stage.sees("Ben", CHEER)
        await stage.lists("Ben", "Ana")
