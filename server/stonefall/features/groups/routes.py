"""Private groups, with their own daily table and weekly standings."""

import secrets

from aiohttp import web

from stonefall.features.daily.leaderboard import group_day, group_week
from stonefall.features.daily.routes import dailies_in, day_in
from stonefall.race.refusal import Refusal
from stonefall.web.addresses import shared_url
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.naming import take_name, tidy_name
from stonefall.web.services import SETTINGS, store_of, throttle_writes
from stonefall.web.wire import bodies

MAX_GROUPS = 20
_GROUP = "/api/groups/{id:[A-Za-z0-9_-]{1,40}}"

routes = web.RouteTableDef()


@routes.get("/api/groups")
async def my_groups(request: web.Request) -> web.Response:
    store = store_of(request)
    ids = await store.players.linked(require_player(request), "groups")
    return json_answer(bodies.GroupList(groups={key: await store.groups.name(key) or "" for key in ids}))


@routes.post("/api/groups")
async def new_group(request: web.Request) -> web.Response:
    throttle_writes(request)
    title = tidy_name(request, (await read_body(request, bodies.NewGroup)).title)
    group = secrets.token_urlsafe(12)
    await _join(request, group)
    await store_of(request).groups.create(group, title)
    return await _table(request, group)


@routes.get(_GROUP)
async def group_table(request: web.Request) -> web.Response:
    return await _table(request, request.match_info["id"])


@routes.post(_GROUP + "/join")
async def join_group(request: web.Request) -> web.Response:
    group = request.match_info["id"]
    await _title(request, group)
    await take_name(request, (await read_body(request, bodies.Named)).name)
    await _join(request, group)
    return await _table(request, group)


@routes.post(_GROUP + "/leave")
async def leave_group(request: web.Request) -> web.StreamResponse:
    store, player, group = store_of(request), require_player(request), request.match_info["id"]
    await store.groups.remove(group, player)
    await store.players.unlink(player, "groups", group)
    return await my_groups(request)


async def _title(request: web.Request, group: str) -> str:
    title = await store_of(request).groups.name(group)
    if title is None:
        raise Refusal("not-found", "There is no such group. Its last member may have left.")
    return title


async def _join(request: web.Request, group: str) -> None:
    store, player, most = store_of(request), require_player(request), request.app[SETTINGS].max_group_members
    if len({group, *await store.players.linked(player, "groups")}) > MAX_GROUPS:
        raise Refusal("limit", f"You can be in {MAX_GROUPS} groups. Leave one first.")
    if len({player, *await store.groups.members(group)}) > most:
        raise Refusal("limit", f"This group is full at {most} members.")
    await store.players.link(player, "groups", group)
    await store.groups.add(group, player)


async def _table(request: web.Request, group: str) -> web.Response:
    """Someone who has the link, but has not joined, sees only the title."""
    store, player, day = store_of(request), require_player(request), day_in(request)
    title, members = await _title(request, group), await store.groups.members(group)
    shown = members if player in members else []
    table = bodies.GroupTable(
        id=group,
        title=title,
        url=shared_url(request, f"/groups/{group}"),
        you=player if shown else None,
        date=day,
        day=await group_day(store, dailies_in(request), day, shown),
        week=await group_week(store, dailies_in(request), day, shown),
    )
    return json_answer(table)
