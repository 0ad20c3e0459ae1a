"""The last stretch and reactions on a server, finishing a board afterwards, and the change of rating."""

import asyncio

from stonefall.features.charts.service import Charts
from stonefall.race.picks import order_of
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.generating import generate
from tests.support import days, links
from tests.support.bot import start
from tests.support.charts import SMALL, built_in
from tests.support.holds import RATED, decide, paste, review, solve_by_hand
from tests.support.tournament import OWN, QUICK, Event
from tests.support.waiting import eventually


async def test_a_room_made_through_the_api_keeps_its_whole_limit(site):
    _, ana, ben = await site.race("Ana", "Ben")
    await ana.stroke(SMALL.changes)
    await ben.until(lambda: ben.room["results"])
    assert (ben.room["stretch_from"], ben.room["deadline"] - ben.room["starts_at"]) == (None, 600_000)


async def test_the_end_of_a_last_stretch_is_due_for_any_process(site, clock):
    code, ana, ben = await site.race("Ana", "Ben", last_stretch=True)
    await ana.stroke(SMALL.changes)
    await ben.until(lambda: ben.room["stretch_from"])
    deadline, overdue = ben.room["deadline"], site.store.results.overdue
    assert deadline - ben.room["stretch_from"] == 120_000
    assert (await overdue(deadline - 1), await overdue(deadline)) == ([], [(code, 1)])
    clock.shift_ms += 120_000
    await ben.until(lambda: ben.phase == "finished")
    assert [(r["status"], r["reason"]) for r in ben.room["results"]] == [
        ("solved", None),
        ("timed-out", None),
    ]


async def test_a_reaction_is_one_of_the_fixed_signs_and_has_nothing_else(site):
    _, ana, ben = await site.race("Ana", "Ben")
    await ana.stroke(SMALL.changes)
    for fields in ({"sign": "cell 3 is dark"}, {"sign": "luck", "cell": 3}):
        assert (await ana.refusal("react", round=1, **fields))["code"] == "bad-message"
    await ana.send("react", round=1, sign="luck")
    reaction = await ben.until(lambda: ben.racers[ana.id].get("reaction"))
    assert (reaction["sign"], set(reaction), ben.boards) == ("luck", {"sign", "at", "left"}, {})


async def finish(site, bot):
    return await site.call("POST", f"/api/rooms/{bot.room['code']}/1/finish", bot.token, json={})


async def test_an_unfinished_board_goes_on_as_one_practice_game(site):
    code, ana, ben = await site.race("Ana", "Ben")
    await ben.stroke(SMALL.changes[:5])
    await ben.stroke(SMALL.changes[5:7])
    await ben.stroke(action="undo")
    await ben.act("give_up")
    assert (await finish(site, ben))[1]["code"] == "wrong-phase"
    await ana.stroke(SMALL.changes)
    await ben.until(lambda: ben.phase == "finished")
    results = ben.room["results"]

    (_, made), (_, twice) = await asyncio.gather(finish(site, ben), finish(site, ben))
    assert made["code"] == twice["code"]
    game = await site.visit(made["code"], ben)
    await game.seated()
    assert game.seat["board"]["marks"] == [*SMALL.answer[:5], *[0] * 11]
    assert (game.room["solo"]["practice"], game.room["deadline"]) == (True, None)
    await game.stroke(SMALL.changes)
    await game.until(lambda: game.phase == "finished")
    assert (await finish(site, ben))[1]["code"] == made["code"]

    async def games():
        history = (await site.get("/api/me", ben.token))["history"]
        return len(history) == 2 and history

    assert [game["played"]["time_ms"] for game in await eventually(games)] == [None, None]
    assert (await site.get(f"/api/rooms/{code}"))["results"] == results
    assert (await finish(site, ana))[1]["message"] == "That board is solved already."
    assert (await finish(site, await site.visit(code)))[1]["code"] == "not-found"


