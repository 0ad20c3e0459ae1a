"""Solves in tournaments and contests are examined, and their hosts give the verdicts."""

from random import Random

import pytest

from stonefall.features.holds import examiner
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.live.afterwards.judging import doubts_in
from stonefall.setter.par import whole_path
from stonefall.setter.solving import with_answer
from tests.support import bad_jobs, solvers
from tests.support.charts import SMALL, built_in
from tests.support.holds import paste, solve_by_hand
from tests.support.tournament import OWN, QUICK, Event
from tests.support.waiting import eventually

FRESH = {"chart": {"source": "fresh", "size": "6x4"}}


@pytest.fixture
async def site(serve):
    return await serve(hold_fast_solves=True, **QUICK)


async def cells(event, number=1):
    return {row["name"]: row["cells"][number - 1] for row in (await event.page())["standings"]}


async def new_contest(site, *charts):
    window = {"closes_at": site.store.clock.now() + 86_400_000, "duration_s": 1800}
    return await Event.create(site, *charts, window=window)


async def opened(contest, guest, number=1):
    await contest.do("start-clock", guest)
    bot = await contest.site.visit((await contest.do("open", guest, round=number))["code"], like=guest)
    await bot.seated()
    return bot


async def test_a_held_solve_scores_only_while_it_is_accepted(site, clock):
    event = await Event.create(site, OWN)
    script, honest = await event.enter("Script", "Honest")
    await event.race_by_hand(clock, honest, pasting=[script])
    solve = await event.reviewed(script)
    assert (solve["state"], solve["verdicts"], solve["replay"]) == ("held", ["accepted", "rejected"], "open")
    assert await event.table() == [(1, "Honest", 2), (2, "Script", 0)]
    status = await event.status(script)
    assert (status["undecided"], status["you"]["reviews"]) == (
        1,
        [{"round": 1, "name": "Round 1", "state": "held"}],
    )
    assert '0,"held"' in await site.get(f"{event.path}/results.csv")
    text = await site.get(f"{event.path}/results.txt")
    assert ("Standings so far" in text, "await a verdict" in text) == (True, True)
    assert await site.service(Holds).backlog.held() == []
    assert (await event.do("replay", **await event.naming(script)))["replay"]["runs"]
    for action, body in (("replay", {}), ("verdict", {"verdict": "accepted"})):
        assert (await event.refusal(action, script, **body, **await event.naming(script)))[
            "code"
        ] == "not-host"
    unheld = {"room": solve["room"], "player": honest["id"], "verdict": "rejected"}
    assert (await event.refusal("verdict", **unheld))["code"] == "not-found"

    await event.judge(script, "accepted")
    assert await event.table() == [(1, "Script", 2), (2, "Honest", 1)]
    await site.engine.sealing.seal(solve["room"])
    await event.judge(script, "rejected")
    assert ((await cells(event))["Script"]["status"], (await event.status())["undecided"]) == ("rejected", 0)
    assert await site.get(f"/api/rooms/{solve['room']}/1/review", script["token"]) == {"state": "rejected"}
    assert "Final standings" in await site.get(f"{event.path}/results.txt")


async def test_a_cut_waits_for_the_verdict_of_any_round_even_at_its_start_time(site, clock):
    event = await Event.create(site, OWN, OWN | {"cut": 2}, OWN)
    script, ann, bob = await event.enter("Script", "Ann", "Bob")
    await event.race_by_hand(clock, ann, bob, pasting=[script])
    await event.race_by_hand(clock, ann, script, bob)
    assert "accept or reject" in (await event.refusal("next", round=3))["message"]
    assert not any(entrant["is_out"] for entrant in (await event.page())["entrants"])

    await event.do("programme", starts_at=site.store.clock.now() + 5000)
    clock.shift_ms += 6000
    agenda, late = "sf:tournaments:scheduled", site.store.clock.now()

    async def has_been_put_off():
        return late < int(await site.store.pipeline.call("ZSCORE", agenda, event.code)) < late + 15_000

    await eventually(has_been_put_off)
    status = await event.status()
    assert (status["phase"], status["draw_waits"]) == ("between", True)
    await event.judge(script, "rejected")

    async def has_started():
        return (await event.status())["phase"] == "racing"

    await eventually(has_started)
    await event.judge(script, "accepted")
    assert [each["name"] for each in (await event.page())["entrants"] if each["is_out"]] == ["Script"]


