"""Held solves stay out of tables and ratings until an operator decides."""

import pytest

from stonefall.features.holds.service import Holds
from stonefall.race.refusal import Refusal
from tests.support.charts import SMALL
from tests.support.days import begin, pin
from tests.support.holds import RATED, decide, paste, review, solve_by_hand
from tests.support.traces import keys_of
from tests.support.waiting import eventually


@pytest.fixture
async def site(serve):
    return await serve(hold_fast_solves=True)


async def ratings(site, *bots):
    return [(await site.get("/api/me", bot.token))["rating"] for bot in bots]


async def test_a_pasted_daily_is_in_no_table_or_streak_until_it_is_accepted(site, clock):
    clock.set("2030-03-04T12:00")
    await pin(site, "2030-03-04")
    script, honest = [
        await begin(site, await site.post("/api/guests"), name) for name in ("Script", "Honest")
    ]
    await paste(site, script)
    await solve_by_hand(site, clock, honest)
    assert [await review(site, bot) for bot in (script, honest)] == ["held", "counted"]

    async def standing():
        top, me = (await site.get("/api/daily/leaderboard"))["top"], await site.get("/api/me", script.token)
        return (
            [row["name"] for row in top],
            me["streak"],
            len(me["records"]),
            me["history"][0]["played"]["review_state"],
        )

    assert await standing() == (["Honest"], 0, 0, "held")
    (held,) = await site.service(Holds).backlog.held()
    assert (held.name, held.kind, held.key, "no tap or drag" in held.reason) == (
        "Script",
        "daily",
        "2030-03-04",
        True,
    )

    await site.engine.sealing.seal(script.room["code"])
    await decide(site, script, "accepted")
    assert await standing() == (["Script", "Honest"], 1, 1, None)
    assert (await review(site, script), await site.service(Holds).backlog.held()) == ("counted", [])
    await decide(site, script, "rejected")
    assert await standing() == (["Honest"], 0, 0, "rejected")


async def test_the_others_in_a_rated_race_are_rated_at_once_and_again_after_a_verdict(site, clock):
    _, script, honest, last = await site.race("Script", "Honest", "Last", **RATED)
    await paste(site, script)
    await solve_by_hand(site, clock, honest)
    await last.act("give_up")
    await last.until(lambda: last.phase == "finished")
    await eventually(lambda: has_played(site, last))
    without = await ratings(site, script, honest, last)
    assert without[0] == 1500
    assert without[1] - 1500 == 1500 - without[2] > 0

    await decide(site, script, "accepted")
    first, second, third = await ratings(site, script, honest, last)
    assert first > second > third
    room = await site.registry.state_of(script.room["code"])
    await site.registry.settlement.record(room, room.outcomes[0])
    assert (await ratings(site, script, honest, last), await site.service(Holds).backlog.held()) == (
        [first, second, third],
        [],
    )

    await decide(site, script, "rejected")
    assert await ratings(site, script, honest, last) == [without[2], *without[1:]]


async def has_played(site, bot):
    return (await site.get("/api/me", bot.token))["games"]


async def test_a_verdict_brings_back_nothing_of_a_deleted_rival(site, redis):
    _, script, gone = await site.race("Script", "Gone", **RATED)
    await paste(site, script)
    await gone.act("give_up")
    await eventually(lambda: has_played(site, gone))
    await site.post("/api/me/delete", gone.token)
    await decide(site, script, "accepted")
    assert await keys_of(redis, gone.id) == []
    await site.post("/api/me/delete", script.token)
    assert await keys_of(redis, script.id) == []


async def test_an_unrated_room_stays_open_to_bots(site):
    _, bot = await site.race("Bot")
    await paste(site, bot)
    assert await review(site, bot) == "counted"
    with pytest.raises(Refusal, match="no timed or rated solve"):
        await decide(site, bot, "rejected")


