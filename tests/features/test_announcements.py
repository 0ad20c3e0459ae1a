"""Announcements, through the real Apprise, to receivers on loopback."""

import asyncio
import re

import psutil
import pytest

from stonefall.features.announcements import service
from stonefall.features.announcements.service import Announcements
from stonefall.features.moderation.service import Moderation
from tests.features.test_holds import decide, review, solve_by_hand
from tests.support import days
from tests.support.charts import SMALL
from tests.support.console import operator_of
from tests.support.mail import MailServer
from tests.support.receiver import SECRET, Receiver
from tests.support.tournament import OWN, QUICK, Event
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

URL = "https://race.example"
MINUTE, HOUR = 60_000, 3_600_000


@pytest.fixture
async def chat(aiohttp_server):
    return await Receiver().start(aiohttp_server)


@pytest.fixture
def announcing(serve, monkeypatch):
    """A server that looks for news once at its start, and then only when the test says."""
    monkeypatch.setattr(service, "LOOK_EVERY_S", 3600)

    def start(*receivers, **settings):
        urls = " ".join(receiver.url for receiver in receivers)
        return serve(public_url=URL, announce_urls=urls, site_name="Kôan", **QUICK | settings)

    return start


async def look(*sites):
    services = [site.service(Announcements) for site in sites]
    await asyncio.gather(*(each.post_what_is_due(to) for each in services for to in each.addresses))


async def test_a_waiting_solve_is_mentioned_weekly_and_not_by_name(announcing, clock, chat):
    clock.set("2040-03-01T13:00")
    site = await announcing(chat, hold_fast_solves=True)
    await days.pin(site, "2040-03-01")
    await days.play(site, clock, "Paster")
    note = f"Kôan: a note for its operators\nSomething is waiting in the console.\n{URL}/admin"
    for day, count in (("02", 0), ("04", 1), ("05", 1), ("09", 2)):
        clock.set(f"2040-03-{day}T13:00")
        await look(site)
        assert chat.posts == [note] * count


async def test_a_tournaments_result_waits_for_its_verdicts(announcing, clock, chat):
    clock.set("2040-03-05T13:00")
    site = await announcing(chat, hold_fast_solves=True)
    event = await Event.create(site, OWN, public=True)
    script, honest = await event.enter("Script", "Honest")
    await look(site)
    await event.race_by_hand(clock, honest, pasting=[script])
    for _ in range(2):
        await look(site)
        clock.shift_ms += 3 * MINUTE
    assert not any("Finished" in post for post in chat.posts)
    await event.judge(script, "rejected")
    for _ in range(2):
        await look(site)
        clock.shift_ms += 3 * MINUTE
    assert f"Finished: Club night\n🥇 Honest\n{URL}" in chat.posts[-1]


async def test_two_servers_post_the_day_and_then_the_podium_once(announcing, clock, chat):
    clock.set("2040-03-05T20:00")
    sites = [await announcing(chat, hold_fast_solves=True) for _ in range(2)]
    await days.pin(sites[0], "2040-03-05", "2040-03-06")
    for slower, name in enumerate(["Rejected", "Cheat", "@everyone", "[x](http://a.bc) <!here>", "Cy", "Di"]):
        bot = await days.begin(sites[1], await sites[1].post("/api/guests"), name)
        clock.shift_ms += MINUTE + 5000 * slower
        await solve_by_hand(sites[1], clock, bot)
        assert await review(sites[1], bot) == "counted"
        if name == "Rejected":
            await decide(sites[1], bot, "rejected")
        if name == "Cheat":
            await sites[1].service(Moderation).impose(bot.id, "disqualification", None)
    await days.play(sites[0], clock, "Paster")
    await look(*sites)
    assert chat.posts == []

    clock.set("2040-03-06T00:01")
    await look(*sites)
    (day,) = chat.posts
    assert re.fullmatch(
        "Kôan: the puzzles for Tuesday 6 March\n"
        rf"The daily: Sto-stone, 4×4, easy\n{URL}/daily\nThe variety daily: .+\n{URL}/daily\?track=variety",
        day,
    )
    clock.set("2040-03-06T00:31")
    await look(*sites)
    clock.shift_ms += HOUR
    await look(*sites)
    (podium,) = chat.posts[1:]
    assert re.sub(r", [12]:\d\d\.\d$", "", podium, flags=re.M).splitlines() == [
        "Kôan: the fastest of Monday 5 March",
        "The daily:",
        "🥇 ＠everyone",
        "🥈 ［x］(http：//a．bc) ＜!here＞",
        "🥉 Cy",
        "An operator has changed this table.",
    ]
    assert {headers["User-Agent"] for headers in chat.headers} == {"race.example"}


async def test_after_days_of_downtime_only_today_is_announced_at_the_zones_midnight(
    serve, announcing, clock, chat
):
    clock.set("2040-03-05T12:00")
    before = await serve(time_zone="Asia/Tokyo")
    await days.pin(before, "2040-03-05")
    await days.play(before, clock, "Ana", 60)
    clock.set("2040-03-08T16:00")
    site = await announcing(chat, time_zone="Asia/Tokyo")
    await eventually(lambda: chat.posts)
    await look(site)
    assert [post.splitlines()[0] for post in chat.posts] == ["Kôan: the puzzles for Friday 9 March"]


