"""Bad messages and bad clients harm no one else."""

import aiohttp
import msgpack
import pytest

from stonefall.web.socket.connection import MAX_UNSENT_BYTES
from tests.support.bot import Bot
from tests.support.charts import SMALL

STROKE = {"type": "stroke", "round": 1, "pen": "p", "seq": 1, "changes": [[0, 1]]}


async def test_a_malformed_message_gets_a_typed_error_and_the_socket_lives(site):
    _, ana = await site.race("Ana")
    frames = {
        b"": "MessagePack",
        b"\xc1": "MessagePack",
        b"\x91" * 5000: "got `array`",
        b"\xdd\xff\xff\xff\xff": "got `array`",
        msgpack.packb({"type": "ping"}) * 2: "MessagePack",
        msgpack.packb([1]): "message",
        msgpack.packb({"type": "dance"}): "dance",
        msgpack.packb(STROKE | {"seq": "1"}): "seq: Expected `int`, got `str`",
        msgpack.packb(STROKE | {"changes": [[0, True]]}): "changes[0][1]: Expected `int`",
        msgpack.packb(STROKE | {"player": "someone else"}): "unknown field `player`",
    }
    for frame, cause in frames.items():
        error = await ana.answer(ana.socket.send_bytes(frame), "error")
        assert (error["code"], cause in error["message"]) == ("bad-message", True), error
    assert "binary" in (await ana.answer(ana.socket.send_str("{}"), "error"))["message"]
    assert await ana.stroke([[0, 1]])


async def test_a_refused_stroke_is_named(site):
    _, ana = await site.race("Ana")
    error = await ana.refusal("stroke", round=1, pen="p", seq=3, changes=[[0, 1]])
    assert (error["code"], error["request"], error["pen"], error["seq"]) == ("out-of-order", "stroke", "p", 3)


async def test_an_oversized_frame_or_a_flood_closes_only_that_socket(site):
    _, ana, large, flood = await site.race("Ana", "Large", "Flood")
    at_the_limit = await large.answer(large.socket.send_bytes(bytes(64 * 1024)), "error")
    assert at_the_limit["code"] == "bad-message"
    await large.socket.send_bytes(bytes(64 * 1024 + 1))
    for _ in range(200):
        await flood.send("ping")
    assert (await large.closed(), await flood.closed()) == (1009, 4529)
    assert "60 messages a second" in flood.heard("error")[-1]["message"]
    assert await ana.stroke([[0, 1]])


async def test_close_codes_say_not_to_come_back(serve):
    site = await serve(max_spectators=1)
    code, ana, ben = await site.race("Ana", "Ben")
    assert await (await site.connect(code, version=2)).closed() == 4400
    assert await (await site.connect("AAAAAA")).closed() == 4404
    await site.visit(code)
    assert await (await site.connect(code)).closed() == 4409
    assert await site.visit(code, like=ana)
    await ana.send("remove", player=ben.id)
    assert (await ben.closed(), await (await site.connect(code, like=ben)).closed()) == (4403, 4403)


async def test_a_public_id_is_no_key_and_no_identity_can_only_watch(site, http):
    code, ana = await site.race("Ana")
    url = f"{site.url}/api/rooms/{code}/socket?v=1"
    with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
        await http.ws_connect(url, headers={"Authorization": f"Bearer {ana.id}"})
    nobody = Bot(
        await http.ws_connect(url, headers={"Cookie": f"stonefall={ana.id}"}), {"id": None, "token": None}
    )
    assert (await nobody.refusal("end", round=1))["code"] == "no-identity"
    stranger = await site.join(code, "Ana")
    assert (await stranger.refusal("end", round=1))["code"] == "not-host"
    assert (await stranger.refusal("configure", chart={"source": "text", "text": "x"}))["code"] == "not-host"
    assert ana.token not in str(stranger.messages)


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", ""])
async def test_other_sites_pages_are_turned_away(site, http, origin):
    code = await site.new_room()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect(f"{site.url}/api/rooms/{code}/socket?v=1", headers={"Origin": origin})
    assert (await site.call("POST", "/api/rooms", json={}, headers={"Origin": origin}))[0] == 403


async def test_a_client_that_never_reads_is_cut_off_and_delays_no_one(site):
    code, ana = await site.race("Ana")
    deaf = await site.visit(code)
    deaf.socket._conn.transport.pause_reading()
    async with site.registry.open(code) as room:
        (connection,) = (viewer for viewer in room.broadcast if viewer.player == deaf.id)
        await ana.until(lambda: ana.room["spectators"] == 1)
        for _ in range(32):
            connection.send(bytes(MAX_UNSENT_BYTES))
    await ana.until(lambda: ana.room["spectators"] == 0)
    assert await ana.stroke(SMALL.changes)


async def test_a_class_of_a_hundred_gets_in_from_one_address(site):
    code = await site.new_room()
    pupils = [await site.visit(code) for _ in range(100)]
    for number, pupil in enumerate(pupils):
        await pupil.send("join", name="Pupil", racing=number < 64)
    await pupils[0].until(lambda: len({person["name"] for person in pupils[0].people.values()}) == 100)


async def test_a_client_that_vanishes_goes_offline_and_one_that_answers_pings_stays(site, monkeypatch):
    monkeypatch.setattr("stonefall.web.socket.heartbeat.HEARTBEAT_S", 0.4)
    _, ana, gone = await site.race("Ana", "Gone")
    gone.socket._conn.transport.pause_reading()
    await ana.until(lambda: not ana.racers[gone.id]["online"])
    assert await ana.stroke([[0, 1]])


async def test_one_player_can_have_a_room_open_sixteen_times(site):
    code = await site.new_room()
    ana = await site.join(code, "Ana")
    for _ in range(15):
        await site.visit(code, like=ana)
    extra = await site.connect(code, like=ana)
    assert (await extra.closed(), "16 times" in extra.heard("error")[0]["message"]) == (4409, True)
