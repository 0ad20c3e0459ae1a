"""The catalogue."""

from aiohttp import web

from stonefall.features.charts.catalogue import catalogue
from stonefall.web.json_io import json_answer

routes = web.RouteTableDef()


@routes.get("/api/catalogue")
async def on_offer(request: web.Request) -> web.Response:
    response = json_answer(catalogue())
    # Every page needs it. Pages name their release, so that a new client gets no old copy.
    if "release" in request.query:
        response.headers["Cache-Control"] = "max-age=600"
    return response
