"""Where anyone reports a name, a chat line, a comment, a result or a set."""

from aiohttp import web

from stonefall.features.moderation.bodies import NewReport, SetReport
from stonefall.features.moderation.service import Moderation
from stonefall.web.clients import client_of
from stonefall.web.identity import require_player
from stonefall.web.json_io import read_body
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.post("/api/sets/{id}/report")
async def report_set(request: web.Request) -> web.Response:
    reporter, wanted = require_player(request), await read_body(request, SetReport)
    reports, address = service_of(request, Moderation).reports, client_of(request).address
    await reports.add_of_set(reporter, address, request.match_info["id"], wanted.reason)
    return web.json_response({})


@routes.post("/api/reports")
async def report(request: web.Request) -> web.Response:
    reporter, wanted = require_player(request), await read_body(request, NewReport)
    await service_of(request, Moderation).reports.add(reporter, client_of(request).address, wanted)
    return web.json_response({})
