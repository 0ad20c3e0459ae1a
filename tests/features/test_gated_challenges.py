"""A challenge that a feature opens for some players, until some time."""

import asyncio

import pytest

from stonefall.features.challenges.challenge import Gate, gated_id, origin_at
from stonefall.features.challenges.service import Challenges
from stonefall.features.ranking.service import Ranking
from stonefall.setter.generating import generate
from stonefall.setter.solving import with_answer
from tests.support.challenges import challenge_from, info, names, rivals, start, take
from tests.support.charts import SMALL
from tests.support.holds import decide
from tests.support.sealing import settled

ID, WEEK_MS = gated_id("club", "ours", "first"), 7 * 86_400_000


@pytest.fixture
async def inside(site, clock):
    """The guests who are inside the gate, by name."""
    guests = {name: await site.post("/api/guests") for name in ("Ana", "Ben", "Cy")}

    class Doorman:
        async def inside(self, _gate):
            return [guest["id"] for guest in guests.values()]

        async def times(self, gate):
            return await site.service(Ranking).times_among(origin_at(ID), await self.inside(gate), True)

        async def is_turn_taken(self, _gate, _player):
            return False

    challenges, gate = site.service(Challenges), Gate("club", "ours", site.store.clock.now() + WEEK_MS)
    challenges.gates["club"] = Doorman()
    charts = (with_answer(SMALL.chart), generate("stostone", "6x6", "easy", 1))
    await asyncio.gather(*(challenges.open(ID, chart, gate) for chart in charts))
    return guests


async def status(site, guest, method, path, **body):
    return (await site.call(method, path, guest["token"], json=body if method == "POST" else None))[0]


async def test_it_does_not_exist_for_an_outsider_or_someone_who_has_left(site, clock, inside):
    ana = await take(site, clock, ID, "Ana", 10, inside["Ana"])
    await take(site, clock, ID, "Ben", 20, inside["Ben"])
    assert (await info(site, ID, inside["Cy"]))["chart"]["size"] == "4x4"
    paths = [f"/api/challenges/{ID}", f"/api/challenges/{ID}/rivals", f"/api/links/{ID}", f"/api/ghosts/{ID}"]
    assert "<title>A challenge · " in await site.get(f"/challenge/{ID}")
    ways = ("", "/1/replay", "/1/analysis", "/1/heat", "/1/chart")
    outsiders = [await site.post("/api/guests"), inside.pop("Ben")]
    for _ in ("open", "closed"):
        for guest in outsiders:
            assert {await status(site, guest, "GET", path) for path in paths} == {404}
            for source in ("challenge", "link", "ghost"):
                assert (
                    await status(site, guest, "POST", "/api/solo", chart={"source": source, "id": ID}) == 404
                )
            assert {
                await status(site, guest, "GET", f"/api/rooms/{ana.room['code']}{way}") for way in ways
            } == {409}
        assert await names(site, ID, inside["Cy"]) == ["Ana"]
        clock.shift_ms += WEEK_MS


async def test_the_chart_has_no_way_out_until_it_closes(site, clock, inside):
    async def ways_out():
        room = f"/api/rooms/{ana.room['code']}/1"
        ways = [("GET", "chart"), ("GET", "heat"), ("POST", "ghost"), ("POST", "link"), ("POST", "challenge")]
        found = {await status(site, inside["Ana"], method, f"{room}/{way}") for method, way in ways}
        return found | {await status(site, inside["Ana"], "POST", "/api/solo", chart=SMALL.link)}

    ana, ben = (
        await take(site, clock, ID, "Ana", 10, inside["Ana"]),
        await start(site, ID, "Ben", inside["Ben"]),
    )
    assert "no hints" in (await ben.answer(ben.act("hint"), "error"))["message"]
    assert not (await info(site, ID, inside["Ben"]))["attempt"]["practice"]
    assert await ways_out() == {409}
    clock.shift_ms += WEEK_MS
    assert await ways_out() == {200}
    copy = await info(site, await challenge_from(site, ana))
    assert (copy["gate"], copy["attempt"]["kind"]) == (None, "ghost")


async def test_replays_open_after_ones_own_run_and_a_late_start_is_practice(site, clock, inside):
    ana = await take(site, clock, ID, "Ana", 10, inside["Ana"])

    async def sees_replay(name):
        opens = await status(site, inside[name], "GET", f"/api/rooms/{ana.room['code']}/1/replay") == 200
        assert (await info(site, ID, inside[name]))["replays"] == opens
        analysis = await status(site, inside[name], "GET", f"/api/rooms/{ana.room['code']}/1/analysis")
        assert (analysis == 200) == opens
        return opens

    ben = await start(site, ID, "Ben", inside["Ben"])
    assert [bool(rival["trail"]) for rival in await rivals(site, ID, inside["Ben"])] == [True]
    assert [await sees_replay(name) for name in inside] == [True, False, False]
    await ben.act("give_up")
    await ben.until(lambda: ben.phase == "finished")
    assert [await sees_replay(name) for name in inside] == [True, True, False]
    await take(site, clock, ID, "Ben", guest=inside["Ben"])

    clock.shift_ms += WEEK_MS
    cy = await take(site, clock, ID, "Cy", guest=inside["Cy"])
    assert (cy.room["solo"]["why_practice"], await names(site, ID, inside["Cy"])) == ("past", ["Ana"])


async def test_the_review_reaches_a_run_under_embargo_even_of_someone_who_has_left(site, clock, inside):
    ana = await take(site, clock, ID, "Ana", 10, inside["Ana"])
    guest = inside.pop("Ana")
    await decide(site, ana, "rejected")
    await settled(site)
    inside["Ana"] = guest
    assert ((await info(site, ID, guest))["review_state"], await names(site, ID, guest)) == ("rejected", [])
