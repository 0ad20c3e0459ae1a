"""The JSON routes."""

from dataclasses import replace
from typing import TypeVar

from aiohttp import web
from pydantic import BaseModel, ValidationError

from stonefall.race.refusal import Refusal
from stonefall.race.state import Options, Outcome
from stonefall.race.view import room_view
from stonefall.web.addresses import room_url
from stonefall.web.catalogue import catalogue_body
from stonefall.web.choosing import pick_for
from stonefall.web.identity import new_secret, player_id, player_of
from stonefall.web.room_codes import code_in
from stonefall.web.services import CHARTS, HUB, NEW_ROOMS, SETTINGS
from stonefall.web.wire import bodies
from stonefall.web.wire.codec import malformed
from stonefall.web.wire.incoming import OwnChart, RandomChart
from stonefall.web.wire.schema import wire_schema

_Body = TypeVar("_Body", bound=BaseModel)

routes = web.RouteTableDef()


@routes.post("/api/guests")
async def new_guest(_: web.Request) -> web.Response:
    secret = new_secret()
    return _json(bodies.Guest(id=player_id(secret), token=secret))


@routes.post("/api/rooms")
async def new_room(request: web.Request) -> web.Response:
    if not request.app[NEW_ROOMS].allows(request.remote):
        most = request.app[SETTINGS].max_new_rooms_per_minute
        raise Refusal("too-fast", f"One address can make {most} rooms a minute.")
    wanted = await _body(request, bodies.NewRoom)
    choice = OwnChart(source="text", text=wanted.chart) if isinstance(wanted.chart, str) else wanted.chart
    pick = await pick_for(choice or RandomChart(source="random"), request.app[CHARTS])
    options = replace(Options(), **wanted.model_dump(exclude={"chart"}, exclude_none=True))
    code = await request.app[HUB].create(player_of(request), pick, options)
    return _json(bodies.RoomMade(code=code, url=room_url(request, code)))


@routes.get("/api/rooms/{code}")
async def room_summary(request: web.Request) -> web.Response:
    hub, code = request.app[HUB], code_in(request)
    try:
        async with hub.open(code) as room:
            state = room.state
    except Refusal as refusal:
        kept = await hub.context.store.results.of_room(code) if refusal.code == "not-found" else []
        if not kept:
            raise
        last, rounds = kept[-1], tuple(map(_round_summary, kept))
        return _json(
            bodies.RoomSummary(
                code=code, phase="finished", round=last.round, results=last.results, chart=None, rounds=rounds
            )
        )
    view = room_view(state, hub.context.store.clock.now())
    return _json(
        bodies.RoomSummary(
            code=code,
            phase=view.phase,
            round=view.round,
            results=view.results,
            chart=view.chart,
            rounds=tuple(map(_round_summary, state.outcomes)),
        )
    )


@routes.get("/api/catalogue")
async def catalogue(_: web.Request) -> web.Response:
    return _json(catalogue_body())


@routes.get("/api/schema")
async def schema(_: web.Request) -> web.Response:
    return web.json_response(wire_schema())


def _round_summary(outcome: Outcome) -> bodies.RoundSummary:
    return bodies.RoundSummary(round=outcome.round, results=outcome.results)


async def _body(request: web.Request, model: type[_Body]) -> _Body:
    try:
        return model.model_validate_json(await request.read() or b"{}")
    except ValidationError as error:
        raise malformed(error) from None


def _json(body: BaseModel) -> web.Response:
    return web.json_response(text=body.model_dump_json())
