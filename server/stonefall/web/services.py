"""What the routes work with."""

from aiohttp import web

from stonefall.features.charts.service import Charts
from stonefall.features.daily.service import Daily
from stonefall.features.solo.service import SoloGames
from stonefall.live.registry import Registry
from stonefall.race.refusal import Refusal
from stonefall.settings import Settings
from stonefall.store.store import Store
from stonefall.web.throttle import Throttles

SETTINGS = web.AppKey("settings", Settings)
REGISTRY = web.AppKey("registry", Registry)
CHARTS = web.AppKey("charts", Charts)
DAILY = web.AppKey("daily", Daily)
SOLO = web.AppKey("solo", SoloGames)
WRITE_THROTTLES = web.AppKey("new_rooms", Throttles)


def store_of(request: web.Request) -> Store:
    return request.app[REGISTRY].context.store


def throttle_writes(request: web.Request) -> None:
    if not request.app[WRITE_THROTTLES].allows(request.remote):
        most = request.app[SETTINGS].max_new_rooms_per_minute
        raise Refusal("too-fast", f"One address can make {most} rooms, ghosts or groups a minute.")
