"""What a race has told so far is in its log, so any process can take it over."""

from stonefall.features.charts.service import Charts
from stonefall.puzzle.marks import DARK, WHITE
from stonefall.race.picks import order_of
from tests.support.charts import generated
from tests.support.solvers import answer_of


def feed_of(bot):
    return [line for update in bot.heard("update") for line in update["feed"]]


async def test_the_feed_a_reaction_and_the_last_stretch_outlast_their_process(serve, clock):
    first, second, chart = await serve(), await serve(), generated("kurotto")
    await first.service(Charts).stock.store.add(order_of(chart), chart)
    fresh = {"source": "fresh", "genre": chart.genre, "size": chart.size, "difficulty": chart.difficulty}
    code, ana, ben = await first.race("Ana", "Ben", chart=fresh, last_stretch=True)
    fan = await second.visit(code)
    cell = next(slot for slot, mark in answer_of(chart) if mark == DARK)
    await ben.stroke(list((dict(answer_of(chart)) | {cell: WHITE}).items()))
    await fan.until(lambda: feed_of(fan))
    await ana.stroke(list(answer_of(chart)))
    await ana.send("react", round=1, sign="luck")
    reaction = await fan.until(lambda: fan.racers[ana.id].get("reaction"))
    assert [(line["player"], line["kind"]) for line in feed_of(fan)] == [
        (ben.id, "failed"),
        (ana.id, "solved"),
    ]

    await first.engine.stop()
    back = await (await serve()).visit(code, like=ben)
    assert feed_of(back) == feed_of(fan)
    assert (back.racers[ben.id]["fails"], back.racers[ana.id]["reaction"]) == (1, reaction)
    assert back.room["deadline"] == fan.room["deadline"] == fan.room["stretch_from"] + 120_000
    await fan.until(lambda: fan.racers[ben.id]["online"])
    clock.shift_ms += 120_000
    for bot in (fan, back):
        await bot.until(lambda bot=bot: bot.phase == "finished")
        assert [result["status"] for result in bot.room["results"]] == ["solved", "timed-out"]
