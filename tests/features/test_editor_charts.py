"""The editor's routes for boards, and for opening and exporting a chart."""

import json

import pytest

from stonefall.setter.formats.chart_file import write_chart_file
from tests.support.charts import SMALL, built_in


async def test_a_chart_opens_as_a_file_that_exports_as_it_was(site):
    _, chart = built_in("kurokuron")
    file = write_chart_file(chart)
    opened = await site.post("/api/editor/open", text=file)
    assert opened.pop("warning") is None
    assert (await site.post("/api/editor/export", text=json.dumps({"format": 1} | opened), form="file")) == {
        "text": file
    }
    assert await site.post("/api/editor/export", text=write_chart_file(SMALL.chart), form="link") == {
        "text": SMALL.link
    }
    board = await site.post("/api/editor/board", genre=chart.genre, size=chart.size)
    assert (board["has_walls"], board["has_link"], board["drawing"]["glyphs"]) == (True, False, [])


@pytest.mark.parametrize(
    ("route", "body", "said"),
    [
        ("board", {"genre": "chess", "size": "small"}, "chess"),
        ("board", {"genre": "stostone", "size": "5x5"}, "even height"),
        ("board", {"genre": "stostone", "size": "900000x900000"}, "the limit is"),
        ("open", {"text": " "}, "empty"),
        ("export", {"text": '{"format": 1, "genre": "karst", "size": "small"}', "form": "link"}, "no link"),
    ],
)
async def test_a_refusal_names_its_cause(site, route, body, said):
    status, refusal = await site.call("POST", f"/api/editor/{route}", json=body)
    assert (status, refusal["code"]) == (400, "bad-chart")
    assert said in refusal["message"]
