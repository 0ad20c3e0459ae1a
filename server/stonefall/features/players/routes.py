"""A player's own data: seeing it, using it on other devices, taking it away, deleting it."""

from aiohttp import web

from stonefall.features.players import bodies
from stonefall.features.players.callers import caller, label_of, link_owner, listed_caller, own_player
from stonefall.features.players.coming_back import come_back, merge_as_offered
from stonefall.features.players.service import Players
from stonefall.race.refusal import Refusal
from stonefall.web.addresses import shared_url
from stonefall.web.identity import (
    bearer_token,
    checked_secret,
    keep_guest,
    let_go,
    new_secret,
    player_id,
    secret_of,
)
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import ENGINE, service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()
add_page(routes, "/me", "me", "Your profile")


@routes.post("/api/guests")
async def new_guest(_: web.Request) -> web.Response:
    secret = new_secret()
    return json_answer(bodies.Guest(id=player_id(secret), token=secret))


@routes.get("/api/me")
async def me(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Players).profile(own_player(request)))


@routes.get("/api/me/name")
async def own_name(request: web.Request) -> web.Response:
    return json_answer(bodies.Named(name=await service_of(request, Players).store.name(own_player(request))))


@routes.post("/api/me")
async def rename(request: web.Request) -> web.Response:
    throttle_writes(request)
    name = (await read_body(request, bodies.Named)).name
    players, player = service_of(request, Players), own_player(request)
    await players.rename(player, name)
    return json_answer(await players.profile(player))


@routes.get("/api/me/export")
async def export(request: web.Request) -> web.Response:
    response = json_answer(await service_of(request, Players).export(own_player(request)))
    response.headers["Content-Disposition"] = 'attachment; filename="stonefall.json"'
    return response


@routes.get("/api/me/devices")
async def devices(request: web.Request) -> web.Response:
    player, secret = caller(request)
    listed = await service_of(request, Players).devices.seen_from(player, secret, label_of(request))
    shown = tuple(bodies.DeviceInfo.of(*entry) for entry in listed.items())
    return json_answer(bodies.DeviceList(devices=shown, this=player_id(secret)))


@routes.post("/api/me/devices/{id}/sign-out")
async def sign_out(request: web.Request) -> web.Response:
    players, (player, secret) = service_of(request, Players), await listed_caller(request)
    await players.devices.sign_out(player, request.match_info["id"])
    if request.match_info["id"] == player_id(secret):
        return await _become(request, new_secret())
    return json_answer(await players.profile(player))


@routes.post("/api/me/recovery")
async def recovery_link(request: web.Request) -> web.Response:
    return await _link_answer(request, *await listed_caller(request))


@routes.post("/api/me/recovery/replace")
async def replace_recovery_link(request: web.Request) -> web.Response:
    devices, (player, secret) = service_of(request, Players).devices, await listed_caller(request)
    own = (await devices.listed(player)).get(player_id(secret))
    if own and own.is_link:
        if bearer_token(request) or "again" in request.query:
            raise Refusal(
                "wrong-phase",
                "This secret is itself a recovery link. Use it at /api/me/recover to get one of your own, "
                "and ask with that.",
            )
        # The browser asks again with a new cookie. If this answer is lost, its old one still works.
        response = web.Response(status=307, headers={"Location": f"{request.path}?again"})
        keep_guest(request, response, await devices.add(player, label_of(request)))
        return response
    await devices.end_links(player)
    return await _link_answer(request, player, secret)


@routes.post("/api/me/recover/check")
async def check_recovery_link(request: web.Request) -> web.Response:
    throttle_writes(request)
    link = checked_secret((await read_body(request, bodies.Recovery)).token)
    owner = await service_of(request, Players).owner_of_link(link)
    return json_answer(await link_owner(request, owner))


@routes.post("/api/me/recover")
async def recover(request: web.Request) -> web.Response:
    link = checked_secret((await read_body(request, bodies.Recovery)).token)
    player = await service_of(request, Players).use_link(link)
    return await come_back(request, player, by_link=True, keeps_secret=secret_of(request) != link)


@routes.post("/api/me/merge")
async def merge(request: web.Request) -> web.Response:
    throttle_writes(request)
    return await merge_as_offered(request, *caller(request))


@routes.post("/api/me/delete")
async def delete(request: web.Request) -> web.Response:
    players, (player, secret) = service_of(request, Players), await listed_caller(request)
    is_sanctioned = await players.is_sanctioned(player)
    await let_go(request)
    await players.deletion.delete(player)
    # The old secret leads to the heir, who has the sanctions.
    return await _become(request, secret if is_sanctioned else new_secret())


async def _link_answer(request: web.Request, player: str, secret: str) -> web.Response:
    link = await service_of(request, Players).devices.link(player, secret)
    # After the #, which a browser sends to no server and no log.
    return json_answer(bodies.Link(url=shared_url(request, f"/me#{link}")))


async def _become(request: web.Request, secret: str) -> web.Response:
    player = await request.app[ENGINE].store.credentials.player_of(player_id(secret))
    response = json_answer(await service_of(request, Players).profile(player))
    keep_guest(request, response, secret)
    return response