async def test_a_knockout_has_no_winner_and_no_next_round_before_the_verdict(site, clock):
    event = await Event.create(site, OWN | {"knockout": True}, OWN | {"knockout": True})
    # The better seed would win a match that nobody solved.
    top, script, ann = await event.enter("Top", "Script", "Ann")

    async def winners():
        return [[match["winner"] for match in each["matches"]] for each in (await event.page())["bracket"]]

    await event.next()
    stopped = await event.seat(ann)
    await paste(site, await event.seat(script))
    await stopped.until(lambda: stopped.phase == "finished")
    await event.ended()
    assert await winners() == [[top["id"], None]]
    assert (await event.refusal("next", round=2))["code"] == "wrong-phase"
    for verdict, winner in (("accepted", script), ("rejected", ann)):
        await event.judge(script, verdict)
        assert await winners() == [[top["id"], winner["id"]], [None]]
    await event.next()
    assert (await event.status(script))["you"]["why_out"] == "beaten"


async def test_a_pending_solve_holds_a_cut_back_until_it_is_examined(site, clock, monkeypatch):
    event = await Event.create(site, OWN | {"cut": 2}, OWN)
    (ann,) = await event.enter("Ann")
    monkeypatch.setattr(examiner, "doubts_in", bad_jobs.dying)
    await event.race_by_hand(clock, ann)
    assert [each["state"] for each in (await event.programme())["reviews"]] == ["pending"]
    assert await event.table() == [(1, "Ann", 0)]
    assert (await event.refusal("next", round=2))["code"] == "wrong-phase"
    monkeypatch.setattr(examiner, "doubts_in", doubts_in)

    async def has_passed():
        return not (await event.programme())["reviews"]

    await eventually(has_passed)
    assert (await event.next())["standings"][0]["points"] == 1


async def test_a_warm_up_and_a_void_round_hold_nothing_back(site, clock):
    event = await Event.create(site, OWN | {"weight": 0}, OWN | {"cut": 2}, OWN)
    (script,) = await event.enter("Script")
    for undecided in (0, 1):
        await event.race_by_hand(clock, pasting=[script])
        assert (await event.status())["undecided"] == undecided
    assert not (await event.do("void", round=2))["draw_waits"]


async def test_the_live_ranking_drops_a_held_solve_whose_replay_waits_for_the_other_heats(serve, clock):
    site = await serve(hold_fast_solves=True, max_racers=1, **QUICK)
    event = await Event.create(site, OWN)
    script, _ = await event.enter("Script", "Slow")
    await event.next()
    await paste(site, await event.seat(script))
    assert (await event.reviewed(script))["replay"] == "after-round"
    assert "every heat" in (await event.refusal("replay", **await event.naming(script)))["message"]
    live = (await event.status())["live"]
    rows = [(row["name"], row["time_ms"], row["review_state"]) for row in live["ranking"]]
    assert (rows, live["finished"]) == ([("Slow", None, None), ("Script", None, "held")], 0)
    await event.judge(script, "accepted")
    assert (await event.status())["live"]["ranking"][0]["name"] == "Script"


