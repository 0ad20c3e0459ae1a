from stonefall.store import keys
from tests.support.days import finish


async def test_results_outlast_the_replay(site, redis):
    code, ana = await site.race("Ana")
    assert (await site.call("GET", f"/api/rooms/{code}/1/replay", ana.token))[0] == 409
    await finish(site, ana)
    assert (await site.get(f"/api/rooms/{code}/1/replay"))["replay"]["runs"][0]["moves"][0]["correct"] == 16
    await redis.delete(keys.room_log(code))
    kept = await site.get(f"/api/rooms/{code}/1/replay")
    assert (kept["replay"], kept["results"][0]["name"]) == (None, "Ana")
