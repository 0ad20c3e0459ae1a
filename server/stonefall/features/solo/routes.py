"""The routes of solo play."""

from aiohttp import web

from stonefall.features.rooms.routes import room_made
from stonefall.features.solo import bodies
from stonefall.features.solo.service import SoloGames
from stonefall.web.addresses import code_in
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()
add_page(routes, "/solo", "solo", "Puzzles")


@routes.post("/api/solo")
async def play_alone(request: web.Request) -> web.Response:
    player = require_player(request)
    throttle_writes(request)
    wanted = await read_body(request, bodies.NewSolo)
    return room_made(request, *await service_of(request, SoloGames).begin(player, wanted))


@routes.get("/api/collection")
async def progress(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, SoloGames).collection_progress(require_player(request)))


@routes.get("/api/rooms/{code}/stake")
async def stake(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, SoloGames).stake_in(code_in(request), player_of(request)))
