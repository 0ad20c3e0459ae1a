"""Refuses a banned player every request that changes something, so that no route can forget to."""

from aiohttp import web
from aiohttp.typedefs import Handler

from stonefall.features.moderation.service import Moderation
from stonefall.web.identity import player_of
from stonefall.web.services import service_of

_OPEN = ("/api/guests", "/api/admin", "/api/enter-console", "/api/first-minute")
_WAYS_OUT = ("/leave", "/withdraw", "/delete")


@web.middleware
async def refuse_banned(request: web.Request, handler: Handler) -> web.StreamResponse:
    resource = request.match_info.route.resource if request.method == "POST" else None
    if resource and not resource.canonical.startswith(_OPEN) and (player := player_of(request)):
        moderation, route = service_of(request, Moderation), resource.canonical
        # Their own data stays theirs.
        if route.split("/")[2] == "me" or route.endswith(_WAYS_OUT):
            await moderation.sanctions.refresh()
        else:
            await moderation.screen.admit(player)
    return await handler(request)
