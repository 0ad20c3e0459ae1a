"""Finished rounds, and ghosts of them."""

from aiohttp import web

from stonefall.features.replays.service import ghost_named, make_ghost, replay_for
from stonefall.race.erasure import NAMELESS
from stonefall.race.picks import fixed_pick
from stonefall.web.addresses import shared_url
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer
from stonefall.web.room_codes import ROUND, code_in
from stonefall.web.services import REGISTRY, store_of, throttle_writes
from stonefall.web.wire import bodies

routes = web.RouteTableDef()


@routes.get(f"/api/rooms/{{code}}/{ROUND}/replay")
async def replay(request: web.Request) -> web.Response:
    player, number = player_of(request), int(request.match_info["round"])
    outcome, found = await replay_for(store_of(request), code_in(request), number, player)
    return json_answer(
        bodies.FinishedRound(
            you=player, at=outcome.starts_at, chart=outcome.billing, results=outcome.results, replay=found
        )
    )


@routes.post(f"/api/rooms/{{code}}/{ROUND}/ghost")
async def new_ghost(request: web.Request) -> web.Response:
    throttle_writes(request)
    number = int(request.match_info["round"])
    ghost_id = await make_ghost(
        request.app[REGISTRY].context, code_in(request), number, require_player(request)
    )
    return json_answer(bodies.GhostMade(id=ghost_id, url=shared_url(request, f"/ghost/{ghost_id}")))


@routes.get("/api/ghosts/{id}")
async def ghost(request: web.Request) -> web.Response:
    store = store_of(request)
    found = await ghost_named(store, request.match_info["id"])
    info = bodies.GhostInfo(
        name=await store.players.name(found.player) or NAMELESS,
        chart=fixed_pick("fresh", found.chart).billing,
        daily=found.solo.key if found.solo and found.solo.track else None,
        time_ms=found.time_ms,
        trail=found.trail,
    )
    return json_answer(info)
