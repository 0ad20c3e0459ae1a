"""Tries every route and every message against charts that are in play, as each kind of visitor.

The routes and the messages are read from the server's own tables. A new one is tried with no change here, and
if it needs a body that is not below, the test says so.
"""

import asyncio
import json
import re
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import product
from random import Random

import pytest

from stonefall.app import make_app
from stonefall.features.charts.service import Charts
from stonefall.features.daily.service import Daily
from stonefall.race.picks import order_of
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.generating import generate
from stonefall.settings import Settings
from stonefall.web.socket.incoming import COMMANDS
from tests.support.alterations import turned
from tests.support.bot import start
from tests.support.days import pin
from tests.support.featured import featured, finish, running_race
from tests.support.friends import Friends
from tests.support.tournament import QUICK, Event
from tests.support.waiting import eventually

SOMEONE = "a" * 16
SECRET_PARTS = re.compile(
    r'"(drawing|walls|clues|marks|moves|trail|review|heat|step|par_ms)": [^n]|puzz\.link/p\?\w+/\d+/\d+/\w'
)
FROM_THE_ANSWER = re.compile(r'"(correct|wrong|left|review|heat|step|par_ms)": [^n]')

STARTS_A_CLOCK = ("/api/daily/start", "/week/start", "/start-clock", "/open")
"""These give a chart by design, to someone whose own attempt then begins."""
TEACHES = ("/api/lesson", "/api/techniques", "/showcase.json", "/api/first-minute", "/api/schema")
"""These give examples, which nobody races."""
TEACHES += ("/api/editor/board",)
"""It gives an empty board."""
PLAYS_A_RACE = "/api/watch"
"""It gives a chart by design, and has a test of its own that it is none that is in play."""
TAKES_A_CHART = ("/api/rooms", "/api/solo", "/api/challenges", "/api/links", "/api/tournaments")
SOLVES = ("/api/editor/check", "/api/editor/finish", "/api/booklets")
ONLY_REWRITES = ("/api/editor/open", "/api/editor/export", "/api/editor/reshape")
"""These give back the caller's own chart, and nothing that it forces."""
GOES_LAST = ("/hand-in", "/withdraw", "/api/me/delete")
BODIES = [
    {},
    {"round": 1},
    {"round": 2},
    {"player": SOMEONE},
    {"player": SOMEONE, "to": SOMEONE},
    {"player": SOMEONE, "team_id": 1},
    {"room": "BCDFGH", "player": SOMEONE},
    {"room": "BCDFGH", "player": SOMEONE, "verdict": "accepted"},
    {"key": "guess"},
    {"text": "hello"},
    {"token": "a" * 43},
    {"challenge": "a", "credential": {}},
    {"title": "Mine"},
    {"challenge": "a"},
    {"challenge": "a", "place": 1},
    {"chart": {"source": "fresh"}},
    {"date": "2040-03-09", "time": "20:00", "zone": "UTC"},
    {"kind": "name", "player": SOMEONE},
    {"is_on": True},
    {"text": "hello", "grade": "easy"},
    {"version": "", "marks": []},
]
MESSAGES = {
    "ping": {},
    "join": {"name": "Visitor", "racing": False},
    "ready": {},
    "show_board": {"shown": False},
    "chat": {"text": "hello"},
    "react": {"round": 1, "sign": "luck"},
    "delete_line": {"line": 1},
    "allow_chat": {"allowed": True},
    "active": {},
    "configure": {"visibility": "open"},
    "start": {},
    "hint": {"round": 1},
    "next_step": {"round": 1, "racer": SOMEONE},
    "remove": {"player": SOMEONE},
    "hand_over": {"player": SOMEONE},
    "shuffle": {},
    "head_start": {"player": SOMEONE, "seconds": 1},
    "point": {"round": 1, "cell": 0},
    "restart": {"round": 1},
    "stroke": {"round": 1, "pen": "walk", "seq": 1, "changes": [[0, 1]]},
    "drop": {"round": 1},
    "end": {"round": 1},
    "rematch": {"round": 1},
    "pause": {"round": 1},
    "give_up": {"round": 1},
    "leave": {},
}
VISITORS = ["nobody", "stranger", "racer", "quitter", "entrant", "second entry"]


@dataclass
class Scene:
    charts: dict
    """By where each is in play."""
    rooms: list
    tournaments: list
    guests: dict
    own_run: str
    """The second entry's room."""
    others: list
    """Sockets that keep the races going."""


@pytest.fixture(scope="module")
def charts():
    places = ("room", "heat", "next heat", "contest", "daily", "next daily")
    found = {place: generate("stostone", "4x4", "easy", seed) for seed, place in enumerate(places)}
    assert len({chart.fingerprint() for chart in found.values()}) == len(places)
    return found


@pytest.fixture
async def site(serve):
    generous = {"max_work_ms_per_second": 10**6, "max_new_rooms_per_minute": 10**6}
    return await serve(max_racers=4, max_new_tournaments_per_hour=10**6, **generous, **QUICK)


