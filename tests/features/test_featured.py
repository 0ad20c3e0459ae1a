"""There is always a race to watch, and never one that is private or whose chart is at stake."""

import asyncio

import pytest

from stonefall.features.charts.service import Charts
from stonefall.features.daily.service import Daily
from stonefall.features.featured import computers
from stonefall.features.featured.store import COMPUTERS_LIFE_MS, RECENT_MS, FeaturedStore
from stonefall.features.moderation.service import Moderation
from stonefall.features.players.service import Players
from stonefall.race.picks import order_of
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.generating import generate
from tests.support.bot import start
from tests.support.charts import SMALL, built_in
from tests.support.days import pin
from tests.support.featured import FRESH, close_race, featured, finish, running_race
from tests.support.holds import decide, paste
from tests.support.tournament import Event
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def chart():
    return generate("stostone", "6x6", "easy", 1)


@pytest.fixture
async def site(site, chart):
    """Its first fresh race is on `chart`."""
    await site.service(Charts).stock.store.add(order_of(chart), chart)
    return site


async def kind(site, **options):
    return (await featured(site, **options))["kind"]


async def keys(redis):
    return {key.decode() for key in await redis.keys()}


async def test_a_new_server_has_one_race_of_computers_for_all_and_keeps_nothing_of_it(site, redis, chart):
    for path in ("/", "/watch", "/api/rooms"):
        await site.get(path)
    before = await keys(redis)
    assert not [key for key in before if "featured" in key]

    races = await asyncio.gather(*(featured(site) for _ in range(8)))
    assert races == [races[0]] * 8
    results = [run["result"] for run in races[0]["replay"]["runs"]]
    assert (races[0]["kind"], races[0]["code"]) == ("computers", None)
    assert [(result["bot"], result["status"]) for result in results] == [(True, "solved")] * 4
    made = [key for key in await keys(redis) - before if key.startswith(("sf:featured", "sf:{", "sf:chart"))]
    assert [0 < await redis.pttl(key) <= COMPUTERS_LIFE_MS for key in made] == [True, True]
    assert await site.service(Charts).stock.store.count(order_of(chart)) == 1
    assert site.registry.open_rooms() == []


async def test_asking_for_more_makes_only_so_many_and_then_goes_round(site, monkeypatch):
    monkeypatch.setattr(computers, "SLOTS", 2)
    first = await featured(site)
    second = await featured(site, first)
    assert first["chart"]["genre"] == "stostone" != second["chart"]["genre"]
    assert await featured(site, first, second) == first
    assert await featured(site, second, first) == second


async def test_the_computers_chart_counts_as_seen_and_goes_once_someone_makes_it_a_link(site):
    guest = await site.post("/api/guests")
    race = await featured(site, token=guest["token"])
    raced = (await FeaturedStore(site.store.pipeline).computers(0)).chart
    assert await site.service(Players).store.first_seen(guest["id"], [raced.fingerprint()]) != [None]
    await site.post("/api/links", guest["token"], chart={"source": "text", "text": write_link(raced)})
    assert (await featured(site))["replay"]["drawing"] != race["replay"]["drawing"]


