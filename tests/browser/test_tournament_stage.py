"""A tournament on the stage."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.stage import ANSWER, CHEER, CONTEST, PODIUM, SHOWN, names, spread_out
from tests.support.tournament import OWN, QUICK, Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

LEAD_MS = 60_000
ROUND = {"chart": SHOWN}
WINNER = f'{PODIUM} >> [data-place="1"]'


@pytest.mark.parametrize("count", [2, 24, 64])
async def test_an_evening_fits_the_screen_at_every_phase_and_no_board_is_sent(
    serve, clock, open_stage, count
):
    site = await serve(tournament_lead_ms=LEAD_MS, hold_fast_solves=False)
    finalists, everyone = min(8, count), names(count)
    knockouts = [ROUND | {"knockout": True}] * (finalists.bit_length() - 1)
    starts_at = site.store.clock.now() + 20 * 60_000
    event = await Event.create(site, ROUND, ROUND | {"cut": finalists}, *knockouts, starts_at=starts_at)
    scheme = "light" if count == 24 else "dark"
    stage = await open_stage(f"{site.url}/t/{event.code}/stage", f"evening{count}", color_scheme=scheme)
    await stage.sees("Nobody has entered yet")
    guests = await event.enter(*everyone)
    await event.do("announce", text="Welcome! Phones on silent, please. The bar closes at ten.")
    await stage.lists(*everyone)
    await stage.sees("Phones on silent")
    await stage.sees("Starts", "#stage-clock")
    await stage.is_sound("1-before", axe=True)

    async def begin(racers):
        clock.shift_ms += LEAD_MS
        return await asyncio.gather(*map(event.seat, racers))

    async def finish(bots):
        for bot in bots:
            clock.shift_ms += 1700
            await bot.stroke(ANSWER)

    await event.next()
    await stage.shows("countdown")
    await stage.is_sound("2-countdown", axe=True)
    await stage.shows("countdown")
    bots = await begin(guests)
    await spread_out(bots)
    await bots[-1].stroke(ANSWER[:-1])
    await stage.lists(everyone[-1])
    await finish(bots[:1])
    await stage.sees("Ana", CHEER)
    await stage.lists("Ana", everyone[-1])
    assert len(await stage.column("li")) == count
    await stage.is_sound("3-race", axe=True)
    await finish(bots[1:])
    await stage.shows("result")
    await stage.lists("Ana", "Ben")
    await stage.is_sound("4-result", axe=True)

    await event.next()
    bots = await begin(guests)
    await finish([*bots[1:], bots[0]] if count == 2 else [*bots[5:], *bots[:5]])
    await stage.sees("Round 2: result")
    await stage.turn_to("standings")
    await stage.lists("Ana", "Ben")
    table = [name for _, name, _ in await event.table()]
    await stage.lists(*table[:20])
    await stage.sees("▲" if count > 2 else "+2")
    await stage.is_sound("5-standings", axe=True)

    racers = [guests[everyone.index(name)] for name in table[:finalists]]
    while len(racers) > 1:
        await event.next()
        bots = await begin(racers)
        await stage.sees(f"Matches decided: 0 of {len(racers) // 2}")
        is_first = len(racers) == finalists > 2
        if is_first:
            await spread_out(bots)
            await finish(bots[:1])
            await stage.sees("Wins", "#ladder")
            await stage.sees(f"beats {table[finalists - 1]}", CHEER)
            await stage.lists(table[0], table[finalists - 1])
            await stage.is_sound("6-knockout")
        await finish(bots[is_first : len(racers) // 2])
        await event.ended()
        racers = racers[: len(racers) // 2]
        if len(racers) == 4:
            await stage.shows("bracket")
            await stage.is_sound("7-bracket", axe=True)
            await stage.turn_to("result")
            await stage.lists(table[0], table[finalists - 1])
            await stage.is_sound("7-matches")
    await stage.shows("final")
    await stage.sees(table[0], WINNER)
    await stage.is_sound("8-podium", axe=True)
    assert stage.sockets == []


async def test_five_hundred_names_page_by_themselves_and_the_newest_stay(site, open_stage):
    event, everyone = await Event.create(site, OWN), names(500)
    await event.enter(*everyone)
    stage = await open_stage("about:blank", "crowd")
    await stage.page.clock.install()
    await stage.page.goto(f"{site.url}/t/{event.code}/stage")
    await stage.sees("500 players")
    await stage.is_sound("before")
    seen = set()

    async def has_shown_all():
        shown = await stage.column(".name")
        assert shown[0] == everyone[-1]
        seen.update(shown)
        await stage.page.clock.run_for(4000)
        return seen == set(everyone)

    await eventually(has_shown_all)


async def test_boards_follow_the_heat_in_which_people_still_solve(serve, open_stage):
    site = await serve(**QUICK, max_racers=2, hold_fast_solves=False)
    event = await Event.create(site, ROUND, ROUND, boards="live")
    guests = await event.enter(*names(4))
    await event.next()
    bots = await asyncio.gather(*map(event.seat, guests))
    await spread_out(bots)

    async def all_counts_are_in():
        status = await site.get(f"/api/tournaments/{event.code}/status?everyone")
        return [racer["name"] for racer in status["live"]["ranking"]] == names(4)[::-1]

    # The stage begins with the leader's heat, and stays there.
    await eventually(all_counts_are_in)
    stage = await open_stage(f"{site.url}/t/{event.code}/stage?show=boards", "heats")
    on_show = stage.contest.locator(".name")
    await stage.lists("Dmitri", "Chiara", "Ben", "Ana")
    await expect(on_show).to_have_text(["Dmitri", "Ben"])
    await stage.sees("In heat 2 of 2")
    await stage.is_sound("race")
    await bots[3].stroke(ANSWER)
    await expect(on_show).to_have_text(["Chiara", "Ana"])
    await eventually(stage.sockets[0].is_closed)


async def test_it_goes_to_the_heat_that_is_about_to_finish_and_sees_the_round_out(serve, open_stage):
    site = await serve(**QUICK, max_racers=2, hold_fast_solves=False)
    event = await Event.create(site, ROUND, ROUND, boards="live")
    guests = await event.enter(*names(4))
    await event.next()
    bots = await asyncio.gather(*map(event.seat, guests))
    stage = await open_stage(f"{site.url}/t/{event.code}/stage?show=boards", "finish")
    await stage.sees("In heat 1 of 2")
    await bots[3].stroke(ANSWER[:-2])
    await stage.sees("Dmitri", CONTEST)
    await asyncio.gather(*(bot.act("give_up") for bot in bots[:3]))
    await bots[3].stroke(ANSWER)
    await stage.sees("First, in", CONTEST)
    await stage.sees("Dmitri", PODIUM)


async def test_it_says_that_a_tournament_hides_its_boards(serve, open_stage):
    site = await serve(**QUICK)
    event = await Event.create(site, OWN)
    await event.enter("Ana", "Ben")
    await event.next()
    stage = await open_stage(f"{site.url}/t/{event.code}/stage?show=boards")
    await stage.sees("0 of 2 finished")
    await stage.sees("this tournament does not show them live")
    assert stage.sockets == []


async def test_teams_have_the_podium_and_a_voided_round_has_no_result(serve, clock, open_stage):
    site = await serve(**QUICK, hold_fast_solves=False)
    event = await Event.create(site, OWN, OWN, OWN, teams=["Granite", "Basalt"])
    granite, basalt = await event.enter("Ana", "Ben", team=1), await event.enter("Cy", "Dee", team=2)
    stage = await open_stage(f"{site.url}/t/{event.code}/stage", "teams")
    await event.race(clock, *granite, *basalt)
    await stage.sees("Round 1: result")
    await event.do("void", round=1)
    await stage.sees("was voided")
    await stage.shows("invite")
    await event.race(clock, *basalt, *granite)
    await stage.sees("Round 2: result")
    await stage.turn_to("teams")
    await stage.lists("Basalt", "Granite")
    await event.do("finish")
    await stage.shows("final")
    await stage.sees("Basalt", WINNER)
    await stage.is_sound("final")


async def test_a_wide_knockout_lists_its_pairs_and_survives_being_voided(serve, clock, open_stage):
    site = await serve(**QUICK, hold_fast_solves=False)
    event = await Event.create(site, *[OWN | {"knockout": True}] * 6)
    await event.enter(*names(40))
    stage = await open_stage(f"{site.url}/t/{event.code}/stage", "wide")
    await event.race(clock)
    await stage.shows("pairs")
    await expect(stage.page.locator("#ladder li")).to_have_count(32)
    await stage.is_sound("pairs")
    await event.do("void", round=1)
    await stage.sees("40 players")


async def test_a_contest_counts_down_to_its_opening_and_its_close(site, clock, open_stage):
    now, hour = site.store.clock.now(), 3600_000
    window = {"opens_at": now + hour, "closes_at": now + 60 * hour, "duration_s": 1800}
    event = await Event.create(site, OWN, window=window)
    stage = await open_stage(f"{site.url}/t/{event.code}/stage", "contest")
    await stage.sees("Opens", "#stage-clock")
    clock.shift_ms += hour
    await event.enter("Ana")
    await stage.sees("2 days", "#stage-clock")
    await stage.lists("Ana")
    await stage.is_sound("open")
    clock.shift_ms += 60 * hour
    await stage.shows("final")
    await expect(stage.page.get_by_text("Join at")).to_be_hidden()
