"""The topics to which a tournament's pages subscribe. docs/tournaments.md lists them."""

import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from stonefall.features.tournaments import notices
from stonefall.features.tournaments.live_ranking import LiveTable
from stonefall.features.tournaments.members_only import MembersOnly
from stonefall.features.tournaments.state import Tournament
from stonefall.features.tournaments.store import MOST_OWN, TournamentStore
from stonefall.features.tournaments.views import Views
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import PEOPLE, Kind
from stonefall.race.refusal import Refusal

_NEWS_EVERY_S = 0.5
_NEWS_PER_SECOND = {notices.LIVE: 250, notices.STAGE: 10}
"""Of one tournament, in one process. A larger audience hears less often."""


class Pushing:
    def __init__(
        self,
        engine: Engine,
        store: TournamentStore,
        members_only: MembersOnly,
        views: Callable[[str], Awaitable[Views]],
        live: Callable[[str], Awaitable[LiveTable | None]],
    ) -> None:
        self._topics, self._store, self._views, self._live = engine.topics, store, views, live
        self._members_only = members_only
        self._resting: dict[str, float] = {}
        engine.background.repeat("Sending live rankings", self._send_rankings, _NEWS_EVERY_S)
        for kind in (
            Kind(notices.COURSE, self._admit_to_course, gap_s=0.2, reads_per_second=300, rooms=self._rooms),
            Kind(notices.TABLES, self._admit_to_tables, reads_per_second=25),
            # The same changes, for hosts and stages, so that the crowd does not slow them.
            Kind(notices.DESK, self._admit_to_tables, reads_per_second=10),
            Kind(notices.LIVE, self._admit),
            Kind(notices.STAGE, self._admit),
            Kind(notices.PUBLIC_LIST, gap_s=2, reads_per_second=10),
            Kind("own-tournaments", self._admit_to_own, gap_s=2, reads_per_second=10),
        ):
            engine.topics.declare(kind)

    async def _open_to(self, code: str, player: str | None) -> Tournament:
        tournament = await self._store.get(code)
        await self._members_only.require(tournament.heading.group, player)
        return tournament

    async def _admit(self, code: str, player: str | None) -> list[str]:
        await self._open_to(code, player)
        return []

    async def _admit_to_course(self, code: str, player: str | None) -> list[str]:
        tournament = await self._open_to(code, player)
        # One that an earlier release stored is on no timetable.
        await self._store.enlist_once(tournament)
        return [PEOPLE, *([notices.own_entry(code, player)] if player else [])]

    async def _admit_to_tables(self, code: str, player: str | None) -> list[str]:
        await self._open_to(code, player)
        return [f"{notices.TABLES}:{code}", PEOPLE]

    async def _admit_to_own(self, _latest: str, player: str | None) -> list[str]:
        """The id is only there so that a page subscribes anew when its list has grown."""
        if player is None:
            return []
        codes = await self._store.of_player(player, MOST_OWN)
        return [notices.own_list(player), *map(notices.summary, codes)]

    async def _rooms(self, code: str, players: set[str]) -> Mapping[str, str]:
        views = await self._views(code)
        return {player: room for player in players if (room := views.seat_of(player))}

    async def _send_rankings(self) -> None:
        """Each process works a ranking out from the rooms, so no stroke has to announce itself."""
        now = time.monotonic()
        self._resting = {topic: until for topic, until in self._resting.items() if now < until}
        for kind, per_second in _NEWS_PER_SECOND.items():
            for code in self._topics.followed(kind):
                if (topic := f"{kind}:{code}") not in self._resting:
                    self._resting[topic] = now + self._topics.count_subscribers(topic) / per_second
                    with suppress(Refusal):
                        if table := await self._live(code):
                            self._topics.send_news(
                                topic, table.around if kind == notices.LIVE else _marked(table)
                            )


def _marked(table: LiveTable) -> Callable[[str | None], int]:
    """The whole ranking is long, so a stage reads it over HTTP, where it is compressed and paid for."""
    mark = hash(table.whole) % 2**31
    return lambda _player: mark
