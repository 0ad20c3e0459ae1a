"""How a route reaches the engine and the features' services."""

from typing import TypeVar

from aiohttp import web

from stonefall.live.engine import Engine
from stonefall.settings import Settings

_Service = TypeVar("_Service")

SETTINGS = web.AppKey("settings", Settings)
ENGINE = web.AppKey("engine", Engine)


def service_of(request: web.Request, kind: type[_Service]) -> _Service:
    return request.app[ENGINE].service(kind)
