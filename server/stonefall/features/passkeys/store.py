"""A player's passkeys, and the challenges that wait for a browser's answer."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import TypeAdapter

from stonefall.features.players.store import read_hash
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.living import write_own
from stonefall.store.redis.pipeline import Pipeline

PART = "passkeys"
PASSING = "sf:sign-in:"
"""Begins the keys that last for minutes. A restored backup must not bring a used one back."""
CHALLENGE_LIFE_MS = 5 * 60_000


@dataclass(frozen=True, slots=True)
class Passkey:
    credential_id: str
    public_key: str
    """Both are in base64url."""
    sign_count: int
    host: str
    label: str
    added_at: int
    used_at: int | None = None


_PASSKEY = TypeAdapter(Passkey)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


class PasskeyStore:
    def __init__(self, pipeline: Pipeline, now: Callable[[], int]) -> None:
        self._pipeline, self._now = pipeline, now

    async def of(self, player: str) -> dict[str, Passkey]:
        """By the digest of each one's credential id, the oldest first."""
        fields = await read_hash(self._pipeline, player, PART)
        found = ((name, unpack_value(_PASSKEY, packed)) for name, packed in fields)
        return dict(sorted(found, key=lambda entry: entry[1].added_at))

    async def add(self, player: str, passkey: Passkey) -> None:
        packed = pack_value(_PASSKEY, passkey)
        await write_own(self._pipeline, "HSETNX", player, PART, digest(passkey.credential_id), packed)

    async def replace(self, player: str, old: Passkey, new: Passkey) -> bool:
        """False if it has been removed or used since it was read."""
        change = digest(old.credential_id), pack_value(_PASSKEY, old), pack_value(_PASSKEY, new)
        return bool(await call_function(self._pipeline, "replace_field", keys.player(player, PART), *change))

    async def remove(self, player: str, name: str) -> None:
        await write_own(self._pipeline, "HDEL", player, PART, name)

    async def note_challenge(self, challenge: str, asker: str) -> None:
        until = self._now() + CHALLENGE_LIFE_MS
        await self._pipeline.call("SET", _challenge(challenge, asker), until, "PX", CHALLENGE_LIFE_MS)

    async def take_challenge(self, challenge: str, asker: str) -> bool:
        """True once, for whoever it was given to, and only in time."""
        until = await self._pipeline.call("GETDEL", _challenge(challenge, asker))
        return until is not None and self._now() < int(until)


def _challenge(challenge: str, asker: str) -> str:
    return f"{PASSING}challenge:{digest(f'{asker} {challenge}')}"
