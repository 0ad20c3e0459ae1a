"""Tournaments in which everyone starts together, on real servers."""

import asyncio
import csv
import io
import json
import re
from itertools import count

import pytest

from stonefall.features.players.service import Players
from stonefall.features.tournaments.service import Tournaments
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.formats.puzzlink import write_link
from stonefall.store.errors import StoreFault, StoreUnavailable
from tests.support.charts import SMALL, built_in
from tests.support.tournament import OWN, QUICK, Event
from tests.support.waiting import eventually


@pytest.fixture
async def site(serve):
    return await serve(**QUICK)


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
        {"round": 4, "matches": [{"first": bob["id"], "second": di["id"], "winner": di["id"]}]}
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
            "This replay opens when every heat of the round has ended.",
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


async def test_nobody_in_a_heat_can_pass_its_chart_or_answer_on_while_any_heat_runs(serve):
    site = await serve(max_racers=2, **QUICK)
    event = await Event.create(site, OWN)
    finisher, slow, quitter = guests = await event.enter("Finisher", "Slow", "Quitter")
    await event.next()
    finishing, solving, quitting = await asyncio.gather(*map(event.seat, guests))

    async def statuses(guest, bot):
        calls = [("GET", "replay"), ("GET", "analysis"), ("GET", "chart"), ("POST", "link")]
        path = f"/api/rooms/{bot.room['code']}/1"
        return {(await site.call(verb, f"{path}/{part}", guest["token"]))[0] for verb, part in calls}

    await finishing.stroke(SMALL.changes)
    await quitting.act("give_up")
    for bot in (finishing, quitting):
        await bot.until(lambda bot=bot: bot.phase == "finished")
    assert (len(finishing.boards), quitting.boards) == (2, {})
    for guest in (finisher, slow, quitter, event.host):
        assert await statuses(guest, finishing) == {409}

    await solving.stroke(SMALL.changes)
    await event.ended()
    assert await statuses(quitter, finishing) == {200}


async def test_a_finisher_gets_no_link_to_the_chart_while_their_own_heat_runs(site):
    event = await Event.create(site, OWN)
    ann, _ = guests = await event.enter("Ann", "Bob")
    await event.next()
    finishing, _ = await asyncio.gather(*map(event.seat, guests))
    await finishing.stroke(SMALL.changes)
    for verb, part in (("GET", "chart"), ("POST", "link")):
        assert (await site.call(verb, f"/api/rooms/{finishing.room['code']}/1/{part}", ann["token"]))[
            0
        ] == 409


async def test_two_co_hosts_on_two_processes_start_one_round(serve, site):
    event = await Event.create(site, OWN, OWN)
    (ann,) = await event.enter("Ann")
    other, co_host = event.through(await serve(**QUICK)), await event.co_host()
    answers = await asyncio.gather(
        *(e.do("next", who, round=1) for e, who in [(event, None), (other, co_host)] * 2)
    )
    assert len({tuple(answer["round"]["rooms"]) for answer in answers}) == 1
    await (await event.seat(ann)).stroke(SMALL.changes)
    await event.ended()
    await other.do("next", co_host, round=1)
    assert [each["state"] for each in (await event.page())["rounds"]] == ["ended", "ahead"]


