"""An address that is over a budget waits, and nobody else does."""

import asyncio
import gzip
import re

import aiohttp
import pytest

from stonefall.budgets.budget import Budget
from stonefall.features.tournaments.service import Tournaments
from stonefall.setter.formats.puzzlink import write_link
from tests.support.bot import Site, start
from tests.support.charts import chart_of
from tests.support.topics import Subscriber
from tests.support.tournament import OWN, Event
from tests.support.waiting import PATIENCE_S, eventually

FOR_GOOD = 1e12


@pytest.fixture
async def visitors(serve):
    """Starts a server behind a proxy. Gives a function that makes the site as one address sees it."""
    sessions = []

    async def begin(**settings):
        site = await serve(trusted_proxies="127.0.0.1", **settings)

        def at(address):
            is_local = address == "127.0.0.1"
            headers = {} if is_local else {"X-Forwarded-For": address}
            sessions.append(aiohttp.ClientSession(headers=headers, connector=aiohttp.TCPConnector(limit=0)))
            visitor = Site(site.url, sessions[-1])
            visitor.client = site.clients.at(address, is_local)
            visitor.service = site.service
            return visitor

        return at

    yield begin
    for session in sessions:
        await session.close()


@pytest.fixture
def spent(monkeypatch):
    """Each budget's charges."""
    charges, spend = {}, Budget.spend

    def noted(budget, amount):
        charges.setdefault(budget, []).append(amount)
        spend(budget, amount)

    monkeypatch.setattr(Budget, "spend", noted)
    return charges


async def test_requests_wait_for_their_own_address_alone(visitors):
    at = await visitors()
    greedy, other = at("203.0.113.1"), at("203.0.113.2")
    greedy.client.requests.spend(FOR_GOOD)
    asking = asyncio.create_task(greedy.post("/api/guests"))
    await eventually(lambda: greedy.client.requests.waiting)
    assert await other.post("/api/guests")
    assert not asking.done()
    greedy.client.requests.give_back(FOR_GOOD)
    assert await asking


async def test_an_address_that_runs_out_inside_a_lock_keeps_nobody_waiting(visitors, monkeypatch):
    at = await visitors()
    greedy, other = at("203.0.113.1"), at("203.0.113.2")
    event, rounds = await Event.create(other, OWN), other.service(Tournaments).rounds
    heats_of, inside, go_on = rounds.heats_of, asyncio.Event(), asyncio.Event()

    async def slowly(tournament):
        inside.set()
        await go_on.wait()
        await asyncio.sleep(0)
        return await heats_of(tournament)

    monkeypatch.setattr(rounds, "heats_of", slowly)
    # A new version, whose ranking has yet to be made.
    await other.service(Tournaments).store.change(event.code, lambda each: each.with_heading(title="New"))
    asking = [asyncio.create_task(event.through(greedy).status()) for _ in range(70)]
    await inside.wait()
    greedy.client.requests.spend(FOR_GOOD)
    go_on.set()
    assert (await asyncio.wait_for(event.status(), PATIENCE_S))["title"] == "New"
    greedy.client.requests.give_back(FOR_GOOD)
    await asyncio.gather(*asking)


async def test_a_request_whose_body_has_not_come_is_not_let_in(visitors):
    school, go_on = (await visitors())("203.0.113.1"), asyncio.Event()

    async def body():
        yield b"{"
        await go_on.wait()
        yield b"}"

    asking = asyncio.create_task(school.call("POST", "/api/guests", data=body()))
    await school.get("/healthz")
    school.client.requests.spend(FOR_GOOD)
    assert not asking.done()
    go_on.set()
    await eventually(lambda: school.client.requests.waiting)
    school.client.requests.give_back(FOR_GOOD)
    assert (await asking)[0] == 200


async def test_a_body_waits_for_its_address_s_bytes_and_pays_for_its_own(visitors, spent):
    school = (await visitors())("203.0.113.1")
    school.client.bytes.spend(FOR_GOOD)
    asking = asyncio.create_task(school.call("POST", "/api/guests", data=b" " * 300))
    await eventually(lambda: school.client.bytes.waiting)
    school.client.bytes.give_back(FOR_GOOD)
    assert ((await asking)[0], spent[school.client.bytes][-1]) == (200, 300)


async def test_a_body_that_cannot_be_inflated_is_refused(site):
    status, answer = await site.call(
        "POST", "/api/rooms", data=b"{}" * 9, headers={"Content-Encoding": "gzip"}
    )
    assert (status, "not encoded as its headers say" in answer["message"]) == (400, True)


async def test_open_sockets_and_their_slow_requests_leave_no_deposit_behind(visitors):
    school = (await visitors())("203.0.113.1")
    await school.race("Ana", "Ben")
    await eventually(lambda: school.client.door._inside == 0)


