"""The rules page, and the pictures that other pages show."""

from aiohttp import web

from stonefall.features.learn.lessons import lesson_for, thumbnail_of
from stonefall.genres import MAIN_GENRE
from stonefall.web.json_io import json_answer
from stonefall.web.pages import add_page

routes = web.RouteTableDef()
add_page(routes, "/learn", "learn", "How to play · Stonefall")


@routes.get("/api/lesson")
async def lesson(request: web.Request) -> web.Response:
    return json_answer(lesson_for(request.query.get("genre") or MAIN_GENRE.id))


@routes.get("/genres/{genre}.svg")
async def thumbnail(request: web.Request) -> web.Response:
    picture, headers = thumbnail_of(request.match_info["genre"]), {"Cache-Control": "max-age=86400"}
    response = web.Response(text=picture, content_type="image/svg+xml", headers=headers)
    response.enable_compression()
    return response


@routes.get("/showcase.json")
async def showcase(_: web.Request) -> web.Response:
    """The home page's example, without the rest of its lesson."""
    response = json_answer(lesson_for(MAIN_GENRE.id).example)
    response.enable_compression()
    return response
