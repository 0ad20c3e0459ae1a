"""A chart is seen at the moment when it is delivered, by whatever way."""

import pytest

from stonefall.features.solo.service import SoloGames
from stonefall.race.state.origin import Solo
from stonefall.store import keys
from tests.support.bot import start
from tests.support.charts import SMALL
from tests.support.days import begin, finish, pin
from tests.support.waiting import eventually

PEBBLE = {"source": "collection", "id": "pebble"}


@pytest.fixture
async def guest(site, clock):
    """SMALL is today's daily."""
    clock.set("2040-03-05T12:00")
    await pin(site, "2040-03-05")
    return await site.post("/api/guests")


async def why_practice(site, guest):
    return (await begin(site, guest)).room["solo"]["why_practice"]


async def by_watching(site, code, guest):
    assert (await site.visit(code, like=guest)).drawing


async def by_replay(site, code, guest):
    await site.get(f"/api/rooms/{code}/1/replay", guest["token"])


async def by_export(site, code, guest):
    await site.get(f"/api/rooms/{code}/1/chart", guest["token"])


async def test_watching_with_the_tab_still_open_makes_the_daily_practice(site, guest):
    code, _ = await site.race("Ana", visibility="after")
    await by_watching(site, code, guest)
    assert await why_practice(site, guest) == "seen"


@pytest.mark.parametrize(
    ("way", "under_way"), [(by_watching, "shown"), (by_replay, "shown"), (by_export, None)]
)
async def test_each_way_counts_and_one_that_shows_the_answer_ends_a_running_timing(
    site, guest, way, under_way
):
    code, ana = await site.race("Ana")
    await finish(site, ana)
    await way(site, code, guest)
    assert await why_practice(site, guest) == "seen"

    begun = await site.post("/api/guests")
    assert await why_practice(site, begun) is None
    await way(site, code, begun)
    assert await why_practice(site, begun) == under_way


async def test_an_attempt_that_was_made_but_not_opened_cannot_be_solved_with_a_look_elsewhere(site, guest):
    attempt = (await site.post("/api/daily/start", guest["token"]))["code"]
    await by_watching(site, (await site.race("Ana"))[0], guest)
    hasty = await site.connect(attempt, like=guest)
    await hasty.send("stroke", round=1, pen="p", seq=1, changes=SMALL.changes)
    await hasty.seated()
    assert hasty.room["solo"]["why_practice"] == "seen"


async def test_an_offline_member_keeps_a_timed_daily_and_has_not_played(site, guest):
    code = await site.new_room()
    ana, away = await site.join(code, "Ana"), await site.join(code, "Away", like=guest)
    await away.socket.close()
    await start(ana)
    await ana.act("end")
    await eventually(lambda: site.store.results.of_room(code))
    assert await why_practice(site, guest) is None
    assert (await site.get("/api/me", guest["token"]))["games"] == 0


async def test_a_hint_on_the_same_chart_in_another_room_makes_the_attempt_practice(site, guest):
    attempt = await begin(site, guest)
    chart = (await site.registry.state_of(attempt.room["code"])).race.chart
    other = await site.visit(
        await site.service(SoloGames).attempt(guest["id"], chart, Solo("ghost", "x")), like=guest
    )
    await other.seated()
    assert await why_practice(site, guest) is None
    await other.answer(other.act("hint"), "hint")
    await finish(site, attempt)
    assert attempt.room["solo"]["why_practice"] == "shown"
    assert (await site.get("/api/daily/leaderboard"))["solvers"] == 0


async def test_nothing_is_sent_while_the_sight_of_it_cannot_be_recorded(site, guest, redis):
    code, _ = await site.race("Ana")
    await redis.config_set("maxmemory", 1)
    try:
        fan = await site.connect(code, like=guest)
        await fan.until(lambda: fan.heard("storage"))
        assert fan.drawing is None
    finally:
        await redis.config_set("maxmemory", 0)
    await fan.until(lambda: fan.drawing)
    assert [each.split(b"@")[0] for each in await redis.hvals(keys.player(guest["id"], "seen"))] == [
        f"{code}:1".encode()
    ]


async def test_a_member_can_ask_what_a_lobbys_chart_would_cost_them(site, guest):
    async def stakes():
        answers = [await site.get(f"/api/rooms/{code}/stake", guest["token"]) for code in codes]
        return [(answer["kind"], answer["under_way"]) for answer in answers]

    codes = [await site.new_room(chart=chart) for chart in (SMALL.link, PEBBLE, {"source": "fresh"})]
    assert await stakes() == [("daily", False), ("collection", False), (None, False)]
    attempt = await begin(site, guest)
    assert (await stakes())[0] == ("daily", True)
    await finish(site, attempt)
    assert (await stakes())[0] == (None, False)