async def dies_during(site, monkeypatch, work, last_call):
    """Whether the work needed more than so many calls about rooms and tournaments, the rest of which fail."""
    calls, call_near = count(1), site.store.pipeline.call_near

    async def dying(*arguments, **options):
        if (
            re.search(r"sf:{(t:|.*log)", str(arguments[:4]))
            and arguments[0][0] != "X"
            and next(calls) > last_call
        ):
            raise StoreFault("killed")
        return await call_near(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(site.store.pipeline, "call_near", dying)
        (outcome,) = await asyncio.gather(work, return_exceptions=True)
    assert outcome is None or next(calls) > last_call + 1, outcome
    return outcome is not None


async def test_a_round_starts_and_counts_once_whichever_write_is_the_last(serve, clock, monkeypatch):
    dying, heir = await serve(max_racers=1, **QUICK), await serve(max_racers=1, **QUICK)
    drawn_before_dying = set()
    for last_call in count():
        event = await Event.create(heir, OWN, OWN)
        guests = await event.enter("Ann", "Bob")
        died = await dies_during(
            dying, monkeypatch, dying.service(Tournaments).rounds.start(event.code, 1), last_call
        )
        drawn = (await event.status())["phase"] == "racing"
        if not drawn:
            await event.next()
        for guest in guests:
            clock.shift_ms += 1000
            await (await event.seat(guest)).stroke(SMALL.changes)
        await event.ended()
        for code in (await event.status())["round"]["rooms"]:
            room = await dying.registry.state_of(code)
            await dying.registry.settlement.record(room, room.outcomes[0])
        assert await event.table() == [(1, "Ann", 2), (2, "Bob", 1)]
        assert (await event.status())["next_round"]["number"] == 2
        if not died:
            break
        drawn_before_dying.add(drawn)
    assert drawn_before_dying == {False, True}


async def test_a_result_that_its_process_never_wrote_is_taken_up_by_another(serve, site, clock, monkeypatch):
    event = await Event.create(site, OWN)
    (ann,) = await event.enter("Ann")
    await event.next()
    lost = asyncio.Event()

    async def die(*_):
        lost.set()
        raise StoreUnavailable("killed")

    monkeypatch.setattr(site.service(Tournaments).rounds, "note_result", die)
    await (await event.seat(ann)).stroke(SMALL.changes)
    await lost.wait()
    assert await event.table() == [(1, "Ann", 0)]
    await event.through(await serve(**QUICK)).ended()
    assert await event.table() == [(1, "Ann", 1)]


async def test_only_hosts_run_it_however_long_they_are_idle(site, clock):
    event = await Event.create(site, OWN, OWN)
    (ann,) = await event.enter("Ann")
    await event.race(clock, ann)
    clock.shift_ms += 6 * 3_600_000
    about_ann, second = {"player": ann["id"]}, {"round": 2}
    for action, body in {
        **dict.fromkeys(["next", "end", "void", "preview"], second),
        **dict.fromkeys(["remove", "readmit", "hosts/remove"], about_ann),
        **{name: {} for name in ["finish", "copy", "delete", "programme"]},
        "announce": {"text": "Hello"},
        "move": about_ann | {"to": "x"},
        "hosts": {"key": "guéssed"},
    }.items():
        assert (await event.refusal(action, ann, **body))["code"] == "not-host", action
    assert (await site.call("GET", f"{event.path}/programme", ann["token"]))[0] == 400
    assert (await event.next())["phase"] == "racing"


async def test_a_removed_co_host_cannot_come_back_by_the_old_link(site):
    event = await Event.create(site, OWN)
    co_host = await event.co_host()
    assert (await event.refusal("delete", co_host))["message"] == "Only the organiser can do that."
    await event.do("hosts/remove", player=co_host["id"])
    assert (await event.refusal("hosts", co_host, key=event.host_url.partition("#")[2]))["code"] == "not-host"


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


async def test_the_home_page_lists_public_tournaments_until_they_finish(site, clock):
    public, private = await Event.create(site, OWN, public=True), await Event.create(site, OWN)
    (ann,) = await private.enter("Ann")
    lists = await site.get("/api/tournaments?yours", ann["token"])
    assert [[each["code"] for each in lists[key]] for key in ("public", "yours")] == [
        [public.code],
        [private.code],
    ]
    await public.race(clock, *await public.enter("Bob"))
    assert (await site.get("/api/tournaments"))["public"] == []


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


async def test_whoever_supplied_or_looked_at_a_chart_does_not_race_it(site, clock):
    event = await Event.create(site, OWN, OWN)
    co_host, (ann,) = await event.co_host(), await event.enter("Ann")
    await event.do("enter", name="Organiser")
    await event.do("enter", co_host, name="Co-host")
    assert (await event.do("preview", co_host, round=2))["drawing"]["cells"]
    await event.race(clock, co_host, ann)
    await event.race(clock, ann)
    rows = {
        row["name"]: [cell["status"] for cell in row["cells"]] for row in (await event.page())["standings"]
    }
    assert rows == {"Ann": ["solved"] * 2, "Co-host": ["solved", "supplier"], "Organiser": ["supplier"] * 2}


async def test_no_route_gives_an_unplayed_chart_or_a_way_to_look_it_up(site):
    key, chart = built_in("stostone", 3)
    own = {"source": "text", "text": SMALL.link, "title": "Secret title"}
    event = await Event.create(
        site, {"chart": {"source": "collection", "id": key}}, {"chart": own}, public=True
    )
    (ann,), co_host = await event.enter("Ann"), await event.co_host()
    paths = [
        "/api/tournaments?yours",
        *(event.path + end for end in ("", "/status?everyone", "/results.csv", "/results.txt")),
    ]
    told = [await site.get(path, ann["token"]) for path in paths] + [await event.programme(co_host)]
    for secret in (key, chart.title, "Secret title", "walls", "clues", "drawing", SMALL.link):
        assert secret not in json.dumps(told)
    assert (await event.programme())["rounds"][0]["collection_id"] == key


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


async def test_one_made_with_no_identity_goes_to_whoever_opens_its_host_link_first(site):
    made = await site.post("/api/tournaments", title="Scripted", rounds=[OWN])
    event = Event(site, made["code"], None, made["host_url"])
    programme = await event.programme(await event.co_host())
    assert (programme["is_organiser"], programme["rounds"][0]["supplied_by_you"]) == (True, True)


async def test_every_template_can_be_posted_as_it_is(site):
    pages = {}
    for template in (await site.get("/api/tournament-templates"))["templates"]:
        made = await site.post("/api/tournaments", **template["tournament"])
        pages[template["id"]] = await site.get(f"/api/tournaments/{made['code']}")
    genres = [each["chart"]["genre"] for each in pages["kaleidoscope"]["rounds"]]
    assert (len(set(genres) - {"stostone"}), {genres.count(genre) for genre in genres}) == (8, {2})
    assert [each["name"] for each in pages["evening"]["rounds"]][3:] == ["Round 3", "Semi-finals", "Final"]


async def test_its_code_is_typed_where_a_rooms_is_and_a_deleted_one_is_gone(site, redis):
    event = await Event.create(site, OWN)
    for typed in (
        f" {event.code[:4].lower()} {event.code[4:]}",
        f"https://race.example/t/{event.code}/stage",
    ):
        async with site.http.get(f"{site.url}/join", params={"code": typed}, allow_redirects=False) as answer:
            assert answer.headers["Location"] == f"/t/{event.code}"
    assert (await event.do("delete"))["yours"] == []
    assert (await site.call("GET", event.path))[0] == 404
    assert await redis.keys("sf:{t:*") == []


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
