"""Strokes take a short way in, and a crowd's are read once a turn. No client can tell."""

import asyncio
import random
import socket
import struct

import msgpack
import pytest
import uvloop

from stonefall.live.writing import commit_loop
from stonefall.web.socket.connection import Connection
from stonefall.web.socket.intake import INTAKE, Intake
from stonefall.web.socket.session import Session
from stonefall.web.socket.tap import Tap
from tests.support.waiting import eventually


def framed(message, mask=b"\x17\x00\xfe\x82", head=0x82):
    payload = message if isinstance(message, bytes) else msgpack.packb(message)
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else struct.pack("!BH", 254, size)
    return bytes([head]) + length + mask + bytes(byte ^ mask[at % 4] for at, byte in enumerate(payload))


def next_stroke(bot):
    bot.seq += 1
    changes = [[bot.seq % 4, bot.seq // 4 % 2]]
    return {"type": "stroke", "round": 1, "pen": bot.pen, "seq": bot.seq, "changes": changes}


def wire_of(bot):
    return bot.socket._conn.transport


@pytest.fixture
def crowded(monkeypatch):
    monkeypatch.setattr(commit_loop, "CROWD", 0)


@pytest.fixture
def long_way(monkeypatch):
    """The types of the messages that went through aiohttp."""
    kinds, receive = [], Session.receive

    async def noted(session, frame):
        kinds.append(msgpack.unpackb(frame)["type"])
        await receive(session, frame)

    monkeypatch.setattr(Session, "receive", noted)
    return kinds


async def park(site, *bots):
    async def all_parked():
        for bot in bots:
            await bot.stroke([[0, bot.seq % 2]])
        return len(site.app[INTAKE]) == len(bots)

    await eventually(all_parked)


async def test_the_short_way_opens_again_after_any_other_message(site, long_way):
    _, ana = await site.race("Ana")
    await ana.socket.ping(b"there?")
    await ana.send("chat", text="long " * 40)
    await ana.answer(ana.send("ping"), "pong")
    long_way.clear()
    for cell in range(3):
        await ana.stroke([[cell, 1]])
    assert long_way == []


@pytest.mark.parametrize("crowd", [0, 1000])
@pytest.mark.parametrize("seed", range(3))
async def test_messages_keep_their_order_however_the_bytes_are_cut(serve, monkeypatch, crowd, seed):
    monkeypatch.setattr(commit_loop, "CROWD", crowd)
    site, rng = await serve(max_messages_per_second=1000), random.Random(seed)
    _, ana = await site.race("Ana")
    pings = 0
    for _ in range(12):
        data = b""
        for _ in range(rng.randint(1, 8)):
            if rng.random() < 0.2:
                pings += 1
                data += framed({"type": "ping", "sent": pings}) + framed(b"", head=0x89)
            data += framed(next_stroke(ana), rng.randbytes(4))
        while data:
            cut = rng.choice((rng.randint(1, 9), rng.randint(1, 200), len(data)))
            wire_of(ana).write(data[:cut])
            data = data[cut:]
            await asyncio.sleep(0)
        await ana.acked()
    assert [ack["seq"] for ack in ana.heard("ack")] == list(range(1, ana.seq + 1))
    assert [pong["sent"] for pong in ana.heard("pong")] == list(range(1, pings + 1))
    assert not ana.heard("error")


async def test_a_stroke_inside_another_message_is_not_taken_for_one(site):
    _, ana = await site.race("Ana")
    inner = framed(next_stroke(ana))
    outer = framed(inner, mask=bytes(4))
    wire_of(ana).write(outer[:6])
    await site.get("/api/catalogue")
    wire_of(ana).write(outer[6:])
    await ana.until(lambda: ana.heard("error"))
    assert (ana.heard("error")[0]["code"], ana.heard("ack")) == ("bad-message", [])


async def test_strokes_in_pieces_or_with_no_mask_still_count(site):
    _, ana, ben = await site.race("Ana", "Ben")
    pieces, bare = msgpack.packb(next_stroke(ana)), msgpack.packb(next_stroke(ben))
    wire_of(ana).write(framed(pieces[:9], head=0x02) + framed(pieces[9:], head=0x80))
    wire_of(ben).write(bytes([0x82, len(bare)]) + bare)
    for bot in (ana, ben):
        await bot.acked()
        assert (await bot.stroke([[5, 1]]))["seq"] == 2


@pytest.mark.usefixtures("crowded")
async def test_too_many_strokes_close_a_parked_socket(site):
    _, ana = await site.race("Ana")
    await park(site, ana)
    wire_of(ana).write(b"".join(framed(next_stroke(ana)) for _ in range(200)))
    assert await ana.closed() == 4529


@pytest.mark.usefixtures("crowded")
async def test_parked_sockets_that_end_in_any_way_are_let_go(site):
    _, ana, polite, reset, removed = await site.race("Ana", "Polite", "Reset", "Removed")
    await park(site, polite, reset, removed)
    await polite.socket.close()
    linger = struct.pack("ii", 1, 0)
    wire_of(reset).get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
    wire_of(reset).abort()
    await ana.send("remove", player=removed.id)
    assert await removed.closed() == 4403
    await ana.until(lambda: not (ana.racers[polite.id]["online"] or ana.racers[reset.id]["online"]))
    assert len(site.app[INTAKE]) == 0


@pytest.mark.usefixtures("crowded")
async def test_sockets_go_back_to_the_event_loop_when_the_crowd_has_gone(site, monkeypatch):
    monkeypatch.setattr(commit_loop, "_CROWDED_TURNS", 10)
    _, ana = await site.race("Ana")
    await park(site, ana)
    monkeypatch.setattr(commit_loop, "CROWD", 8)

    async def none_parked():
        return len(site.app[INTAKE]) == 0

    await eventually(none_parked)
    assert await ana.stroke([[1, 1]])


@pytest.mark.usefixtures("crowded")
async def test_a_bug_in_reading_one_parked_socket_closes_that_one_alone(site, monkeypatch):
    _, ana, ben = await site.race("Ana", "Ben")
    await park(site, ana, ben)
    take = Session.take_stroke
    monkeypatch.setattr(
        Session,
        "take_stroke",
        lambda session, data: 1 / 0 if ana.pen.encode() in data else take(session, data),
    )
    await ana.post([[1, 1]])
    assert await ben.stroke([[1, 1]])
    await ana.closed()


async def test_parking_works_on_the_event_loop_that_a_real_server_uses():
    """A new socket gets the last one's descriptor, so that one must have left the intake by then."""

    async def play():
        loop, turns = asyncio.get_running_loop(), commit_loop.CommitLoop()
        intake, heard = Intake(turns), asyncio.Queue()
        intake.is_wanted = lambda: True

        class Beyond(asyncio.Protocol):
            def data_received(self, data):
                heard.put_nowait(("long", data))

            def connection_lost(self, _error):
                heard.put_nowait(("lost", len(intake)))

        for server_ends_it in (True, False, True):
            ours, theirs = socket.socketpair()
            with theirs:
                transport, beyond = await loop.connect_accepted_socket(Beyond, ours)
                tap = Tap(transport, beyond, intake)
                tap.take = lambda payload: not heard.put_nowait(("short", payload))
                for _ in range(2):
                    theirs.send(framed(b"stroke"))
                    assert (await heard.get(), len(intake)) == (("short", b"stroke"), 1)
                transport.abort() if server_ends_it else theirs.close()
                assert await heard.get() == ("lost", 0)
        intake.close()

    await asyncio.to_thread(uvloop.run, asyncio.wait_for(play(), 30))


async def test_the_answer_to_a_ping_wakes_no_task(site, monkeypatch):
    monkeypatch.setattr("stonefall.web.socket.heartbeat.HEARTBEAT_S", 0.2)
    handled, pongs = [], []
    monkeypatch.setattr(Tap, "note_handled", lambda _, payload: handled.append(payload))
    end_silence = Connection._end_silence
    monkeypatch.setattr(Connection, "_end_silence", lambda self: pongs.append(end_silence(self)))
    watcher = await site.visit(await site.new_room())
    await eventually(lambda: len(pongs) >= 3)
    assert (handled, watcher.socket.closed) == ([], False)
