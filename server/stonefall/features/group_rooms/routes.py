"""The way into a group's standing room, and who is around."""

from aiohttp import web

from stonefall.features.group_rooms.service import GroupRooms
from stonefall.features.groups.routes import GROUP, member_of
from stonefall.features.rooms.routes import room_made
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()


@routes.post(GROUP + "/race")
async def race_now(request: web.Request) -> web.Response:
    throttle_writes(request, "racing")
    group, player = await member_of(request)
    return room_made(request, await service_of(request, GroupRooms).enter(group, player))


@routes.get("/api/me/around")
async def who_is_around(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, GroupRooms).presence.seen_by(require_player(request)))
