"""A published chart's maker sees the attempts at it, and nothing that custody keeps from them."""

import pytest

from stonefall.features.challenges import attempts as attempts_module
from stonefall.features.challenges.service import Challenges
from stonefall.features.solo.service import SoloGames
from stonefall.race.state.origin import Solo
from tests.support import days, links
from tests.support.challenges import info, start, take
from tests.support.charts import SMALL
from tests.support.merging import merge
from tests.support.published import correct, publish, refusal
from tests.support.sealing import settled
from tests.support.topics import Subscriber
from tests.support.tournament import Event
from tests.support.waiting import eventually


async def attempts(site, challenge, maker, query=""):
    return await site.get(f"/api/challenges/{challenge}/attempts{query}", maker["token"])


def replay_of(bot):
    return f"rooms/{bot.room['code']}/1/replay"


async def test_the_maker_sees_solved_given_up_and_abandoned_attempts_without_solving(site, clock):
    challenge, maker = await publish(site)
    told = [(await info(site, challenge, each))["maker_sees"] for each in (None, maker)]
    assert told == [True, False]
    ana, ben = await take(site, clock, challenge, "Ana", 30), await start(site, challenge, "Ben")
    await ben.stroke(SMALL.changes[:1])
    clock.shift_ms += 1000
    await ben.act("give_up")
    cy = await start(site, challenge, "Cy")
    await cy.stroke(SMALL.changes[:3])
    await ben.until(lambda: ben.phase == "finished")
    await settled(site)
    clock.shift_ms += 7 * 86_400_000
    await site.engine.sealing.seal(cy.room["code"])

    listed = (await attempts(site, challenge, maker))["attempts"]
    assert [(each["name"], each["attempt"]["status"]) for each in listed] == [
        ("Cy", "solving"),
        ("Ben", "gave-up"),
        ("Ana", "solved"),
    ]
    for bot, decided in ((ana, 16), (ben, 1), (cy, 3)):
        (run,) = (await site.get(f"/api/{replay_of(bot)}", maker["token"]))["replay"]["runs"]
        assert run["moves"][-1]["decided"] == decided
    assert (run["result"]["name"], run["result"]["status"]) == ("Cy", "solving")
    review = (await site.get(f"/api/rooms/{cy.room['code']}/1/analysis", maker["token"]))["review"]
    assert review["stalls"][-1]["to_ms"] - review["stalls"][-1]["from_ms"] == 600_000
    heat = (await site.get(f"/api/challenges/{challenge}/heat", maker["token"]))["heat"]
    assert (heat["boards"], sum(place["stalled"] for place in heat["hottest"])) == (3, 2)

    for token in (ana.token, ben.token, cy.token, None):
        assert await refusal(site, replay_of(cy), token) == "wrong-phase"
    for path in ("attempts", "heat"):
        assert await refusal(site, f"challenges/{challenge}/{path}", ana.token) == "not-host"
    subscriber = await Subscriber.connect(site, ana.token)
    assert (await subscriber.subscribe(f"attempts:{challenge}"))["code"] == "not-host"

    await days.finish(site, cy)
    await settled(site)
    assert (await attempts(site, challenge, maker))["attempts"][0]["attempt"]["why_practice"] is None
    await take(site, clock, challenge, "Ana", 30, vars(ana))
    assert (await site.get(f"/api/challenges/{challenge}/heat", maker["token"]))["heat"]["boards"] == 3


async def test_attempts_whose_solvers_were_not_told_stay_private(site, clock):
    challenge, maker = await publish(site)
    chart, bots = (await site.service(Challenges).finder.named(challenge)).chart, []
    for guest in [await site.post("/api/guests") for _ in range(2)]:
        # As an earlier release began it.
        await site.service(SoloGames).attempt(guest["id"], chart, Solo("link", challenge))
        assert not (await info(site, challenge, guest))["maker_sees"]
        bots.append(await start(site, challenge, "Early", guest))
    await days.finish(site, bots[0])
    elsewhere = await take(site, clock, (await publish(site))[0], "Ana")
    assert (await attempts(site, challenge, maker))["count"] == 0
    for bot in (*bots, elsewhere):
        assert await refusal(site, replay_of(bot), maker["token"]) == "wrong-phase"
    assert (await site.get(f"/api/challenges/{challenge}/heat", maker["token"]))["heat"]["boards"] == 0


