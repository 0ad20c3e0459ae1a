"""What this feature's two sets of routes share."""

from aiohttp import web

from stonefall.features.challenges import bodies
from stonefall.features.challenges.service import Challenges
from stonefall.web.addresses import shared_url
from stonefall.web.identity import require_player
from stonefall.web.json_io import json_answer, read_body
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes


def writer(request: web.Request) -> tuple[Challenges, str]:
    """The service, and the player who may write now."""
    player = require_player(request)
    throttle_writes(request)
    return service_of(request, Challenges), player


def made(request: web.Request, page: str, challenge_id: str) -> web.Response:
    url = shared_url(request, f"/{page}/{challenge_id}")
    return json_answer(bodies.ChallengeMade(id=challenge_id, url=url))


async def set_credits(request: web.Request) -> None:
    challenges, player = writer(request)
    wanted = await read_body(request, bodies.ChallengeCredits)
    await challenges.set_credits(player, request.match_info["id"], wanted)


async def withdraw(request: web.Request) -> None:
    challenges, player = writer(request)
    await challenges.withdraw(player, request.match_info["id"])
