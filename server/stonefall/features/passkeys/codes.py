"""A short code that makes another device the same player, once. A player has one at a time.

Its link is the code, a dot and a long secret. That cannot be guessed, so a link is not throttled, and
works even while somebody's guessing has shut typed codes out.
"""

import secrets
from dataclasses import dataclass

from pydantic import TypeAdapter

from stonefall.features.passkeys.guesses import Guesses
from stonefall.features.passkeys.store import PASSING, digest
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.race.codes import ALPHABET, new_code, parse_code
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.living import write_own

CODE_LIFE_MS = 10 * 60_000
_LENGTH = 9
_PART = "sign-in-code"
_NO_SUCH_CODE = "That code is wrong, has been used or has expired. Show a new one on your other device."


@dataclass(frozen=True, slots=True)
class _Ticket:
    player: str
    device: str
    """The credential of the one that showed it. Signing that out ends the code."""
    link_secret: str
    """Its digest."""
    expires_at: int


_TICKET = TypeAdapter(_Ticket)


def is_link(token: str) -> bool:
    return "." in token


class SignInCodes:
    def __init__(self, engine: Engine) -> None:
        self._pipeline, self._now = engine.store.pipeline, engine.store.clock.now
        self._credentials, self._guesses = engine.store.credentials, Guesses(self._pipeline, self._now)
        kept = Kept("sign_in_code", (_PART,), erase=self._end, merge=lambda old, _: self._end(old))
        engine.service(Players).kept.append(kept)

    async def make(self, player: str, device: str) -> tuple[str, str, int]:
        """Gives the code, the token of its link, and when they expire."""
        await self._end(player)
        link_secret = secrets.token_urlsafe(16)
        ticket = _Ticket(player, device, digest(link_secret), self._now() + CODE_LIFE_MS)
        while True:
            code = new_code(secrets.choice, _LENGTH)
            await write_own(self._pipeline, "SET", player, _PART, _key(code), "PX", CODE_LIFE_MS)
            if await self._pipeline.call(
                "SET", _key(code), pack_value(_TICKET, ticket), "NX", "PX", CODE_LIFE_MS
            ):
                return code, f"{code}.{link_secret}", ticket.expires_at

    async def expiry_of(self, player: str) -> int | None:
        key = await self._latest(player)
        ticket = await self._ticket(key) if key else None
        return ticket.expires_at if ticket else None

    async def owner_of(self, token: str, address: str) -> str:
        return (await self._find(token, address))[1]

    async def use(self, token: str, address: str) -> str:
        """Gives its player, to only one of those who ask at once."""
        key, player = await self._find(token, address)
        if not await self._pipeline.call("DEL", key):
            raise Refusal("not-found", _NO_SUCH_CODE)
        self._pipeline.changed(keys.anything_of(player))
        return player

    async def _find(self, token: str, address: str) -> tuple[str, str]:
        """Its key, and its player."""
        typed, _, link_secret = token.partition(".")
        if (code := parse_code(typed, _LENGTH)) is None:
            raise Refusal(
                "not-found",
                f"A sign-in code has {_LENGTH} of these letters and digits: {' '.join(ALPHABET)}.",
            )
        key = _key(code)
        if is_link(token):
            return key, await self._player_at(key, link_secret)
        async with self._guesses.counted(address):
            return key, await self._player_at(key)

    async def _player_at(self, key: str, link_secret: str | None = None) -> str:
        ticket = await self._ticket(key)
        if not (
            ticket
            and (link_secret is None or digest(link_secret) == ticket.link_secret)
            and await self._latest(ticket.player) == key
            and await self._credentials.player_of(ticket.device) == ticket.player
        ):
            raise Refusal("not-found", _NO_SUCH_CODE)
        return ticket.player

    async def _ticket(self, key: str) -> _Ticket | None:
        packed = await self._pipeline.call("GET", key)
        ticket = unpack_value(_TICKET, packed) if packed else None
        return ticket if ticket and self._now() < ticket.expires_at else None

    async def _latest(self, player: str) -> str | None:
        key = await self._pipeline.call("GET", keys.player(player, _PART))
        return str(key.decode()) if key else None

    async def _end(self, player: str) -> None:
        if key := await self._latest(player):
            await self._pipeline.call("DEL", key)


def _key(code: str) -> str:
    return f"{PASSING}code:{digest(code)}"
