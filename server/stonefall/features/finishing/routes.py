"""The way from a race's results to its unfinished board."""

from aiohttp import web

from stonefall.features.finishing.service import Finishing
from stonefall.features.rooms.routes import room_made
from stonefall.web.addresses import ROUND, code_in, round_in
from stonefall.web.identity import require_player
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()


@routes.post(f"/api/rooms/{{code}}/{ROUND}/finish")
async def finish_board(request: web.Request) -> web.Response:
    player = require_player(request)
    throttle_writes(request)
    finishing = service_of(request, Finishing)
    return room_made(request, await finishing.game_for(code_in(request), round_in(request), player))
