"""For a group's members. Nothing here gives a chart: that comes only in a member's own room."""

from aiohttp import web

from stonefall.features.daily.routes import daily_in
from stonefall.features.groups.routes import GROUP, member_of
from stonefall.features.rooms.routes import room_made
from stonefall.features.seasons import bodies
from stonefall.features.seasons.service import Seasons
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()


@routes.get(GROUP + "/season")
async def season(request: web.Request) -> web.Response:
    (group, player), (_, day) = await member_of(request), daily_in(request)
    return json_answer(await service_of(request, Seasons).table(group, player, day))


@routes.get(GROUP + "/week")
async def week(request: web.Request) -> web.Response:
    group, player = await member_of(request)
    return json_answer(await service_of(request, Seasons).week_charts.describe(group, player))


@routes.post(GROUP + "/week")
async def choose_chart(request: web.Request) -> web.StreamResponse:
    group, player = await member_of(request)
    throttle_writes(request)
    wanted = await read_body(request, bodies.WeekOrder)
    await service_of(request, Seasons).week_charts.choose(group, player, wanted.chart)
    return await week(request)


@routes.post(GROUP + "/week/start")
async def start(request: web.Request) -> web.Response:
    group, player = await member_of(request)
    throttle_writes(request)
    return room_made(request, await service_of(request, Seasons).week_charts.begin(group, player))
