"""Rounds in which everyone starts together, on real servers."""

import asyncio

from tests.support.charts import SMALL
from tests.support.tournament import OWN, QUICK, Event
from tests.support.waiting import eventually


async def test_an_evening_with_a_latecomer_a_cut_and_a_final(site, clock):
    event = await Event.create(site, OWN | {"weight": 0}, OWN, OWN | {"cut": 2}, OWN | {"knockout": True})
    ann, bob, cy = await event.enter("Ann", "Bob", "Cy")
    await event.race(clock, cy, failing=[ann, bob])
    await event.next()
    (di,) = await event.enter("Di")
    assert (await event.status(di))["you"]["sits_out"] == "late"
    for guest in (ann, bob, cy):
        clock.shift_ms += 1000
        await (await event.seat(guest)).stroke(SMALL.changes)
    await event.ended()
    await event.race(clock, di, bob, cy, failing=[ann])
    assert await event.table() == [(1, "Bob", 5), (2, "Di", 4), (3, "Cy", 3), (4, "Ann", 3)]

    await event.next()
    assert (await event.status(cy))["you"]["sits_out"] == "out"
    assert (await event.status(di))["you"]["opponent"] == "Bob"
    await (await event.seat(di)).stroke(SMALL.changes)
    await event.do("end", round=4)
    await event.ended()
    page = await event.page()
    assert (page["phase"], [row["name"] for row in page["standings"]]) == (
        "finished",
        ["Di", "Bob", "Cy", "Ann"],
    )
    assert page["bracket"] == [
        {
            "round": 4,
            "matches": [
                {"first": bob["id"], "second": di["id"], "winner": di["id"], "by_disqualification": False}
            ],
        }
    ]
    replay = await site.get(f"/api/rooms/{page['standings'][0]['cells'][3]['room']}/1/replay")
    assert replay["results"][0]["name"] == "Di"


async def test_heats_share_one_chart_one_start_and_one_table(serve, clock):
    site = await serve(max_racers=2, **QUICK)
    event = await Event.create(site, OWN)
    guests = await event.enter("A", "B", "C")
    await event.next()
    a, b, c = await asyncio.gather(*map(event.seat, guests))
    assert a.room["code"] == c.room["code"] != b.room["code"]
    assert (a.room["starts_at"], a.drawing) == (b.room["starts_at"], b.drawing)

    await b.stroke(SMALL.changes)
    await c.stroke(SMALL.changes[:3])
    peeker = await site.visit(b.room["code"], like=guests[0])
    assert (peeker.phase, peeker.boards) == ("finished", {})
    for part in ("replay", "analysis", "chart"):
        status, answer = await site.call("GET", f"/api/rooms/{b.room['code']}/1/{part}")
        assert (status, answer["message"]) == (
            409,
            "The chart and its replays open when every heat of the round has ended.",
        )
    clock.shift_ms += 1000
    live = (await event.status(guests[0]))["live"]
    assert [(racer["place"], racer["name"]) for racer in live["ranking"]] == [(1, "B"), (2, "C"), (3, "A")]
    assert (live["finished"], live["racers"]) == (1, 3)

    await a.stroke(SMALL.changes)
    await c.act("give_up")
    await event.ended()
    assert await event.table() == [(1, "B", 3), (2, "A", 2), (3, "C", 0)]
    await site.get(f"/api/rooms/{b.room['code']}/1/replay")


async def test_a_round_starts_by_itself_at_its_time_or_waits_if_nobody_came(site, clock):
    at = site.store.clock.now() + 2 * 86_400_000
    full, empty = [await Event.create(site, OWN, starts_at=at, public=True) for _ in range(2)]
    await full.enter("Ann")
    assert [each["phase"] for each in (await site.get("/api/tournaments"))["public"]] == ["coming"] * 2
    clock.shift_ms += 2 * 86_400_000

    async def states():
        return [((s := await e.status())["phase"], s["starts_at"]) for e in (full, empty)] == [
            ("racing", None),
            ("coming", None),
        ]

    await eventually(states)
    assert (await empty.refusal("programme", starts_at=at - 1))["message"] == "That start time has passed."


async def test_a_void_round_stops_at_once_counts_for_nothing_and_can_be_raced_again(site, clock):
    event = await Event.create(site, OWN | {"weight": 3, "cut": 2}, OWN)
    ann, bob = await event.enter("Ann", "Bob")
    await event.next()
    await (await event.seat(ann)).stroke(SMALL.changes)
    solving = await event.seat(bob)
    for _ in range(2):
        await event.do("void", round=1, again=True)
    await solving.until(lambda: solving.phase == "finished")
    assert await event.table() == [(1, "Ann", 0), (1, "Bob", 0)]
    rounds = [
        (r["state"], r["chart"]["source"], r["weight"], r["cut"]) for r in (await event.page())["rounds"]
    ]
    assert rounds == [("void", "text", 3, None), ("ahead", "fresh", 3, 2), ("ahead", "text", 1, None)]


async def test_a_knockout_round_ends_in_all_heats_when_its_last_match_is_decided(serve):
    site = await serve(max_racers=2, **QUICK)
    event = await Event.create(site, *[OWN | {"knockout": True}] * 2)
    guests = await event.enter("A", "B", "C", "D")
    await event.next()
    a, b, c, d = await asyncio.gather(*map(event.seat, guests))
    await a.stroke(SMALL.changes)
    await b.act("give_up")
    assert (await event.status())["phase"] == "racing"
    await d.stroke(SMALL.changes[:1])
    await c.stroke(SMALL.changes)
    # Nobody asks for the status meanwhile.
    await d.until(lambda: d.phase == "finished")
    await event.ended()
    assert [match["winner"] for match in (await event.page())["bracket"][0]["matches"]] == [a.id, c.id]
