"""The editor's page, and the check of a chart."""

from aiohttp import web

from stonefall.features.editor.bodies import CheckChart
from stonefall.features.editor.service import Editor
from stonefall.web.identity import player_of
from stonefall.web.json_io import compressed_json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import service_of

routes = web.RouteTableDef()
add_page(routes, "/editor", "editor", "Chart editor")


@routes.post("/api/editor/check")
async def check(request: web.Request) -> web.Response:
    asked = await read_body(request, CheckChart)
    feedback = await service_of(request, Editor).check(asked, player_of(request))
    return await compressed_json_answer(request, feedback)
