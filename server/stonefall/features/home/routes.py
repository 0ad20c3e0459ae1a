"""What awaits a returning player."""

from aiohttp import web

from stonefall.features.home.service import Homes
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.get("/api/home")
async def own_home(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Homes).of(require_player(request)))
