from stonefall.store import keys
from tests.support.bot import start
from tests.support.days import finish
from tests.support.waiting import eventually


async def test_results_outlast_the_replay(site, redis):
    code, ana = await site.race("Ana")
    assert (await site.call("GET", f"/api/rooms/{code}/1/replay", ana.token))[0] == 409
    await finish(site, ana)
    assert (await site.get(f"/api/rooms/{code}/1/replay"))["replay"]["runs"][0]["moves"][0]["correct"] == 16
    await redis.delete(keys.room_log(code))
    kept = await site.get(f"/api/rooms/{code}/1/replay")
    assert (kept["replay"], kept["results"][0]["name"]) == (None, "Ana")


async def test_a_series_keeps_its_table_through_a_rematch_and_after_its_log(site, redis):
    code, ana = await site.race("Ana", rounds=2)
    for number in (1, 2):
        await ana.act("give_up")
        await ana.act("rematch")
        await ana.until(lambda number=number: ana.room["round"] > number)
        if number == 1:
            await start(ana)
    (table,) = (await site.get(f"/api/rooms/{code}"))["series"]
    assert (table["first_round"], table["played"], table["scores"][0]["time_ms"]) == (1, 2, 1_200_000)
    first = await site.get(f"/api/rooms/{code}/1/replay")
    assert (first["series"], first["rounds"], first["can_join"]) == (table, 2, True)

    async def both_kept():
        return len(await site.store.results.of_room(code)) == 2

    await eventually(both_kept)
    await redis.delete(keys.room_log(code))
    last = await site.get(f"/api/rooms/{code}/2/replay")
    assert (last["series"], last["can_join"]) == (table, False)
    assert (await site.get(f"/api/rooms/{code}"))["series"] == [table]
