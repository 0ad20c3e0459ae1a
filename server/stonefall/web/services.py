"""What the routes work with."""

from aiohttp import web

from stonefall.live.charts import Charts
from stonefall.live.hub import Hub
from stonefall.web.settings import Settings
from stonefall.web.throttle import Throttles

SETTINGS = web.AppKey("settings", Settings)
HUB = web.AppKey("hub", Hub)
CHARTS = web.AppKey("charts", Charts)
NEW_ROOMS = web.AppKey("new_rooms", Throttles)
