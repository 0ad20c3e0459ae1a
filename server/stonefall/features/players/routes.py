"""A player's own data: seeing it, moving it to another device, taking it away, deleting it."""

from aiohttp import web

from stonefall.features.daily import calendar
from stonefall.features.daily.service import by_day
from stonefall.features.players.erasure import forget
from stonefall.race.scoring.rating import shown_points, shown_rating
from stonefall.race.state.room import race_id
from stonefall.web.addresses import shared_url
from stonefall.web.identity import (
    checked_secret,
    keep_guest,
    new_secret,
    player_id,
    require_player,
    secret_of,
)
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.naming import take_name
from stonefall.web.services import DAILY, store_of, throttle_writes
from stonefall.web.wire import bodies

_HISTORY_SHOWN = 50

routes = web.RouteTableDef()


@routes.post("/api/guests")
async def new_guest(_: web.Request) -> web.Response:
    secret = new_secret()
    return json_answer(bodies.Guest(id=player_id(secret), token=secret))


@routes.get("/api/me")
async def me(request: web.Request) -> web.Response:
    return json_answer(await _profile(request, require_player(request), _HISTORY_SHOWN))


@routes.post("/api/me")
async def rename(request: web.Request) -> web.Response:
    throttle_writes(request)
    await take_name(request, (await read_body(request, bodies.Named)).name)
    return json_answer(await _profile(request, require_player(request), _HISTORY_SHOWN))


@routes.get("/api/me/export")
async def export(request: web.Request) -> web.Response:
    response = json_answer(await _profile(request, require_player(request), None))
    response.headers["Content-Disposition"] = 'attachment; filename="stonefall.json"'
    return response


@routes.post("/api/me/recovery")
async def recovery_link(request: web.Request) -> web.Response:
    require_player(request)
    # After the #, which a browser sends to no server and no log.
    return json_answer(bodies.Link(url=shared_url(request, f"/me#{secret_of(request)}")))


@routes.post("/api/me/recover")
async def recover(request: web.Request) -> web.Response:
    return await _become(request, checked_secret((await read_body(request, bodies.Recovery)).token))


@routes.post("/api/me/delete")
async def delete(request: web.Request) -> web.Response:
    throttle_writes(request)
    await forget(store_of(request), require_player(request))
    return await _become(request, new_secret())


async def _become(request: web.Request, secret: str) -> web.Response:
    response = json_answer(await _profile(request, player_id(secret), _HISTORY_SHOWN))
    keep_guest(request, response, secret)
    return response


async def _profile(request: web.Request, player: str, most_games: int | None) -> bodies.Profile:
    players = store_of(request).players
    solved, changes = await players.solved(player), await players.rating_changes(player)
    days = {day for day, time_ms in by_day("daily", solved).items() if time_ms is not None}
    history = await players.history(player)
    games = []
    for game in history[:most_games]:
        change = changes.get(race_id(game.code, game.round))
        games.append(bodies.Game(played=game, rating_change=shown_points([change]) if change else None))
    return bodies.Profile(
        id=player,
        name=await players.name(player),
        rating=shown_rating(changes.values()),
        rated_races=len(changes),
        streak=calendar.streak(days, request.app[DAILY].today()),
        longest_streak=calendar.longest_streak(days),
        games=len(history),
        records={occasion: time_ms for occasion, time_ms in solved.items() if time_ms is not None},
        history=tuple(games),
        groups=tuple(await players.linked(player, "groups")),
        ghosts=tuple(await players.linked(player, "ghosts")),
    )
