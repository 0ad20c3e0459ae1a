"""Refuses every route under `/admin` and `/api/admin` to all but operators, so that none can forget to."""

from aiohttp import web
from aiohttp.typedefs import Handler

from stonefall.features.admin.service import Console
from stonefall.features.admin.sessions import COOKIE, OperatorSession
from stonefall.race.refusal import Refusal
from stonefall.web.services import service_of

_SESSION = web.RequestKey("operator", OperatorSession)


@web.middleware
async def admit_only_operators(request: web.Request, handler: Handler) -> web.StreamResponse:
    # By the route that matched, since one path can be spelt in several ways.
    resource = request.match_info.route.resource
    if resource and resource.canonical.startswith(("/admin", "/api/admin")):
        session = await service_of(request, Console).sessions.find(request.cookies.get(COOKIE, ""))
        if session is None:
            raise Refusal(
                "no-identity",
                "This is for the site's operators. If you are one, the command “stonefall admin link” "
                "on the server prints a link that lets you in.",
            )
        request[_SESSION] = session
    return await handler(request)


def session_of(request: web.Request) -> OperatorSession:
    return request[_SESSION]


def operator_of(request: web.Request) -> str:
    """The name for the log."""
    return session_of(request).name
