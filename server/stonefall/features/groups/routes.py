"""Private groups, with their own daily table and weekly standings."""

from aiohttp import web

from stonefall.features.daily.routes import daily_in
from stonefall.features.groups import bodies
from stonefall.features.groups.service import Groups
from stonefall.features.players.bodies import Named
from stonefall.web.addresses import shared_url
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

_GROUP = "/api/groups/{id:[A-Za-z0-9_-]{1,40}}"

routes = web.RouteTableDef()
add_page(routes, "/groups/{id}", "group", "A group for the daily challenge")


@routes.get("/api/groups")
async def my_groups(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Groups).of_player(require_player(request)))


@routes.post("/api/groups")
async def new_group(request: web.Request) -> web.Response:
    throttle_writes(request)
    wanted = await read_body(request, bodies.NewGroup)
    group = await service_of(request, Groups).create(require_player(request), wanted.title, wanted.name)
    return await _table(request, group)


@routes.get(_GROUP)
async def group_table(request: web.Request) -> web.Response:
    return await _table(request, request.match_info["id"])


@routes.post(_GROUP + "/join")
async def join_group(request: web.Request) -> web.Response:
    throttle_writes(request, "joining")
    group, name = request.match_info["id"], (await read_body(request, Named)).name
    await service_of(request, Groups).join(require_player(request), group, name)
    return await _table(request, group)


@routes.post(_GROUP + "/leave")
async def leave_group(request: web.Request) -> web.StreamResponse:
    await service_of(request, Groups).leave(require_player(request), request.match_info["id"])
    return await my_groups(request)


async def _table(request: web.Request, group: str) -> web.Response:
    groups, url = service_of(request, Groups), shared_url(request, f"/groups/{group}")
    return json_answer(await groups.table(require_player(request), group, url, *daily_in(request)))