@pytest.fixture
async def scene(site, charts):
    """In each place someone has found the answer, and someone else is still to."""
    guests = {name: await site.post("/api/guests") for name in (*VISITORS[1:], "slow", "fast")}
    today = site.service(Daily).today()
    for day, place in ((today, "daily"), (today + timedelta(days=1), "next daily")):
        await pin(site, day.isoformat(), chart=charts[place])
    solo = await site.visit(
        (await site.post("/api/daily/start", guests["fast"]["token"]))["code"], guests["fast"]
    )
    await solo.seated()
    await solo.stroke(list(enumerate(charts["daily"].answer)))

    async def play(bots, place):
        await bots["fast"].stroke(list(enumerate(charts[place].answer)))
        await bots["slow"].stroke([(0, 1)])
        await bots["quitter"].act("give_up")

    racing = ("slow", "fast", "racer", "quitter")
    await site.service(Charts).stock.store.add(order_of(charts["room"]), charts["room"])
    room = await site.new_room(chart={"source": "fresh", "size": "4x4"})
    in_room = {name: await site.join(room, name, like=guests[name]) for name in racing}
    await start(*in_room.values())
    await play(in_room, "room")

    evening = await Event.create(site, *({"chart": write_link(charts[p])} for p in ("heat", "next heat")))
    late = await evening.enter("Late")
    for name in racing:
        await evening.do("enter", guests[name], name=name)
    await evening.next()
    in_heats = {name: await evening.seat(guests[name]) for name in racing}
    await play(in_heats, "heat")

    window = {"closes_at": site.store.clock.now() + 3_600_000, "duration_s": 600}
    contest = await Event.create(site, {"chart": write_link(charts["contest"])}, window=window)
    runs = {}
    for name in ("fast", "second entry", "entrant"):
        await contest.do("enter", guests[name], name=name)
    for name, marks in (("fast", charts["contest"].answer), ("second entry", [1] * 16)):
        await contest.do("start-clock", guests[name])
        bot = await site.visit((await contest.do("open", guests[name], round=1))["code"], guests[name])
        await bot.seated()
        await bot.stroke(list(enumerate(marks)))
        await contest.do("hand-in", guests[name])
        await bot.until(lambda bot=bot: bot.phase == "finished")
        runs[name] = bot.room["code"]

    async def is_recorded():
        return (await site.get("/api/daily/leaderboard"))["solvers"]

    await eventually(is_recorded)
    heats = (await evening.status())["round"]["rooms"]
    others = [*in_room.values(), *in_heats.values(), await evening.seat(*late)]
    rooms = [room, *heats, *runs.values(), solo.room["code"]]
    return Scene(charts, rooms, [evening.code, contest.code], guests, runs["second entry"], others)


def routes():
    table = ((route.method, route.resource.canonical) for route in make_app(Settings()).router.routes())
    found = (
        (method, path)
        for method, path in table
        if method != "HEAD" and not path.endswith(("/socket", *STARTS_A_CLOCK))
    )
    return sorted(found, key=lambda route: route[1].endswith(GOES_LAST))


def addresses(path, scene, site, ids=("1",)):
    """Every way to fill the route in with what is in play."""
    fast, today = scene.guests["fast"]["id"], site.service(Daily).today()
    values = {
        "code": scene.tournaments if re.search("/(t|tournaments)/", path) else scene.rooms,
        "id": ids,
        "round": [1],
        "player": [fast],
        "track": ["daily"],
        "date": [today, today + timedelta(days=1)],
        "mode": ["watch"],
        "genre": ["stostone"],
    }
    names = re.findall(r"\{(\w+)\}", path)
    for chosen in product(*(values.get(name, ["1"]) for name in names)):
        filled = path.format(**dict(zip(names, chosen, strict=True)))
        yield f"{filled}?everyone&yours&player={fast}"
        if not names:
            yield f"{filled}?date={today + timedelta(days=1)}"


async def answers_to(site, token, method, address):
    bodies = BODIES if method == "POST" else [None]
    return await asyncio.gather(*(site.call(method, address, token, json=body) for body in bodies))


@pytest.mark.slow
async def test_no_route_gives_a_chart_or_anything_made_from_one(site, scene):
    leaks, misunderstood = [], []
    for visitor, (method, path) in product(VISITORS, routes()):
        if path.startswith((*TEACHES, PLAYS_A_RACE)) or (method == "POST" and path in TAKES_A_CHART):
            continue
        token = scene.guests.get(visitor, {}).get("token")
        codes = set()
        for address in addresses(path, scene, site):
            for status, answer in await answers_to(site, token, method, address):
                codes.add(answer.get("code") if status == 400 and isinstance(answer, dict) else None)
                is_own = visitor == "second entry" and f"{scene.own_run}/1/replay" in address
                # Whatever is made from a round, such as a ghost or a link, leads to its chart.
                is_made = method == "POST" and "{round}" in path and status == 200
                if is_made or (FROM_THE_ANSWER if is_own else SECRET_PARTS).search(json.dumps(answer)):
                    leaks.append((visitor, method, address))
                assert status < 500, (method, address, answer)
        if codes == {"bad-message"}:
            misunderstood.append((method, path))
    assert leaks == []
    assert misunderstood == [], "add a body that it takes to BODIES"


