"""The profile's plots, and a player's record against each friend."""

import pytest

from stonefall.features.progress import service
from stonefall.setter.par import par_ms
from tests.support.bot import start
from tests.support.charts import built_in
from tests.support.days import finish, pin_days, play
from tests.support.holds import decide, paste, rated_race, review
from tests.support.traces import keys_of


async def record(site, guest):
    friends = (await site.get("/api/me/friends", guest["token"]))["friends"]
    return {friend["name"]: (friend["won"], friend["lost"], friend["drawn"]) for friend in friends}


@pytest.mark.slow
async def test_the_rating_and_the_records_follow_races_verdicts_and_deletions(site, clock):
    ana, ben, cy = [(name, await site.post("/api/guests")) for name in ("Ana", "Ben", "Cy")]
    token, after_each = ana[1]["token"], []
    for order in ((ana, ben, cy), (ben, ana)):
        winner, *_ = await rated_race(site, clock, *order)
        after_each.append((await site.get("/api/me", token))["rating"])
    plotted = await site.get("/api/me/ratings", token)
    assert (plotted["before"], [point["rating"] for point in plotted["points"]]) == (1500, after_each)
    assert await record(site, ana[1]) == {"Ben": (1, 1, 0), "Cy": (1, 0, 0)}

    await decide(site, winner, "rejected")
    assert len((await site.get("/api/me/ratings", token))["points"]) == 1
    assert await record(site, ben[1]) == {"Ana": (0, 1, 0), "Cy": (1, 0, 0)}
    await site.post("/api/me/delete", cy[1]["token"])
    assert await record(site, ana[1]) == {"Ben": (1, 0, 0)}


async def test_each_friend_comes_with_the_kind_of_chart_that_was_last_raced(site, clock):
    ana, ben = await site.post("/api/guests"), await site.post("/api/guests")
    for genre in ("stostone", "kurotto"):
        code = await site.new_room(chart={"source": "collection", "id": built_in(genre, 0)[0]})
        racers = [await site.join(code, name, like=guest) for name, guest in (("Ana", ana), ("Ben", ben))]
        await start(*racers)
        await racers[1].act("give_up")
        await finish(site, racers[0])
        (friend,) = (await site.get("/api/me/friends", ana["token"]))["friends"]
        chart = built_in(genre, 0)[1]
        assert friend["last_chart"] == {"genre": genre, "size": chart.size, "difficulty": chart.difficulty}


async def test_there_is_no_record_against_a_computer(site):
    _, ana, ben = await site.race("Ana", "Ben", bots=[5])
    await paste(site, ana)
    await ben.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    await review(site, ana)
    assert await record(site, {"token": ana.token}) == {"Ben": (1, 0, 0)}


async def test_teammates_are_no_rivals_and_two_who_give_up_draw(site):
    code = await site.new_room(teams="scored")
    ana, mate, ben, cy = [
        await site.join(code, name, team=team)
        for name, team in (("Ana", 1), ("Mate", 1), ("Ben", 2), ("Cy", 2))
    ]
    await start(ana, mate, ben, cy)
    await paste(site, ben)
    for bot in (ana, mate, cy):
        await bot.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    await review(site, ana)
    assert await record(site, {"token": ana.token}) == {"Ben": (0, 1, 0), "Cy": (0, 0, 1)}


@pytest.mark.slow
async def test_pace_is_par_over_time_on_each_chart_and_is_measured_a_few_at_a_time(
    site, clock, redis, monkeypatch
):
    monkeypatch.setattr(service, "MEASURED_AT_ONCE", 1)
    days, ana = ("2040-03-05", "2040-03-06"), await site.post("/api/guests")
    await pin_days(site, *days)
    for day in days:
        clock.set(f"{day}T12:00")
        await play(site, clock, "Ana", 100, ana)
    await play(site, clock, "Ana", 1, ana, query=f"?date={days[0]}")
    first, second = [await site.get("/api/me/pace", ana["token"]) for _ in range(2)]
    assert (len(first["points"]), first["complete"], second["complete"]) == (1, False, True)
    records = (await site.get("/api/me", ana["token"]))["records"]
    expected = [par_ms(built_in("stostone", n)[1]) / records[f"daily:{day}"] for n, day in enumerate(days)]
    assert [point["speed"] for point in second["points"]] == pytest.approx(expected, rel=0.001)
    await site.post("/api/me/delete", ana["token"])
    assert await keys_of(redis, ana["id"]) == []