async def test_pasting_the_daily_opens_no_board(site, clock):
    await days.pin(site, (await site.get("/api/daily"))["date"])
    (at_daily, maker), (link, other) = await publish(site), await links.make_link(site)
    assert not (await info(site, at_daily))["maker_sees"]
    ana, ben = await take(site, clock, at_daily, "Ana"), await take(site, clock, link, "Ben")
    for path in (
        replay_of(ana),
        *(f"challenges/{at_daily}/{each}" for each in ("attempts", "heat", "chart")),
    ):
        assert await refusal(site, path, maker["token"]) == "wrong-phase"
    for path in (replay_of(ben), f"challenges/{link}/heat"):
        assert await refusal(site, path, other["token"]) == "wrong-phase"
    assert "daily" in (await attempts(site, link, other))["withheld"]


async def test_boards_are_closed_while_a_contest_has_the_chart(site, clock):
    challenge, maker = await publish(site)
    ana, ben = await take(site, clock, challenge, "Ana"), await start(site, challenge, "Ben")
    window = {"closes_at": site.store.clock.now() + 3_600_000, "duration_s": 600}
    contest = await Event.create(site, {"chart": SMALL.link}, window=window)
    for action, body in (("enter", {"name": "Maker"}), ("start-clock", {}), ("open", {"round": 1})):
        await contest.do(action, maker, **body)
    paths = (replay_of(ana), replay_of(ben), f"challenges/{challenge}/heat")
    assert [await refusal(site, path, maker["token"]) for path in paths] == ["wrong-phase"] * 3
    clock.shift_ms += 2 * 3_600_000
    for path in paths:
        await site.get(f"/api/{path}", maker["token"])


@pytest.mark.slow
async def test_watching_a_copy_of_anothers_chart_costs_the_timed_attempt_at_it(site, clock):
    original, _ = await publish(site)
    for looks_at in ("replay", "heat"):
        ben = await start(site, original, "Ben")
        copy, _ = await publish(site, maker=vars(ben))
        friend = await take(site, clock, copy, "Friend")
        assert not (await info(site, original, vars(ben)))["attempt"]["practice"]
        await site.get(
            f"/api/{replay_of(friend) if looks_at == 'replay' else f'challenges/{copy}/heat'}", ben.token
        )
        assert (await info(site, original, vars(ben)))["attempt"]["why_practice"] == "shown"


@pytest.mark.slow
async def test_the_list_goes_by_pages_and_revisions_and_follows_its_players(site, clock, monkeypatch):
    monkeypatch.setattr(attempts_module, "PAGE", 2)
    challenge, maker = await publish(site)
    ana, ben, _ = [await start(site, challenge, name) for name in ("Ana", "Ben", "Cy")]
    await correct(site, challenge, maker)
    await start(site, challenge, "Maker", maker)
    await start(site, challenge, "Dee")

    async def names(query):
        return [each["name"] for each in (await attempts(site, challenge, maker, query))["attempts"]]

    pages = [await names(query) for query in ("", "?revision=1", "?revision=1&skip=2")]
    assert pages == [["Dee"], ["Cy", "Ben"], ["Ana"]]
    await site.post("/api/me", (eve := await site.post("/api/guests"))["token"], name="Eve")
    await merge(site, vars(ana), eve)
    await site.post("/api/me/delete", ben.token)

    async def is_updated():
        return await names("?revision=1") == ["Cy", "Eve"]

    await eventually(is_updated)
    assert (await site.get(f"/api/{replay_of(ana)}", maker["token"]))["results"][0]["name"] == "Eve"
