"""Nobody learns a chart or its answer before they race it."""

import asyncio
import json

from tests.support.charts import SMALL, built_in
from tests.support.tournament import OWN, QUICK, Event


async def test_nobody_in_a_heat_can_pass_its_chart_or_answer_on_while_any_heat_runs(serve):
    site = await serve(max_racers=2, **QUICK)
    event = await Event.create(site, OWN)
    finisher, slow, quitter = guests = await event.enter("Finisher", "Slow", "Quitter")
    await event.next()
    finishing, solving, quitting = await asyncio.gather(*map(event.seat, guests))

    async def statuses(guest, bot):
        calls = [("GET", "replay"), ("GET", "analysis"), ("GET", "chart"), ("POST", "link")]
        path = f"/api/rooms/{bot.room['code']}/1"
        return {(await site.call(verb, f"{path}/{part}", guest["token"]))[0] for verb, part in calls}

    await finishing.stroke(SMALL.changes)
    await quitting.act("give_up")
    for bot in (finishing, quitting):
        await bot.until(lambda bot=bot: bot.phase == "finished")
    assert (len(finishing.boards), quitting.boards) == (2, {})
    for guest in (finisher, slow, quitter, event.host):
        assert await statuses(guest, finishing) == {409}

    await solving.stroke(SMALL.changes)
    await event.ended()
    assert await statuses(quitter, finishing) == {200}


async def test_a_finisher_gets_no_link_to_the_chart_while_their_own_heat_runs(site):
    event = await Event.create(site, OWN)
    ann, _ = guests = await event.enter("Ann", "Bob")
    await event.next()
    finishing, _ = await asyncio.gather(*map(event.seat, guests))
    await finishing.stroke(SMALL.changes)
    for verb, part in (("GET", "chart"), ("POST", "link")):
        assert (await site.call(verb, f"/api/rooms/{finishing.room['code']}/1/{part}", ann["token"]))[
            0
        ] == 409


async def test_whoever_supplied_or_looked_at_a_chart_does_not_race_it(site, clock):
    event = await Event.create(site, OWN, OWN)
    co_host, (ann,) = await event.co_host(), await event.enter("Ann")
    await event.do("enter", name="Organiser")
    await event.do("enter", co_host, name="Co-host")
    assert (await event.do("preview", co_host, round=2))["drawing"]["cells"]
    await event.race(clock, co_host, ann)
    await event.race(clock, ann)
    rows = {
        row["name"]: [cell["status"] for cell in row["cells"]] for row in (await event.page())["standings"]
    }
    assert rows == {"Ann": ["solved"] * 2, "Co-host": ["solved", "supplier"], "Organiser": ["supplier"] * 2}


async def test_no_route_gives_an_unplayed_chart_or_a_way_to_look_it_up(site):
    key, chart = built_in("stostone", 3)
    own = {"source": "text", "text": SMALL.link, "title": "Secret title"}
    event = await Event.create(
        site, {"chart": {"source": "collection", "id": key}}, {"chart": own}, public=True
    )
    (ann,), co_host = await event.enter("Ann"), await event.co_host()
    paths = [
        "/api/tournaments?yours",
        *(event.path + end for end in ("", "/status?everyone", "/results.csv", "/results.txt")),
    ]
    told = [await site.get(path, ann["token"]) for path in paths] + [await event.programme(co_host)]
    for secret in (key, chart.title, "Secret title", "walls", "clues", "drawing", SMALL.link):
        assert secret not in json.dumps(told)
    assert (await event.programme())["rounds"][0]["collection_id"] == key
