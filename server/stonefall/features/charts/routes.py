"""The catalogue, and the pictures that go with it."""

from aiohttp import web

from stonefall.features.charts.catalogue import catalogue, mosaic_of
from stonefall.web.assets import ASSETS
from stonefall.web.json_io import json_answer

routes = web.RouteTableDef()


@routes.get("/api/catalogue")
async def on_offer(request: web.Request) -> web.Response:
    response = json_answer(catalogue())
    # Every page needs it. Pages name their release, so that a new client gets no old copy.
    if request.query.get("release") == request.app[ASSETS].version:
        response.headers["Cache-Control"] = "max-age=600"
    return response


@routes.get("/mosaics/{id}.svg")
async def mosaic(request: web.Request) -> web.Response:
    headers = {"Cache-Control": "max-age=86400", "Vary": "Accept-Encoding"}
    picture = mosaic_of(request.match_info["id"])
    response = web.Response(text=picture, content_type="image/svg+xml", headers=headers)
    response.enable_compression()
    return response
