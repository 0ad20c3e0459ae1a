"""Each route gives a PDF. They are POSTs, since printing can cost a timed attempt."""

import re
from urllib.parse import quote

from aiohttp import web

from stonefall.features.booklets.bodies import ChartToPrint, PrintOptions
from stonefall.features.booklets.service import Booklets, Order, Printed
from stonefall.web.addresses import shared_url
from stonefall.web.clients import client_of
from stonefall.web.identity import require_player
from stonefall.web.json_io import read_body
from stonefall.web.pages import add_page
from stonefall.web.services import service_of

routes = web.RouteTableDef()
add_page(routes, "/play", "play", "A chart to play")

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|]+')
_LONGEST_FILE_NAME = 60


@routes.post("/api/booklets")
async def of_pasted_chart(request: web.Request) -> web.Response:
    asked = await read_body(request, ChartToPrint)
    return _download(await service_of(request, Booklets).of_text(asked.text, _order(request, asked)))


@routes.post("/api/challenges/{id}/booklet")
async def of_challenge(request: web.Request) -> web.Response:
    order = _order(request, await read_body(request, PrintOptions))
    return _download(await service_of(request, Booklets).of_challenge(request.match_info["id"], order))


@routes.post("/api/sets/{id}/booklet")
async def of_set(request: web.Request) -> web.Response:
    order = _order(request, await read_body(request, PrintOptions))
    return _download(await service_of(request, Booklets).of_set(request.match_info["id"], order))


def _order(request: web.Request, options: PrintOptions) -> Order:
    player, address = require_player(request), client_of(request).address
    return Order(player, address, shared_url(request, ""), options.paper, options.as_hint)


def _download(printed: Printed) -> web.Response:
    name = _NOT_IN_FILE_NAMES.sub(" ", printed.title)[:_LONGEST_FILE_NAME].strip(". ") or "booklet"
    disposition = f"attachment; filename=booklet.pdf; filename*=UTF-8''{quote(name)}.pdf"
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return web.Response(body=printed.pdf, content_type="application/pdf", headers=headers)
