"""Ways of keeping a server busy. Each prepares, and gives the steps that are then repeated side by side."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import partial
from itertools import cycle
from random import Random
from typing import Any

import aiohttp
import msgpack

from bench.worst import inputs
from bench.worst.player import CELLS, SMALL_CHART, Player, bearer, large_chart, new_room, race, whole_board
from stonefall.genres import GENRES
from stonefall.puzzle.chart import Chart
from stonefall.setter.formats.puzzlink import wall_places, write_link

Step = Callable[[], Awaitable[object]]
Flood = Callable[[aiohttp.ClientSession], Awaitable[list[Step]]]

SLOW_CHARTS = "Six large imports and six abandoned requests for Karst"
STATUS = "70 requests at once for a tournament's status and QR code"

_SOCKETS = 16
_CROWD = 498
_HISTORY = 500
_ENTRANTS = 200


async def _nothing(_: aiohttp.ClientSession) -> list[Step]:
    return [asyncio.Event().wait]


async def _frames(frames: list[bytes], token: str | None, http: aiohttp.ClientSession) -> list[Step]:
    code, racers = await race(http, SMALL_CHART, 1)
    players = [await Player.connect(http, code, token) for _ in range(_SOCKETS)]
    turns = cycle(frames)
    return [partial(_send_next, player, partial(next, turns)) for player in (*racers, *players)]


async def _send_next(player: Player, frame: Callable[[], bytes]) -> None:
    await player.socket.send_bytes(frame())


async def _tiny_frames(http: aiohttp.ClientSession) -> list[Step]:
    """Sockets that are dismissed as too fast, and go on sending."""
    code = await new_room(http, chart=SMALL_CHART)
    headers = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Version": "13"}
    headers |= {"Sec-WebSocket-Key": "A" * 22 + "==", "Host": "here", **http.headers}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    async with http.get("/healthz") as answer:
        port = answer.url.port

    async def send() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer), suppress(ConnectionError):
            writer.write(f"GET /api/rooms/{code}/socket?v=1 HTTP/1.1\r\n{head}\r\n".encode())
            await reader.readuntil(b"update")
            for _ in range(100):
                writer.write(b"\x82\x80\0\0\0\0" * 40_000)
                await writer.drain()

    return [send] * 4


async def _moves(cells: int, http: aiohttp.ClientSession, **options: object) -> list[Step]:
    """With no cells, each move is a drop after a stroke, so that no landing serves twice."""
    _, racers = await race(http, large_chart(), _SOCKETS // 2, **options)
    boards, rng = [whole_board(0), whole_board(1)], Random(0)

    async def move(racer: Player) -> None:
        whole = cells == CELLS or not racer.seq
        await racer.stroke(boards[racer.seq % 2] if whole else [[rng.randrange(CELLS), rng.randint(1, 2)]])
        if not cells:
            await racer.send("drop", round=1)
            await asyncio.sleep(0.02)

    return [partial(move, racer) for racer in racers]


async def _small_strokes(http: aiohttp.ClientSession) -> list[Step]:
    races = await asyncio.gather(*(race(http, SMALL_CHART, 4) for _ in range(25)))

    async def stroke(racer: Player) -> None:
        await racer.stroke([[0, 1 + racer.seq % 2]])

    return [partial(stroke, racer) for _, racers in races for racer in racers]


async def _reconnections(http: aiohttp.ClientSession) -> list[Step]:
    code, (racer,) = await race(http, large_chart(), 1)
    for number in range(_HISTORY):
        # One cell short, so that preparing does not wait for 500 checks.
        await racer.stroke(whole_board(number)[1:])
    await racer.hears("ack", _HISTORY)

    async def reconnect() -> None:
        tab = await Player.connect(http, code, racer.token)
        await tab.hears("seat")
        await tab.socket.close()

    return [reconnect] * 8


async def _replays(rounds: tuple[int, ...], http: aiohttp.ClientSession) -> list[Step]:
    code, (racer,) = await race(http, large_chart(), 1)
    await racer.stroke(whole_board(0))
    for _ in range(_HISTORY):
        await racer.send("drop", round=1)
    await racer.hears("dropped", _HISTORY)
    await racer.send("give_up", round=1)
    return [partial(_ask, http, inputs.Request("GET", f"/api/rooms/{code}/{n}/replay")) for n in rounds]


async def _statuses(http: aiohttp.ClientSession) -> list[Step]:
    async def post(path: str, token: str, **body: object) -> Any:
        async with http.post(path, json=body, headers=bearer(token), raise_for_status=True) as answer:
            return await answer.json()

    host, *entrants = (secrets.token_urlsafe(32) for _ in range(1 + _ENTRANTS))
    made = await post("/api/tournaments", host, title="Busy", public=True, rounds=[{"chart": SMALL_CHART}])
    path = f"/api/tournaments/{made['code']}"
    for number, token in enumerate(entrants):
        await post(f"{path}/enter", token, name=f"Player {number}")
    await post(f"{path}/next", host, round=1)
    paths = (f"{path}/status", f"/t/{made['code']}/qr.svg")
    return [partial(_ask, http, inputs.Request("GET", each)) for each in paths * 35]


async def _slow_charts(http: aiohttp.ClientSession) -> list[Step]:
    across, down = wall_places(50, 50)
    hard = write_link(Chart("stostone", "50x50", tuple(Random(0).sample(across + down, 500))))
    karst = {"chart": {"source": "fresh", "genre": "karst", "size": GENRES["karst"].sizes[-1]}}

    async def abandon() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(_ask(http, inputs.Request("POST", "/api/solo", inputs.as_json(karst))), 1)

    importing = inputs.Request("POST", "/api/rooms", inputs.as_json({"chart": hard}))
    return [partial(_ask, http, importing), abandon] * 6


async def _ready_marks(http: aiohttp.ClientSession) -> list[Step]:
    code = await new_room(http, chart=SMALL_CHART)
    racer, *crowd = await asyncio.gather(*(Player.connect(http, code) for _ in range(1 + _CROWD)))
    for number, player in enumerate((racer, *crowd)):
        await player.send("join", name=f"Spectator {number}", racing=player is racer)
    while f"Spectator {_CROWD}".encode() not in crowd[-1].last["update"]:
        await crowd[-1].hears("update", crowd[-1].heard["update"] + 1)
    marks = cycle((True, False))

    async def toggle() -> None:
        await racer.send("ready", ready=next(marks))
        await asyncio.sleep(0.11)

    return [toggle]


async def _every_route(http: aiohttp.ClientSession) -> list[Step]:
    code = await new_room(http, chart=SMALL_CHART)
    requests = [request for _, request in inputs.requests(code)]
    # The first request for the schema, the catalogue or a lesson builds it, once in a process's life.
    for request in requests:
        await _ask(http, request)
    turns = cycle(requests)
    return [lambda: _ask(http, next(turns))] * 64


async def _ask(http: aiohttp.ClientSession, request: inputs.Request) -> None:
    headers = bearer(secrets.token_urlsafe(32))
    async with http.request(request.method, request.path, data=request.body, headers=headers) as answer:
        await answer.read()


FLOODS: dict[str, Flood] = {
    "Nothing": _nothing,
    "Names of 32,000 accents": partial(
        _frames, [msgpack.packb({"type": "join", "name": inputs.ACCENTS})], None
    ),
    "65,000 malformed changes, with no identity": partial(_frames, [msgpack.packb(inputs.MALFORMED)], ""),
    "The worst frame of each type": partial(_frames, [frame for _, frame in inputs.frames()], None),
    "Empty frames, as fast as they go": _tiny_frames,
    "The worst request to each route": _every_route,
    "Ordinary strokes from 100 sockets": _small_strokes,
    "Drops": partial(_moves, 0),
    "Fills and restarts": partial(_moves, CELLS),
    "One cell on a full wrong board, with a 600 s delay": partial(
        _moves, 1, visibility="delayed", delay_s=600
    ),
    "Reconnections after 500 whole-board strokes": _reconnections,
    "A replay with 500 drops, and round 999": partial(_replays, (1, 999) * 4),
    "70 requests at once for that replay": partial(_replays, (1,) * 70),
    STATUS: _statuses,
    SLOW_CHARTS: _slow_charts,
    "Ready marks before 500 named spectators": _ready_marks,
}
