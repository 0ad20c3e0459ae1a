"""Making and reading challenges. Racing one is a request to `/api/solo`. Only its maker gets a chart."""

from aiohttp import web

from stonefall.features.challenges import bodies
from stonefall.features.challenges.requests import made, revision_in, set_credits, skip_in, withdraw, writer
from stonefall.features.challenges.service import Challenges
from stonefall.genres import genre_named
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.web.addresses import ROUND, code_in, round_in, shared_url
from stonefall.web.clients import client_of
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.pages import page
from stonefall.web.services import service_of

routes = web.RouteTableDef()


@routes.get("/challenge/{id}")
@routes.get("/chart/{id}")
@routes.get("/ghost/{id}")
async def challenge_page(request: web.Request) -> web.Response:
    challenge = await service_of(request, Challenges).finder.named(request.match_info["id"])
    if challenge.gate:
        return page(request, "challenge", "A challenge")
    billing = challenge.billing
    title = billing.title or f"A chart of {genre_named(billing.genre).name}"
    credit = f"{title} by {billing.author}" if billing.author else title
    return page(request, "challenge", "Can you beat this run?" if challenge.ghost else credit)


@routes.post("/api/challenges")
async def of_pasted_chart(request: web.Request) -> web.Response:
    challenges, player = writer(request)
    making = challenges.making
    pick = await making.pasted((await read_body(request, bodies.NewChallenge)).chart)
    home = await making.home_for(pick)
    return made(request, "challenge", await making.of_chart(player, client_of(request).address, pick, home))


@routes.post(f"/api/rooms/{{code}}/{ROUND}/challenge")
async def of_round(request: web.Request) -> web.Response:
    (challenges, player), address = writer(request), client_of(request).address
    challenge_id = await challenges.making.of_round(player, address, code_in(request), round_in(request))
    return made(request, "challenge", challenge_id)


@routes.get("/api/challenges")
async def own_challenges(request: web.Request) -> web.Response:
    listings = await service_of(request, Challenges).lists.made_by(require_player(request))
    return json_answer(bodies.ChallengeList(challenges=listings))


@routes.get("/api/challenges/{id}")
async def one_challenge(request: web.Request) -> web.Response:
    challenges, challenge_id = service_of(request, Challenges), request.match_info["id"]
    url = shared_url(request, f"/challenge/{challenge_id}")
    return json_answer(await challenges.describe(challenge_id, url, player_of(request), revision_in(request)))


@routes.get("/api/challenges/{id}/rivals")
async def rivals(request: web.Request) -> web.Response:
    challenges = service_of(request, Challenges)
    return json_answer(
        await challenges.rivals(request.match_info["id"], player_of(request), revision_in(request))
    )


@routes.post("/api/challenges/{id}")
async def credit(request: web.Request) -> web.StreamResponse:
    await set_credits(request)
    return await one_challenge(request)


@routes.get("/api/challenges/{id}/chart")
async def chart_file(request: web.Request) -> web.Response:
    challenges, maker = service_of(request, Challenges), require_player(request)
    chart = await challenges.chart_for_maker(maker, request.match_info["id"], revision_in(request))
    return web.json_response(text=write_chart_file(chart))


@routes.get("/api/challenges/{id}/drawing")
async def drawing(request: web.Request) -> web.Response:
    challenges, maker = service_of(request, Challenges), require_player(request)
    chart = await challenges.chart_for_maker(maker, request.match_info["id"], revision_in(request))
    return json_answer(bodies.DrawnChart(drawing=genre_named(chart.genre).draw(chart)))


@routes.post("/api/challenges/{id}/revisions")
async def correct(request: web.Request) -> web.StreamResponse:
    challenges, maker = writer(request)
    _, published = await challenges.finder.for_maker(request.match_info["id"], maker)
    wanted = await read_body(request, bodies.NewRevision)
    await challenges.correcting.correct(published, client_of(request).address, wanted)
    return await one_challenge(request)


@routes.get("/api/challenges/{id}/attempts")
async def attempts(request: web.Request) -> web.Response:
    challenges, maker = service_of(request, Challenges), require_player(request)
    challenge, _ = await challenges.finder.for_maker(request.match_info["id"], maker, revision_in(request))
    return json_answer(await challenges.attempts.page(challenge, maker, skip_in(request)))


@routes.get("/api/challenges/{id}/comments")
async def comments(request: web.Request) -> web.Response:
    challenges, reader = service_of(request, Challenges), require_player(request)
    return json_answer(await challenges.comments.page(request.match_info["id"], reader, skip_in(request)))


@routes.post("/api/challenges/{id}/comments")
async def leave_comment(request: web.Request) -> web.StreamResponse:
    challenges, player = writer(request)
    wanted = await read_body(request, bodies.NewComment)
    await challenges.comments.leave(request.match_info["id"], player, wanted)
    return await comments(request)


@routes.post("/api/challenges/{id}/comments/delete")
async def delete_comment(request: web.Request) -> web.StreamResponse:
    challenges, player = writer(request)
    wanted = await read_body(request, bodies.CommentToDelete)
    await challenges.comments.remove(request.match_info["id"], player, wanted.player)
    return await comments(request)


@routes.post("/api/challenges/{id}/delete")
async def delete(request: web.Request) -> web.StreamResponse:
    await withdraw(request)
    return await own_challenges(request)
