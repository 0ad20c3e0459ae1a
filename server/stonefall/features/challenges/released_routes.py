"""Sending a ghost, and looking at one. Racing it is a request to `/api/solo`."""

from aiohttp import web

from stonefall.features.challenges import ghost_bodies as bodies
from stonefall.features.challenges.sending import Ghosts
from stonefall.web.addresses import ROUND, code_in, round_in, shared_url
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer
from stonefall.web.pages import add_page
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()
add_page(routes, "/ghost/{id}", "ghost", "Can you beat this run?")


@routes.post(f"/api/rooms/{{code}}/{ROUND}/ghost")
async def new_ghost(request: web.Request) -> web.Response:
    throttle_writes(request)
    ghosts = service_of(request, Ghosts)
    ghost_id = await ghosts.make(code_in(request), round_in(request), require_player(request))
    return json_answer(bodies.GhostMade(id=ghost_id, url=shared_url(request, f"/ghost/{ghost_id}")))


@routes.get("/api/ghosts")
async def sent_ghosts(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Ghosts).sent_by(require_player(request)))


@routes.get("/api/ghosts/{id}")
async def ghost(request: web.Request) -> web.Response:
    return json_answer(
        await service_of(request, Ghosts).describe(request.match_info["id"], player_of(request))
    )
