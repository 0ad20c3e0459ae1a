"""What the routes work with."""

from aiohttp import web

from stonefall.live.charts import Charts
from stonefall.live.hub import Hub
from stonefall.race.refusal import Refusal
from stonefall.web.settings import Settings
from stonefall.web.throttle import Throttles

SETTINGS = web.AppKey("settings", Settings)
HUB = web.AppKey("hub", Hub)
CHARTS = web.AppKey("charts", Charts)
NEW_ROOMS = web.AppKey("new_rooms", Throttles)


def count_new_room(request: web.Request) -> None:
    if not request.app[NEW_ROOMS].allows(request.remote):
        most = request.app[SETTINGS].max_new_rooms_per_minute
        raise Refusal("too-fast", f"One address can make {most} rooms a minute.")
