"""A player's own data: seeing it, moving it to another device, taking it away, deleting it."""

from aiohttp import web

from stonefall.features.players import bodies
from stonefall.features.players.service import Players
from stonefall.web.addresses import shared_url
from stonefall.web.identity import (
    checked_secret,
    keep_guest,
    new_secret,
    player_id,
    require_player,
    secret_of,
)
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()
add_page(routes, "/me", "me", "Your profile")


@routes.post("/api/guests")
async def new_guest(_: web.Request) -> web.Response:
    secret = new_secret()
    return json_answer(bodies.Guest(id=player_id(secret), token=secret))


@routes.get("/api/me")
async def me(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Players).profile(require_player(request)))


@routes.get("/api/me/name")
async def own_name(request: web.Request) -> web.Response:
    return json_answer(
        bodies.Named(name=await service_of(request, Players).store.name(require_player(request)))
    )


@routes.post("/api/me")
async def rename(request: web.Request) -> web.Response:
    throttle_writes(request)
    name = (await read_body(request, bodies.Named)).name
    players, player = service_of(request, Players), require_player(request)
    await players.rename(player, name)
    return json_answer(await players.profile(player))


@routes.get("/api/me/export")
async def export(request: web.Request) -> web.Response:
    response = json_answer(await service_of(request, Players).profile(require_player(request), None))
    response.headers["Content-Disposition"] = 'attachment; filename="stonefall.json"'
    return response


@routes.post("/api/me/recovery")
async def recovery_link(request: web.Request) -> web.Response:
    throttle_writes(request)
    await service_of(request, Players).store.mark_recoverable(require_player(request))
    # After the #, which a browser sends to no server and no log.
    return json_answer(bodies.Link(url=shared_url(request, f"/me#{secret_of(request)}")))


@routes.post("/api/me/recover")
async def recover(request: web.Request) -> web.Response:
    secret = checked_secret((await read_body(request, bodies.Recovery)).token)
    return _become(request, secret, await service_of(request, Players).recover(player_id(secret)))


@routes.post("/api/me/delete")
async def delete(request: web.Request) -> web.Response:
    throttle_writes(request)
    players, player = service_of(request, Players), require_player(request)
    secret = (await players.is_sanctioned(player) and secret_of(request)) or new_secret()
    await players.erase(player)
    return _become(request, secret, await players.profile(player_id(secret)))


def _become(request: web.Request, secret: str, profile: bodies.Profile) -> web.Response:
    response = json_answer(profile)
    keep_guest(request, response, secret)
    return response
