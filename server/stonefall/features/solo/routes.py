"""The routes of solo play."""

from aiohttp import web

from stonefall.race.picks import fresh_pick
from stonefall.race.state.origin import Solo
from stonefall.setter.collection import collection
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer, read_body, room_made
from stonefall.web.services import SOLO, store_of, throttle_writes
from stonefall.web.socket.incoming import BuiltInChart
from stonefall.web.wire import bodies

routes = web.RouteTableDef()


@routes.post("/api/solo")
async def play_alone(request: web.Request) -> web.Response:
    player, games = require_player(request), request.app[SOLO]
    throttle_writes(request)
    choice = (await read_body(request, bodies.NewSolo)).chart
    if isinstance(choice, BuiltInChart):
        code = await games.collection(player, choice.id)
    elif isinstance(choice, bodies.GhostChart):
        code = await games.against_ghost(player, choice.id)
    else:
        code = await games.endless(player, fresh_pick(choice.genre, choice.size, choice.difficulty))
    return room_made(request, code)


@routes.get("/api/collection")
async def progress(request: web.Request) -> web.Response:
    player, players = require_player(request), store_of(request).players
    attempts, solved = await players.attempts(player), await players.solved(player)
    seen = await players.first_seen(player, [chart.fingerprint() for chart in collection().values()])
    charts = {}
    for chart_id, first_seen in zip(collection(), seen, strict=True):
        occasion = Solo("collection", chart_id).occasion
        charts[chart_id] = bodies.ChartProgress(
            seen=first_seen is not None,
            started=occasion in attempts,
            solved=occasion in solved,
            record_ms=solved.get(occasion),
        )
    return json_answer(bodies.CollectionProgress(charts=charts))
