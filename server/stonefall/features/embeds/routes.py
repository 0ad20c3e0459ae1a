"""The one page that other sites may frame, its verdicts, and the maker's switch."""

from aiohttp import web

from stonefall.features.embeds import bodies
from stonefall.features.embeds.service import Embeds
from stonefall.genres import genre_named
from stonefall.race.refusal import Refusal
from stonefall.web.addresses import shared_url
from stonefall.web.errors import as_refusal, status_of
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.origin import let_others_frame
from stonefall.web.pages import page
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes

_MOST_MARKS = 10_000

routes = web.RouteTableDef()


@routes.get("/embed/{id}")
async def embed_page(request: web.Request) -> web.Response:
    """It shows its own refusals, since the usual page for those would leave the frame blank."""
    try:
        with as_refusal():
            chart = await service_of(request, Embeds).chart(request.match_info["id"])
    except Refusal as refusal:
        response = page(request, "embed", "A chart", code=refusal.code, message=refusal.message)
        response.set_status(status_of(refusal))
    else:
        title = chart.billing.title or f"A chart of {genre_named(chart.billing.genre).name}"
        response = page(request, "embed", title, chart=chart.model_dump(mode="json"))
    let_others_frame(response)
    return response


@routes.post("/api/embed/{id}/verdict")
async def verdict(request: web.Request) -> web.Response:
    board = await read_body(request, bodies.EmbeddedBoard, _MOST_MARKS)
    return json_answer(await service_of(request, Embeds).judge(request.match_info["id"], board))


@routes.get("/api/challenges/{id}/embedding")
async def embedding(request: web.Request) -> web.Response:
    challenge_id = request.match_info["id"]
    url = shared_url(request, f"/embed/{challenge_id}")
    return json_answer(await service_of(request, Embeds).describe(challenge_id, url, player_of(request)))


@routes.post("/api/challenges/{id}/embedding")
async def set_embedding(request: web.Request) -> web.StreamResponse:
    player = require_player(request)
    throttle_writes(request)
    wanted = await read_body(request, bodies.SetEmbedding)
    await service_of(request, Embeds).set(player, request.match_info["id"], wanted.is_on)
    return await embedding(request)
