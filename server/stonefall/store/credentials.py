"""Which player a credential leads to. A credential is the hash of a secret, so no secret is stored.

One of which nothing is stored leads to the player who has it as their id. So a visitor needs no key, and
the secrets of earlier releases need no migration. Once that player is deleted it leads to their *heir*, a new
player whose id is all that the tombstone holds. A *pointer* overrides both.
"""

import asyncio
import base64
import secrets

from stonefall.store import keys
from stonefall.store.redis.pipeline import Pipeline

ID_BYTES = 10
COOKIE_LIFE_MS = 400 * 24 * 3600 * 1000
"""The longest that browsers allow."""
_CHANGES = "sf:credentials:changed"
_BATCH_LENGTH = 2


def as_id(data: bytes) -> str:
    return base64.b32encode(data[:ID_BYTES]).decode().lower()


def new_id() -> str:
    return as_id(secrets.token_bytes(ID_BYTES))


def batch_of(credential: str) -> str:
    """Changes are announced for one of 1,024 batches, so that the list is bounded and names nobody."""
    return credential[:_BATCH_LENGTH]


class Credentials:
    def __init__(self, pipeline: Pipeline) -> None:
        self._call = pipeline.call

    async def player_of(self, credential: str) -> str:
        pointer, heir = await self._call("MGET", _pointer(credential), keys.tombstone(credential))
        return (pointer or heir or credential.encode()).decode()

    async def point(self, credential: str, player: str) -> None:
        """Where a tombstone shows the way already, it needs no pointer beside it."""
        has_pointer = await self._call("EXISTS", _pointer(credential))
        if has_pointer or not await self._call("SET", keys.tombstone(credential), player, "XX", "KEEPTTL"):
            await self._call("SET", _pointer(credential), player)

    async def release(self, credential: str) -> None:
        """For one that has never been a player's id, and now becomes a new player's."""
        await self._call("DEL", _pointer(credential))

    async def bury(self, player: str, is_visitor: bool) -> str:
        """Gives the heir. A visitor's tombstone expires, like all else of theirs."""
        life = ("PX", COOKIE_LIFE_MS) if is_visitor else ()
        heir = await self._call("SET", keys.tombstone(player), offered := new_id(), "NX", "GET", *life)
        return str(heir.decode()) if heir else offered

    async def renew(self, credential: str) -> None:
        """A tombstone must last for as long as its heir comes by way of it."""
        await self._call("PEXPIRE", keys.tombstone(credential), COOKIE_LIFE_MS, "XX")

    async def announce(self, credential: str, now: int) -> None:
        """So that each process looks again at the sockets that were opened with it."""
        await asyncio.gather(
            self._call("ZADD", _CHANGES, "GT", now, batch_of(credential)),
            self._call("PEXPIRE", _CHANGES, COOKIE_LIFE_MS),
        )

    async def announced_since(self, then: int) -> list[str]:
        return [batch.decode() for batch in await self._call("ZRANGEBYSCORE", _CHANGES, then, "+inf")]


def _pointer(credential: str) -> str:
    return keys.player(credential, "leads-to")
