"""Held solves stay out of tables and ratings until an operator decides."""

import pytest

from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.race.refusal import Refusal
from tests.support.charts import SMALL
from tests.support.days import begin, pin
from tests.support.waiting import eventually

RATED = {"chart": {"source": "fresh", "size": "6x4"}, "rated": True}


@pytest.fixture
async def site(serve):
    return await serve(hold_fast_solves=True)


async def answer_of(site, bot):
    return list(enumerate((await site.registry.state_of(bot.room["code"])).race.chart.answer))


async def paste(site, bot):
    await bot.stroke(await answer_of(site, bot))


async def solve_by_hand(site, clock, bot):
    for change in await answer_of(site, bot):
        clock.shift_ms += 1500
        await bot.stroke([change])


async def review(site, bot):
    async def settled():
        state = (await site.get(f"/api/rooms/{bot.room['code']}/1/review", bot.token))["state"]
        return state != "pending" and state

    return await eventually(settled)


async def decide(site, bot, verdict):
    await site.service(Holds).decide(SolveId(bot.room["code"], 1, bot.id), verdict)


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
    (held,) = await site.service(Holds).queue()
    assert (held.name, held.kind, held.key, "one stroke" in held.reason) == (
        "Script",
        "daily",
        "2030-03-04",
        True,
    )

    await site.engine.sealing.seal(script.room["code"])
    await decide(site, script, "accepted")
    assert await standing() == (["Script", "Honest"], 1, 1, None)
    assert (await review(site, script), await site.service(Holds).queue()) == ("counted", [])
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
    assert (await ratings(site, script, honest, last), await site.service(Holds).queue()) == (
        [first, second, third],
        [],
    )

    await decide(site, script, "rejected")
    assert await ratings(site, script, honest, last) == without


async def has_played(site, bot):
    return (await site.get("/api/me", bot.token))["games"]


async def test_a_verdict_brings_back_nothing_of_a_deleted_rival(site, redis):
    _, script, gone = await site.race("Script", "Gone", **RATED)
    await paste(site, script)
    await gone.act("give_up")
    await eventually(lambda: has_played(site, gone))
    await site.post("/api/me/delete", gone.token)
    await decide(site, script, "accepted")
    assert await redis.keys(f"*{gone.id}*") == []
    await site.post("/api/me/delete", script.token)
    assert await redis.keys(f"*{script.id}*") == []


async def test_an_unrated_room_stays_open_to_bots(site):
    _, bot = await site.race("Bot")
    await paste(site, bot)
    assert await review(site, bot) == "counted"
    with pytest.raises(Refusal, match="no timed or rated solve"):
        await decide(site, bot, "rejected")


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
