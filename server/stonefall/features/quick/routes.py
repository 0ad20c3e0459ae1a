"""The queue's page and API."""

from functools import partial

from aiohttp import web

from stonefall.features.quick import bodies
from stonefall.features.quick.service import QuickRaces
from stonefall.web.addresses import code_in
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()
add_page(routes, "/quick", "quick", "Quick race")


@routes.post("/api/queue")
async def wait(request: web.Request) -> web.Response:
    player, wish = require_player(request), await read_body(request, bodies.QueueWish)
    throttle = partial(throttle_writes, request)
    return json_answer(await service_of(request, QuickRaces).wait(player, wish, throttle))


@routes.post("/api/queue/leave")
async def leave(request: web.Request) -> web.Response:
    await service_of(request, QuickRaces).leave(require_player(request))
    return web.json_response({})


@routes.post("/api/queue/rooms/{code}")
async def standing(request: web.Request) -> web.Response:
    player = require_player(request)
    return json_answer(await service_of(request, QuickRaces).standing_in(player, code_in(request)))
