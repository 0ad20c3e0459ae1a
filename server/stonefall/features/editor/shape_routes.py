"""The change of a chart's size or outline."""

from aiohttp import web

from stonefall.features.editor.shape_bodies import MOST_VALUES, ChartToReshape
from stonefall.features.editor.shape_service import Shaping
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.post("/api/editor/reshape")
async def reshape(request: web.Request) -> web.Response:
    asked = await read_body(request, ChartToReshape, MOST_VALUES)
    return json_answer(await service_of(request, Shaping).reshaped(asked))
