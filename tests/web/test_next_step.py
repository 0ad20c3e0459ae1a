"""The next step on a watched board goes only to those who already see its wrong marks."""

import pytest

from stonefall.puzzle.marks import DARK, WHITE
from tests.support.bot import start
from tests.support.charts import SMALL
from tests.support.tournament import OWN, QUICK, Event


async def stage_of(site, code, shown="boards", like=None):
    stage = await site.connect(code, like=like, query=f"&stage={shown}")
    await stage.until(lambda: stage.racers)
    return stage


async def step_of(viewer, racer):
    return await viewer.answer(viewer.send("next_step", round=1, racer=racer.id), "next_step")


async def why_not(viewer, racer, round_number=1):
    refusal = await viewer.refusal("next_step", round=round_number, racer=racer.id)
    assert refusal["request"] == "next_step"
    return refusal["message"]


def marked(viewer, racer):
    return sum(map(bool, viewer.boards.get(racer.id, {}).get("marks", ())))


async def test_a_stage_gets_a_right_step_from_the_racers_own_marks(site):
    code, ana, ben = await site.race("Ana", "Ben", visibility="live")
    stage = await stage_of(site, code)
    await ana.stroke(SMALL.changes[:5])
    await ben.stroke([(0, DARK + WHITE - SMALL.answer[0])])
    await stage.until(lambda: marked(stage, ana) and marked(stage, ben))
    told = await step_of(stage, ana)
    assert (told["racer"], told["marks"]) == (ana.id, stage.boards[ana.id]["marks"])
    assert told["step"]["changes"]
    assert all(slot >= 5 and SMALL.answer[slot] == value for slot, value in told["step"]["changes"])
    assert (await step_of(stage, ben))["step"]["name"] == "A wrong mark"
    assert "round is over" in await why_not(stage, ana, 2)
    await ana.stroke(SMALL.changes)
    await stage.until(lambda: stage.room["results"])
    assert "solved" in await why_not(stage, ana)


@pytest.mark.parametrize("visibility", ["chosen", "live", "delayed", "open", "after"])
async def test_no_racer_gets_one_nor_their_stage_nor_a_stage_without_boards(site, visibility):
    code, ana, ben = await site.race("Ana", "Ben", visibility=visibility)
    viewers = [ana, await stage_of(site, code, like=ana), await stage_of(site, code, "standings")]
    if visibility not in ("live", "delayed"):
        viewers.append(await stage_of(site, code))
    for viewer in viewers:
        for racer in (ana, ben):
            await why_not(viewer, racer)
        assert viewer.heard("next_step") == []


async def test_in_a_usual_room_it_takes_the_word_of_everyone_who_is_solving(site):
    code = await site.new_room()
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")
    await ana.send("show_board", shown=True)
    await start(ana, ben)
    stage = await stage_of(site, code)
    await stage.until(lambda: ana.id in stage.boards)
    assert "everyone who is still solving" in await why_not(stage, ana)
    await ben.send("show_board", shown=True)
    await stage.until(lambda: ben.id in stage.boards)
    assert (await step_of(stage, ana))["step"]["changes"]


async def test_under_a_delay_it_is_of_the_delayed_board(site, clock):
    code, ana, _ = await site.race("Ana", "Ben", visibility="delayed", delay_s=30)
    stage = await stage_of(site, code)
    await ana.stroke(SMALL.changes[:3])
    clock.shift_ms += 20_000
    await ana.stroke(SMALL.changes)
    clock.shift_ms += 11_000
    await stage.until(lambda: marked(stage, ana))
    assert sum(map(bool, (await step_of(stage, ana))["marks"])) == 3


async def test_a_heat_under_embargo_has_none_though_it_shows_wrong_marks(serve):
    site = await serve(**QUICK, max_racers=2)
    event = await Event.create(site, OWN, OWN, boards="live")
    guests = await event.enter("Ana", "Ben", "Cy", "Di")
    await event.next()
    ana = await event.seat(guests[0])
    stage = await stage_of(site, ana.room["code"])
    await stage.until(lambda: "wrong" in stage.boards.get(ana.id, {}))
    assert "every heat" in await why_not(stage, ana)
    assert stage.heard("next_step") == []
