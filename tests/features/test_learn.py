import asyncio
import subprocess
import sys

import pytest

from stonefall.features.learn.first_minute import CHART
from stonefall.genres import GENRES
from stonefall.puzzle.marks import UNDECIDED, with_changes
from stonefall.puzzle.primer import primer_of
from stonefall.puzzle.progress import undecided_cells
from stonefall.setter.collection import collection
from stonefall.setter.solving import solve
from tests.support.charts import marks_of


async def test_every_genre_has_its_lesson(site):
    for genre in GENRES.values():
        lesson = await site.get(f"/api/lesson?genre={genre.id}")
        assert (lesson["name"], lesson["example"]["blamed"]) == (genre.name, [])
        chart = primer_of(genre).lesson
        drawing = genre.draw(chart)
        marks = with_changes(
            drawing.given, [change for step in lesson["steps"] for change in step["changes"]]
        )
        assert (list(undecided_cells(drawing, marks)), genre.check(chart, marks)) == ([], ())


async def test_whatever_a_chart_teaches_has_a_sentence_and_a_picture(site):
    for genre in GENRES.values():
        listed = (await site.get(f"/api/techniques?genre={genre.id}"))["techniques"]
        pictured = {t["name"] for t in listed if t["lesson"] and t["position"]}
        assert {chart.teaches for chart in collection().values() if chart.genre == genre.id} - {
            None
        } <= pictured
        assert all(t["position"]["step"]["name"] == t["name"] for t in listed if t["position"])


async def test_lessons_are_made_once_and_outside_the_server(site, monkeypatch):
    monkeypatch.setattr("stonefall.setter.lessons.primer_of", lambda _: pytest.fail("Made on the event loop"))
    paths = ["/api/lesson", "/api/techniques", "/showcase.json"]
    first = await asyncio.gather(*map(site.get, paths))
    monkeypatch.setattr("stonefall.jobs.workers.Workers.run", lambda *_: pytest.fail("Made again"))
    assert await asyncio.gather(*map(site.get, paths)) == first


async def test_a_lesson_is_compressed_only_for_those_who_ask(site, http):
    bodies = []
    for offered, coding in (("gzip", "gzip"), ("identity", None)):
        async with http.get(f"{site.url}/api/lesson", headers={"Accept-Encoding": offered}) as response:
            assert response.headers.get("Content-Encoding") == coding
            bodies.append(await response.json())
    assert bodies[0] == bodies[1]


@pytest.mark.parametrize("path", ["/api/lesson", "/api/techniques"])
async def test_an_unknown_genre_is_named(site, path):
    status, body = await site.call("GET", f"{path}?genre=chess")
    assert (status, "no genre 'chess'" in body["message"]) == (400, True)


async def test_the_first_minute_leads_to_the_only_answer_of_a_chart_of_its_own(site):
    guide = await site.get("/api/first-minute")
    asked = [change for task in guide["tasks"] for change in task["changes"]]
    assert [with_changes((UNDECIDED,) * 16, asked)] == solve(CHART)
    assert CHART.fingerprint() not in {chart.fingerprint() for chart in collection().values()}


async def test_the_first_minute_drops_any_board_and_blames_only_a_full_one(site):
    partial = await site.post("/api/first-minute/check", marks=marks_of("#??? ???? ???? ????"))
    assert (partial["faults"], partial["landing"]["filled"]) == ([], [12])
    full = await site.post("/api/first-minute/check", marks=marks_of("#... .... .... ...."))
    assert full["faults"]


@pytest.mark.parametrize("marks", [[], [0] * 17, [3] * 16, [-1] * 16, "Dark"])
async def test_the_first_minute_refuses_what_is_not_its_board(site, marks):
    status, body = await site.call("POST", "/api/first-minute/check", json={"marks": marks})
    assert (status, "marks" in body["message"]) == (400, True)


def test_a_worker_that_makes_lessons_loads_no_web_server():
    script = "import sys, stonefall.setter.lessons; print(*sys.modules)"
    assert "aiohttp" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()
