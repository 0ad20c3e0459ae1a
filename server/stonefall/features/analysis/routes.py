"""A finished run's analysis, a room's or a chart's heat map, and the verdict on one's own time."""

from aiohttp import web

from stonefall.features.analysis.bodies import HeatMap
from stonefall.features.analysis.service import Analyses
from stonefall.features.challenges.requests import revision_in
from stonefall.web.addresses import ROUND, code_in, round_in
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.get(f"/api/rooms/{{code}}/{ROUND}/analysis")
async def analysis(request: web.Request) -> web.Response:
    analyses, player = service_of(request, Analyses), request.query.get("player")
    return json_answer(
        await analyses.analysis(code_in(request), round_in(request), player_of(request), player)
    )


@routes.get(f"/api/rooms/{{code}}/{ROUND}/heat")
async def heat(request: web.Request) -> web.Response:
    found = await service_of(request, Analyses).heat(code_in(request), round_in(request), player_of(request))
    return json_answer(HeatMap(heat=found))


@routes.get("/api/challenges/{id}/heat")
async def heat_of_attempts(request: web.Request) -> web.Response:
    analyses, maker = service_of(request, Analyses), require_player(request)
    return json_answer(await analyses.heat_of_attempts(request.match_info["id"], revision_in(request), maker))


@routes.get(f"/api/rooms/{{code}}/{ROUND}/pace")
async def pace(request: web.Request) -> web.Response:
    analyses = service_of(request, Analyses)
    return json_answer(await analyses.pace(code_in(request), round_in(request), require_player(request)))
