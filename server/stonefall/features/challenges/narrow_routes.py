"""For programs: `/api/ghosts` has the challenges that hold their maker's run, and `/api/links` the others."""

from aiohttp import web

from stonefall.features.challenges import bodies
from stonefall.features.challenges.finder import no_challenge
from stonefall.features.challenges.requests import made, set_credits, withdraw, writer
from stonefall.features.challenges.service import Challenges
from stonefall.features.daily.schedule import daily_of
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.web.addresses import ROUND, code_in, round_in, shared_url
from stonefall.web.clients import client_of
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.post(f"/api/rooms/{{code}}/{ROUND}/ghost")
async def new_ghost(request: web.Request) -> web.Response:
    challenges, player = writer(request)
    return made(request, "ghost", await challenges.making.of_run(player, code_in(request), round_in(request)))


@routes.get("/api/ghosts")
async def sent_ghosts(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Challenges).lists.sent_by(require_player(request)))


@routes.get("/api/ghosts/{id}")
async def one_ghost(request: web.Request) -> web.Response:
    challenges, players, viewer = (
        service_of(request, Challenges),
        service_of(request, Players),
        player_of(request),
    )
    challenge = await challenges.finder.for_viewer(request.match_info["id"], viewer)
    if (ghost := challenge.ghost) is None:
        raise no_challenge()
    terms, yours = await challenges.terms(challenge, "", viewer), None
    if viewer and (taken := await challenges.finder.ghosts.taken(challenge.id, viewer)):
        name, time_ms = await players.shown_name(viewer), None if taken.review_state else taken.time_ms
        yours = bodies.Challenger(player=viewer, name=name, time_ms=time_ms, why_practice=taken.why_practice)
    info = bodies.GhostInfo(
        name=await players.shown_name(ghost.player),
        chart=challenge.billing,
        daily=challenge.origin.key if daily_of(challenge.origin) else None,
        time_ms=ghost.time_ms,
        trail=ghost.trail_with_progress(),
        attempt=terms.attempt,
        resumes=terms.resumes,
        sent=next(iter(await challenges.lists.reports([challenge.id])), None) if terms.yours else None,
        yours=yours,
    )
    return json_answer(info)


@routes.post("/api/links")
async def link_pasted(request: web.Request) -> web.Response:
    challenges, player = writer(request)
    pick = await challenges.making.pasted((await read_body(request, bodies.NewChallenge)).chart)
    return made(request, "chart", await challenges.making.of_chart(player, client_of(request).address, pick))


@routes.post(f"/api/rooms/{{code}}/{ROUND}/link")
async def link_played(request: web.Request) -> web.Response:
    challenges, player = writer(request)
    pick = await challenges.making.played(player, code_in(request), round_in(request))
    return made(request, "chart", await challenges.making.of_chart(player, client_of(request).address, pick))


@routes.get("/api/links")
async def own_links(request: web.Request) -> web.Response:
    links = await service_of(request, Challenges).lists.links_of(require_player(request))
    return json_answer(bodies.LinkList(links=links))


@routes.get("/api/links/{id}")
async def one_link(request: web.Request) -> web.Response:
    challenges, viewer = service_of(request, Challenges), player_of(request)
    challenge = await challenges.finder.for_viewer(request.match_info["id"], viewer)
    if challenge.ghost or challenge.gate:
        raise no_challenge()
    terms = await challenges.terms(challenge, shared_url(request, f"/chart/{challenge.id}"), viewer)
    table = await service_of(request, Ranking).leaderboard(challenge.origin, viewer)
    return json_answer(bodies.LinkInfo(**dict(terms), table=table))


@routes.post("/api/links/{id}")
async def credit_link(request: web.Request) -> web.StreamResponse:
    await set_credits(request)
    return await one_link(request)


@routes.post("/api/links/{id}/delete")
async def delete_link(request: web.Request) -> web.StreamResponse:
    await withdraw(request)
    return await own_links(request)