async def test_a_failing_address_is_tried_after_growing_pauses_and_repeats_no_other(
    announcing, clock, chat, aiohttp_server, caplog
):
    clock.set("2040-03-05T20:00")
    broken = await Receiver().start(aiohttp_server)
    site = await announcing(broken, chat)
    broken.status = 503
    clock.set("2040-03-06T00:00:01")
    tries = []
    for seconds in (0, 0, 31, 31, 31):
        clock.shift_ms += 1000 * seconds
        await look(site)
        tries.append(broken.tries)
    assert tries == [1, 1, 2, 2, 3]
    assert (await (await operator_of(site)).get("/overview"))["announcement_warnings"] == [
        "The last post to address 1 (json) failed: it answered with status 503."
    ]
    assert "address 1 (json)" in caplog.text
    assert SECRET not in caplog.text

    broken.status = 200
    clock.set("2040-03-06T12:01")
    await look(site)
    assert (broken.tries, len(chat.posts)) == (3, 1)
    clock.set("2040-03-07T00:01")
    await look(site)
    assert broken.posts == chat.posts[1:] != []
    assert await site.service(Announcements).warnings() == []


async def test_a_retry_by_any_server_goes_only_to_the_recipients_who_were_refused(announcing, clock):
    clock.set("2040-03-05T20:00")
    async with MailServer(refusing={"ben@club.test"}) as mail:
        mail.url = mail.address("to=ana@club.test,ben@club.test,cy@club.test")
        sites = [await announcing(mail) for _ in range(2)]
        clock.set("2040-03-06T00:00:01")
        for site in sites:
            await look(site)
            clock.shift_ms += 5 * MINUTE
        assert (mail.got, mail.refusals) == ({"ana@club.test": 1, "cy@club.test": 1}, 2)
        assert await site.service(Announcements).warnings() == [
            "The last post to address 1 (mailto) failed: the mail server refused a recipient with status 550."
        ]
        mail.refusing.clear()
        await look(site)
        assert mail.got == {"ana@club.test": 1, "ben@club.test": 1, "cy@club.test": 1}
        assert await site.service(Announcements).warnings() == []


async def test_an_address_that_hangs_holds_up_nothing_and_another_server_takes_over_after_the_lease(
    announcing, clock, chat, aiohttp_server
):
    clock.set("2040-03-06T00:01")
    hanging = await Receiver().start(aiohttp_server)
    hanging.status = 500
    hanging.answers.clear()
    first = await announcing(hanging, chat)
    await eventually(lambda: hanging.tries and chat.posts)
    await days.pin(first, "2040-03-06")
    await days.play(first, clock, "Ana")
    await first.engine.stop()
    assert not [each for each in psutil.Process().children() if "stonefall.jobs.posting" in each.cmdline()]

    hanging.status = 200
    hanging.answers.set()
    second = await announcing(chat, hanging)
    await look(second)
    assert hanging.tries == 1
    clock.shift_ms += 2 * MINUTE
    await look(second)
    await eventually(lambda: hanging.posts)
    assert (len(hanging.posts), len(chat.posts)) == (1, 1)


async def test_a_public_tournaments_start_and_result_are_posted_and_a_private_ones_are_not(
    announcing, clock, chat
):
    clock.set("2040-03-05T13:00")
    sites = [await announcing(chat), await announcing(chat)]
    own = OWN | {"title": "A secret chart"}
    public = await Event.create(sites[0], own, own, title="# **Cup** @room", public=True)
    private = await Event.create(sites[0], OWN, OWN)
    alone = await Event.create(sites[0], OWN, OWN, public=True)
    players = {each: await each.enter("_Ana_", "Ben", "Cy") for each in (public, private)}
    players[alone] = await alone.enter("Di")
    await look(*sites)
    assert chat.posts == []
    for _ in range(2):
        for event, guests in players.items():
            await event.race(clock, *guests[:2], failing=guests[2:])
        await look(*sites)
    link, title = f"{URL}/t/{public.code}", "＃ ＊＊Cup＊＊ ＠room"
    assert chat.posts == [f"Kôan: a tournament has begun\nUnder way: {title}\n{link}"]
    for _ in range(2):
        clock.shift_ms += 3 * MINUTE
        await look(*sites)
    assert chat.posts[1:] == [f"Kôan: a tournament's result\nFinished: {title}\n🥇 ＿Ana＿\n🥈 Ben\n{link}"]


async def test_a_tournament_that_ended_before_announcements_were_set_up_is_no_news(
    serve, announcing, clock, chat
):
    clock.set("2040-03-05T13:00")
    event = await Event.create(await serve(**QUICK), OWN, public=True)
    await event.race(clock, *await event.enter("Ana", "Ben"), changes=SMALL.changes)
    site = await announcing(chat)
    for _ in range(2):
        await look(site)
        clock.shift_ms += 3 * MINUTE
    assert chat.posts == []


async def test_contests_are_announced_when_they_open_up_to_the_days_limit(announcing, clock, chat):
    clock.set("2040-03-05T13:00")
    site = await announcing(chat, max_tournament_posts_per_day=2)
    opens_at = site.store.clock.now() + HOUR
    window = {"opens_at": opens_at, "closes_at": opens_at + 5 * HOUR, "duration_s": 600}
    for _ in range(3):
        await Event.create(site, OWN, public=True, window=window)
    await look(site)
    assert chat.posts == []
    clock.shift_ms += HOUR
    await look(site)
    await look(site)
    assert [post.splitlines()[1] for post in chat.posts] == ["Open now: Club night"] * 2
