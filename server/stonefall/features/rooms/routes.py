"""The routes for making, finding and looking at rooms."""

from functools import partial

from aiohttp import web

from stonefall.features.rooms.matchmaking import quick_room
from stonefall.race.opening import race_opening
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_welcome
from stonefall.race.rules.options import changed_options
from stonefall.race.state.options import Options
from stonefall.race.state.results import Outcome
from stonefall.race.views.sight import exportable_chart
from stonefall.race.views.view import room_view
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.web.choosing import pick_for
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer, read_body, room_made
from stonefall.web.room_codes import ROUND, code_in
from stonefall.web.services import CHARTS, REGISTRY, store_of, throttle_writes
from stonefall.web.socket.incoming import FreshChart, OwnChart
from stonefall.web.wire import bodies
from stonefall.web.wire.schema import wire_schema

_MOST_LISTED = 30

routes = web.RouteTableDef()


@routes.get("/api/rooms")
async def public_rooms(request: web.Request) -> web.Response:
    store = store_of(request)
    rooms = sorted(
        await store.listings.current(store.clock.now()), key=lambda room: (-room.racers, room.code)
    )
    return json_answer(bodies.PublicRooms(rooms=tuple(rooms[:_MOST_LISTED])))


@routes.post("/api/quick")
async def quick_race(request: web.Request) -> web.Response:
    throttle_writes(request)
    return room_made(request, await quick_room(request.app[REGISTRY], require_player(request)))


@routes.post("/api/rooms")
async def new_room(request: web.Request) -> web.Response:
    throttle_writes(request)
    wanted = await read_body(request, bodies.NewRoom)
    choice = OwnChart(source="text", text=wanted.chart) if isinstance(wanted.chart, str) else wanted.chart
    pick = await pick_for(choice or FreshChart(source="fresh"), request.app[CHARTS])
    options = changed_options(Options(), wanted.changes(), pick)
    code = await request.app[REGISTRY].create(
        partial(race_opening, maker=player_of(request), pick=pick, options=options)
    )
    return room_made(request, code, pick.billing.caveat)


@routes.get("/api/rooms/{code}")
async def room_summary(request: web.Request) -> web.Response:
    registry, code = request.app[REGISTRY], code_in(request)
    try:
        async with registry.open(code) as room:
            state = room.state
    except Refusal as refusal:
        kept = await registry.context.store.results.of_room(code) if refusal.code == "not-found" else []
        if not kept:
            raise
        last, rounds = kept[-1], tuple(map(_round_summary, kept))
        return json_answer(
            bodies.RoomSummary(
                code=code, phase="finished", round=last.round, results=last.results, chart=None, rounds=rounds
            )
        )
    if state.solo:
        require_welcome(state, player_of(request))
    view = room_view(state, registry.context.store.clock.now())
    return json_answer(
        bodies.RoomSummary(
            code=code,
            phase=view.phase,
            round=view.round,
            results=view.results,
            chart=view.chart,
            rounds=tuple(map(_round_summary, state.outcomes)),
        )
    )


@routes.get(f"/api/rooms/{{code}}/{ROUND}/chart")
async def exported_chart(request: web.Request) -> web.Response:
    registry, player = request.app[REGISTRY], player_of(request)
    async with registry.open(code_in(request)) as room:
        require_welcome(room.state, player)
        chart = exportable_chart(
            room.state, player, int(request.match_info["round"]), registry.context.store.clock.now()
        )
    return web.json_response(text=write_chart_file(chart))


@routes.get("/api/schema")
async def schema(_: web.Request) -> web.Response:
    return web.json_response(wire_schema())


def _round_summary(outcome: Outcome) -> bodies.RoundSummary:
    return bodies.RoundSummary(round=outcome.round, results=outcome.results)
