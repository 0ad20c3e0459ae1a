"""Who is an operator: whoever has opened a one-time link. Only hashes of the secrets are stored."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.race.text import tidy
from stonefall.store.codec import pack_value, unpack_value
from stonefall.web.identity import new_secret, player_id

COOKIE = "stonefall-operator"
LINK_LIFE_MS = 15 * 60_000
_LINKS, _SESSIONS = "sf:admin:links", "sf:admin:sessions"
_LONGEST_NAME = 40


@dataclass(frozen=True, slots=True)
class OperatorSession:
    id: str
    name: str
    """What the log calls this operator."""
    began_at: int
    ends_at: int


_SESSION = TypeAdapter(OperatorSession)


class Sessions:
    def __init__(self, engine: Engine) -> None:
        self.life_ms = engine.settings.admin_session_hours * 3_600_000
        self._call, self._now = engine.store.pipeline.call, engine.store.clock.now
        # A restore must not bring back a session that was revoked.
        engine.store.backups.leave_out(_LINKS, _SESSIONS)

    async def is_signed_in(self, cookies: Mapping[str, str]) -> bool:
        return COOKIE in cookies and await self.find(cookies[COOKIE]) is not None

    async def issue_link(self, name: str) -> str:
        """Gives the link's secret."""
        secret, now = new_secret(), self._now()
        link = OperatorSession(player_id(secret), tidy(name, "name", _LONGEST_NAME), now, now + LINK_LIFE_MS)
        await self._current(_LINKS)
        await self._call("HSET", _LINKS, link.id, pack_value(_SESSION, link))
        return secret

    async def enter(self, link_secret: str) -> tuple[str, OperatorSession]:
        """Gives the session and its own secret. Of two who use one link at once, one gets in."""
        link = await self._find(_LINKS, link_secret)
        if link is None or not await self._call("HDEL", _LINKS, link.id):
            raise Refusal(
                "no-identity",
                "This link has been used, has expired, or is not whole. "
                "The command “stonefall admin link” prints a new one.",
            )
        secret, now = new_secret(), self._now()
        session = replace(link, id=player_id(secret), began_at=now, ends_at=now + self.life_ms)
        await self._call("HSET", _SESSIONS, session.id, pack_value(_SESSION, session))
        return secret, session

    async def find(self, secret: str) -> OperatorSession | None:
        return await self._find(_SESSIONS, secret)

    async def all(self) -> list[OperatorSession]:
        return sorted(await self._current(_SESSIONS), key=lambda session: session.began_at)

    async def revoke(self, session_id: str) -> OperatorSession:
        for session in await self.all():
            if session.id == session_id:
                await self._call("HDEL", _SESSIONS, session_id)
                return session
        raise Refusal("not-found", f"No open session has the id {session_id[:40]!r}.")

    async def revoke_all(self) -> None:
        """And every link that has not been used."""
        await self._call("DEL", _LINKS)
        await self._call("DEL", _SESSIONS)

    async def _find(self, key: str, secret: str) -> OperatorSession | None:
        packed = await self._call("HGET", key, player_id(secret)) if secret.isascii() else None
        found = unpack_value(_SESSION, packed) if packed else None
        return found if found and self._now() < found.ends_at else None

    async def _current(self, key: str) -> list[OperatorSession]:
        """It drops the expired."""
        now = self._now()
        found = [unpack_value(_SESSION, packed) for packed in await self._call("HVALS", key)]
        if expired := [each.id for each in found if each.ends_at <= now]:
            await self._call("HDEL", key, *expired)
        return [each for each in found if now < each.ends_at]