async def test_a_board_waits_while_its_chart_is_at_stake_in_another_race(site):
    chart = generate("stostone", "4x4", "easy", 1)
    _, ana = await site.race("Ana", chart=write_link(chart))
    await ana.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    await site.service(Charts).stock.store.add(order_of(chart), chart)
    _, ben = await site.race("Ben", chart={"source": "fresh", "size": "4x4"})
    assert (await finish(site, ana))[1]["code"] == "wrong-phase"
    await ben.act("give_up")
    await ben.until(lambda: ben.phase == "finished")
    assert (await finish(site, ana))[0] == 200


async def test_a_board_waits_for_the_other_heats(serve):
    site = await serve(**QUICK, max_racers=2)
    event = await Event.create(site, OWN, OWN)
    guests = await event.enter("Ana", "Ben", "Cy", "Di")
    await event.next()
    ana, *others = [await event.seat(guest) for guest in guests]
    (rival,) = (bot for bot in others if bot.room["code"] == ana.room["code"])
    for bot in (ana, rival):
        await bot.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    assert "every heat" in (await finish(site, ana))[1]["message"]


async def test_finishing_a_daily_gives_no_time_no_streak_and_no_ghost(site):
    await days.pin(site, (await site.get("/api/daily"))["date"])
    ana = await days.begin(site, await site.post("/api/guests"), "Ana")
    await ana.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    before = await site.get("/api/daily", ana.token)
    game = await site.visit((await finish(site, ana))[1]["code"], ana)
    await game.seated()
    await days.finish(site, game)
    after = await site.get("/api/daily", ana.token)
    assert (after["streak"], after["attempt"]) == (before["streak"], before["attempt"])
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 0
    assert (await site.get("/api/me", ana.token))["records"] == {}
    assert (await site.call("POST", f"/api/rooms/{game.room['code']}/1/ghost", ana.token, json={}))[0] == 404


async def test_a_hint_on_a_finished_board_ends_the_timing_of_an_attempt_at_its_chart(site):
    """Ana leaves the race before it shows her any board."""
    guest, chart = await site.post("/api/guests"), {"source": "collection", "id": built_in("stostone")[0]}
    attempt = await links.begin(site, guest, chart)
    code = await site.new_room(chart=chart)
    ana, ben = await site.join(code, "Ana", like=guest), await site.join(code, "Ben")
    await start(ana, ben)
    await ana.act("give_up")
    await ana.socket.close()
    await ben.until(lambda: not ben.racers[ana.id]["online"])
    await ben.act("give_up")
    await ben.until(lambda: ben.phase == "finished")
    game = await site.visit((await finish(site, ana))[1]["code"], ana)
    await game.seated()
    assert not (await site.registry.state_of(attempt.room["code"])).solo.practice
    await game.answer(game.act("hint"), "hint")
    assert (await site.registry.state_of(attempt.room["code"])).solo.why_practice == "shown"


async def test_the_change_of_rating_tells_a_delayed_spectator_nothing_of_the_end(site, clock):
    code, ana = await site.race("Ana", visibility="delayed", delay_s=60)
    fan = await site.visit(code)
    await ana.stroke(SMALL.changes)

    async def is_settled_for(bot):
        return not (await site.get(f"/api/rooms/{code}/1/rating", bot.token))["is_pending"]

    await eventually(lambda: is_settled_for(ana))
    assert not await is_settled_for(fan)
    clock.shift_ms += 60_000
    assert await is_settled_for(fan)


async def test_the_change_of_rating_follows_the_review(serve, clock):
    site = await serve(hold_fast_solves=True)
    code = await site.new_room(**RATED)
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")

    async def changes():
        return [await site.get(f"/api/rooms/{code}/1/rating", bot.token) for bot in (ana, ben)]

    await start(ana, ben)
    await paste(site, ana)
    assert await changes() == [{"is_pending": True, "change": None, "rating": 1500}] * 2
    await solve_by_hand(site, clock, ben)
    assert (await review(site, ana), await review(site, ben)) == ("held", "counted")
    assert await changes() == [{"is_pending": False, "change": None, "rating": 1500}] * 2
    await decide(site, ana, "accepted")
    won, lost = await changes()
    assert lost["change"] < 0 < won["change"] == won["rating"] - 1500
