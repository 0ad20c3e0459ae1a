"""A set's page and API. Each change answers with the set as it then is. Nothing here gives a chart."""

from aiohttp import web

from stonefall.features.rooms.routes import room_made
from stonefall.features.sets import bodies
from stonefall.features.sets.service import Sets
from stonefall.features.tournaments.routes import tournament_made
from stonefall.features.tournaments.service import Tournaments
from stonefall.web.addresses import shared_url
from stonefall.web.clients import client_of
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import page
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

_ONE = "/api/sets/{id}"

routes = web.RouteTableDef()


@routes.get("/set/{id}")
async def set_page(request: web.Request) -> web.Response:
    found = await service_of(request, Sets).store.get(request.match_info["id"])
    return page(request, "set", found.title)


@routes.get("/api/sets")
async def own_sets(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Sets).made_by(require_player(request)))


@routes.post("/api/sets")
async def create(request: web.Request) -> web.Response:
    (sets, player), wanted = _writer(request), await read_body(request, bodies.NewSet)
    return await _described(request, await sets.create(player, client_of(request).address, wanted))


@routes.get(_ONE)
async def one_set(request: web.Request) -> web.Response:
    return await _described(request)


@routes.post(_ONE)
async def rename(request: web.Request) -> web.Response:
    (sets, player), wanted = _writer(request), await read_body(request, bodies.SetTitle)
    await sets.rename(player, request.match_info["id"], wanted.title)
    return await _described(request)


@routes.post(_ONE + "/add")
async def add(request: web.Request) -> web.Response:
    (sets, player), wanted = _writer(request), await read_body(request, bodies.SetAddition)
    await sets.add(player, client_of(request).address, request.match_info["id"], wanted)
    return await _described(request)


@routes.post(_ONE + "/move")
async def move(request: web.Request) -> web.Response:
    (sets, player), wanted = _writer(request), await read_body(request, bodies.SetMove)
    await sets.move(player, request.match_info["id"], wanted.challenge, wanted.place)
    return await _described(request)


@routes.post(_ONE + "/remove")
async def take_out(request: web.Request) -> web.Response:
    (sets, player), wanted = _writer(request), await read_body(request, bodies.SetMember)
    await sets.take_out(player, request.match_info["id"], wanted.challenge)
    return await _described(request)


@routes.post(_ONE + "/reopen")
async def reopen(request: web.Request) -> web.Response:
    sets, player = _writer(request)
    await sets.reopen(player, request.match_info["id"])
    return await _described(request)


@routes.post(_ONE + "/delete")
async def delete(request: web.Request) -> web.StreamResponse:
    sets, player = _writer(request)
    await sets.remove((await sets.own(player, request.match_info["id"])).id)
    return await own_sets(request)


@routes.post(_ONE + "/series")
async def series(request: web.Request) -> web.Response:
    sets, player = _writer(request)
    return room_made(request, await sets.uses.series(await sets.own(player, request.match_info["id"])))


@routes.post(_ONE + "/contest")
async def contest(request: web.Request) -> web.Response:
    (sets, player), address = _writer(request), client_of(request).address
    code = await sets.uses.contest(await sets.own(player, request.match_info["id"]), address)
    return tournament_made(request, await service_of(request, Tournaments).hosting.hosted(code, player))


def _writer(request: web.Request) -> tuple[Sets, str]:
    player = require_player(request)
    throttle_writes(request, "set")
    return service_of(request, Sets), player


async def _described(request: web.Request, set_id: str | None = None) -> web.Response:
    sets, set_id = service_of(request, Sets), set_id or request.match_info["id"]
    url, may_pin = shared_url(request, f"/set/{set_id}"), await sets.is_operator(request.cookies)
    return json_answer(await sets.describe(set_id, url, player_of(request), may_pin))
