"""A group's meeting, and each member's calendar feed."""

from aiohttp import web

from stonefall.features.groups.routes import GROUP, member_of
from stonefall.features.meetings import bodies
from stonefall.features.meetings.service import Meetings
from stonefall.web.addresses import shared_url
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()


@routes.get(GROUP + "/meeting")
async def meeting(request: web.Request) -> web.Response:
    return await _described(request, *await member_of(request))


@routes.post(GROUP + "/meeting")
async def plan(request: web.Request) -> web.Response:
    throttle_writes(request, "meeting")
    whose = await member_of(request)
    await service_of(request, Meetings).plan(*whose, await read_body(request, bodies.MeetingPlan))
    return await _described(request, *whose)


@routes.post(GROUP + "/meeting/cancel")
async def cancel(request: web.Request) -> web.Response:
    throttle_writes(request, "meeting")
    whose = await member_of(request)
    await service_of(request, Meetings).cancel(*whose)
    return await _described(request, *whose)


@routes.post(GROUP + "/calendar")
async def give_address(request: web.Request) -> web.Response:
    throttle_writes(request, "meeting")
    whose, wish = await member_of(request), await read_body(request, bodies.CalendarWish)
    await service_of(request, Meetings).give_address(*whose, wish.replace)
    return await _described(request, *whose)


@routes.get("/calendars/{id:[A-Za-z0-9_-]+}/{secret:[A-Za-z0-9_-]+}.ics")
async def calendar(request: web.Request) -> web.Response:
    """A calendar app sends no cookie, so the address is all that says who asks."""
    group, secret = request.match_info["id"], request.match_info["secret"]
    body = await service_of(request, Meetings).calendar(
        group, secret, shared_url(request, f"/groups/{group}")
    )
    headers = {"Content-Disposition": 'attachment; filename="meeting.ics"', "X-Robots-Tag": "noindex"}
    return web.Response(body=body, content_type="text/calendar", charset="utf-8", headers=headers)


async def _described(request: web.Request, group: str, member: str) -> web.Response:
    def url_of(secret: str) -> str:
        return shared_url(request, f"/calendars/{group}/{secret}.ics")

    return json_answer(await service_of(request, Meetings).describe(group, member, url_of))
