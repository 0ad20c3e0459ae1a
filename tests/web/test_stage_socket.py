"""What goes over the wire to a screen that a whole hall can see."""

import aiohttp
import pytest

from tests.support.bot import start
from tests.support.charts import SMALL


async def stage_of(site, code, shown, like=None):
    stage = await site.connect(code, like=like, query=f"&stage={shown}")
    await stage.until(lambda: stage.room)
    return stage


def assert_boardless(stage):
    assert {message["type"] for message in stage.messages} == {"welcome", "update"}
    assert stage.heard("welcome")[0]["you"] is None
    assert [update for update in stage.heard("update") if update["drawing"] or update["boards"]] == []


@pytest.mark.parametrize("visibility", ["live", "open", "after"])
async def test_standings_hold_no_board_whoever_opens_them_nor_does_any_stage_of_a_racer(site, visibility):
    code = await site.new_room(visibility=visibility)
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")
    host = await site.join(code, "Host", racing=False)
    stages = [await stage_of(site, code, "standings", like) for like in (None, ana, host)]
    stages.append(await stage_of(site, code, "boards", ana))
    await start(ana, ben)
    await ben.stroke(SMALL.changes[:5])
    await ben.act("drop")
    await ana.stroke(SMALL.changes)
    for stage in stages:
        await stage.until(lambda s=stage: s.room["results"] and s.racers[ben.id]["drops"])
        assert (stage.racers[ben.id]["decided"], stage.room["cells"]) == (5, 16)
    await ben.act("give_up")
    for stage in stages:
        await stage.until(lambda s=stage: s.phase == "finished")
        assert [result["name"] for result in stage.room["results"]] == ["Ana", "Ben"]
        assert_boardless(stage)


@pytest.mark.parametrize("shown", ["standings", "boards"])
async def test_a_racers_stage_is_not_the_racer(site, shown):
    code = await site.new_room()
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")
    stage = await stage_of(site, code, shown, ben)
    await ben.socket.close()
    await ana.until(lambda: not ana.people[ben.id]["online"])
    assert (await stage.refusal("chat", text="Hello"))["code"] == "no-identity"
    await start(ana)
    await ana.stroke(SMALL.changes[:3])
    await stage.until(lambda: stage.racers.get(ana.id, {}).get("decided"))
    assert (stage.racers[ben.id]["online"], stage.racers[ben.id]["has_chart"]) == (False, False)
    assert not stage.drawing


async def test_a_stage_with_boards_records_that_its_opener_saw_the_answer(site):
    deliveries = []

    async def note(delivery):
        deliveries.append((delivery.player, delivery.reveals_answer))

    site.registry.context.hooks.chart_delivered.add(note)
    code, ana, ben = await site.race("Ana", "Ben", visibility="live")
    plain, stage = [await stage_of(site, code, shown) for shown in ("standings", "boards")]
    await ana.stroke(SMALL.changes[:3])
    await stage.until(lambda: stage.boards and any(stage.boards[ana.id]["marks"]))
    assert sorted(deliveries) == sorted([(ana.id, False), (ben.id, False), (stage.id, True)])
    assert_boardless(plain)


async def test_standings_of_a_delayed_room_are_as_late_as_its_spectators(site, clock):
    code, ana, ben = await site.race("Ana", "Ben", visibility="delayed", delay_s=30)
    stages = [await stage_of(site, code, "standings"), await stage_of(site, code, "boards", ana)]
    fan = await site.join(code, "Fan", racing=False)
    await ben.stroke(SMALL.changes[:5])
    clock.shift_ms += 10_000
    await ana.stroke(SMALL.changes)
    await ben.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    await fan.send("chat", text="The corner is Dark")
    await fan.until(lambda: fan.chat)
    clock.shift_ms += 21_000
    for stage in stages:
        await stage.until(lambda s=stage: s.racers[ben.id]["decided"] == 5)
        assert (stage.phase, stage.room["delay_ms"], stage.chat) == ("racing", 30_000, [])
        assert stage.racers[ana.id]["status"] == "solving"
    clock.shift_ms += 10_000
    for stage in stages:
        await stage.until(lambda s=stage: s.phase == "finished")
        assert_boardless(stage)


async def test_a_misspelt_stage_is_refused_and_never_gets_the_ordinary_view(site):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await site.connect(await site.new_room(), query="&stage=standing")
    assert refused.value.status == 400
