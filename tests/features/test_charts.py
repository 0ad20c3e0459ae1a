"""Fresh charts, and charts that hosts bring."""

import asyncio
from xml.etree import ElementTree

from stonefall.features.charts.service import Charts
from stonefall.features.charts.stock import Stock
from stonefall.features.charts.store import stock_key
from stonefall.genres import GENRES
from stonefall.race.state.pick import Order
from stonefall.setter.collection import collection
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.reading import read_chart
from stonefall.setter.solving import solve
from stonefall.store.codec import CHART, unpack_value
from tests.support.bot import start
from tests.support.charts import SMALL, chart_of, marks_of, too_hard
from tests.support.waiting import eventually


async def test_a_race_takes_its_chart_from_the_stock_which_is_refilled(serve, redis):
    site = await serve(stock_size=1)
    shelf = stock_key(Order("stostone", "6x6", "medium"))
    stocked = await eventually(lambda: redis.lindex(shelf, 0))
    _, ana = await site.race("Ana", chart={"source": "fresh", "difficulty": "medium"})
    await ana.stroke(list(enumerate(solve(unpack_value(CHART, stocked))[0])))
    await ana.until(lambda: ana.phase == "finished")
    assert await eventually(lambda: redis.lindex(shelf, 0)) != stocked


async def test_each_round_has_a_fresh_chart_of_the_hosts_size_and_grade(site):
    code, ana = await site.race("Ana", chart={"source": "fresh", "size": "6x4", "difficulty": "hard"})
    assert (await site.call("GET", f"/api/rooms/{code}/1/chart", ana.token))[0] == 409
    await ana.act("give_up")
    await ana.act("rematch")
    await ana.until(lambda: ana.phase == "lobby")
    await start(ana)
    await ana.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    first, second = [read_chart((await site.get(f"/api/rooms/{code}/{n}/chart"))["link"]) for n in (1, 2)]
    assert first != second
    assert [(c.size, GENRES[c.genre].grade(c)) for c in (first, second)] == [("6x4", "hard")] * 2


async def test_a_chart_with_no_solution_is_refused(site):
    status, body = await site.call(
        "POST", "/api/rooms", json={"chart": write_link(chart_of("aa aa", {"a": 1}))}
    )
    assert (status, body["message"]) == (400, "This chart has no solution.")


async def test_with_several_solutions_there_is_a_warning_and_any_of_them_wins(site):
    code, ana, ben = await site.race("Ana", "Ben", chart=write_link(chart_of("aa aa")))
    assert ana.room["chart"]["caveat"] == "several-solutions"
    await ana.stroke(list(enumerate(marks_of("## .."))))
    assert (await site.call("GET", f"/api/rooms/{code}/1/chart", ben.token))[0] == 409
    assert (await site.get(f"/api/rooms/{code}/1/chart", ana.token))["size"] == "2x2"
    await ben.stroke(list(enumerate(marks_of(".. ##"))))
    await ben.until(lambda: [result["status"] for result in ben.room["results"]] == ["solved"] * 2)


async def test_a_chart_too_hard_to_verify_stalls_no_one(serve):
    site = await serve(verify_ms=5000)
    _, racer = await site.race("Racer")
    making = asyncio.create_task(site.post("/api/rooms", chart=too_hard()))
    for change in SMALL.changes:
        await racer.stroke([change])
    assert not making.done()
    assert (await making)["caveat"] == "unverified"


async def test_a_kind_of_chart_that_cannot_be_made_holds_up_no_other(site):
    possible = Order("stostone", "4x4", "easy")
    stock = Stock(site.service(Charts).stock.store, 2)
    stock._orders = [Order("stostone", "4x4", "impossible"), possible]
    await stock._refill()
    assert await stock.store.count(possible) == 2


async def test_every_genre_and_built_in_chart_has_a_mosaic_of_its_own(site):
    names = [*GENRES, *collection()]
    pictures = {await site.get(f"/mosaics/{name}.svg") for name in names}
    assert len(pictures) == len(names)
    paths = ElementTree.fromstring(await site.get("/mosaics/pebble.svg"))
    assert [path.tag.rpartition("}")[2] for path in paths] == ["path"] * 3
    assert sum(path.get("d").count("z") for path in paths) == 16
    assert (await site.call("GET", "/mosaics/nothing.svg"))[0] == 404
