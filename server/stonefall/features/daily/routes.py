"""The daily challenge. Nothing here gives a chart: that comes only in a player's own room."""

from datetime import date

from aiohttp import web

from stonefall.features.daily import bodies
from stonefall.features.daily.calendar import parse_day
from stonefall.features.daily.schedule import TRACKS, Track
from stonefall.features.daily.service import Daily
from stonefall.features.players.bodies import Named
from stonefall.features.players.service import Players
from stonefall.features.rooms.routes import room_made
from stonefall.race.refusal import Refusal
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()
add_page(routes, "/daily", "daily", "The daily challenge")


def daily_in(request: web.Request) -> tuple[Track, date]:
    asked = parse_day(request.query["date"]) if request.query.get("date") else None
    day = service_of(request, Daily).day_or_today(asked)
    for track in TRACKS:
        if track == request.query.get("track", "daily"):
            return track, day
    raise Refusal("not-found", f"The tracks are {' and '.join(TRACKS)}.")


@routes.get("/api/daily")
async def summary(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Daily).summary(player_of(request), *daily_in(request)))


@routes.get("/api/daily/leaderboard")
async def standings(request: web.Request) -> web.Response:
    board = await service_of(request, Daily).leaderboard(player_of(request), *daily_in(request))
    return json_answer(bodies.DailyStandings(board))


@routes.post("/api/daily/start")
async def start(request: web.Request) -> web.Response:
    player, (track, day) = require_player(request), daily_in(request)
    throttle_writes(request)
    await service_of(request, Players).rename(player, (await read_body(request, Named)).name)
    return room_made(request, await service_of(request, Daily).begin(player, track, day))
