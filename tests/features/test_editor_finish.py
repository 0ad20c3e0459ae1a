"""Finish it for me, through HTTP."""

import asyncio
import json
from dataclasses import asdict

import pytest

from stonefall.features.editor.finish_service import Finisher
from stonefall.genres.stostone.board import layout_of
from stonefall.puzzle.chart import Chart
from stonefall.setter.collection import collection
from stonefall.setter.formats.chart_file import write_chart_line
from tests.support.charts import SMALL
from tests.support.waiting import eventually

FINISH = "/api/editor/finish"


def numbers(*pairs):
    """As a file. No link could hold two numbers in a room."""
    clues = [{"kind": "number", "at": at, "values": [n]} for at, n in pairs]
    return json.dumps({"format": 1, "genre": "stostone", "size": "4x4", "clues": clues})


async def test_numbers_with_no_walls_yet_are_finished_as_the_check_confirms(site):
    text = numbers((0, 2), (10, 3))
    found = await site.post(FINISH, text=text, grade="easy", seed=3)
    assert (found["grade"], found["pruned"], found["cut_short"]) == ("easy", True, False)
    file = json.loads(text)
    file |= {"clues": file["clues"] + found["clues"], "walls": found["walls"]}
    feedback = await site.post("/api/editor/check", text=json.dumps(file), brief=True)
    assert (feedback["answers"], feedback["grade"]) == (1, "easy")


async def test_a_link_that_is_finished_needs_nothing(site):
    found = await site.post(FINISH, text=SMALL.link, grade="hard")
    assert (found["grade"], found["clues"], found["walls"]) == ("easy", [], [])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": "", "grade": "easy"}, "empty"),
        ({"text": numbers((0, 2), (10, 17)), "grade": "easy"}, "17"),
        ({"text": numbers((0, 2), (0, 3)), "grade": "easy"}, "two clues in one place"),
        ({"text": numbers((0, 2), (99, 3)), "grade": "easy"}, "99"),
        ({"text": SMALL.link, "grade": "brutal"}, "grade"),
        ({"text": SMALL.link, "grade": "easy", "seed": -1}, "seed"),
    ],
)
async def test_bad_input_is_refused_with_its_cause(site, body, cause):
    status, refusal = await site.call("POST", FINISH, json=body)
    assert (status, cause in refusal["message"]) == (400, True)


async def test_a_chart_at_stake_is_finished_only_as_a_hint(site):
    token = (await site.post("/api/guests"))["token"]
    chart_id, chart = next(iter(collection().items()))
    await site.post("/api/solo", token, chart={"source": "collection", "id": chart_id})
    body = {"text": write_chart_line(chart), "grade": "hard"}
    status, refusal = await site.call("POST", FINISH, token, json=body | {"as_hint": False})
    assert (status, refusal["code"]) == (409, "at-stake")
    assert (await site.post(FINISH, token, **body))["made_practice"] == "collection"


async def test_a_gap_that_puts_two_numbers_in_a_room_hides_no_chart_from_custody(site):
    token = (await site.post("/api/guests"))["token"]
    chart_id, chart = next(pair for pair in collection().items() if pair[1].size == "6x6")
    await site.post("/api/solo", token, chart={"source": "collection", "id": chart_id})
    room_of, numbered = layout_of(chart).region_of, {layout_of(chart).region_of[c.at] for c in chart.clues}
    gap = next((a, b) for a, b in chart.walls if {room_of[a], room_of[b]} <= numbered)
    file = {"format": 1, "genre": "stostone", "size": "6x6", "clues": list(map(asdict, chart.clues))}
    text = json.dumps(file | {"walls": [wall for wall in chart.walls if wall != gap]})
    status, refusal = await site.call(
        "POST", FINISH, token, json={"text": text, "grade": "easy", "as_hint": False}
    )
    assert (status, refusal["code"]) == (409, "at-stake")


async def test_a_search_holds_up_no_check_and_ends_when_its_setter_hangs_up(site):
    running = site.service(Finisher)._workers._turns._running
    slow = {"text": write_chart_line(Chart("karst", "large")), "grade": "hard"}
    asking = asyncio.create_task(site.call("POST", FINISH, json=slow))
    await eventually(lambda: running)
    assert (await site.post("/api/editor/check", text=SMALL.link, brief=True))["answers"] == 1
    assert not asking.done()
    asking.cancel()
    await eventually(lambda: not running)
