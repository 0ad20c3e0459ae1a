"""What this feature's two sets of routes share."""

import re

from aiohttp import web

from stonefall.features.challenges import bodies
from stonefall.features.challenges.service import Challenges
from stonefall.race.refusal import Refusal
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


def revision_in(request: web.Request) -> int | None:
    return _number_in(request, "revision", least=1)


def skip_in(request: web.Request) -> int:
    """How many rows of a list come before the page that is wanted."""
    return _number_in(request, "skip", least=0) or 0


def _number_in(request: web.Request, name: str, least: int) -> int | None:
    if (text := request.query.get(name)) is None:
        return None
    if not (re.fullmatch("[0-9]{1,9}", text) and int(text) >= least):
        raise Refusal("bad-message", f"{name}: give a whole number from {least}, of at most nine digits.")
    return int(text)


async def set_credits(request: web.Request) -> None:
    challenges, player = writer(request)
    wanted = await read_body(request, bodies.ChallengeCredits)
    await challenges.set_credits(player, request.match_info["id"], wanted)


async def withdraw(request: web.Request) -> None:
    challenges, player = writer(request)
    await challenges.withdraw(player, request.match_info["id"])
