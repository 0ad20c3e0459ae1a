"""Limits how many things an address makes."""

from aiohttp import web

from stonefall.budgets.throttles import Throttles
from stonefall.race.refusal import Refusal
from stonefall.web.clients import client_of
from stonefall.web.services import SETTINGS

WRITE_THROTTLES = web.AppKey("write_throttles", Throttles)


def throttle_writes(request: web.Request, kind: str = "") -> None:
    """For every request that makes something which is then kept. Each `kind` is counted apart."""
    if not request.app[WRITE_THROTTLES].allows((client_of(request).address, kind)):
        most = request.app[SETTINGS].max_new_rooms_per_minute
        raise Refusal("too-fast", f"One address can make or change {most} things a minute.")
