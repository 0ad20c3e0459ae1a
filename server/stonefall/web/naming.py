"""The name under which a player appears outside rooms."""

from aiohttp import web

from stonefall.race.text import tidy
from stonefall.web.identity import require_player
from stonefall.web.services import SETTINGS, store_of


def tidy_name(request: web.Request, name: str) -> str:
    return tidy(name, "name", request.app[SETTINGS].max_name_length)


async def take_name(request: web.Request, name: str | None) -> None:
    if name is not None:
        await store_of(request).players.set_name(require_player(request), tidy_name(request, name))
