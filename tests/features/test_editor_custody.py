"""The editor is a solver, so it must not be a way round a race or a timed attempt."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from stonefall.features.charts.service import Charts
from stonefall.features.daily.service import Daily
from stonefall.features.players.chart_lists import MOST_LISTED
from stonefall.features.players.service import Players
from stonefall.puzzle.chart import Chart
from stonefall.race.picks import order_of
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.generating import generate
from tests.support import days
from tests.support.alterations import drafts_of, turned, typed, with_one_more, without
from tests.support.challenges import info, start
from tests.support.charts import SMALL, built_in
from tests.support.links import begin, make_link, pasted
from tests.support.merging import merge
from tests.support.tournament import Event
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def chart():
    return generate("stostone", "6x6", "easy", "at stake")


@pytest.fixture
def near(chart):
    return turned(with_one_more(chart, Random(0)), Random(0))


@pytest.fixture
async def ana(site):
    return await site.post("/api/guests")


async def check(site, chart, guest=None, **more):
    body = {"text": write_chart_file(chart), "brief": True, **more}
    return await site.call("POST", "/api/editor/check", guest and guest["token"], json=body)


async def pin(site, chart, in_days=0):
    await days.pin(site, (site.service(Daily).today() + timedelta(days=in_days)).isoformat(), chart=chart)


async def race_on(site, chart):
    await site.service(Charts).stock.store.add(order_of(chart), chart)
    return await site.race("Ben", "Cy", chart={"source": "fresh", "size": chart.size, "difficulty": "easy"})


def mirror_of(chart):
    """Left to right, which alone keeps a Sto-stone's answer."""
    image = [cell + 5 - 2 * (cell % 6) for cell in range(36)]
    clues = tuple(replace(clue, at=image[clue.at]) for clue in chart.clues)
    return Chart(chart.genre, chart.size, tuple((image[a], image[b]) for a, b in chart.walls), clues)


async def why_practice(site, bot):
    return (await site.registry.state_of(bot.room["code"])).solo.why_practice


async def test_a_chart_being_raced_gets_no_answer_from_any_process_for_anyone(serve, chart, near):
    site, other = await serve(), await serve()
    assert (await check(other, near))[0] == 200
    _, ben, cy = await race_on(site, chart)
    for guest in (None, vars(ben), await site.post("/api/guests")):
        for copy in (chart, near, typed(chart, 0.8)):
            status, answer = await check(other, copy, guest, as_hint=True)
            assert (status, answer["code"], answer["about"]) == (409, "wrong-phase", {"embargo": True})
    assert (await check(other, typed(chart, 0.1)))[0] == (await check(other, SMALL.chart))[0] == 200
    body = {"chart": write_chart_file(near)}
    assert (await other.call("POST", "/api/solo", ben.token, json=body))[0] == 409
    for bot in (ben, cy):
        await bot.act("give_up")
    await ben.until(lambda: ben.phase == "finished")
    assert (await check(other, near))[0] == 200


async def test_a_contest_gives_no_sign_before_it_begins_and_no_answer_until_it_ends(
    site, clock, ana, chart, near
):
    usual = await check(site, near)
    window = {"closes_at": site.store.clock.now() + 3_600_000, "duration_s": 600}
    contest = await Event.create(site, {"chart": write_chart_file(chart)}, window=window)
    await contest.do("enter", ana, name="Ana")
    assert await check(site, near) == usual
    await contest.do("start-clock", ana)
    await contest.do("open", ana, round=1)
    assert (await check(site, near))[0] == 409
    clock.shift_ms += 2 * 3_600_000

    async def is_answered():
        return await check(site, near) == usual

    await eventually(is_answered)


async def test_a_page_is_asked_before_a_running_attempt_is_lost(site, ana, chart, near):
    await pin(site, chart)
    daily = await days.begin(site, ana, "Ana")
    stake = {"kind": "daily", "under_way": True}
    status, answer = await check(site, near, ana, as_hint=False)
    assert (status, answer["code"], answer["about"]) == (409, "at-stake", stake)
    assert (await check(site, SMALL.chart, ana, as_hint=False))[0] == 200
    assert await why_practice(site, daily) is None
    assert (await check(site, near, ana, as_hint=True))[1]["made_practice"] == "daily"
    assert await why_practice(site, daily) == "hint"
    assert (await check(site, chart, ana, as_hint=False))[0] == 200


async def test_a_programs_check_is_the_hint_and_says_so(site, ana, chart, near):
    link, _ = await make_link(site, text=write_chart_file(chart))
    attempt = await start(site, link, "Ana", ana)
    assert (await check(site, near, ana))[1]["made_practice"] == "link"
    assert await why_practice(site, attempt) == "hint"


