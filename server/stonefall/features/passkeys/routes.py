"""Passkeys and sign-in codes: making them as a player, and coming back with them."""

from aiohttp import web

from stonefall.features.passkeys import bodies
from stonefall.features.passkeys.codes import CODE_LIFE_MS, SignInCodes, is_link
from stonefall.features.passkeys.relying_party import RelyingParty, relying_party
from stonefall.features.passkeys.service import Passkeys
from stonefall.features.players.callers import caller, label_of, link_owner, listed_caller, own_player
from stonefall.features.players.coming_back import come_back
from stonefall.race.refusal import Refusal
from stonefall.web.addresses import shared_url
from stonefall.web.clients import client_of
from stonefall.web.identity import player_id, require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.qr import qr_rows
from stonefall.web.services import SETTINGS, service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()


@routes.get("/api/me/passkeys")
async def passkeys(request: web.Request) -> web.Response:
    return await _list_answer(request, own_player(request))


@routes.post("/api/me/passkeys/options")
async def options_to_add(request: web.Request) -> web.Response:
    throttle_writes(request, "passkeys")
    service = service_of(request, Passkeys)
    return json_answer(await service.options_to_add(_require_site(request), own_player(request)))


@routes.post("/api/me/passkeys")
async def add_passkey(request: web.Request) -> web.Response:
    site, answer = _require_site(request), await read_body(request, bodies.PasskeyAnswer)
    player, _ = await listed_caller(request)
    await service_of(request, Passkeys).add(site, player, answer, label_of(request))
    return await _list_answer(request, player)


@routes.post("/api/me/passkeys/{id}/remove")
async def remove_passkey(request: web.Request) -> web.Response:
    player = own_player(request)
    await service_of(request, Passkeys).remove(player, request.match_info["id"])
    return await _list_answer(request, player)


@routes.post("/api/sign-in/passkey/options")
async def options_to_sign_in(request: web.Request) -> web.Response:
    throttle_writes(request, "passkeys")
    service = service_of(request, Passkeys)
    return json_answer(await service.options_to_sign_in(_require_site(request), _device(request)))


@routes.post("/api/sign-in/passkey")
async def sign_in_by_passkey(request: web.Request) -> web.Response:
    site, answer = _require_site(request), await read_body(request, bodies.PasskeyAnswer)
    player = await service_of(request, Passkeys).owner_of(site, _device(request), answer)
    return await come_back(request, player)


@routes.post("/api/me/sign-in-code")
async def make_code(request: web.Request) -> web.Response:
    player, secret = await listed_caller(request)
    code, token, expires_at = await service_of(request, SignInCodes).make(player, player_id(secret))
    url = shared_url(request, f"/me#{token}")
    return json_answer(
        bodies.SignInCode(code=code, url=url, qr=qr_rows(url), expires_at=expires_at, life_ms=CODE_LIFE_MS)
    )


@routes.get("/api/me/sign-in-code")
async def code_state(request: web.Request) -> web.Response:
    expires_at = await service_of(request, SignInCodes).expiry_of(own_player(request))
    return json_answer(bodies.SignInCodeState(expires_at=expires_at))


@routes.post("/api/sign-in/code/check")
async def check_code(request: web.Request) -> web.Response:
    token = (await read_body(request, bodies.GivenCode)).token
    owner = await service_of(request, SignInCodes).owner_of(token, client_of(request).address)
    return json_answer(await link_owner(request, owner))


@routes.post("/api/sign-in/code")
async def sign_in_by_code(request: web.Request) -> web.Response:
    # A browser that keeps no cookie would spend the code, and gain nothing.
    require_player(request)
    token = (await read_body(request, bodies.GivenCode)).token
    player = await service_of(request, SignInCodes).use(token, client_of(request).address)
    return await come_back(request, player, by_link=is_link(token))


def _device(request: web.Request) -> str:
    return player_id(caller(request)[1])


def _site(request: web.Request) -> RelyingParty | None:
    _, own_port, *_ = request.get_extra_info("sockname") or ("", 0)
    return relying_party(request.app[SETTINGS], own_port)


def _require_site(request: web.Request) -> RelyingParty:
    if (site := _site(request)) is None:
        raise Refusal("wrong-phase", "Passkeys need a site with a name and HTTPS. Use a recovery link.")
    return site


async def _list_answer(request: web.Request, player: str) -> web.Response:
    site, listed = _site(request), await service_of(request, Passkeys).listed(player)
    return json_answer(bodies.PasskeyList(origin=site.origin if site else None, passkeys=listed))
