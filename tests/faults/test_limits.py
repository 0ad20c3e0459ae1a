"""Input past each limit, against a server whose memory and CPU time are capped."""

import sys
from contextlib import suppress

import pytest

from tests.support.bot import Site
from tests.support.charts import SMALL
from tests.support.process import FROM_CHECKOUT, server_process

pytestmark = pytest.mark.slow

CAPPED = ("sh", "-c", 'ulimit -v 1500000; ulimit -t 30; exec "$@"', "-", *FROM_CHECKOUT)
HUGE_CHARTS = [
    "stostone/999998/999998/",
    "pzprv3\nstostone\n999998\n999998\n",
    '{"format": 1, "genre": "stostone", "size": "999998x999998"}',
    "stostone/51/50/" + "0" * 1000,
]
AWKWARD_TEXTS = [
    '{"a":' * 9000,
    "stostone/4/4/" + "z" * 60_000,
    "%25" * 20_000,
    "a" * 60_000,
    " a/" * 20_000,
    "stostone/2/2/0\n" * 3000,
]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
async def test_each_limit_is_named_and_the_room_carries_on(redis_url, http):
    lowered = {"STONEFALL_MAX_SPECTATORS": "3", "STONEFALL_MAX_STROKES": "20"}
    async with server_process("--redis-url", redis_url, command=CAPPED, env=lowered) as server:
        site = Site(server.url, http)
        code, ana, ben, *_ = await site.race(*(f"Racer {number}" for number in range(64)))

        late = await site.visit(code)
        assert "64 racers" in (await late.refusal("join", name="Late"))["message"]
        assert "32 characters" in (await late.refusal("join", name="x" * 60_000, racing=False))["message"]
        assert "300 characters" in (await ben.refusal("chat", text="\u0301" * 30_000))["message"]
        watchers = [await site.visit(code) for _ in range(2)]
        assert await (await site.connect(code)).closed() == 4409

        for chart in HUGE_CHARTS:
            assert (
                "2,500 cells" in (await site.call("POST", "/api/rooms", json={"chart": chart}))[1]["message"]
            )
        for text in AWKWARD_TEXTS:
            assert (await site.call("POST", "/api/rooms", json={"chart": text}))[1]["code"] == "bad-chart"
        assert (await site.call("POST", "/api/rooms", data=bytes(500_000)))[0] == 413
        # A header that promises an exabyte.
        watchers[0].socket._conn.transport.write(b"\x82\xff\x10" + bytes(11))
        assert await watchers[0].closed() == 1009
        with suppress(ConnectionError):
            for _ in range(1000):
                await watchers[1].send("ping")
        await watchers[1].closed()

        stroke = {"round": 1, "pen": "p", "seq": 1, "changes": [[slot, 1] for slot in range(12_000)]}
        assert "no slot 16" in (await ben.refusal("stroke", **stroke))["message"]
        for _ in range(20):
            await ben.stroke(action="undo")
        assert "20 strokes" in (await ben.refusal("drop", round=1))["message"]

        await ana.stroke(SMALL.changes)
        assert (await site.get(f"/api/rooms/{code}"))["results"][0]["name"] == "Racer 0"