async def test_an_attempt_that_is_not_listed_is_still_known_by_its_very_chart(site, redis, ana, chart):
    await pin(site, chart)
    daily = await days.begin(site, ana, "Ana")
    assert await redis.delete(f"sf:{{p:{ana['id']}}}:timed")
    await check(site, chart, ana)
    assert await why_practice(site, daily) == "hint"


async def test_a_page_is_asked_about_todays_daily_and_a_built_in_chart_before_they_begin(
    site, ana, chart, near
):
    await pin(site, chart)
    key, known = built_in("stostone", -1)
    for copy, kind in ((near, "daily"), (without(known, Random(0)), "collection")):
        assert (await check(site, copy, ana, as_hint=False))[1]["about"] == {"kind": kind, "under_way": False}
    assert not (await site.get("/api/daily", ana["token"]))["practice"]
    for copy in (near, without(known, Random(0))):
        await check(site, copy, ana, as_hint=True)
    assert await why_practice(site, await days.begin(site, ana, "Ana")) == "seen"
    assert await why_practice(site, await begin(site, ana, {"source": "collection", "id": key})) == "seen"


async def test_a_chart_to_come_gives_no_sign_and_has_been_seen_when_it_comes(site, clock, ana, chart, near):
    async def all_that_shows(guest):
        answer = await check(site, near, guest, as_hint=False)
        daily, me = [await site.get(path, guest["token"]) for path in ("/api/daily", "/api/me/export")]
        kept = [entry["chart"] for entry in me["details"].pop("checked charts")]
        return (
            answer,
            daily["practice"],
            kept,
            sorted(await site.service(Players).store.sightings(guest["id"])),
        )

    ben, cy = await site.post("/api/guests"), await site.post("/api/guests")
    usual = await all_that_shows(ben)
    await pin(site, chart, in_days=1)
    await site.new_room(chart=write_chart_file(chart))
    assert await all_that_shows(ana) == usual
    clock.shift_ms += 86_400_000
    for guest, why in ((ana, "seen"), (ben, "seen"), (cy, None)):
        assert (await site.get("/api/daily", guest["token"]))["why_practice"] == why
        assert await why_practice(site, await days.begin(site, guest, "Name")) == why


async def test_a_race_on_a_chart_that_was_checked_is_no_first_sight(site, ana, chart, near):
    await check(site, near, ana)
    code = await site.new_room(chart=write_chart_file(chart))
    bots = [await site.join(code, "Ana", like=ana), await site.join(code, "Ben")]
    await bots[0].send("start")
    places = []
    for bot in bots:
        await bot.seated()
        places += await site.service(Players).store.first_seen(bot.id, [chart.fingerprint()])
    assert places == ["editor:0", f"{code}:1"]


async def test_a_maker_edits_their_chart_while_others_race_it(site, chart, near):
    link, maker = await make_link(site, text=write_chart_file(chart))
    attempt = await start(site, link, "Ben")
    for draft in (chart, near):
        assert (await check(site, draft, maker, as_hint=False))[0] == 200
    assert await why_practice(site, attempt) is None


async def test_a_hint_on_a_pasted_copy_counts_at_the_original(site, ana, chart):
    await pin(site, chart)
    daily = await days.begin(site, ana, "Ana")
    own = await begin(site, ana, pasted(write_chart_file(mirror_of(chart))))
    assert await why_practice(site, daily) is None
    await own.answer(own.send("hint", round=1), "hint")
    assert await why_practice(site, daily) == "shown"


async def test_what_was_checked_follows_a_merge(site, ana, chart, near):
    link, _ = await make_link(site, text=write_chart_file(chart))
    profile = await site.post("/api/guests")
    await site.post("/api/me", profile["token"], name="Ana")
    await check(site, near, ana)
    assert not (await info(site, link, profile))["attempt"]["practice"]
    await merge(site, ana, profile)
    assert (await info(site, link, profile))["attempt"]["practice"]


async def test_drawing_a_chart_takes_few_places_in_the_list_which_is_bounded(site, redis, ana, chart):
    players, key = site.service(Players), f"sf:{{p:{ana['id']}}}:checked"
    await players.checked.note(ana["id"], SMALL.chart)
    for draft in (*drafts_of(chart), *(without(chart, Random(seed)) for seed in range(20))):
        await players.checked.note(ana["id"], draft)
    assert await redis.hlen(key) == 2
    assert [await players.has_seen(ana["id"], each) for each in (chart, SMALL.chart)] == [True, True]
    for seed in range(2 * MOST_LISTED):
        await players.checked.note(ana["id"], typed(chart, 0.1, Random(seed)))
    assert (await redis.hlen(key), await redis.pttl(key) > 0) == (MOST_LISTED, True)