async def test_no_route_gives_the_weeks_chart_to_a_member_who_has_yet_to_run(site, clock):
    friends = await Friends().gather(site, clock, "Owner", "fast")
    run = await friends.run("fast", 60)
    scene = Scene({}, [run.room["code"]], ["BCDFGH"], friends.guests, "", [])
    ids, leaks = (friends.id, (await friends.get("Owner", "week"))["challenge"]), []
    for method, path in routes():
        is_skipped = method == "POST" and (path in TAKES_A_CHART or path.endswith(("/leave", *GOES_LAST)))
        if is_skipped or path.startswith((*TEACHES, PLAYS_A_RACE)):
            continue
        for address in addresses(path, scene, site, ids):
            for status, answer in await answers_to(site, friends.token("Owner"), method, address):
                is_made = method == "POST" and "{round}" in path and status == 200
                if is_made or status >= 500 or SECRET_PARTS.search(json.dumps(answer)):
                    leaks.append((method, address))
    assert leaks == []
    assert (await friends.get("Owner", "week"))["turn"] == "waiting"


async def test_the_home_page_plays_nothing_that_is_in_play(site, scene, clock):
    """Not even when public rooms have raced those very charts, closely and to the end."""
    for place in ("room", "heat", "contest", "daily"):
        await site.service(Charts).stock.store.add(order_of(scene.charts[place]), scene.charts[place])
        racers = await running_race(site, chart={"source": "fresh", "size": "4x4"})
        await finish(site, clock, racers, (15, 0))
    for visitor in VISITORS:
        race = await featured(site, token=scene.guests.get(visitor, {}).get("token"))
        assert (race["kind"], race["chart"]["size"]) == ("computers", "6x6")


async def test_no_route_takes_a_chart_that_is_being_raced(site, scene):
    token, taken = scene.guests["second entry"]["token"], set()
    for place, chart in scene.charts.items():
        pasted = {"source": "text", "text": write_link(chart)}
        bodies = [{"chart": pasted}, {"title": "Mine", "rounds": [{"chart": pasted}]}]
        for (method, path), body in product(routes(), bodies):
            if method == "POST" and "{" not in path and not path.endswith(GOES_LAST):
                _, answer = await site.call(method, path, token, json=body)
                if "url" in answer and not path.startswith(("/api/me/recovery", "/api/me/sign-in-code")):
                    taken.add((place, path))
    # Refusing a chart that is still to come would tell that it is.
    assert taken == set(product(("next heat", "daily", "next daily"), TAKES_A_CHART))


async def test_no_route_solves_a_chart_that_is_being_raced_or_nearly_that_chart(site, scene):
    async def status(path, guest, text, more):
        headers = {"Authorization": f"Bearer {guest['token']}"} if guest else {}
        async with site.http.post(site.url + path, json={"text": text, **more}, headers=headers) as response:
            return response.status

    takers, to_come = {}, write_link(scene.charts["next daily"])
    for (method, path), more in product(routes(), ({}, {"grade": "easy"})):
        if method == "POST" and "{" not in path and path not in ONLY_REWRITES:
            guest = await site.post("/api/guests")
            if [await status(path, guest, text, more) for text in ("hello", to_come)] == [400, 200]:
                takers[path] = more
    assert set(takers) == set(SOLVES)
    for (path, more), visitor, place in product(takers.items(), VISITORS, ("room", "heat", "contest")):
        guest, chart = scene.guests.get(visitor), scene.charts[place]
        for copy in (chart, turned(replace(chart, clues=chart.clues[1:]), Random(0))):
            found = await status(path, guest, write_link(copy), more | {"as_hint": True})
            assert found in ((409,) if guest else (401, 409)), (path, visitor, place)


async def test_no_message_gives_a_board_or_a_hint(site, scene):
    assert set(MESSAGES) == {*COMMANDS, "configure"}
    open_to_all = scene.rooms[:3]

    async def pester(visitor, code, query):
        bot = await site.connect(code, like=scene.guests.get(visitor), query=query)
        is_let_in = code in open_to_all or (visitor, code) == ("second entry", scene.own_run)
        if not is_let_in:
            assert (await bot.closed() in (4404, 4423), bot.heard("update")) == (True, [])
            return
        await bot.until(lambda: bot.room)
        for kind, fields in MESSAGES.items():
            await bot.send(kind, **fields)
        # Answered in its turn, after all of those.
        await bot.send("stroke", round=99, pen="last", seq=1)
        await bot.until(lambda: any(error["pen"] == "last" for error in bot.heard("error")))
        await bot.answer(bot.send("ping"), "pong")
        assert bot.heard("hint") == bot.heard("next_step") == []
        assert [update["boards"] for update in bot.heard("update") if update["boards"]] == []

    for query in ("&stage=boards", ""):
        await asyncio.gather(*(pester(*each, query) for each in product(VISITORS[1:], scene.rooms)))
    assert [bot.phase for bot in scene.others if bot.id == scene.guests["slow"]["id"]] == ["racing"] * 2
