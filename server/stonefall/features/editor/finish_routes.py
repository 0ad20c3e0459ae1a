"""The route of "Finish it for me"."""

from aiohttp import web

from stonefall.features.editor.finish_bodies import FinishChart
from stonefall.features.editor.finish_service import Finisher
from stonefall.web.identity import player_of
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.post("/api/editor/finish")
async def finish(request: web.Request) -> web.Response:
    asked = await read_body(request, FinishChart)
    return json_answer(await service_of(request, Finisher).suggest(asked, player_of(request)))
