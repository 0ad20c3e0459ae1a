"""Entering, leaving and being removed, and what becomes of a name."""

import asyncio
import csv
import io
import re

from stonefall.features.players.service import Players
from tests.support.charts import SMALL
from tests.support.tournament import OWN, Event


async def test_someone_who_is_removed_loses_their_seat_and_comes_back_to_their_marks(site, clock):
    event = await Event.create(site, OWN, OWN)
    ann, bob = await event.enter("Ann", "Bob")
    await event.race(clock, bob, ann)
    await event.next()
    racing, _ = await event.seat(bob), await event.seat(ann)
    await racing.stroke(SMALL.changes[:3])
    await event.do("remove", player=bob["id"], hide_name=True)
    assert await racing.closed() == 4403
    assert (await event.refusal("enter", bob, name="Rob"))["code"] == "removed"
    assert await event.table() == [(1, "Anonymous", 2), (2, "Ann", 1)]
    await event.do("readmit", player=bob["id"])
    await (await event.seat(bob)).stroke(SMALL.changes[3:])
    await event.do("end", round=2)
    await event.ended()
    assert await event.table() == [(1, "Bob", 4), (2, "Ann", 1)]


async def test_an_entry_that_is_moved_during_a_round_takes_its_board_along(site):
    event = await Event.create(site, OWN)
    ann, bob = await event.enter("Ann", "Bob")
    await event.next()
    old_phone, _ = await event.seat(ann), await event.seat(bob)
    await old_phone.stroke(SMALL.changes[:3])
    (new_phone,) = await event.enter("New")
    await event.do("move", player=ann["id"], to=new_phone["id"])
    await old_phone.post(SMALL.changes[3:])
    assert (await old_phone.until(lambda: old_phone.heard("error")))[0]["code"] == "not-seated"
    await (await event.seat(new_phone)).stroke(SMALL.changes[3:])
    assert old_phone.boards == {}
    await event.do("end", round=1)
    await event.ended()
    assert await event.table() == [(1, "Ann", 2), (2, "Bob", 0)]


async def test_a_wrong_team_is_corrected_by_a_host_or_by_a_player_who_has_not_raced(site, clock):
    event = await Event.create(site, OWN, OWN, teams=["Gone", "Flint", "Slate"])
    _, flint, slate = (await event.page())["team_ids"]
    (ann,), (bob,) = await event.enter("Ann", team=2), await event.enter("Bob", team_id=slate)
    assert (await event.do("programme", teams=["Flint", "Slate"]))["team_ids"] == [flint, slate]
    assert (await event.refusal("enter", ann, team_id=1))["code"] == "not-found"
    await event.race(clock, ann, bob)
    (late,) = await event.enter("Late")
    assert (await event.do("enter", late, team=2))["you"]["entrant"]["team"] == 2
    assert "only a host can change it" in (await event.refusal("enter", ann, team=2))["message"]
    await event.next()
    assert not (await event.status(late))["you"]["may_change_team"]
    for guest, team in ((ann, slate), (bob, flint)):
        await event.do("team", player=guest["id"], team_id=team)
    page = await event.page()
    assert [each["team"] for each in page["entrants"]] == [2, 1, 2]
    assert [(row["name"], row["points"]) for row in page["team_standings"]] == [("Slate", 100), ("Flint", 0)]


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
    event = await Event.create(site, OWN | {"title": "=SUM(A1)"}, teams=["+Red", "Blue"], title="1. Liga")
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
        "Team place",
        "Team points",
        "'=SUM(A1) team points",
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
    assert [row[-3:] for row in rows[1:3]] == [["1", "67", "67"], ["2", "33", "33"]]
    text = await site.get(f"{event.path}/results.txt")
    assert "\n4th: ＠everyone ＊＊x＊＊ a．io, 3 points (0:04)" in text
    assert not re.search(r"(?m)^\s*(\d+[.)]|[-+*])\s", text)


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


async def test_an_export_has_what_a_player_entered_and_what_a_host_typed(site, clock):
    event = await Event.create(site, OWN, about="Bring a pencil.", teams=["Flint", "Slate"])
    (ann,) = await event.enter("Annabel")
    await event.do("announce", text="Tea is served")
    await event.race(clock, ann)
    exports = [await site.get("/api/me/export", guest["token"]) for guest in (ann, event.host)]
    (own,), (hosted,) = (each["details"]["tournaments"] for each in exports)
    assert (own["code"], own["entry"]["team"]["name"], own["typed"]) == (event.code, "Flint", [])
    assert (own["standing"]["name"], own["standing"]["points"]) == ("Annabel", 1)
    assert hosted["typed"] == ["Club night", "Bring a pencil.", "Flint", "Slate"]
    assert hosted["announcements"][0]["text"] == "Tea is served"


async def test_readmitting_a_deleted_player_brings_back_neither_seat_nor_name(site):
    event = await Event.create(site, OWN)
    ann, bob = await event.enter("Ann", "Bob")
    await event.next()
    await asyncio.gather(event.seat(ann), event.seat(bob))
    await event.do("remove", player=ann["id"])
    await site.post("/api/me/delete", ann["token"])
    live = (await event.do("readmit", player=ann["id"]))["live"]
    assert [(each["name"], each["status"]) for each in live["ranking"]] == [
        ("Bob", "solving"),
        ("Anonymous", "gave-up"),
    ]


async def test_a_deleted_players_entry_says_so_and_cannot_be_moved(site, clock):
    event = await Event.create(site, OWN, OWN)
    ana, ben = await event.enter("Ana", "Ben")
    await event.race(clock, ana, ben)
    (late,) = await event.enter("Late")
    await site.post("/api/me/delete", ana["token"])
    await event.do("withdraw", ben)
    deleted = {each["player"]: each["is_deleted"] for each in (await event.page())["entrants"]}
    assert deleted == {ana["id"]: True, ben["id"]: False, late["id"]: False}
    for old, new in ((ana, late), (late, ana)):
        refusal = await event.refusal("move", player=old["id"], to=new["id"])
        assert "deleted their profile" in refusal["message"]


async def test_the_status_lists_each_id_under_which_a_disqualified_player_raced(site, clock):
    event = await Event.create(site, OWN, OWN)
    ana, ben = await event.enter("Ana", "Ben")
    await event.race(clock, ana, ben)
    (phone,) = await event.enter("Ana's phone")
    await event.do("move", player=ana["id"], to=phone["id"])
    assert (await event.do("disqualify", player=phone["id"]))["disqualified_ids"] == [phone["id"], ana["id"]]
    assert (await event.do("readmit", player=phone["id"]))["disqualified_ids"] == []
