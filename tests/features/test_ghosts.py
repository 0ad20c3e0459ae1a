from tests.support.charts import SMALL
from tests.support.days import finish


async def test_a_ghost_needs_a_solve_of_ones_own_and_goes_with_its_player(site):
    code, ana, ben = await site.race("Ana", "Ben")
    await ben.act("give_up")
    await ana.stroke(SMALL.changes[:3])
    await finish(site, ana)
    assert (await site.call("POST", f"/api/rooms/{code}/1/ghost", ben.token))[0] == 404
    path = f"/api/ghosts/{(await site.post(f'/api/rooms/{code}/1/ghost', ana.token))['id']}"
    ghost = await site.get(path)
    assert (ghost["name"], [step["decided"] for step in ghost["trail"][:2]]) == ("Ana", [3, 16])
    await site.post("/api/me/delete", ana.token)
    assert (await site.call("GET", path))[0] == 404
