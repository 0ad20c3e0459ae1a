"""Tells a player whether their solve counts."""

from aiohttp import web

from stonefall.features.holds.service import Holds
from stonefall.web.addresses import ROUND, code_in, round_in
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.get(f"/api/rooms/{{code}}/{ROUND}/review")
async def own_review(request: web.Request) -> web.Response:
    holds = service_of(request, Holds)
    return json_answer(await holds.own_review(code_in(request), round_in(request), require_player(request)))
