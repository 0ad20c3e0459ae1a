"""A finished round's page and data."""

from aiohttp import web

from stonefall.features.replays.service import Replays
from stonefall.web.addresses import ROUND, code_in, round_in
from stonefall.web.identity import player_of
from stonefall.web.json_io import compressed_json_answer
from stonefall.web.pages import add_page
from stonefall.web.services import service_of

routes = web.RouteTableDef()
add_page(routes, f"/r/{{code}}/{ROUND}", "replay", "Results and replay")


@routes.get(f"/api/rooms/{{code}}/{ROUND}/replay")
async def replay(request: web.Request) -> web.Response:
    replays = service_of(request, Replays)
    body = await replays.finished_round(code_in(request), round_in(request), player_of(request))
    return await compressed_json_answer(request, body)
