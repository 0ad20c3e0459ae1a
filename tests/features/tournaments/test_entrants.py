"""Entering, leaving and being removed, and what becomes of a name."""

import asyncio
import csv
import io

from stonefall.features.players.service import Players
from tests.support.charts import SMALL
from tests.support.tournament import OWN, Event


async def test_someone_who_is_removed_loses_seat_and_row_until_readmitted(site, clock):
    event = await Event.create(site, OWN, OWN)
    ann, bob = await event.enter("Ann", "Bob")
    await event.race(clock, bob, ann)
    await event.next()
    racing = await event.seat(bob)
    await event.do("remove", player=bob["id"])
    assert await racing.closed() == 4403
    assert (await event.refusal("enter", bob, name="Rob"))["code"] == "removed"
    assert await event.table() == [(1, "Ann", 1)]
    await event.do("readmit", player=bob["id"])
    assert await event.table() == [(1, "Bob", 2), (2, "Ann", 1)]


async def test_a_drop_out_holds_nobody_up_keeps_their_points_and_can_return(site, clock):
    event = await Event.create(site, OWN, OWN, OWN)
    ann, bob = await event.enter("Ann", "Bob")
    await event.race(clock, bob, ann)
    await event.next()
    await (await event.seat(ann)).stroke(SMALL.changes)
    await event.do("withdraw", bob)
    await event.ended()
    assert [points for _, _, points in await event.table()] == [2, 2]
    await event.do("enter", bob)
    await event.race(clock, bob, ann)
    assert await event.table() == [(1, "Bob", 4), (2, "Ann", 3)]


async def test_an_entry_moves_to_a_new_phone_with_its_points(site, clock):
    event = await Event.create(site, OWN, OWN)
    ann, bob = await event.enter("Ann", "Bob")
    await event.race(clock, ann, bob)
    assert (await event.refusal("move", player=ann["id"], to=bob["id"]))["code"] == "wrong-phase"
    (new_phone,) = await event.enter("Ann")
    assert (await event.status(new_phone))["you"]["entrant"]["name"] == "Ann (2)"
    for _ in range(2):
        await event.do("move", player=ann["id"], to=new_phone["id"])
    await event.race(clock, new_phone, bob)
    assert await event.table() == [(1, "Ann", 4), (2, "Bob", 2)]


async def test_names_stay_text_in_the_spreadsheet_and_in_a_chat(site, clock):
    event = await Event.create(site, OWN | {"title": "=SUM(A1)"}, teams=["+Red", "Blue"])
    await event.race(
        clock, *await event.enter("=1+1", "007", 'Zoë, "Z"', "@everyone **x** a.io", "＝A1", "🙂")
    )
    rows = list(csv.reader(io.StringIO((await site.get(f"{event.path}/results.csv")).lstrip("\ufeff"))))
    assert rows[0] == [
        "Place",
        "Name",
        "Team",
        "Points",
        "Tie-break seconds",
        "'=SUM(A1) points",
        "'=SUM(A1) seconds",
    ]
    assert [row[1] for row in rows[1:]] == [
        "'=1+1",
        "'007",
        'Zoë, "Z"',
        "'@everyone **x** a.io",
        "'＝A1",
        "🙂",
    ]
    assert rows[1][2:4] == ["'+Red", "6"]
    assert "4. ＠everyone ＊＊x＊＊ a．io, 3 points (0:04)" in await site.get(f"{event.path}/results.txt")


async def test_a_deleted_or_struck_name_leaves_the_tournament(site, clock, redis):
    event = await Event.create(site, OWN, OWN)
    co_host = await event.co_host()
    ann, bob = await event.enter("Annabel", "Roberto")
    await event.do("announce", text="Tea is served")
    await event.race(clock, ann, bob)
    for guest in (ann, event.host):
        await site.post("/api/me/delete", guest["token"])
    await site.service(Players).remove_name(bob["id"])
    assert await event.table() == [(1, "Anonymous", 2), (2, "Anonymous", 1)]
    assert (await event.programme(co_host))["is_organiser"]
    stored = b"".join(await redis.hvals(f"sf:{{t:{event.code}}}:state"))
    assert not any(words in stored for words in (b"Annabel", b"Roberto", b"Tea is"))


async def test_a_full_tournament_stays_full_under_a_rush_on_two_processes(serve):
    sites = [await serve(max_entrants=5) for _ in range(2)]
    event = await Event.create(sites[0], OWN)
    guests = [await sites[0].post("/api/guests") for _ in range(12)]
    answers = await asyncio.gather(
        *(
            sites[at % 2].call("POST", f"{event.path}/enter", g["token"], json={"name": "Sam"})
            for at, g in enumerate(guests)
        )
    )
    assert sorted(status for status, _ in answers) == [200] * 5 + [413] * 7
    assert [each["name"] for each in (await event.page())["entrants"]] == [
        "Sam",
        *(f"Sam ({n})" for n in range(2, 6)),
    ]
