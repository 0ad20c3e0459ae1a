"""The page that always has a race to watch. Fetching the page chooses none, and makes none."""

from aiohttp import web

from stonefall.features.featured.service import Featured
from stonefall.web.identity import player_of
from stonefall.web.json_io import compressed_json_answer
from stonefall.web.pages import add_page
from stonefall.web.services import service_of

routes = web.RouteTableDef()
add_page(routes, "/watch", "watch", "Watch a race")


@routes.get("/api/watch")
async def featured_race(request: web.Request) -> web.Response:
    seen = request.query.get("seen", "").split(",")
    body = await service_of(request, Featured).next_for(player_of(request), seen)
    return await compressed_json_answer(request, body)