@pytest.mark.parametrize(("kind", "chat"), [("light_messages", "Hi"), ("bytes", "Hi" * 100)])
async def test_a_socket_that_was_made_to_wait_loses_nothing_and_is_not_too_fast(visitors, kind, chat):
    at = await visitors(max_messages_per_second=20)
    school = at("203.0.113.1")
    code, ana = await school.race("Ana")
    ben, budget = await at("203.0.113.2").join(code, "Ben", racing=False), getattr(school.client, kind)
    budget.spend(FOR_GOOD)
    await ana.send("chat", text=chat)
    await eventually(lambda: budget.waiting)
    for number in range(24):
        await ana.post([[0, 1 + number % 2]])
        await asyncio.sleep(1 / 20)
    await ben.answer(ben.send("ping"), "pong")
    assert not ana.heard("ack")
    budget.give_back(FOR_GOOD)
    await ana.acked()
    await ben.until(lambda: ben.chat == [chat])


async def test_a_move_on_a_large_chart_pays_a_deposit_and_holds_up_no_ordinary_one(visitors, spent):
    school = (await visitors(verify_ms=1))("203.0.113.1")
    _, large = await school.race("Large", chart=write_link(chart_of(" ".join(["a" * 50] * 50))))
    _, small = await school.race("Small")
    heavy = school.client.heavy_messages
    heavy.spend(FOR_GOOD)
    await large.post([[0, 1]])
    await eventually(lambda: heavy.waiting)
    assert await small.stroke([[0, 1]])
    assert not large.heard("ack")
    heavy.give_back(FOR_GOOD)
    spent.clear()
    await large.acked()
    deposit, settled = filter(None, spent[heavy])
    assert deposit > 0.005
    assert settled > -deposit


async def test_a_socket_pays_for_the_large_frames_that_it_is_sent(visitors, spent):
    at = await visitors(verify_ms=1)
    code, _ = await at("203.0.113.1").race("Ana", chart=write_link(chart_of(" ".join(["a" * 20] * 20))))
    watching = at("203.0.113.2")
    watcher = await watching.visit(code)
    assert watcher.drawing
    assert sum(spent[watching.client.heavy_messages]) > 0


async def test_an_address_has_only_so_many_sockets_unless_it_is_this_machine(visitors):
    at = await visitors(max_sockets_per_address=2)
    school, here = at("203.0.113.1"), at("127.0.0.1")
    code = await school.new_room()
    pages = [await Subscriber.connect(school, None, "tournaments") for _ in range(2)]
    first, _ = [await school.visit(code) for _ in range(2)]
    assert (await (await Subscriber.connect(school)).closed(), await pages[0].now() > 0) == (4529, True)
    extra = await school.connect(code)
    assert (await extra.closed(), "2 sockets" in extra.heard("error")[0]["message"]) == (4529, True)
    for _ in range(3):
        await here.visit(code)
    await first.socket.close()
    await eventually(lambda: school.client._sockets.total() == 3)
    assert await school.visit(code)


async def test_ordinary_play_from_this_machine_is_free(visitors):
    here = (await visitors())("127.0.0.1")
    _, ana = await here.race("Ana")
    here.client.light_messages.spend(FOR_GOOD)
    assert await ana.stroke([[0, 1]])


async def test_a_compressed_body_that_is_too_large_ends_its_connection(site):
    reader, writer = await asyncio.open_connection("127.0.0.1", int(site.url.rpartition(":")[2]))
    body = gzip.compress(bytes(2**24))
    head = "POST /api/guests HTTP/1.1\r\nHost: x\r\nContent-Encoding: gzip\r\n"
    head += f"Content-Length: {len(body)}\r\n\r\n"
    writer.write(head.encode() + body + b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
    assert re.findall(rb"HTTP/1.1 (\d+)", await reader.read()) == [b"413"]
    writer.close()


async def test_joining_groups_is_throttled(serve):
    site = await serve(max_new_rooms_per_minute=1)
    token = (await site.post("/api/guests"))["token"]
    path = f"/api/groups/{(await site.post('/api/groups', token, title='Class'))['id']}/join"
    assert [(await site.call("POST", path, token))[0] for _ in range(2)] == [200, 429]


async def test_a_player_can_change_a_room_only_so_often_and_can_still_race(serve):
    site = await serve(max_room_changes_per_hour=3)
    code = await site.new_room()
    ana, ben = await site.join(code, "Ana"), await site.join(code, "Ben")
    await ana.send("ready")
    await ana.send("configure", rounds=2)
    error = await (await site.visit(code, like=ana)).refusal(
        "configure", chart={"source": "text", "text": "x"}
    )
    assert (error["code"], "3 changes an hour" in error["message"]) == ("too-fast", True)
    assert (await ana.refusal("join", name="Anna"))["code"] == "too-fast"
    await ben.send("ready")
    await ana.until(lambda: ana.people[ben.id]["ready"])
    await start(ana, ben)
    assert await ana.stroke([[0, 1]])


async def test_new_identities_do_not_renew_an_address_s_changes(visitors):
    at = await visitors(max_room_changes_per_hour=1)
    school = at("203.0.113.1")
    code = await school.new_room()
    first, *_ = await asyncio.gather(*(school.join(code, "Pupil") for _ in range(20)))
    assert "20 changes" in (await (await school.visit(code)).refusal("join", name="Late"))["message"]
    assert (await first.refusal("chat", text="Hi"))["code"] == "too-fast"
    assert await (await school.connect(code, like=first)).closed() == 4529
    assert await at("203.0.113.2").join(code, "Other")
