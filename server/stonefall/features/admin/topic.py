"""Tells an open console of changes. Its topic is named after its session, whose id only operators know."""

from stonefall.features.admin.sessions import Sessions
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import FOR_OPERATORS, NAMES, PEOPLE, TODAY, Kind
from stonefall.race.refusal import Refusal

_LOOK_EVERY_S = 2


class ConsoleTopic:
    def __init__(self, engine: Engine, sessions: Sessions) -> None:
        self._topics, self._sessions = engine.topics, sessions
        self._open: set[str] = set()
        engine.topics.declare(Kind("console", self._admit))
        engine.background.repeat("Closing ended consoles", self._close_ended, _LOOK_EVERY_S)

    async def _open_ids(self) -> set[str]:
        return {session.id for session in await self._sessions.all()}

    async def _admit(self, session_id: str, _: str | None) -> tuple[str, ...]:
        if session_id not in await self._open_ids():
            raise Refusal("no-identity", "This is for the site's operators.")
        return FOR_OPERATORS, PEOPLE, NAMES, TODAY

    async def _close_ended(self) -> None:
        """A session that runs out does so with no write."""
        if followed := set(self._topics.followed("console")):
            before, self._open = self._open, await self._open_ids()
            if before - self._open:
                self._topics.changed(FOR_OPERATORS)
            for session_id in followed - self._open:
                self._topics.readmit(f"console:{session_id}")
