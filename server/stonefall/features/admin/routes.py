"""The console's pages and routes. `guard.py` admits only operators to those under `admin`."""

from datetime import date
from typing import cast

from aiohttp import web

from stonefall.features.admin import bodies
from stonefall.features.admin.guard import operator_of, session_of
from stonefall.features.admin.service import Console
from stonefall.features.admin.sessions import COOKIE
from stonefall.features.daily.calendar import parse_day
from stonefall.features.daily.schedule import Track
from stonefall.features.holds.store import SolveId
from stonefall.features.tournaments.bodies import ChartPreview
from stonefall.genres import genre_named
from stonefall.web.addresses import ROUND, code_in, own_origin, round_in
from stonefall.web.bodies import Credits
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import compressed_json_answer, json_answer, read_body
from stonefall.web.pages import add_page
from stonefall.web.services import service_of

PLAYER = "{player:[a-z2-7]{16}}"
_DAY = "/api/admin/calendar/{track:daily|variety}/{date}"
_PERSON = f"/api/admin/people/{PLAYER}"
_SOLVE = f"/api/admin/solves/{{code}}/{ROUND}/{PLAYER}"

routes = web.RouteTableDef()
add_page(routes, "/enter-console", "enter_console", "The console")
add_page(routes, "/admin", "admin", "The console")
add_page(routes, _SOLVE.removeprefix("/api"), "replay", "A solve under review")


def console_of(request: web.Request) -> Console:
    return service_of(request, Console)


def done() -> web.Response:
    return web.json_response({})


@routes.post("/api/enter-console")
async def enter(request: web.Request) -> web.Response:
    console, link = console_of(request), await read_body(request, bodies.ConsoleLink)
    secret, response = await console.enter(link.token), done()
    response.set_cookie(
        COOKIE,
        secret,
        max_age=console.sessions.life_ms // 1000,
        httponly=True,
        samesite="Lax",
        secure=own_origin(request).startswith("https:"),
    )
    return response


@routes.get("/api/admin/sessions")
async def sessions(request: web.Request) -> web.Response:
    found = tuple(await console_of(request).sessions.all())
    return json_answer(bodies.ConsoleSessions(yours=session_of(request).id, sessions=found))


@routes.post("/api/admin/sessions/{id}/revoke")
async def revoke(request: web.Request) -> web.Response:
    await console_of(request).revoke(operator_of(request), request.match_info["id"])
    return done()


@routes.get("/api/admin/log")
@routes.get("/api/admin/log/{before:[0-9]{1,9}}")
async def log(request: web.Request) -> web.Response:
    before = request.match_info.get("before")
    return json_answer(
        bodies.ConsoleLog(page=await console_of(request).log.page(int(before) if before else None))
    )


@routes.get("/api/admin/overview")
async def overview(request: web.Request) -> web.Response:
    return json_answer(await console_of(request).overview())


@routes.get("/api/admin/held")
async def held_solves(request: web.Request) -> web.Response:
    return json_answer(await console_of(request).held_solves())


@routes.post(_SOLVE)
async def decide(request: web.Request) -> web.Response:
    verdict = (await read_body(request, bodies.SolveVerdict)).verdict
    await console_of(request).conduct.decide(operator_of(request), _solve_in(request), verdict)
    return done()


@routes.post(_SOLVE + "/replay")
async def replay(request: web.Request) -> web.Response:
    """A POST, since it makes the chart practice for the operator's player."""
    body = await console_of(request).replay(operator_of(request), require_player(request), _solve_in(request))
    return await compressed_json_answer(request, body)


@routes.get("/api/admin/reports")
async def reports(request: web.Request) -> web.Response:
    return json_answer(await console_of(request).conduct.reports())


@routes.post("/api/admin/reports/{id}")
async def settle_report(request: web.Request) -> web.Response:
    action = (await read_body(request, bodies.ReportOutcome)).action
    await console_of(request).conduct.settle_report(operator_of(request), request.match_info["id"], action)
    return done()


@routes.get("/api/admin/people")
async def people(request: web.Request) -> web.Response:
    conduct, text = console_of(request).conduct, request.query.get("find")
    found = await (conduct.find(text) if text else conduct.sanctioned())
    return json_answer(bodies.PlayerFiles(people=tuple(found)))


@routes.post(_PERSON + "/impose")
async def impose(request: web.Request) -> web.Response:
    wanted = await read_body(request, bodies.NewSanction)
    await console_of(request).conduct.impose(operator_of(request), request.match_info["player"], wanted)
    return done()


@routes.post(_PERSON + "/lift")
async def lift(request: web.Request) -> web.Response:
    kind = (await read_body(request, bodies.LiftedSanction)).kind
    await console_of(request).conduct.lift(operator_of(request), request.match_info["player"], kind)
    return done()


@routes.get("/api/admin/calendar")
async def calendar(request: web.Request) -> web.Response:
    first = parse_day(request.query["first"]) if request.query.get("first") else None
    return json_answer(await console_of(request).calendar.days_from(first))


@routes.post("/api/admin/calendar")
async def pin_batch(request: web.Request) -> web.Response:
    batch = await read_body(request, bodies.DailyBatch)
    pinned = await console_of(request).calendar.pin_batch(operator_of(request), player_of(request), batch)
    return json_answer(pinned)


@routes.post("/api/admin/sets/{id}/dailies")
async def pin_set(request: web.Request) -> web.Response:
    terms, calendar = await read_body(request, bodies.BatchTerms), console_of(request).calendar
    by, set_id = operator_of(request), request.match_info["id"]
    return json_answer(await calendar.pin_set(by, player_of(request), set_id, terms))


@routes.post("/api/admin/sets/{id}/delete")
async def remove_set(request: web.Request) -> web.Response:
    await console_of(request).conduct.remove_set(operator_of(request), request.match_info["id"])
    return done()


@routes.post(_DAY + "/preview")
async def preview(request: web.Request) -> web.Response:
    by, player = operator_of(request), require_player(request)
    chart = await console_of(request).calendar.preview(by, player, *_day_in(request))
    return json_answer(ChartPreview(drawing=genre_named(chart.genre).draw(chart)))


@routes.post(_DAY + "/unpin")
async def unpin(request: web.Request) -> web.Response:
    await console_of(request).calendar.unpin(operator_of(request), *_day_in(request))
    return done()


@routes.post(_DAY + "/credits")
async def credit(request: web.Request) -> web.Response:
    wanted = await read_body(request, Credits)
    await console_of(request).calendar.credit(
        operator_of(request), *_day_in(request), wanted.title, wanted.author
    )
    return done()


@routes.get(_DAY + "/results")
async def day_results(request: web.Request) -> web.Response:
    return json_answer(await console_of(request).calendar.results(*_day_in(request)))


def _solve_in(request: web.Request) -> SolveId:
    return SolveId(code_in(request), round_in(request), request.match_info["player"])


def _day_in(request: web.Request) -> tuple[Track, date]:
    return cast(Track, request.match_info["track"]), parse_day(request.match_info["date"])
