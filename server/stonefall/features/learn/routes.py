"""The rules page, the first minute, and the pictures that other pages show."""

from aiohttp import web

from stonefall.features.learn import bodies, first_minute
from stonefall.features.learn.service import Lessons
from stonefall.genres import MAIN_GENRE
from stonefall.setter import lessons
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import service_of

routes = web.RouteTableDef()
add_page(routes, "/learn", "learn", "How to play")
add_page(routes, "/first-minute", "first_minute", "Your first minute")


@routes.get("/api/lesson")
async def lesson(request: web.Request) -> web.Response:
    return await _answer(request, lessons.lesson_for, request.query.get("genre"))


@routes.get("/api/techniques")
async def techniques(request: web.Request) -> web.Response:
    return await _answer(request, lessons.techniques_of, request.query.get("genre"))


@routes.get("/showcase.json")
async def showcase(request: web.Request) -> web.Response:
    """The home page's example, without the rest of its lesson."""
    return await _answer(request, lessons.example_of, None)


@routes.get("/api/first-minute")
async def guide(_: web.Request) -> web.Response:
    return json_answer(first_minute.guide())


@routes.post("/api/first-minute/check")
async def check(request: web.Request) -> web.Response:
    return json_answer(first_minute.check((await read_body(request, bodies.GuidedBoard)).marks))


async def _answer(request: web.Request, make: lessons.Maker, genre: str | None) -> web.Response:
    encoded = await service_of(request, Lessons).get(make, genre or MAIN_GENRE.id)
    body, headers = encoded.plain, {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = encoded.gzipped, "gzip"
    return web.Response(body=body, content_type="application/json", charset="utf-8", headers=headers)
