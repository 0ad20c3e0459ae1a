"""The player and the device behind a request about a player's own data."""

from aiohttp import web

from stonefall.features.players.bodies import LinkOwner
from stonefall.features.players.service import SIGNED_OUT, Players
from stonefall.features.players.user_agents import device_label
from stonefall.race.refusal import Refusal
from stonefall.web.identity import player_of, require_player, secret_of
from stonefall.web.services import service_of
from stonefall.web.throttle import throttle_writes


def label_of(request: web.Request) -> str:
    return device_label(request.headers.get("User-Agent", ""))


def own_player(request: web.Request) -> str:
    """A device that was signed out is a new player, for whom a page that shows the old one must not act."""
    player = require_player(request)
    if request.query.get("as", player) != player:
        raise Refusal("no-identity", SIGNED_OUT)
    return player


def caller(request: web.Request) -> tuple[str, str]:
    """The player, and the secret of their device."""
    player, secret = own_player(request), secret_of(request)
    assert secret is not None
    return player, secret


async def listed_caller(request: web.Request) -> tuple[str, str]:
    throttle_writes(request)
    player, secret = caller(request)
    await service_of(request, Players).devices.begin_list(player, secret, label_of(request))
    return player, secret


async def link_owner(request: web.Request, owner: str) -> LinkOwner:
    """What the caller is told of a player before becoming them."""
    store = service_of(request, Players).store
    name, games = await store.name(owner), await store.count_games(owner)
    return LinkOwner(name=name, games=games, is_you=owner == player_of(request))