async def test_a_host_accepts_their_own_solve_only_when_alone_and_in_public(site, clock):
    event = await Event.create(site, FRESH)
    host, other = event.host, await event.co_host()
    await event.do("enter", name="Host")
    await event.race_by_hand(clock, pasting=[host])
    accepting = await event.naming(host) | {"verdict": "accepted"}
    assert (await event.reviewed(host))["verdicts"] == ["rejected"]
    assert "your own solve" in (await event.refusal("verdict", **accepting))["message"]
    await event.judge(host, "accepted", other)
    assert not (await cells(event))["Host"]["self_accepted"]

    await event.judge(host, "rejected", other)
    await event.do("hosts/remove", player=other["id"])
    await event.judge(host, "rejected")
    assert "Another host rejected" in (await event.refusal("verdict", **accepting))["message"]

    alone = await Event.create(site, FRESH)
    await alone.do("enter", name="Host")
    await alone.race_by_hand(clock, pasting=[alone.host])
    await alone.judge(alone.host, "accepted")
    assert (await cells(alone))["Host"]["self_accepted"]


async def test_an_operator_can_reject_any_solve_and_no_host_overrules_that(site, clock):
    event = await Event.create(site, OWN)
    (ann,) = await event.enter("Ann")
    await event.race_by_hand(clock, ann)
    await site.service(Holds).decide(SolveId((await cells(event))["Ann"]["room"], 1, ann["id"]), "rejected")
    assert await event.table() == [(1, "Ann", 0)]
    refusal = await event.refusal("verdict", verdict="accepted", **await event.naming(ann))
    assert "operator" in refusal["message"]


async def test_a_hold_follows_an_entry_to_its_new_device(site, clock):
    event = await Event.create(site, OWN, OWN)
    (script,) = await event.enter("Script")
    await event.race_by_hand(clock, pasting=[script])
    (phone,) = await event.enter("Phone")
    await event.do("move", player=script["id"], to=phone["id"])
    assert (await event.table(), len((await event.status(phone))["you"]["reviews"])) == (
        [(1, "Script", 0)],
        1,
    )
    await event.judge(script, "accepted")
    assert await event.table() == [(1, "Script", 1)]


async def test_an_event_that_is_open_to_bots_says_so_for_good(site, clock):
    event = await Event.create(site, OWN, OWN)
    (bot,) = await event.enter("Bot")
    await event.race_by_hand(clock, pasting=[bot])
    assert not (await event.page())["open_to_bots"]
    await event.do("programme", open_to_bots=True)
    await event.race_by_hand(clock, pasting=[bot])
    page = await event.page()
    assert (page["open_to_bots"], [cell["status"] for cell in page["standings"][0]["cells"]]) == (
        True,
        ["held", "solved"],
    )
    assert "stays open" in (await event.refusal("programme", open_to_bots=False))["message"]


async def test_a_contests_replay_costs_a_host_the_chart_unless_they_are_done_with_it(site, clock):
    contest = await new_contest(site, OWN | {"weight": 10}, OWN)
    looker, racer = await contest.co_host(), await contest.co_host()
    (script,) = await contest.enter("Script")
    await paste(site, await opened(contest, script))
    solve = await contest.naming(script)
    assert (await contest.status(script))["you"]["attempt"]["charts"][0]["state"] == "held"
    assert await contest.table() == [(1, "Script", 0)]

    assert "Preview it first" in (await contest.refusal("replay", looker, **solve))["message"]
    await contest.do("preview", looker, round=1)
    assert (await contest.do("replay", looker, **solve))["replay"]
    await contest.do("enter", looker, name="Looker")
    await contest.do("start-clock", looker)
    assert (await contest.refusal("open", looker, round=1))["code"] == "not-seated"

    await contest.do("enter", racer, name="Racer")
    bot = await opened(contest, racer)
    await contest.do("preview", racer, round=1)
    assert "have this chart open" in (await contest.refusal("replay", racer, **solve))["message"]
    await solve_by_hand(site, clock, bot)

    async def is_open():
        return (await contest.reviewed(script, racer))["replay"] == "open"

    await eventually(is_open)
    assert (await contest.do("replay", racer, **solve))["replay"]
    await contest.judge(script, "accepted", racer)
    assert (await contest.table())[:2] == [(1, "Script", 10), (2, "Racer", 10)]


