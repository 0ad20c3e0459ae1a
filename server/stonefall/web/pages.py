"""The HTML pages. Fetching one takes no seat and starts no clock."""

import html
import io
from string import Template

import segno
from aiohttp import web

from stonefall.race.refusal import Refusal
from stonefall.web.addresses import room_url
from stonefall.web.assets import ASSETS
from stonefall.web.identity import keep_guest
from stonefall.web.room_codes import code_in
from stonefall.web.services import HUB, SETTINGS

routes = web.RouteTableDef()


@routes.get("/")
async def home(request: web.Request) -> web.Response:
    return page(request, "home", "Stonefall: race pencil puzzles")


@routes.get("/solo")
async def solo(request: web.Request) -> web.Response:
    return page(request, "solo", "Play alone · Stonefall")


@routes.get("/learn")
async def learn(request: web.Request) -> web.Response:
    return page(request, "learn", "How to play · Stonefall")


@routes.get("/join")
async def join_by_code(request: web.Request) -> web.Response:
    raise web.HTTPSeeOther(f"/r/{code_in(request)}")


@routes.get("/r/{code}")
@routes.get("/r/{code}/{mode:watch}")
async def room(request: web.Request) -> web.Response:
    code, mode = code_in(request), request.match_info.get("mode", "")
    if code != request.match_info["code"]:
        raise web.HTTPSeeOther(f"/r/{code}/{mode}".rstrip("/"))
    settings = request.app[SETTINGS]
    async with request.app[HUB].open(code):
        return page(
            request,
            "room",
            f"Race {code} on Stonefall",
            code=code,
            mode=mode,
            max_name_length=settings.max_name_length,
            max_chat_length=settings.max_chat_length,
        )


@routes.get("/r/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    image = io.BytesIO()
    code = segno.make(room_url(request, code_in(request)), micro=False)
    code.save(image, kind="svg", border=3, dark="#1d2126", light="#fff", omitsize=True)
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")


def problem_page(request: web.Request, refusal: Refusal, status: int) -> web.Response:
    heading = "Nothing here" if refusal.code == "not-found" else "That did not work"
    response = page(request, "problem", f"{heading} · Stonefall", heading=heading, message=refusal.message)
    response.set_status(status)
    return response


def page(request: web.Request, name: str, title: str, **values: object) -> web.Response:
    assets = request.app[ASSETS]
    values |= {"title": title, "page": name, "static": f"/static/{assets.version}"}
    values["max_bytes"] = request.app[SETTINGS].max_frame_bytes
    escaped = {key: html.escape(str(value)) for key, value in values.items()}
    content = Template(assets.templates[name]).substitute(escaped)
    text = Template(assets.templates["layout"]).substitute(escaped, content=content)
    response = web.Response(text=text, content_type="text/html")
    response.enable_compression()
    keep_guest(request, response)
    return response
