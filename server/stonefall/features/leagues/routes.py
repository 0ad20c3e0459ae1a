"""The weekly league and the table of ratings."""

from aiohttp import web

from stonefall.features.daily.routes import daily_in
from stonefall.features.leagues.service import Leagues
from stonefall.web.addresses import ROUND, code_in, round_in
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer
from stonefall.web.pages import add_page
from stonefall.web.services import service_of

routes = web.RouteTableDef()
add_page(routes, "/league", "league", "League and ratings")


@routes.get("/api/league")
async def league(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Leagues).league(player_of(request), *daily_in(request)))


@routes.get("/api/ratings")
async def ratings(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Leagues).ratings(player_of(request)))


@routes.get(f"/api/rooms/{{code}}/{ROUND}/rating")
async def rating_change(request: web.Request) -> web.Response:
    leagues, player = service_of(request, Leagues), require_player(request)
    return json_answer(await leagues.rating_change(code_in(request), round_in(request), player))
