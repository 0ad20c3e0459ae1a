"""Writing a programme, changing it and copying it."""

import pytest

from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.formats.puzzlink import write_link
from tests.support.charts import SMALL, built_in
from tests.support.tournament import OWN, Event


async def test_a_programme_is_edited_around_the_rounds_that_were_played(site, clock):
    event = await Event.create(site, OWN, OWN | {"time_limit_s": 77}, {})
    await event.race(clock, *await event.enter("Ann"))
    before = await event.programme()
    first, second, third = ({"id": each["id"]} for each in before["rounds"])
    for rounds in ([second, first], [first | {"weight": 5}], [first | OWN]):
        answer = await event.refusal("programme", rounds=rounds)
        assert answer["message"] == "Round 1 can no longer be changed, moved or taken out."
    changes = {
        "rounds": [first | {"title": "Opener"}, third, second | {"weight": 2}],
        "revision": before["revision"],
    }
    after = await event.do("programme", title="Renamed", **changes)
    assert [(r["name"], r["time_limit_s"], r["weight"]) for r in after["rounds"]] == [
        ("Opener", 600, 1),
        ("Round 2", 600, 1),
        ("Round 3", 77, 2),
    ]
    assert "Someone else has changed" in (await event.refusal("programme", **changes))["message"]

    copy = Event(site, (await event.do("copy"))["code"], event.host)
    page = await copy.page()
    assert (page["title"], page["entrants"], {r["state"] for r in page["rounds"]}) == (
        "Renamed",
        [],
        {"ahead"},
    )
    await copy.race(clock, *await copy.enter("Bob"))
    assert await copy.table() == [(1, "Bob", 1)]


async def test_several_pasted_charts_become_several_rounds_and_a_bad_one_is_named(site):
    second, third = built_in("stostone", 8)[1], built_in("kurotto")[1]
    text = f"Tonight:\r\n1. {SMALL.link}\r\n2. {write_link(second)}\r\n{write_chart_file(third)}"
    event = await Event.create(site, {"chart": text, "cut": 4, "weight": 2})
    rounds = [
        (r["chart"]["genre"], r["chart"]["size"], r["weight"], r["cut"])
        for r in (await event.page())["rounds"]
    ]
    assert rounds == [
        ("stostone", "4x4", 2, None),
        ("stostone", second.size, 2, None),
        ("kurotto", third.size, 2, 4),
    ]
    answer = await event.refusal("programme", rounds=[{"chart": f"{SMALL.link}\n{write_link(second)[:-14]}"}])
    assert answer["message"].startswith("Round 2 (chart 2 of the 2 given): The link is cut off")
    assert answer["about"] == {
        "round": 2,
        "chart": 2,
        "charts": 2,
        "reason": answer["message"].split(": ", 1)[1],
    }
    assert len((await event.page())["rounds"]) == 3


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"title": " "}, "title cannot be empty"),
        ({"rounds": []}, "rounds: "),
        ({"rounds": [{"knockout": True}, {}]}, "Knockout rounds come last"),
        ({"rounds": [{"cut": 4}], "teams": ["A", "B"]}, "for single players"),
        ({"teams": ["A"]}, "at least two"),
        ({"window": {"closes_at": 5, "duration_s": 60}}, "close in the future"),
    ],
)
async def test_an_unsound_programme_is_refused_with_its_cause(site, redis, body, cause):
    status, answer = await site.call("POST", "/api/tournaments", json={"title": "T", "rounds": [{}]} | body)
    assert (status, cause in answer["message"]) == (400, True), answer
    assert await redis.keys("sf:{t:*") == []


async def test_every_template_can_be_posted_as_it_is(site):
    pages = {}
    for template in (await site.get("/api/tournament-templates"))["templates"]:
        made = await site.post("/api/tournaments", **template["tournament"])
        pages[template["id"]] = await site.get(f"/api/tournaments/{made['code']}")
    genres = [each["chart"]["genre"] for each in pages["kaleidoscope"]["rounds"]]
    assert (len(set(genres) - {"stostone"}), {genres.count(genre) for genre in genres}) == (8, {2})
    assert [each["name"] for each in pages["evening"]["rounds"]][3:] == ["Round 3", "Semi-finals", "Final"]


async def test_a_copy_keeps_the_cut_of_a_round_that_was_voided(site, clock):
    event = await Event.create(site, OWN | {"cut": 2}, OWN)
    await event.race(clock, *await event.enter("Ann"))
    await event.do("void", round=1)
    copy = Event(site, (await event.do("copy"))["code"], event.host)
    assert [(each["state"], each["cut"]) for each in (await copy.page())["rounds"]] == [
        ("ahead", 2),
        ("ahead", None),
    ]
