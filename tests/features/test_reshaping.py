"""Changing a chart's size and outline through the server, and racing the result."""

import json

import pytest

from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart
from stonefall.setter.formats.chart_file import write_chart_line
from stonefall.setter.solving import solve
from tests.support.charts import built_in

HEXAGONS = {"genre": "kurokuron", "size": "small"}
FIRST_CELL = list(GENRES["kurokuron"].tiling("small").centres[0])


def body_of(genre, size, walls=(), clues=(), **change):
    return {
        "text": json.dumps({"format": 1, "genre": genre, "size": size, "walls": walls, "clues": clues})
    } | change


async def reshaped(site, **asked):
    return await site.post("/api/editor/reshape", **body_of(**asked))


def count_units(board):
    return len(board["outline"]["removable"] + board["outline"]["needed"])


@pytest.mark.parametrize("genre", ["karst", "sum-star", "kropki-switch"])
async def test_a_unit_that_is_offered_is_added_and_removed_again(site, genre):
    before = await site.post("/api/editor/board", genre=genre, size="small")
    unit = before["outline"]["addable"][0]
    size = (await reshaped(site, genre=genre, size="small", add=[unit["centre"]]))["size"]
    after = await site.post("/api/editor/board", genre=genre, size=size)
    assert (count_units(after), unit in after["outline"]["removable"]) == (count_units(before) + 1, True)
    back = await reshaped(site, genre=genre, size=size, remove=[unit["centre"]])
    assert back["size"] == "small"


@pytest.mark.parametrize(("symmetry", "left"), [("half-turn", 35), ("sixth-turn", 31)])
async def test_a_symmetry_is_kept(site, symmetry, left):
    cut = await reshaped(site, **HEXAGONS, remove=[FIRST_CELL], symmetry=symmetry)
    board = await site.post("/api/editor/board", genre="kurokuron", size=cut["size"])
    assert (count_units(board), symmetry in {each["id"] for each in board["symmetries"]}) == (left, True)


async def test_a_whole_chart_takes_a_long_drag(site):
    _, chart = built_in("kurokuron")
    boards = GENRES[chart.genre].boards
    ring = [boards.lattice.centre(unit) for unit in boards.outline("medium") - boards.outline(chart.size)]
    after = await site.post("/api/editor/reshape", text=write_chart_line(chart), add=ring)
    assert (after["size"], len(after["clues"])) == ("medium", len(chart.clues))
    assert len(after["walls"]) > len(chart.walls)


async def test_a_draft_that_breaks_the_rules_still_changes_size(site):
    clues = [{"kind": "number", "at": at, "values": [99]} for at in (0, 5, 15)]
    draft = {"genre": "stostone", "size": "4x4", "walls": [[4, 5]], "clues": clues}
    after = await reshaped(site, **draft, to="6x2")
    assert (after["walls"], [clue["at"] for clue in after["clues"]]) == ([[6, 7]], [0, 7])


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"genre": "stostone", "size": "4x4", "to": "4x5"}, "even height"),
        ({"genre": "stostone", "size": "4x4", "to": "9000x9000"}, "the limit is"),
        ({"genre": "stostone", "size": "4x4", "remove": [[0.5, 0.5]]}, "is a rectangle"),
        ({"genre": "karst", "size": "small", "remove": [[0, 0]]}, "cannot have a hole"),
        (HEXAGONS | {"add": [[10.74, 0]]}, "one piece"),
        (HEXAGONS | {"add": [[0.5, 0]]}, "no cell with its centre"),
        (HEXAGONS | {"add": [[1e300, 0]]}, "add"),
        (HEXAGONS | {"to": "medium", "walls": [[0, 99]]}, "not neighbours"),
        (
            HEXAGONS | {"to": "medium", "clues": [{"kind": "arrow", "at": 0, "values": [1, 99]}]},
            "cannot be there",
        ),
        (HEXAGONS | {"to": ""}, "has the sizes"),
    ],
)
async def test_what_cannot_be_done_is_refused_with_its_cause(site, asked, cause):
    status, answer = await site.call("POST", "/api/editor/reshape", None, json=body_of(**asked))
    assert (status // 100, cause in json.dumps(answer)) == (4, True), answer


async def test_a_race_on_an_outline_is_billed_by_its_count_of_cells(site):
    size = (await reshaped(site, genre="karst", size="tiny", add=[[3.278, 0]]))["size"]
    chart = Chart("karst", size)
    code, ana, ben = await site.race("Ana", "Ben", chart=write_chart_line(chart))
    for racer in (ana, ben):
        await racer.stroke(list(enumerate(solve(chart)[0])))
    replay = await site.get(f"/api/rooms/{code}/1/replay")
    assert [result["status"] for result in replay["results"]] == ["solved"] * 2
    assert (ana.room["chart"]["size"], size in json.dumps([ana.room, replay])) == ("14 cells", False)
