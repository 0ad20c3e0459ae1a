"""Planning the dailies."""

import asyncio
from datetime import date

import pytest

from stonefall.features.admin.service import Console
from stonefall.features.daily.service import Daily
from stonefall.race.refusal import Refusal
from stonefall.setter.collection import collection
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.solving import verify
from tests.support.bot import start
from tests.support.charts import SMALL, built_in, chart_of
from tests.support.console import operator_of
from tests.support.days import begin, play

CHARTS = list(collection().values())
LINKS = [write_link(chart) for chart in CHARTS[:4]]


@pytest.fixture
async def maria(site, clock):
    clock.set("2040-03-05T12:00")
    return await operator_of(site)


async def pinned(maria):
    days = (await maria.get("/calendar"))["days"]
    return {(day["track"], day["date"][-2:]): day["billing"]["author"] for day in days if day["is_pinned"]}


async def test_a_batch_fills_the_free_days_of_both_dailies_and_twice_is_once(maria):
    await maria.post("/calendar", text=LINKS[0], first="2040-03-07", author="Zoë")
    variety = write_chart_file(built_in("kurotto")[1].credited(None, "Kenji"))
    batch = {"text": "\r\n".join([*LINKS, variety]), "author": "=Ben"}
    await asyncio.gather(maria.post("/calendar", **batch), maria.post("/calendar", **batch))
    again = (await maria.post("/calendar", **batch))["charts"]
    assert [(chart["date"][-2:], chart["is_new"]) for chart in again] == [
        (day, False) for day in ("07", "06", "08", "09", "06")
    ]
    bens = {("daily", day): "=Ben" for day in ("06", "08", "09")}
    assert await pinned(maria) == bens | {("daily", "07"): "Zoë", ("variety", "06"): "Kenji"}


async def test_yesterdays_list_pasted_again_pins_only_what_nobody_knows(site, maria, clock):
    played, missed, raced, linked, tried, fresh = map(write_link, CHARTS[:6])
    await maria.post("/calendar", text=f"{played}\n{missed}", first="2040-03-05")
    await play(site, clock, "Ana")
    ben = await site.join(await site.new_room(chart={"source": "text", "text": raced}), "Ben")
    await start(ben)
    await site.post("/api/links", ben.token, chart=linked)
    own = await site.post("/api/solo", maria.token, chart={"source": "text", "text": tried})
    await (
        await site.visit(own["code"], like=await site.get("/api/me", maria.token) | {"token": maria.token})
    ).seated()
    clock.set("2040-03-07T12:00")

    async def paste(*links, **options):
        batch = await maria.post("/calendar", text="\n".join(links), **options)
        return [*batch["skipped"], *(chart["date"] for chart in batch["charts"] if chart["is_new"])]

    sent = "A player has already had it, in a race, a game or a link."
    assert await paste(played, missed, raced, linked, tried, fresh) == [
        "Chart 1 was skipped. It was the daily of 2040-03-05.",
        "Chart 2 was skipped. It was the daily of 2040-03-06.",
        f"Chart 3 was skipped. {sent}",
        f"Chart 4 was skipped. {sent}",
        "2040-03-08",
        "2040-03-09",
    ]
    calendar = site.service(Console).calendar
    for index, why in ((0, "was the daily of 2040-03-05"), (2, sent), (5, "already the daily of 2040-03-09")):
        with pytest.raises(Refusal, match=why):
            await calendar.pin(
                "Maria", "daily", date(2040, 3, 20), verify(CHARTS[index].credited("Other", None))
            )
    assert len(await pinned(maria)) == 2
    assert await paste(played, raced, fresh, even_if_seen=True) == [
        "Chart 3 was skipped. It is already the daily of 2040-03-09.",
        "2040-03-10",
        "2040-03-11",
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": f"{LINKS[0]}\n{write_link(chart_of('aa aa'))}"}, "Chart 2: This chart has more than one"),
        ({"text": f"{LINKS[0]}\n{LINKS[1][:-9]}"}, "Chart 2: "),
        ({"text": LINKS[0], "first": "2040-03-04"}, "is past"),
        ({"text": LINKS[0], "first": "9999-12-31"}, "too far"),
    ],
)
async def test_a_bad_batch_names_the_cause_and_pins_nothing(maria, body, cause):
    assert cause in (await maria.call("POST", "/calendar", **body))[1]["message"]
    assert await pinned(maria) == {}


async def test_unpinning_brings_back_the_generated_chart_until_someone_starts(site, maria):
    today, guest = "/calendar/daily/2040-03-05", await site.post("/api/guests")
    await site.service(Daily).stores["daily"].offer(date(2040, 3, 5), verify(SMALL.chart))
    generated = await maria.post(f"{today}/preview")
    await maria.post("/calendar", text=LINKS[3], first="2040-03-05")
    await maria.post(f"{today}/credits", title="Scree", author="Zoë")
    assert (await site.get("/api/daily"))["billing"]["title"] == "Scree"
    assert await maria.post(f"{today}/preview") != generated
    await maria.post(f"{today}/unpin")
    assert (await maria.call("POST", f"{today}/unpin"))[0] == 404
    assert (await begin(site, guest)).drawing == generated["drawing"]

    (chart,) = (await maria.post("/calendar", text=LINKS[3], first="2040-03-05"))["charts"]
    assert (chart["date"], (await maria.call("POST", f"{today}/unpin"))[0]) == ("2040-03-06", 409)
    assert (await maria.logged())[3:7] == [
        "Pinned a chart to the daily of 2040-03-05",
        "Changed the title and author of the daily of 2040-03-05",
        "Previewed the daily of 2040-03-05",
        "Unpinned the daily of 2040-03-05",
    ]


async def test_pasting_or_previewing_makes_a_day_practice_for_that_operator_alone(site, clock, maria):
    noor, sam = await operator_of(site, "Noor"), await operator_of(site, "Sam")
    await maria.post("/calendar", text=SMALL.link)
    await noor.post("/calendar/daily/2040-03-06/preview")
    assert "drawing" not in str(await sam.get("/calendar"))
    assert (await site.call("GET", "/api/daily?date=2040-03-06"))[0] == 404
    clock.set("2040-03-06T12:00")
    reasons = [(await site.get("/api/daily", each.token))["why_practice"] for each in (maria, noor, sam)]
    assert reasons == ["seen", "seen", None]


async def test_an_operator_watches_and_rejects_a_time_that_was_not_held(site, clock, maria):
    await maria.post("/calendar", text=SMALL.link, first="2040-03-05")
    noor, rude = await operator_of(site, "Noor"), await play(site, clock, "Rude", seconds=9)
    (row,) = (await noor.get("/calendar/daily/2040-03-05/results"))["rows"]
    solve = f"/solves/{row['code']}/1/{row['player']}"
    assert (await site.call("GET", f"/api/rooms/{row['code']}/1/replay", noor.token))[0] == 409
    replay = await noor.post(f"{solve}/replay")
    assert (replay["results"][0]["name"], len(replay["replay"]["runs"])) == ("Rude", 1)
    assert (await site.get("/api/daily", noor.token))["practice"]

    await noor.post(solve, verdict="rejected")
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 0

    async def last_line():
        line = (await noor.get("/log"))["page"]["lines"][0]
        return line["by"], line["did"][:16], line["player_name"]

    assert await last_line() == ("Noor", "Rejected a solve", "Rude")
    await site.post("/api/me/delete", rude["token"])
    assert await last_line() == ("Noor", "Rejected a solve", "Anonymous")
