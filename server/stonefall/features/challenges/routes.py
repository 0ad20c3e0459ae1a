"""Making a link, and looking at one. Playing it is a request to `/api/solo`. Nothing here gives a chart."""

from aiohttp import web

from stonefall.features.challenges import bodies
from stonefall.features.challenges.service import ChartLinks
from stonefall.genres import genre_named
from stonefall.web.addresses import ROUND, code_in, round_in, shared_url
from stonefall.web.clients import client_of
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import page
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()


@routes.get("/chart/{id}")
async def link_page(request: web.Request) -> web.Response:
    billing = (await service_of(request, ChartLinks).heading(request.match_info["id"])).billing
    title = billing.title or f"A chart of {genre_named(billing.genre).name}"
    return page(request, "challenge", f"{title}{f' by {billing.author}' if billing.author else ''}")


@routes.post("/api/links")
async def link_pasted(request: web.Request) -> web.Response:
    links, player = service_of(request, ChartLinks), require_player(request)
    throttle_writes(request)
    wanted = await read_body(request, bodies.NewLink)
    return _made(request, await links.link_pasted(player, client_of(request).address, wanted.chart))


@routes.post(f"/api/rooms/{{code}}/{ROUND}/link")
async def link_played(request: web.Request) -> web.Response:
    links, player = service_of(request, ChartLinks), require_player(request)
    throttle_writes(request)
    link = await links.link_played(player, client_of(request).address, code_in(request), round_in(request))
    return _made(request, link)


@routes.get("/api/links")
async def own_links(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, ChartLinks).made_by(require_player(request)))


@routes.get("/api/links/{id}")
async def describe(request: web.Request) -> web.Response:
    return await _described(request)


@routes.post("/api/links/{id}")
async def set_credits(request: web.Request) -> web.Response:
    links, player = service_of(request, ChartLinks), require_player(request)
    throttle_writes(request)
    wanted = await read_body(request, bodies.LinkCredits)
    await links.set_credits(player, request.match_info["id"], wanted.title, wanted.author)
    return await _described(request)


@routes.post("/api/links/{id}/delete")
async def withdraw(request: web.Request) -> web.Response:
    links, player = service_of(request, ChartLinks), require_player(request)
    throttle_writes(request)
    await links.withdraw(player, request.match_info["id"])
    return json_answer(await links.made_by(player))


async def _described(request: web.Request) -> web.Response:
    links, link = service_of(request, ChartLinks), request.match_info["id"]
    return json_answer(await links.describe(link, _url(request, link), player_of(request)))


def _made(request: web.Request, link: str) -> web.Response:
    return json_answer(bodies.LinkMade(id=link, url=_url(request, link)))


def _url(request: web.Request, link: str) -> str:
    return shared_url(request, f"/chart/{link}")