async def test_only_a_round_that_you_raced_has_a_review(site):
    code, solver, quitter = await site.race("Solver", "Quitter", **RATED)

    async def asked(bot, room=code, number=1):
        status, answer = await site.call("GET", f"/api/rooms/{room}/{number}/review", bot.token)
        return answer.get("state", status)

    stranger = await site.visit(code)
    await paste(site, solver)
    assert [await asked(solver), await asked(stranger)] == ["pending", 404]
    await quitter.act("give_up")
    assert await review(site, solver) == "held"
    assert [await asked(stranger), await asked(solver, number=2), await asked(solver, "BCDFGH")] == [404] * 3


async def test_a_held_solve_gets_no_praise_for_its_pace(site):
    code, script, other = await site.race("Script", "Other", **RATED)
    await paste(site, script)
    await other.act("give_up")
    assert await review(site, script) == "held"
    assert (await site.get(f"/api/rooms/{code}/1/pace", script.token))["verdict"] is None
    await decide(site, script, "accepted")
    assert (await site.get(f"/api/rooms/{code}/1/pace", script.token))["verdict"] == "fast"


async def test_a_collection_chart_and_a_link_are_held_too(site):
    guest, maker = await site.post("/api/guests"), await site.post("/api/guests")
    link = (await site.post("/api/links", maker["token"], chart={"source": "text", "text": SMALL.link}))["id"]
    for chart in ({"source": "collection", "id": "cairn"}, {"source": "link", "id": link}):
        bot = await site.visit((await site.post("/api/solo", guest["token"], chart=chart))["code"], guest)
        await bot.seated()
        await paste(site, bot)
        assert await review(site, bot) == "held"
    assert (await site.get(f"/api/links/{link}"))["table"]["solvers"] == 0
    assert (await site.get("/api/me", guest["token"]))["records"] == {}


async def test_a_held_or_rejected_time_does_not_spread_as_a_ghost(site, clock):
    clock.set("2030-03-04T12:00")
    await pin(site, "2030-03-04")
    script = await begin(site, await site.post("/api/guests"), "Script")
    await paste(site, script)
    await script.until(lambda: script.phase == "finished")
    path = f"/api/rooms/{script.room['code']}/1/ghost"

    async def told():
        daily = await site.get("/api/daily", script.token)
        return daily["review_state"], daily["calendar"][0]["review_state"]

    assert "waiting for a review" in (await site.call("POST", path, script.token))[1]["message"]
    await eventually(lambda: has_played(site, script))
    assert await told() == ("held", "held")
    await decide(site, script, "accepted")
    ghost = f"/api/ghosts/{(await site.post(path, script.token))['id']}"
    assert ((await site.get(ghost))["name"], await told()) == ("Script", (None, None))
    await decide(site, script, "rejected")
    assert ((await site.call("GET", ghost))[0], await told()) == (404, ("rejected", "rejected"))
    assert "does not count" in (await site.call("POST", path, script.token))[1]["message"]


async def test_a_ghosts_sender_hears_of_a_held_challenger_only_once_they_are_accepted(site, clock):
    clock.set("2030-03-04T12:00")
    await pin(site, "2030-03-04")
    honest = await begin(site, await site.post("/api/guests"), "Honest")
    await solve_by_hand(site, clock, honest)
    await review(site, honest)
    ghost = await site.post(f"/api/rooms/{honest.room['code']}/1/ghost", honest.token)
    guest = await site.post("/api/guests")
    made = await site.post("/api/solo", guest["token"], chart={"source": "ghost", "id": ghost["id"]})
    script = await site.visit(made["code"], like=guest)
    await script.seated()
    await paste(site, script)

    async def challengers():
        (sent,) = (await site.get("/api/ghosts", honest.token))["ghosts"]
        return [challenger["player"] for challenger in sent["challengers"]]

    assert (await review(site, script), await challengers()) == ("held", [])
    await decide(site, script, "accepted")
    assert await challengers() == [script.id]
