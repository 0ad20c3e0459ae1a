"""Pages are told what concerns them, and a tournament goes on with nobody asking."""

import asyncio
from dataclasses import replace

from stonefall.features.tournaments import entrants, notices
from stonefall.features.tournaments.service import Tournaments
from stonefall.features.tournaments.state import Attempt, Window, phase_of
from stonefall.race.events import Joined
from stonefall.store.errors import StoreUnavailable
from tests.support.charts import SMALL
from tests.support.pure_tournament import ended, started, tournament_of
from tests.support.topics import Subscriber
from tests.support.tournament import OWN, QUICK, Event
from tests.support.waiting import PATIENCE_S, eventually

HOUR = 3_600_000
EVERYONE, TABLES = "tournament:TACDEFH", "tournament-tables:TACDEFH"


def test_a_solve_in_a_contest_concerns_its_player_and_the_tables():
    contest = tournament_of(9, {}).with_heading(window=Window(0, HOUR, 60), public=True)
    solved = contest.with_entrant("p1", attempt=Attempt(0, 9, {"r0": "A"}, {"r0": 5}))
    assert notices.names_changed(contest, solved, 1) == [TABLES, f"{EVERYONE}:p1"]
    assert "tournaments" in notices.names_changed(contest, entrants.withdrawn(contest, "p1"), 1)
    assert EVERYONE in notices.names_changed(solved, entrants.removed(solved, "p1", disqualify=True), 1)


def test_everyone_hears_of_a_rounds_start_and_end_but_not_of_a_heats_end():
    event = tournament_of(9, {}, {})
    racing = started(event, 3)
    nearly = replace(racing, results={"0.0": {}, "0.1": {}})
    steps = [(event, racing), (racing, nearly), (nearly, ended(nearly, lambda _: 5))]
    assert [EVERYONE in notices.names_changed(*step, 1) for step in steps] == [True, False, True]


async def test_a_player_is_sent_to_their_heat_and_then_its_ranking_from_any_process(serve, site):
    event, other = await Event.create(site, OWN), await serve(**QUICK)
    ann, bob = await event.enter("Ann", "Bob")
    page = await Subscriber.connect(other, ann["token"], f"tournament:{event.code}")
    (room,) = (await event.next())["round"]["rooms"]
    assert (await page.next("go"))["code"] == room
    await page.subscribe(f"tournament-live:{event.code}")
    await (await event.seat(bob)).stroke(SMALL.changes)
    while not (live := (await page.next("news"))["data"])["finished"]:
        pass
    assert [racer["name"] for racer in live["ranking"]] == ["Bob", "Ann"]
    assert live == (await event.through(other).status(ann))["live"]


async def test_a_round_whose_process_died_starts_and_ends_with_nobody_asking(serve, site, clock, monkeypatch):
    event, heir = await Event.create(site, OWN | {"time_limit_s": 60}), await serve(**QUICK)
    await event.enter("Ann")

    async def die(*_):
        raise StoreUnavailable("killed")

    # Whatever it has not stored with the draw, it never does.
    tournaments = site.service(Tournaments)
    monkeypatch.setattr(tournaments.rounds, "heats_of", die)
    await site.engine.background.stop()
    await event.refusal("next", round=1)
    store = heir.service(Tournaments).store
    (heat,) = (await store.get(event.code)).running.run.heats
    clock.shift_ms += notices.TEND_EVERY_MS

    async def has_started():
        return (await heir.registry.state_of(heat.code)).race

    async def has_finished():
        return phase_of(await store.get(event.code), 0) == "finished"

    await eventually(has_started)
    clock.shift_ms += 120_000
    await eventually(has_finished)


async def test_pages_hear_when_a_contest_opens_closes_and_its_last_clock_stops(site, clock):
    opens_at = site.store.clock.now() + HOUR
    window = {"opens_at": opens_at, "closes_at": opens_at + HOUR, "duration_s": 7200}
    contest = await Event.create(site, OWN, window=window)
    (ann,) = await contest.enter("Ann")
    clock.shift_ms += 1000
    page = await Subscriber.connect(site, None, f"tournament:{contest.code}")

    async def phase_once_told():
        clock.shift_ms += HOUR
        passed = site.store.clock.now()
        while (await page.next("changed"))["version"] < passed - 100:
            pass
        return (await contest.status())["phase"]

    assert await phase_once_told() == "racing"
    await contest.do("start-clock", ann)
    assert [await phase_once_told(), await phase_once_told()] == ["racing", "finished"]


async def test_the_lists_hear_of_a_new_tournament_and_of_its_entries(site):
    guest = await site.post("/api/guests")
    page = await Subscriber.connect(site, guest["token"], "tournaments", "own-tournaments:none")
    event = await Event.create(site, OWN, public=True)
    await page.next("changed", topic="tournaments")
    await event.do("enter", guest, name="Ann")
    await page.next("changed", topic="own-tournaments:none")
    await page.subscribe(f"own-tournaments:{event.code}")
    await event.do("finish")
    await page.next("changed", topic=f"own-tournaments:{event.code}")


async def test_there_is_no_topic_of_a_tournament_that_is_not_there(site):
    page = await Subscriber.connect(site)
    for kind in ("", "-tables", "-desk", "-live", "-stage"):
        assert (await page.subscribe(f"tournament{kind}:TACDEFH"))["code"] == "not-found"


async def test_a_heats_racers_are_linked_to_it_together(site):
    event = await Event.create(site, OWN)
    await event.enter("Ann", "Bob", "Cy")
    all_there = asyncio.Barrier(3)

    async def meet(*_):
        await all_there.wait()

    site.engine.hooks.before_append(Joined).add(meet)
    assert (await asyncio.wait_for(event.next(), PATIENCE_S))["phase"] == "racing"
