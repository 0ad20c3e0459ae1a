"""Who a request is. It carries a secret, whose hash is a credential, which leads to a player."""

import hashlib
import re
import secrets
from contextlib import AsyncExitStack

from aiohttp import web
from aiohttp.typedefs import Handler

from stonefall.budgets.callers import current_caller
from stonefall.race.refusal import Refusal
from stonefall.store.credentials import COOKIE_LIFE_MS, as_id
from stonefall.store.errors import StoreError
from stonefall.store.living import holding_present
from stonefall.web.addresses import own_origin
from stonefall.web.services import ENGINE

COOKIE = "stonefall"
NO_IDENTITY = (
    "This needs the site's cookie, which is all that says who you are. Allow it, and reload the page."
)
_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")
_NEW_MARK = "_"
"""Earlier releases made their secrets of 32 bytes, whose base64 never ends in this."""
_PERSONAL_PATHS = ("/api/", "/r/")
"""Other pages and files are the same for everyone, and so never wait for Redis."""
_NOBODYS_PATHS = ("/embed/", "/api/embed/", "/api/lesson")
"""All that a chart in another site's page asks for. Here no cookie or token is read, and none is given."""
_PLAYER = web.RequestKey[str | Exception | None]("player")
_HOLD = web.RequestKey("hold", AsyncExitStack)


@web.middleware
async def identify(request: web.Request, handler: Handler) -> web.StreamResponse:
    """If the player cannot be found, only a handler that asks for them fails."""
    if request.path.startswith(_NOBODYS_PATHS):
        request[_PLAYER] = None
        return await handler(request)
    if not request.path.startswith(_PERSONAL_PATHS):
        return await handler(request)
    async with AsyncExitStack() as request[_HOLD]:
        try:
            request[_PLAYER] = player = await _find_player(request)
        except (Refusal, StoreError) as error:
            request[_PLAYER] = error
        else:
            if caller := current_caller():
                caller.player = player
        return await handler(request)


async def _find_player(request: web.Request) -> str | None:
    """A POST holds its player, so that their erasure comes after all that it writes."""
    if (secret := secret_of(request)) is None:
        return None
    store, credential = request.app[ENGINE].store, player_id(secret)
    # Twice, for a player who is deleted or merged between the read and the hold.
    for _ in range(2):
        player = await store.credentials.player_of(credential)
        if player != credential and (request.method == "POST" or "Upgrade" in request.headers):
            await store.credentials.renew(credential)
        if request.method != "POST":
            return player
        present = await request[_HOLD].enter_async_context(holding_present(store.pipeline, [player]))
        if present.get(player) == player:
            return player
    raise Refusal("unavailable", "This profile is being deleted or merged. Try again shortly.")


async def let_go(request: web.Request) -> None:
    """For the request that deletes or merges its player, which would otherwise wait for its own hold."""
    await request[_HOLD].aclose()


def player_of(request: web.Request) -> str | None:
    if isinstance(found := request[_PLAYER], Exception):
        raise found
    return found


def require_player(request: web.Request) -> str:
    player = player_of(request)
    if player is None:
        raise Refusal("no-identity", NO_IDENTITY)
    return player


def new_secret() -> str:
    return secrets.token_urlsafe(32)[:-1] + _NEW_MARK


def is_from_earlier_release(secret: str) -> bool:
    """Such a secret was also its player's recovery link."""
    return not secret.endswith(_NEW_MARK)


def player_id(secret: str) -> str:
    """The secret's credential, and the id of its first player."""
    return as_id(hashlib.sha256(secret.encode()).digest())


def secret_of(request: web.Request) -> str | None:
    return bearer_token(request) or _cookie(request)


def keep_guest(request: web.Request, response: web.StreamResponse, secret: str | None = None) -> None:
    """Gives the browser a secret, or renews the one that it has."""
    if request.path.startswith(_NOBODYS_PATHS):
        return
    response.set_cookie(
        COOKIE,
        secret or _cookie(request) or new_secret(),
        max_age=COOKIE_LIFE_MS // 1000,
        httponly=True,
        samesite="Lax",
        secure=own_origin(request).startswith("https:"),
    )


def _cookie(request: web.Request) -> str | None:
    secret = request.cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def bearer_token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    # Other schemes belong to a proxy in front.
    return checked_secret(token) if scheme.lower() == "bearer" else None


def checked_secret(token: str) -> str:
    if not _SECRET.fullmatch(token):
        raise Refusal("no-identity", "That is not a whole token or recovery link.")
    return token
