"""The check of a chart through HTTP, and how a newer one cancels it."""

import asyncio

import pytest

from stonefall.features.editor.service import Editor
from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart, Clue
from stonefall.setter.feedback.checking import feedback_on
from stonefall.setter.formats.chart_file import write_chart_line
from tests.support.charts import SMALL, too_hard
from tests.support.waiting import eventually

CHECK = "/api/editor/check"


def check(site, text, token=None, **more):
    return asyncio.create_task(site.call("POST", CHECK, token, json={"text": text, **more}))


async def searching(site, count=1):
    """Until so many checks are past reading their charts."""
    editor = site.service(Editor)
    await eventually(lambda: sum(bool(r._limit) for r in editor._drafts._newest.values()) == count)


async def test_a_plain_call_gets_all_of_the_feedback(site):
    assert await site.post(CHECK, text=SMALL.link) == feedback_on(SMALL.chart).model_dump(mode="json")
    brief = await site.post(CHECK, text=SMALL.link.replace("/4/4", "/v:/4/4"), brief=True)
    assert (brief["answers"], brief["left_out"], brief["path"]) == (1, ["needless", "path"], [])
    assert "variant" in brief["warning"]


async def test_clues_in_conflict_are_given_as_a_chart_file_has_them(site):
    clues = Clue("number", 0, (0,)), Clue("number", 5, (12,)), Clue("circle", 11)
    feedback = await site.post(CHECK, text=write_chart_line(Chart("kurotto", "tiny", (), clues)))
    assert (feedback["answers"], feedback["open"], feedback["grade"]) == (0, [], None)
    assert feedback["conflict"] == [{"kind": "number", "at": 5, "values": [12]}]


async def test_every_genre_can_begin_from_an_empty_board(site):
    for genre in GENRES.values():
        feedback = await site.post(CHECK, text=write_chart_line(Chart(genre.id, genre.default_size)))
        assert (feedback["answers"], feedback["cut_short"], bool(feedback["open"])) == (2, [], True), genre.id


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"text": ""}, "bad-chart", "empty"),
        ({"text": write_chart_line(Chart("kurotto", "tiny")).replace("tiny", "vast")}, "bad-chart", "vast"),
        ({"text": SMALL.link, "draft": "x" * 65}, "bad-message", "draft"),
        ({}, "bad-message", "text"),
    ],
)
async def test_bad_input_is_refused_with_its_cause(site, body, code, cause):
    status, refusal = await site.call("POST", CHECK, json=body)
    assert (status, refusal["code"], cause in refusal["message"]) == (400, code, True)


async def test_a_search_that_the_limit_stops_says_so(serve):
    feedback = await (await serve(verify_ms=50)).post(CHECK, text=too_hard(30))
    assert (feedback["answers"], feedback["open"], feedback["cut_short"]) == (None, None, ["answers", "open"])


async def test_a_newer_check_cancels_only_that_setters_older_one_of_that_draft(serve):
    site = await serve(verify_ms=600_000)
    ana, bo = [(await site.post("/api/guests"))["token"] for _ in range(2)]
    older = check(site, too_hard(30), ana, draft="a")
    await searching(site)
    assert (await check(site, SMALL.link, bo, draft="a"))[0] == 200
    assert not older.done()
    assert (await check(site, SMALL.link, ana, draft="a"))[1]["answers"] == 1
    status, refusal = await older
    assert (status, refusal["code"], "newer check" in refusal["message"]) == (400, "out-of-order", True)
    assert not site.service(Editor)._drafts._newest


async def test_a_setter_who_hangs_up_is_worked_for_no_longer(serve):
    site = await serve(verify_ms=600_000)
    asking = check(site, too_hard(30), draft="a")
    await searching(site)
    asking.cancel()
    await eventually(lambda: not site.service(Editor)._workers._turns._running)


async def test_fast_editing_is_never_refused_and_the_last_check_is_answered(site):
    token = (await site.post("/api/guests"))["token"]
    burst = await asyncio.gather(*(check(site, SMALL.link, token, draft="a", brief=True) for _ in range(60)))
    assert {answer.get("code") for _, answer in burst} == {None, "out-of-order"}