async def test_live_comes_first_then_a_close_race_and_then_computers(site, clock):
    ana, _ = await close_race(site, clock)
    clock.shift_ms += 7_200_000
    cy, _ = await running_race(site, "Cy", "Di")
    live = await featured(site)
    assert (live["kind"], live["code"], live["round"], live["replay"]) == ("live", cy.room["code"], 1, None)
    past = await featured(site, live)
    assert (past["kind"], past["ago_ms"] // 3_600_000) == ("played-back", 2)
    assert past["replay"] == (await site.get(f"/api/rooms/{ana.room['code']}/1/replay"))["replay"]
    assert (await featured(site, live, past))["kind"] == "computers"
    assert await kind(site, token=cy.token) == "played-back"
    clock.shift_ms += RECENT_MS
    assert await kind(site) == "computers"


async def test_an_undecided_race_with_boards_is_the_best_live_one(site):
    hidden = await running_race(site, "A", "B", "C", "D")
    shown = await running_race(site)
    assert (await featured(site))["code"] == hidden[0].room["code"]
    await shown[0].send("show_board", shown=True)
    await shown[0].until(lambda: shown[0].room["showing"])
    assert (await featured(site))["code"] == shown[0].room["code"]
    await paste(site, shown[1])
    assert (await featured(site))["code"] == hidden[0].room["code"]


async def test_a_delayed_race_tells_nothing_ahead_of_its_spectators(site, clock):
    bots = await running_race(site, visibility="delayed", delay_s=30)
    assert await kind(site) == "computers"
    await finish(site, clock, bots)

    async def is_live():
        return await kind(site) == "live"

    await eventually(is_live)
    clock.shift_ms += 30_000
    assert await kind(site) == "played-back"


@pytest.mark.parametrize(
    "options",
    [
        {"public": False},
        {"chart": SMALL.link},
        {"chart": {"source": "collection", "id": built_in("stostone")[0]}},
    ],
    ids=["private", "pasted", "collection"],
)
async def test_only_a_public_race_on_a_fresh_chart_is_shown(site, clock, options):
    ana, ben = await running_race(site, **options)
    assert await kind(site) == "computers"
    await finish(site, clock, [ana, ben])
    await configure(ana, public=True)
    assert await kind(site) == "computers"


@pytest.mark.parametrize("seconds", [(40, 20), (3, 0)], ids=["not close", "too quick"])
async def test_a_dull_race_is_not_played_back(site, clock, seconds):
    await finish(site, clock, await running_race(site), seconds)
    assert await kind(site) == "computers"


async def configure(host, **options):
    await host.send("rematch", round=1)
    await host.until(lambda: host.phase == "lobby")
    await host.send("configure", **options)
    await host.until(lambda: options.items() <= host.room["options"].items())


async def made_private_and_public_again(site, ana, ben, chart):
    await configure(ana, public=False)
    await configure(ana, public=True)


async def racer_removed(site, ana, ben, chart):
    await ana.send("remove", player=ben.id)
    await ana.until(lambda: ben.id not in ana.people)


async def racer_banned(site, ana, ben, chart):
    await site.service(Moderation).impose(ben.id, "ban", None)


async def racer_deleted(site, ana, ben, chart):
    await site.post("/api/me/delete", ben.token)


async def sent_as_a_ghost(site, ana, ben, chart):
    await site.post(f"/api/rooms/{ana.room['code']}/1/ghost", ben.token)


async def made_a_link(site, ana, ben, chart):
    await site.post(f"/api/rooms/{ana.room['code']}/1/link", ben.token)


async def pasted_into_a_lobby(site, ana, ben, chart):
    await site.new_room(chart=write_link(chart))


async def kept_for_a_tournament(site, ana, ben, chart):
    await Event.create(site, {"chart": write_link(chart)})


async def dealt_as_the_daily(site, ana, ben, chart):
    await pin(site, site.service(Daily).today().isoformat(), chart=chart)


async def dealt_to_another_race(site, ana, ben, chart):
    await site.service(Charts).stock.store.add(order_of(chart), chart)
    await running_race(site, public=False)


@pytest.mark.parametrize(
    "change",
    [
        made_private_and_public_again,
        racer_removed,
        racer_banned,
        racer_deleted,
        sent_as_a_ghost,
        made_a_link,
        pasted_into_a_lobby,
        kept_for_a_tournament,
        dealt_as_the_daily,
        dealt_to_another_race,
    ],
)
async def test_a_race_is_no_longer_played_back_once(site, clock, chart, change):
    ana, ben = await close_race(site, clock)
    assert await kind(site) == "played-back"
    await change(site, ana, ben, chart)
    assert await kind(site) == "computers"


async def test_a_start_that_was_never_stored_does_not_clear_a_private_race(site, clock, chart):
    """Hooks run before an append, which another process may beat with a change of options."""
    code, store = await site.new_room(chart=FRESH), FeaturedStore(site.store.pipeline)
    await store.clear_chart(chart, RECENT_MS)
    await store.clear_round(code, 1)
    bots = [await site.join(code, name) for name in ("Ana", "Ben")]
    await start(*bots)
    await finish(site, clock, bots)
    assert await kind(site) == "computers"


async def test_a_race_is_played_back_only_while_all_its_solves_count(site, clock):
    _, ben = await close_race(site, clock, rated=True)
    for verdict, shown in (("rejected", "computers"), ("accepted", "played-back")):
        await decide(site, ben, verdict)
        assert await kind(site) == shown


async def test_a_race_with_a_held_solve_is_not_played_back(serve, clock):
    site = await serve(hold_fast_solves=True)
    ana, _ = await close_race(site, clock, rated=True)
    assert (await site.get(f"/api/rooms/{ana.room['code']}/1/review", ana.token))["state"] == "held"
    assert await kind(site) == "computers"


async def test_the_next_round_of_a_room_does_not_come_with_its_last(site, clock):
    ana, ben = await close_race(site, clock)
    last = ana.drawing
    await configure(ana, aids=False)
    await start(ana, ben)
    await ana.stroke([(0, 1)])
    past = await featured(site, {"id": f"live-{ana.room['code']}:2"})
    assert past["replay"]["drawing"]["walls"] == last["walls"] != ana.drawing["walls"]
