"""Making, joining and managing a group, and its tables."""

from collections.abc import Awaitable, Callable
from typing import TypeVarTuple

from aiohttp import web

from stonefall.features.daily.routes import daily_in
from stonefall.features.groups import bodies
from stonefall.features.groups.group import id_in
from stonefall.features.groups.keeping import Keeping
from stonefall.features.groups.service import Groups
from stonefall.features.players.bodies import Named
from stonefall.web.addresses import ROUND, code_in, round_in, shared_url
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import ENGINE, service_of
from stonefall.web.throttle import throttle_writes

GROUP = "/api/groups/{id:[A-Za-z0-9_.-]{1,60}}"
"""It takes the group's id, or its link."""
_Values = TypeVarTuple("_Values")

routes = web.RouteTableDef()
add_page(routes, "/groups/{id}", "group", "A group of friends")


async def member_of(request: web.Request) -> tuple[str, str]:
    """The id of the group in the path, and the player, who is refused unless they are a member."""
    group, player = id_in(request.match_info["id"]), require_player(request)
    await service_of(request, Groups).require_member(group, player)
    return group, player


@routes.get("/api/groups")
async def my_groups(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Groups).of_player(require_player(request)))


@routes.post("/api/groups")
async def new_group(request: web.Request) -> web.Response:
    throttle_writes(request)
    wanted = await read_body(request, bodies.NewGroup)
    group = await service_of(request, Groups).create(require_player(request), wanted.title, wanted.name)
    return await _table(request, group)


@routes.get(GROUP)
async def group_table(request: web.Request) -> web.Response:
    return await _table(request, request.match_info["id"])


@routes.post(GROUP + "/join")
async def join_group(request: web.Request) -> web.Response:
    throttle_writes(request, "joining")
    group, name = request.match_info["id"], (await read_body(request, Named)).name
    await service_of(request, Groups).join(require_player(request), group, name)
    return await _table(request, group)


@routes.post(GROUP + "/leave")
async def leave_group(request: web.Request) -> web.StreamResponse:
    await service_of(request, Groups).leave(require_player(request), id_in(request.match_info["id"]))
    return await my_groups(request)


@routes.get(GROUP + "/members")
async def group_members(request: web.Request) -> web.Response:
    return await _members(request)


@routes.post(GROUP + "/rename")
async def rename_group(request: web.Request) -> web.Response:
    return await _manage(request, Groups.rename, (await read_body(request, bodies.GroupTitle)).title)


@routes.post(GROUP + "/link")
async def replace_link(request: web.Request) -> web.Response:
    return await _manage(request, Groups.replace_link)


@routes.post(GROUP + "/remove")
async def remove_member(request: web.Request) -> web.Response:
    return await _manage(request, Groups.remove, (await read_body(request, bodies.OneMember)).player)


@routes.post(GROUP + "/invite")
async def ask_back(request: web.Request) -> web.Response:
    return await _manage(request, Groups.ask_back, (await read_body(request, bodies.OneMember)).player)


@routes.post(GROUP + "/owner")
async def hand_over(request: web.Request) -> web.Response:
    return await _manage(request, Groups.hand_over, (await read_body(request, bodies.OneMember)).player)


@routes.post(GROUP + "/place")
async def give_place(request: web.Request) -> web.Response:
    place = await read_body(request, bodies.GivenPlace)
    return await _manage(request, Groups.give_place, place.player, place.to)


@routes.get(f"/api/rooms/{{code}}/{ROUND}/group")
async def group_offer(request: web.Request) -> web.Response:
    keeping = Keeping(request.app[ENGINE])
    return json_answer(await keeping.offer(require_player(request), code_in(request), round_in(request)))


@routes.post(f"/api/rooms/{{code}}/{ROUND}/group")
async def keep_group(request: web.Request) -> web.Response:
    throttle_writes(request, "joining")
    keeping, title = Keeping(request.app[ENGINE]), (await read_body(request, bodies.GroupTitle)).title
    return json_answer(
        await keeping.keep(require_player(request), code_in(request), round_in(request), title)
    )


async def _manage(
    request: web.Request, action: Callable[[Groups, str, str, *_Values], Awaitable[None]], *values: *_Values
) -> web.Response:
    throttle_writes(request)
    groups, owner = service_of(request, Groups), require_player(request)
    await action(groups, owner, id_in(request.match_info["id"]), *values)
    return await _members(request)


async def _members(request: web.Request) -> web.Response:
    groups, group = service_of(request, Groups), id_in(request.match_info["id"])
    return json_answer(await groups.membership(require_player(request), group, _urls(request)))


async def _table(request: web.Request, link: str) -> web.Response:
    groups = service_of(request, Groups)
    return json_answer(await groups.table(require_player(request), link, _urls(request), *daily_in(request)))


def _urls(request: web.Request) -> str:
    return shared_url(request, "/groups/")
