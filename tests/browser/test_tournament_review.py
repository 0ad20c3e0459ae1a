"""A host gives the verdict on a held solve, and the players hear of it."""

import pytest
from playwright.async_api import expect

from tests.support.holds import paste, solve_by_hand
from tests.support.organiser import agrees, co_hosts, field, organises, saves_settings, unfolds
from tests.support.tournament import OWN, QUICK, Event

pytestmark = pytest.mark.slow


@pytest.fixture
async def site(serve):
    return await serve(hold_fast_solves=True, **QUICK)


@pytest.mark.parametrize("phone", [False, True])
async def test_a_cut_waits_until_the_host_has_judged(site, clock, player, phone):
    host, sam = await player(phone=phone), await player(phone=phone)
    event = await organises(site, host, OWN | {"cut": 2}, OWN)
    await sam.page.goto(f"{site.url}/tournaments")
    script = await sam.guest()
    await event.do("enter", script, name="Sam <b>")
    ann, bob = await event.enter("Ann", "Bob")
    await event.race_by_hand(clock, ann, bob, pasting=[script])
    await host.sees("1 solve awaits a verdict.")
    await expect(host.button("Start Round 2")).to_be_hidden()
    await sam.page.goto(f"{site.url}/t/{event.code}")
    await sam.sees("It scores if a host accepts it.")
    await sam.sees("held", "role=table[name='Standings']")
    for person, name in ((host, "host"), (sam, "player")):
        await person.shot(f"review-{name}")
        assert await person.fits_the_width()

    async with host.page.context.expect_page() as opened:
        await host.touch(host.page.get_by_role("link", name="Replay"))
    replay = await opened.value
    await expect(replay.locator("#rivals")).to_contain_text("Sam <b>")
    await replay.close()
    await host.press("Accept")
    await sam.sees("You go through")
    await host.press("Reject")
    await agrees(host, "The points change.")
    await sam.sees("was rejected, and scores nothing.")
    await sam.sees("You did not make the cut.")
    await expect(host.button("Start Round 2")).to_be_visible()

    await unfolds(host, "Title, time and settings")
    await field(host, "Open it to bots").check()
    await saves_settings(host)
    await sam.sees("Open to bots", "#facts")
    await expect(field(host, "Open it to bots")).to_be_disabled()


async def test_a_host_who_could_race_a_contests_chart_is_warned_before_its_replay(site, clock, player):
    window = {"closes_at": site.store.clock.now() + 86_400_000, "duration_s": 1800}
    contest = await Event.create(site, OWN, window=window)
    for guest, solve in zip(await contest.enter("Ann", "Script"), (False, True), strict=True):
        await contest.do("start-clock", guest)
        bot = await site.visit((await contest.do("open", guest, round=1))["code"], like=guest)
        await bot.seated()
        await (paste(site, bot) if solve else solve_by_hand(site, clock, bot))
    host = await co_hosts(contest, await player(), "Hal")
    await host.press("Replay…")
    await agrees(host, "you will not score on it")
    await host.sees("Script", "#rivals")
    assert (await contest.programme(await host.guest()))["rounds"][0]["supplied_by_you"]