def honest_models(chart):
    path, random = list(whole_path(chart)), Random(1)
    fast = solvers.very_fast_person(chart, path, random)
    steps = solvers.then_fill(chart, solvers.step_by_step(chart, path))
    route = solvers.by_another_route(chart, path, random)
    return [
        fast,
        solvers.bunched(fast, 500),
        solvers.delayed(fast, 0, 180_000),
        solvers.by_hand(solvers.with_second_thoughts(chart, steps, random), 20_000),
        solvers.by_hand(solvers.patch_by_patch(chart, route), 60_000),
        solvers.by_hand([[change] for change in solvers.answer_of(chart)], 60_000),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("is_contest", [False, True])
async def test_no_honest_model_is_held(site, clock, is_contest):
    """In a contest, the second chart is timed from its opening, and scored on the player's clock."""
    charts = [built_in("stostone", index) for index in (3, 12)]
    rounds = [{"chart": {"source": "collection", "id": chart_id}} for chart_id, _ in charts]
    event = await (new_contest if is_contest else Event.create)(site, *rounds)
    solves = [honest_models(with_answer(chart)) for _, chart in charts]
    guests = await event.enter(*(f"Model {letter}" for letter, _ in zip("ABCDEF", solves[0], strict=True)))
    for number, models in enumerate(solves, 1):
        if not is_contest:
            await event.next()
        bots = [await (opened(event, guest, number) if is_contest else event.seat(guest)) for guest in guests]
        timeline = [
            (ms, bot, changes) for bot, model in zip(bots, models, strict=True) for ms, changes in model
        ]
        began_ms = clock.shift_ms
        for ms, bot, changes in sorted(timeline, key=lambda stroke: stroke[0]):
            clock.shift_ms = began_ms + ms
            if (await site.registry.state_of(bot.room["code"])).seat(bot.id).solved_at is None:
                await bot.stroke(changes)

        async def all_are_judged(number=number):
            found = [row["cells"][number - 1] for row in (await event.page(event.host))["standings"]]
            statuses = {cell["status"] if cell else "pending" for cell in found}
            return "pending" not in statuses and statuses

        assert await eventually(all_are_judged) == {"solved"}


@pytest.mark.parametrize("is_pasted", [False, True])
async def test_a_solve_that_changed_device_is_examined_as_one(site, clock, is_pasted):
    window = {"closes_at": site.store.clock.now() + 3_600_000, "duration_s": 600}
    contest = await Event.create(site, OWN, window=window)
    old, new = await contest.enter("Ann", "New")
    await contest.do("start-clock", old)
    code = (await contest.do("open", old, round=1))["code"]
    bot = await site.visit(code, like=old)
    await bot.seated()
    *most, last = SMALL.changes
    for stroke in [most] if is_pasted else ([change] for change in most):
        clock.shift_ms += 0 if is_pasted else 2000
        await bot.stroke(stroke)
    await contest.do("move", player=old["id"], to=new["id"])
    bot = await site.visit(code, like=new)
    await bot.seated()
    await bot.stroke([last])

    async def is_judged():
        state = (await contest.status(new))["you"]["attempt"]["charts"][0]["state"]
        return state not in ("open", "pending") and state

    assert await eventually(is_judged) == ("held" if is_pasted else "solved")


async def test_a_held_solve_holds_up_no_result_once_the_last_host_has_gone(site, clock):
    event = await Event.create(site, OWN)
    ann, script = await event.enter("Ann", "Script")
    await event.race_by_hand(clock, ann, pasting=[script])
    await event.reviewed(script)
    await site.post("/api/me/delete", event.host["token"])
    assert ((await event.page())["undecided"], await event.table()) == (0, [(1, "Ann", 2), (2, "Script", 0)])
