"""The HTML pages. Fetching one takes no seat and starts no clock."""

import io
from functools import partial

import segno
from aiohttp import web

from stonefall.genres import genre_named
from stonefall.race.refusal import Refusal
from stonefall.web.addresses import room_url
from stonefall.web.room_codes import ROUND, code_in
from stonefall.web.services import REGISTRY, store_of
from stonefall.web.templates import page

routes = web.RouteTableDef()


_PLAIN_PAGES = {
    "/": ("home", "Stonefall: race pencil puzzles"),
    "/solo": ("solo", "Play alone · Stonefall"),
    "/learn": ("learn", "How to play · Stonefall"),
    "/daily": ("daily", "The daily challenge · Stonefall"),
    "/me": ("me", "Your profile · Stonefall"),
    "/groups/{id}": ("group", "A group for the daily challenge · Stonefall"),
    "/ghost/{id}": ("ghost", "Can you beat this run? · Stonefall"),
    f"/r/{{code}}/{ROUND}": ("replay", "Results and replay · Stonefall"),
}


async def plain_page(name: str, title: str, request: web.Request) -> web.Response:
    return page(request, name, title)


for path, naming in _PLAIN_PAGES.items():
    routes.get(path)(partial(plain_page, *naming))


@routes.get("/join")
async def join_by_code(request: web.Request) -> web.Response:
    raise web.HTTPSeeOther(f"/r/{code_in(request)}")


@routes.get("/r/{code}")
@routes.get("/r/{code}/{mode:watch|stream}")
async def room(request: web.Request) -> web.Response:
    code, mode = code_in(request), request.match_info.get("mode", "")
    if code != request.match_info["code"]:
        raise web.HTTPSeeOther(f"/r/{code}/{mode}".rstrip("/"))
    try:
        async with request.app[REGISTRY].open(code) as opened:
            state = opened.state
    except Refusal as refusal:
        if refusal.code == "not-found" and (kept := await store_of(request).results.of_room(code)):
            raise web.HTTPSeeOther(f"/r/{code}/{kept[-1].round}") from None
        raise
    # A link's preview tells what anyone may know before the start, and nothing of a solo game.
    genre = genre_named(state.pick.billing.genre).name
    title = "Playing alone" if state.solo else f"{'Watch' if mode else 'Join'} the {genre} race {code}"
    return page(request, "room", f"{title} · Stonefall", code=code, mode=mode)


@routes.get("/r/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    image = io.BytesIO()
    code = segno.make(room_url(request, code_in(request)), micro=False)
    code.save(image, kind="svg", border=3, dark="#1d2126", light="#fff", omitsize=True)
    response = web.Response(body=image.getvalue(), content_type="image/svg+xml")
    response.enable_compression()
    return response
