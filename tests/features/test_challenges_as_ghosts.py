from tests.support.charts import SMALL
from tests.support.days import begin, finish, pin, play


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


async def test_a_teams_solve_makes_no_ghost(site):
    code, ana = await site.race("Ana", teams="shared")
    await finish(site, ana)
    status, refusal = await site.call("POST", f"/api/rooms/{code}/1/ghost", ana.token)
    assert (status, "a board of your own" in str(refusal)) == (404, True)


async def daily_ghost(site, clock):
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    sender = await play(site, clock, "Sender", 30)
    code = (await site.get("/api/daily", sender["token"]))["attempt"]
    made = [(await site.post(f"/api/rooms/{code}/1/ghost", sender["token"]))["id"] for _ in range(2)]
    assert made[0] == made[1]
    return sender, made[0]


async def race_ghost(site, guest, ghost):
    """Gives what the ghost's page promised, and the player in their room."""
    info = await site.get(f"/api/ghosts/{ghost}", guest["token"])
    made = await site.post("/api/solo", guest["token"], chart={"source": "ghost", "id": ghost})
    bot = await site.visit(made["code"], like=guest)
    await bot.until(lambda: bot.seat and bot.room["solo"]["ghost"])
    assert bot.room["solo"] == info["attempt"] | {"ghost": ghost}
    return (info["attempt"]["why_practice"], info["resumes"]), bot


async def test_a_ghost_joins_any_attempt_as_promised_and_its_sender_learns_how_each_went(site, clock):
    sender, ghost = await daily_ghost(site, clock)
    begun, late = [await site.post("/api/guests") for _ in range(2)]
    attempt = await begin(site, begun, "Begun")
    solver = await play(site, clock, "Solver")
    for guest, promise, seconds in [
        (begun, (None, True), 40),
        (solver, ("seen", False), 5),
        (late, ("past", False), 20),
    ]:
        if guest is late:
            clock.set("2040-03-06T12:00")
        promised, bot = await race_ghost(site, guest, ghost)
        assert promised == promise
        clock.shift_ms += seconds * 1000
        await finish(site, bot)
    assert attempt.room["solo"]["ghost"] == ghost

    async def challengers():
        (sent,) = (await site.get("/api/ghosts", sender["token"]))["ghosts"]
        return [(one["name"], one["why_practice"]) for one in sent["challengers"]]

    assert await challengers() == [("Solver", "seen"), ("Anonymous", "past"), ("Begun", None)]
    assert (await site.get(f"/api/ghosts/{ghost}", late["token"]))["sent"] is None
    await site.post("/api/me/delete", solver["token"])
    assert await challengers() == [("Anonymous", "past"), ("Begun", None)]


async def test_a_ghost_from_a_race_on_a_chart_of_the_collection_is_the_attempt_at_it(site):
    code, ana = await site.race("Ana", chart={"source": "collection", "id": "pebble"})
    await finish(site, ana)
    ghost = await site.post(f"/api/rooms/{code}/1/ghost", ana.token)
    _, friend = await race_ghost(site, await site.post("/api/guests"), ghost["id"])
    await finish(site, friend)
    assert list((await site.get("/api/me", friend.token))["records"]) == ["collection:pebble"]
