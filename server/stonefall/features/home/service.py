"""Gathers what awaits a player from the features that own it. It keeps nothing."""

import asyncio

from stonefall.features.groups.service import Groups
from stonefall.features.home.bodies import Home, HomeGroup, LastRoom
from stonefall.features.meetings.service import Meetings
from stonefall.features.players.service import Players
from stonefall.features.seasons.service import Seasons
from stonefall.live.custody import Need
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import PEOPLE, TODAY, Kind
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.living import earlier_ids

_TOPIC = "home"
_GAMES_SEARCHED = 50
_RIVALS_NAMED = 3


class Homes:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._players, self._groups = engine, engine.service(Players), engine.service(Groups)
        engine.topics.declare(Kind(_TOPIC, self._admit))
        self._groups.left.add(self._readmit)

    async def of(self, player: str) -> Home:
        listed, last_room = await asyncio.gather(self._groups.of_player(player), self._last_room(player))
        groups = await asyncio.gather(*(self._group(*each, player) for each in listed.groups.items()))
        now = self._engine.store.clock.now()
        return Home(now=now, groups=tuple(groups), invitations=listed.invitations, last_room=last_room)

    async def _group(self, group: str, title: str, player: str) -> HomeGroup:
        awaits = await self._engine.service(Seasons).week_charts.awaits(group, player)
        meeting = await self._engine.service(Meetings).next_of(group)
        meeting_at = meeting.starts_at if meeting else None
        return HomeGroup(id=group, title=title, week_chart_awaits=awaits, meeting_at=meeting_at)

    async def _last_room(self, player: str) -> LastRoom | None:
        games = await self._players.store.latest(player, _GAMES_SEARCHED)
        game = next((game for game in games if game.kind == "race" and game.racers > 1), None)
        if game is None:
            return None
        try:
            room, _, _ = await self._engine.registry.find(game.code, player, Need.VISIT, with_earlier=False)
        except Refusal:
            return None
        if room is None or room.managed or room.club or player in room.removed:
            return None
        own = {player, *await earlier_ids(self._engine.store.pipeline, player)}
        for _, outcome in await self._engine.store.results.of_rounds({game.code: [game.round]}):
            rivals = [result.name for result in outcome.players if result.player not in own]
            # An expired room's code may have gone to another.
            if outcome.starts_at == game.at:
                named, more = rivals[:_RIVALS_NAMED], rivals[_RIVALS_NAMED:]
                return LastRoom(code=game.code, at=game.at, rivals=tuple(named), more_rivals=len(more))
        return None

    async def _admit(self, _: str, player: str | None) -> list[str]:
        if player is None:
            return []
        groups = await self._groups.ids_of(player)
        return [keys.anything_of(player), PEOPLE, TODAY, *(f"group:{group}" for group in groups)]

    async def _readmit(self, _: str, player: str) -> None:
        self._engine.topics.readmit(_TOPIC, player)
