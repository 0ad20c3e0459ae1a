"""Guests. A guest is whoever holds a secret, and their public id is its hash, so no secret is stored."""

import base64
import hashlib
import re
import secrets

from aiohttp import web

from stonefall.race.refusal import Refusal
from stonefall.web.addresses import own_origin

COOKIE = "stonefall"
NO_IDENTITY = (
    "This needs the site's cookie, which is all that says who you are. Allow it, and reload the page."
)
_LONGEST_COOKIE_LIFE_S = 400 * 24 * 3600
_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def player_id(secret: str) -> str:
    return base64.b32encode(hashlib.sha256(secret.encode()).digest()[:10]).decode().lower()


def secret_of(request: web.Request) -> str | None:
    return _bearer_token(request) or _cookie(request)


def player_of(request: web.Request) -> str | None:
    secret = secret_of(request)
    return player_id(secret) if secret else None


def require_player(request: web.Request) -> str:
    player = player_of(request)
    if player is None:
        raise Refusal("no-identity", NO_IDENTITY)
    return player


def keep_guest(request: web.Request, response: web.StreamResponse, secret: str | None = None) -> None:
    """Gives the browser a secret, or renews the one that it has."""
    response.set_cookie(
        COOKIE,
        secret or _cookie(request) or new_secret(),
        max_age=_LONGEST_COOKIE_LIFE_S,
        httponly=True,
        samesite="Lax",
        secure=own_origin(request).startswith("https:"),
    )


def _cookie(request: web.Request) -> str | None:
    secret = request.cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def _bearer_token(request: web.Request) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    # Other schemes belong to a proxy in front.
    return checked_secret(token) if scheme.lower() == "bearer" else None


def checked_secret(token: str) -> str:
    if not _SECRET.fullmatch(token):
        raise Refusal("no-identity", "That is not a whole token or recovery link.")
    return token
