"""An address that is over a budget waits, and nobody else does."""

import asyncio
import gzip
import time
from types import SimpleNamespace

import aiohttp
import pytest

from stonefall.budgets.budget import Budget
from stonefall.budgets.callers import Caller, paced, working_for
from stonefall.setter.formats.puzzlink import write_link
from stonefall.web.clients import address_of
from tests.support.bot import Site, start
from tests.support.charts import chart_of
from tests.support.waiting import eventually

FOR_GOOD = 1e12


@pytest.fixture
async def visitors(serve):
    """Starts a server behind a proxy. Gives a function that makes the site as one address sees it."""
    sessions = []

    async def begin(**settings):
        site = await serve(trusted_proxies="127.0.0.1", **settings)

        def at(address):
            connector = aiohttp.TCPConnector(limit=0)
            sessions.append(aiohttp.ClientSession(headers={"X-Forwarded-For": address}, connector=connector))
            visitor = Site(site.url, sessions[-1])
            visitor.client = site.clients.of(SimpleNamespace(remote=address))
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


async def test_those_who_wait_are_served_in_order_and_each_debt_is_paid_first():
    budget, served = Budget(per_second=1e-9, burst=1), []

    async def pay(name):
        await budget.pay(2)
        served.append(name)

    tasks = [asyncio.create_task(pay(name)) for name in "abc"]
    for expected in ("a", "ab", "abc"):
        await eventually(lambda expected=expected: len(served) >= len(expected))
        assert served == list(expected)
        budget.spend(-2)
    await asyncio.gather(*tasks)


async def test_work_that_turns_out_costly_stops_the_requests_that_began_with_it():
    budget, go, done = Budget(per_second=1e-9, burst=0.02), asyncio.Event(), []

    async def handler():
        await go.wait()
        began = time.thread_time()
        while time.thread_time() < began + 0.03:
            pass
        done.append(True)

    async def request():
        with working_for(Caller("A", None, budget, lambda: False)):
            await paced(handler())

    requests = [asyncio.create_task(request()) for _ in range(5)]
    await asyncio.sleep(0)
    go.set()
    await eventually(lambda: budget._waiting == 4)
    assert len(done) == 1
    for task in requests:
        task.cancel()
    await asyncio.wait(requests)
    assert (sum(task.cancelled() for task in requests), budget._waiting) == (4, 0)


async def test_requests_wait_for_their_own_address_alone(visitors):
    at = await visitors()
    greedy, other = at("203.0.113.1"), at("203.0.113.2")
    greedy.client.requests.spend(FOR_GOOD)
    asking = asyncio.create_task(greedy.post("/api/guests"))
    await eventually(lambda: greedy.client.requests._waiting)
    assert await other.post("/api/guests")
    assert not asking.done()
    greedy.client.requests.spend(-FOR_GOOD)
    assert await asking


@pytest.mark.parametrize(("kind", "chat"), [("light_messages", "Hi"), ("bytes", "Hi" * 100)])
async def test_a_socket_that_was_made_to_wait_loses_nothing_and_is_not_too_fast(visitors, kind, chat):
    at = await visitors(max_messages_per_second=20)
    school = at("203.0.113.1")
    code, ana = await school.race("Ana")
    ben, budget = await at("203.0.113.2").join(code, "Ben", racing=False), getattr(school.client, kind)
    budget.spend(FOR_GOOD)
    await ana.send("chat", text=chat)
    await eventually(lambda: budget._waiting)
    for number in range(24):
        await ana.post([[0, 1 + number % 2]])
        await asyncio.sleep(1 / 20)
    await ben.answer(ben.send("ping"), "pong")
    assert not ana.heard("ack")
    budget.spend(-FOR_GOOD)
    await ana.acked()
    await ben.until(lambda: ben.chat == [chat])


async def test_a_move_on_a_large_chart_pays_a_deposit_and_holds_up_no_ordinary_one(visitors, spent):
    school = (await visitors(verify_ms=1))("203.0.113.1")
    _, large = await school.race("Large", chart=write_link(chart_of(" ".join(["a" * 50] * 50))))
    _, small = await school.race("Small")
    heavy = school.client.heavy_messages
    heavy.spend(FOR_GOOD)
    await large.post([[0, 1]])
    await eventually(lambda: heavy._waiting)
    assert await small.stroke([[0, 1]])
    assert not large.heard("ack")
    heavy.spend(-FOR_GOOD)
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
    first, _ = [await school.visit(code) for _ in range(2)]
    extra = await school.connect(code)
    assert (await extra.closed(), "2 sockets" in extra.heard("error")[0]["message"]) == (4529, True)
    for _ in range(3):
        await here.visit(code)
    await first.socket.close()
    await eventually(lambda: school.client._sockets == 1)
    assert await school.visit(code)


async def test_ordinary_play_from_this_machine_is_free(visitors):
    here = (await visitors())("127.0.0.1")
    _, ana = await here.race("Ana")
    here.client.light_messages.spend(FOR_GOOD)
    assert await ana.stroke([[0, 1]])


async def test_a_compressed_body_that_nobody_reads_ends_its_connection(site):
    reader, writer = await asyncio.open_connection("127.0.0.1", int(site.url.rpartition(":")[2]))
    body = gzip.compress(bytes(2**24))
    head = "POST /api/guests HTTP/1.1\r\nHost: x\r\nContent-Encoding: gzip\r\n"
    head += f"Content-Length: {len(body)}\r\n\r\n"
    writer.write(head.encode() + body + b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
    assert (await reader.read()).count(b"200 OK") == 1
    writer.close()


async def test_joining_groups_is_throttled(serve):
    site = await serve(max_new_rooms_per_minute=1)
    token = (await site.post("/api/guests"))["token"]
    path = f"/api/groups/{(await site.post('/api/groups', token, title='Class'))['id']}/join"
    assert [(await site.call("POST", path, token))[0] for _ in range(2)] == [200, 429]


def test_an_ipv6_household_is_one_address():
    assert address_of("2001:db8::1") == address_of("2001:db8::2:3") != address_of("2001:db8:0:1::1")
    assert [address_of(one) for one in ("::ffff:203.0.113.1", "::1", "x:")] == ["203.0.113.1", "::1", "x:"]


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
