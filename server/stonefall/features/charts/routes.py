"""The catalogue, and the pictures that go with it."""

from aiohttp import web

from stonefall.features.charts.catalogue import catalogue, mosaic_of
from stonefall.web.json_io import json_answer

routes = web.RouteTableDef()


@routes.get("/api/catalogue")
async def on_offer(request: web.Request) -> web.Response:
    return json_answer(catalogue())


@routes.get("/mosaics/{id}.svg")
async def mosaic(request: web.Request) -> web.Response:
    headers = {"Cache-Control": "max-age=86400", "Vary": "Accept-Encoding"}
    picture = mosaic_of(request.match_info["id"])
    response = web.Response(text=picture, content_type="image/svg+xml", headers=headers)
    response.enable_compression()
    return response
