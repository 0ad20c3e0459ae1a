"""A tournament's pages and API. Each action answers with the status that follows it."""

import gzip
from contextlib import nullcontext
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel

from stonefall.features.groups.routes import GROUP, member_of
from stonefall.features.rooms.routes import room_made
from stonefall.features.tournaments import bodies
from stonefall.features.tournaments.codes import parse_tournament_code
from stonefall.features.tournaments.exports import as_chat_text, as_csv
from stonefall.features.tournaments.host_views import host_url
from stonefall.features.tournaments.hosting import Hosting
from stonefall.features.tournaments.service import Tournaments
from stonefall.features.tournaments.state import Tournament
from stonefall.features.tournaments.templates import templates
from stonefall.genres import genre_named
from stonefall.race.codes import CODE_RULE
from stonefall.race.refusal import Refusal
from stonefall.web.addresses import shared_url
from stonefall.web.clients import client_of
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import compressed_json_answer, json_answer, read_body
from stonefall.web.pages import add_page, page
from stonefall.web.qr import qr_answer
from stonefall.web.services import ENGINE, service_of
from stonefall.web.throttle import throttle_writes

_ONE = "/api/tournaments/{code}"
_MOST_VALUES = 1000
_Body = TypeVar("_Body", bound=BaseModel)

routes = web.RouteTableDef()
add_page(routes, "/tournaments", "tournaments", "Tournaments")


