"""What the profile plots and tallies."""

from aiohttp import web

from stonefall.features.progress.service import Progress
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.get("/api/me/ratings")
async def ratings(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Progress).ratings(require_player(request)))


@routes.get("/api/me/pace")
async def pace(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Progress).pace(require_player(request)))


@routes.get("/api/me/friends")
async def friends(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Progress).friends(require_player(request)))
