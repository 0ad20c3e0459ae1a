"""A result is recorded once, wherever the process dies."""

from itertools import count

import pytest

from stonefall.race.scoring.rating import shown_rating
from stonefall.store import keys
from stonefall.store.errors import StoreUnavailable
from tests.support.bot import start
from tests.support.days import begin, finish, pin
from tests.support.waiting import eventually

RATED = {"chart": {"source": "fresh", "size": "6x4"}, "rated": True}


async def answer_of(site, code):
    async with site.registry.open(code) as room:
        return list(enumerate(room.state.race.chart.answer))


async def rated_race(site):
    code, *racers = await site.race("Ana", "Ben", "Cy", **RATED)
    for racer in racers[:2]:
        await racer.stroke(await answer_of(site, code))
    await racers[2].act("give_up")
    await racers[2].until(lambda: racers[2].phase == "finished")
    return code, racers


async def daily_attempt(site):
    await pin(site, (await site.get("/api/daily"))["date"])
    bot = await begin(site, await site.post("/api/guests"), "Ana")
    await bot.stroke(await answer_of(site, bot.room["code"]))
    return bot.room["code"], [bot]


async def everything(site, racers):
    return [
        [await site.get(path, racer.token) for path in ("/api/me", "/api/daily/leaderboard")]
        for racer in racers
    ]


@pytest.mark.parametrize("game", [rated_race, daily_attempt])
async def test_dying_after_any_write_changes_nothing_in_the_end(site, redis, monkeypatch, game):
    settlement = site.registry.settlement
    record = settlement.record

    async def dead(*_):
        raise StoreUnavailable

    monkeypatch.setattr(settlement, "record", dead)
    code, racers = await game(site)
    async with site.registry.open(code) as room:
        state = room.state
    unrecorded = {
        key: await redis.dump(key) for key in await redis.keys("sf:{*") if not key.endswith(b":log")
    }
    call, outcomes = site.store.pipeline.call, []

    for last_call in count(1):
        await redis.delete(*(key for key in await redis.keys("sf:{*") if not key.endswith(b":log")))
        for key, dump in unrecorded.items():
            await redis.restore(key, 0, dump)
        calls = count(1)

        async def dying(*arguments, calls=calls, last_call=last_call):
            if "sf:{" in str(arguments[1:2]) and "log" not in arguments[1] and next(calls) > last_call:
                raise StoreUnavailable
            return await call(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(site.store.pipeline, "call", dying)
            try:
                await record(state, state.outcomes[0])
                break
            except StoreUnavailable:
                pass
        await record(state, state.outcomes[0])
        outcomes.append(await everything(site, racers))

    once = await everything(site, racers)
    assert len(outcomes) >= 3
    assert all(outcome == once for outcome in outcomes)
    assert [profile["games"] for profile, _ in once] == [1] * len(racers)
    # The race stayed due all along, so any process finishes the job by itself.
    assert await redis.zcard(keys.DUE) == 1
    monkeypatch.setattr(settlement, "record", record)
    await eventually(lambda: all_settled(redis))
    assert await everything(site, racers) == once


async def all_settled(redis):
    return not await redis.zcard(keys.DUE)


async def test_ratings_move_in_rated_races_only(site, redis):
    _, racers = await rated_race(site)
    await eventually(lambda: all_settled(redis))
    ratings = [(await site.get("/api/me", racer.token))["rating"] for racer in racers]
    assert ratings[0] > ratings[1] == shown_rating([]) > ratings[2]

    await racers[0].act("rematch")
    await racers[0].until(lambda: racers[0].phase == "lobby")
    await racers[0].send("configure", visibility="open")
    await start(*racers)
    assert not racers[0].room["options"]["rated"]
    await racers[1].act("give_up")
    await racers[0].act("give_up")
    await finish(site, racers[2])
    await eventually(lambda: all_settled(redis))
    assert [(await site.get("/api/me", racer.token))["rating"] for racer in racers] == ratings


async def test_a_chart_that_a_racer_has_seen_moves_no_rating_of_theirs(site, redis):
    code, *racers = await site.race("Ana", "Ben", "Cy", **RATED)
    async with site.registry.open(code) as room:
        await redis.hset(keys.player(racers[0].id, "seen"), room.state.race.chart.fingerprint(), "EARLIER:1")
    for racer in racers[:2]:
        await racer.stroke(await answer_of(site, code))
    await racers[2].act("give_up")
    await eventually(lambda: all_settled(redis))
    assert [(await site.get("/api/me", racer.token))["rated_races"] for racer in racers] == [0, 1, 1]