@web.middleware
async def keep_to_members(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Stands before every route of one tournament, so that none needs a check of its own."""
    resource = request.match_info.route.resource
    if not (resource and resource.canonical.startswith(_ONE)):
        return await handler(request)
    service = _service(request)
    if (group := await service.store.group_of(_code(request))) is None:
        return await handler(request)
    await service.members_only.require(group, player_of(request))
    if request.method != "POST":
        return await handler(request)
    async with service.members_only.acting(group, require_player(request)):
        return await handler(request)


@routes.get("/t/{code}")
async def players_page(request: web.Request) -> web.Response:
    code = _code(request)
    if code != request.match_info["code"]:
        raise web.HTTPSeeOther(f"/t/{code}")
    title = await _title(request)
    return page(request, "tournament", title, code=code, heading=title)


@routes.get("/t/{code}/manage")
async def hosts_page(request: web.Request) -> web.Response:
    return page(request, "tournament_manage", "Manage a tournament", code=_code(request))


add_page(routes, "/t/{code}/solves/{room}/{player}", "replay", "A solve under review")


@routes.get("/t/{code}/stage")
async def stage_page(request: web.Request) -> web.Response:
    code = _code(request)
    title = await _title(request)
    return page(request, "stage", f"{title}: the stage", kind="tournament", code=code, path=f"/t/{code}")


@routes.get("/t/{code}/qr.svg")
async def qr_code(request: web.Request) -> web.Response:
    return qr_answer(_url(request))


@routes.get("/api/tournaments")
async def lists(request: web.Request) -> web.Response:
    return json_answer(
        await _service(request).lists(player_of(request) if "yours" in request.query else None)
    )


@routes.get("/api/tournament-templates")
async def on_offer(request: web.Request) -> web.Response:
    return json_answer(templates(request.app[ENGINE].store.clock.now()))


@routes.post("/api/tournaments")
async def create(request: web.Request) -> web.Response:
    wanted = await read_body(request, bodies.NewTournament, _MOST_VALUES)
    acting = _service(request).members_only.acting
    async with acting(wanted.group, require_player(request)) if wanted.group else nullcontext():
        made = await _hosting(request).create(player_of(request), client_of(request).address, wanted)
    return tournament_made(request, made)


@routes.get(GROUP + "/tournaments")
async def of_group(request: web.Request) -> web.Response:
    return json_answer(await _service(request).of_group(*await member_of(request)))


@routes.get(_ONE)
async def page_data(request: web.Request) -> web.Response:
    service, code, viewer = _service(request), _code(request), player_of(request)
    if "top" in request.query:
        top = await service.top_of_page(code, viewer, "everyone" in request.query)
        body = gzip.compress(msgspec.json.encode(top), 1)
    else:
        body = await service.compressed_page(code, viewer)
    return await compressed_json_answer(request, body)


@routes.get(_ONE + "/status")
async def status(request: web.Request) -> web.Response:
    return await _status(request)


@routes.get(_ONE + "/results.csv")
async def spreadsheet(request: web.Request) -> web.Response:
    shown = await _service(request).page(_code(request), player_of(request))
    # Without the byte-order mark, Excel garbles every accent.
    return web.Response(
        body=as_csv(shown).encode("utf-8-sig"),
        content_type="text/csv",
        charset="utf-8",
        headers={"Content-Disposition": f'attachment; filename="stonefall-{shown.code}.csv"'},
    )


@routes.get(_ONE + "/results.txt")
async def chat_text(request: web.Request) -> web.Response:
    return web.Response(
        text=as_chat_text(await _service(request).page(_code(request), player_of(request)), _url(request))
    )


@routes.post(_ONE + "/enter")
async def enter(request: web.Request) -> web.Response:
    entry = await read_body(request, bodies.Entry)
    # A whole hall enters from one address, so the tournament's size is the limit on first entries.
    if require_player(request) in (await _service(request).store.get(_code(request))).entrants:
        throttle_writes(request, "entry")
    await _service(request).enter(*_whose(request), entry)
    return await _status(request)


@routes.post(_ONE + "/withdraw")
async def withdraw(request: web.Request) -> web.Response:
    throttle_writes(request, "entry")
    await _service(request).withdraw(*_whose(request))
    return await _status(request)


@routes.post(_ONE + "/start-clock")
async def start_clock(request: web.Request) -> web.Response:
    await _service(request).contests.start_clock(*_whose(request))
    return await _status(request)


@routes.post(_ONE + "/open")
async def open_chart(request: web.Request) -> web.Response:
    wanted = await read_body(request, bodies.WhichRound)
    return room_made(request, await _service(request).contests.open_chart(*_whose(request), wanted.round))


@routes.post(_ONE + "/hand-in")
async def hand_in(request: web.Request) -> web.Response:
    await _service(request).contests.hand_in(*_whose(request))
    return await _status(request)


@routes.get(_ONE + "/programme")
async def programme(request: web.Request) -> web.Response:
    return await _programme(request)


@routes.post(_ONE + "/programme")
async def edit(request: web.Request) -> web.Response:
    await _hosting(request).edit(*_whose(request), await _order(request, bodies.ProgrammeChanges))
    return await _programme(request)


@routes.post(_ONE + "/preview")
async def preview(request: web.Request) -> web.Response:
    wanted = await _order(request, bodies.ChartToSee)
    chart = await _hosting(request).preview(*_whose(request), wanted.round, wanted.id)
    return json_answer(bodies.ChartPreview(drawing=genre_named(chart.genre).draw(chart)))


@routes.post(_ONE + "/copy")
async def copy(request: web.Request) -> web.Response:
    return tournament_made(
        request, await _hosting(request).copy(*_whose(request), client_of(request).address)
    )


@routes.post(_ONE + "/delete")
async def delete(request: web.Request) -> web.Response:
    await _hosting(request).delete(*_whose(request))
    return json_answer(await _service(request).lists(player_of(request)))


@routes.post(_ONE + "/next")
async def next_round(request: web.Request) -> web.Response:
    await _hosting(request).start_round(*_whose(request), (await _order(request, bodies.WhichRound)).round)
    return await _status(request)


@routes.post(_ONE + "/end")
async def end_round(request: web.Request) -> web.Response:
    await _hosting(request).end_round(*_whose(request), (await _order(request, bodies.WhichRound)).round)
    return await _status(request)


@routes.post(_ONE + "/void")
async def void_round(request: web.Request) -> web.Response:
    order = await _order(request, bodies.Voiding)
    await _hosting(request).void(*_whose(request), order.round, order.again, order.keep_cut)
    return await _status(request)


@routes.post(_ONE + "/finish")
async def finish(request: web.Request) -> web.Response:
    throttle_writes(request, "hosting")
    await _hosting(request).finish(*_whose(request))
    return await _status(request)


@routes.post(_ONE + "/announce")
async def announce(request: web.Request) -> web.Response:
    await _hosting(request).announce(*_whose(request), (await _order(request, bodies.Notice)).text)
    return await _status(request)


@routes.post(_ONE + "/remove")
async def remove(request: web.Request) -> web.Response:
    await _hosting(request).remove(*_whose(request), await _order(request, bodies.Removal), disqualify=False)
    return await _status(request)


@routes.post(_ONE + "/disqualify")
async def disqualify(request: web.Request) -> web.Response:
    await _hosting(request).remove(*_whose(request), await _order(request, bodies.Removal), disqualify=True)
    return await _status(request)


@routes.post(_ONE + "/team")
async def change_team(request: web.Request) -> web.Response:
    order = await _order(request, bodies.TeamChange)
    await _hosting(request).change_team(*_whose(request), order.player, order.team_id)
    return await _status(request)


@routes.post(_ONE + "/readmit")
async def readmit(request: web.Request) -> web.Response:
    await _hosting(request).readmit(*_whose(request), (await _order(request, bodies.WhichPlayer)).player)
    return await _status(request)


@routes.post(_ONE + "/move")
async def move(request: web.Request) -> web.Response:
    order = await _order(request, bodies.EntryMove)
    await _hosting(request).move(*_whose(request), order.player, order.to)
    return await _status(request)


@routes.post(_ONE + "/verdict")
async def give_verdict(request: web.Request) -> web.Response:
    await _service(request).verdicts.give(*_whose(request), await _order(request, bodies.HostsVerdict))
    return await _programme(request)


@routes.post(_ONE + "/replay")
async def replay_under_review(request: web.Request) -> web.Response:
    wanted = await _order(request, bodies.WhichSolve)
    return await compressed_json_answer(
        request, await _service(request).verdicts.replay(*_whose(request), wanted)
    )


@routes.post(_ONE + "/hosts")
async def become_host(request: web.Request) -> web.Response:
    await _hosting(request).become_host(*_whose(request), (await _order(request, bodies.HostKey)).key)
    return await _programme(request)


@routes.post(_ONE + "/hosts/remove")
async def remove_host(request: web.Request) -> web.Response:
    await _hosting(request).remove_host(*_whose(request), (await _order(request, bodies.WhichPlayer)).player)
    return await _programme(request)


async def _status(request: web.Request) -> web.Response:
    everyone = "everyone" in request.query
    body = await _service(request).status(_code(request), player_of(request), _url(request), everyone)
    response = web.json_response(body=msgspec.json.encode(body))
    if everyone:
        response.enable_compression()
    return response


async def _title(request: web.Request) -> str:
    """For a page's document, which is the same for everyone."""
    heading = (await _service(request).store.get(_code(request))).heading
    return "A group's tournament" if heading.group else heading.title


async def _programme(request: web.Request) -> web.Response:
    return json_answer(await _service(request).programme(*_whose(request), _url(request)))


def _service(request: web.Request) -> Tournaments:
    return service_of(request, Tournaments)


def _hosting(request: web.Request) -> Hosting:
    return _service(request).hosting


def _code(request: web.Request) -> str:
    code = parse_tournament_code(request.match_info["code"])
    if code is None:
        raise Refusal(
            "not-found", f"That is no tournament's code, which is a T and then a room's. {CODE_RULE}"
        )
    return code


def _whose(request: web.Request) -> tuple[str, str]:
    return _code(request), require_player(request)


def _url(request: web.Request) -> str:
    return shared_url(request, f"/t/{_code(request)}")


async def _order(request: web.Request, model: type[_Body]) -> _Body:
    """A host's."""
    throttle_writes(request, "hosting")
    return await read_body(request, model, _MOST_VALUES)


def tournament_made(request: web.Request, tournament: Tournament) -> web.Response:
    url = shared_url(request, f"/t/{tournament.code}")
    return json_answer(
        bodies.TournamentMade(code=tournament.code, url=url, host_url=host_url(url, tournament))
    )
