"""The home page and a room's page, socket and API. Fetching a page takes no seat and starts no clock."""

from aiohttp import web

from stonefall.features.charts.service import Charts
from stonefall.features.rooms import bodies
from stonefall.features.rooms.service import Rooms
from stonefall.genres import genre_named
from stonefall.live.custody import Need
from stonefall.race.state.pick import Caveat
from stonefall.race.state.room import Room
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.web.addresses import ROUND, code_in, room_url, round_in
from stonefall.web.identity import player_of
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import add_page, page
from stonefall.web.qr import qr_answer
from stonefall.web.services import ENGINE, service_of
from stonefall.web.socket.endpoint import serve_socket
from stonefall.web.throttle import throttle_writes

routes = web.RouteTableDef()
add_page(routes, "/", "home", None)


def room_made(request: web.Request, code: str, caveat: Caveat | None = None) -> web.Response:
    return json_answer(bodies.RoomMade(code=code, url=room_url(request, code), caveat=caveat))


@routes.get("/join")
async def join_by_code(request: web.Request) -> web.Response:
    raise web.HTTPSeeOther(service_of(request, Rooms).path_for(request.query.get("code", "")))


@routes.get("/r/{code}")
@routes.get("/r/{code}/{mode:watch|stream}")
async def room_page(request: web.Request) -> web.Response:
    code, mode = code_in(request), request.match_info.get("mode", "")
    if code != request.match_info["code"]:
        raise web.HTTPSeeOther(f"/r/{code}/{mode}".rstrip("/"))
    room = await _room_or_its_results(request, code)
    # A link's preview tells what anyone may know before the start, and nothing of a solo game.
    genre = genre_named(room.pick.billing.genre).name
    title = "Playing alone" if room.solo else f"{'Watch' if mode else 'Join'} the {genre} race {code}"
    return page(request, "room", title, code=code, mode=mode)


@routes.get("/r/{code}/stage")
async def stage_page(request: web.Request) -> web.Response:
    code = code_in(request)
    await _room_or_its_results(request, code)
    return page(request, "stage", f"Race {code}: the stage", kind="room", code=code, path=f"/r/{code}")


@routes.get("/r/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    return qr_answer(room_url(request, code_in(request)))


@routes.get("/api/rooms")
async def public_rooms(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Rooms).public(player_of(request)))


@routes.post("/api/rooms")
async def new_room(request: web.Request) -> web.Response:
    throttle_writes(request)
    wanted = await read_body(request, bodies.NewRoom)
    return room_made(request, *await service_of(request, Rooms).create(player_of(request), wanted))


@routes.get("/api/rooms/{code}")
async def room_summary(request: web.Request) -> web.Response:
    return json_answer(await service_of(request, Rooms).summary(code_in(request), player_of(request)))


@routes.get("/api/rooms/{code}/socket")
async def room_socket(request: web.Request) -> web.StreamResponse:
    return await serve_socket(request, service_of(request, Charts))


@routes.get(f"/api/rooms/{{code}}/{ROUND}/chart")
async def exported_chart(request: web.Request) -> web.Response:
    rooms = service_of(request, Rooms)
    chart = await rooms.export_chart(code_in(request), round_in(request), player_of(request))
    return web.json_response(text=write_chart_file(chart))


async def _room_or_its_results(request: web.Request, code: str) -> Room:
    """The page of a room that has expired leads to its last round."""
    registry = request.app[ENGINE].registry
    room, kept, _ = await registry.find(code, player_of(request), Need.VISIT, with_earlier=False)
    if room is None:
        raise web.HTTPSeeOther(f"/r/{code}/{kept[-1].round}")
    return room
