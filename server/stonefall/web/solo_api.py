"""The routes of solo play."""

from aiohttp import web

from stonefall.live.solo import play_collection, play_endless
from stonefall.race.picks import fresh_pick
from stonefall.race.state import Solo
from stonefall.setter.collection import collection
from stonefall.web.addresses import room_url
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.services import CHARTS, HUB, count_new_room
from stonefall.web.wire import bodies
from stonefall.web.wire.incoming import BuiltInChart

routes = web.RouteTableDef()


@routes.post("/api/solo")
async def play_alone(request: web.Request) -> web.Response:
    player, hub, charts = require_player(request), request.app[HUB], request.app[CHARTS]
    count_new_room(request)
    choice = (await read_body(request, bodies.NewSolo)).chart
    if isinstance(choice, BuiltInChart):
        code = await play_collection(hub, charts, player, choice.id)
    else:
        code = await play_endless(
            hub, charts, player, fresh_pick(choice.genre, choice.size, choice.difficulty)
        )
    return json_answer(bodies.RoomMade(code=code, url=room_url(request, code)))


@routes.get("/api/collection")
async def progress(request: web.Request) -> web.Response:
    player, players = require_player(request), request.app[HUB].context.store.players
    seen, attempts, solved = (
        await players.seen(player),
        await players.attempts(player),
        await players.solved(player),
    )
    charts = {}
    for chart_id, chart in collection().items():
        occasion = Solo("collection", chart_id).occasion
        charts[chart_id] = bodies.ChartProgress(
            seen=chart.fingerprint() in seen,
            started=occasion in attempts,
            solved=occasion in solved,
            record_ms=solved.get(occasion),
        )
    return json_answer(bodies.CollectionProgress(charts=charts))
