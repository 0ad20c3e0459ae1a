"""Rooms for several racers, as seen from outside."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from stonefall.features.charts.service import Charts
from stonefall.features.players.tenure import Tenure
from stonefall.features.rooms.bodies import NewRoom, PublicRooms, RoomSummary, RoundSummary
from stonefall.features.rooms.listings import Listings
from stonefall.features.rooms.store import LISTINGS, ListingStore
from stonefall.features.rooms.unfinished import UnfinishedRaces
from stonefall.live.custody import Exposure, Need
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import Kind, following
from stonefall.puzzle.chart import Chart
from stonefall.race.picks import credited
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_welcome
from stonefall.race.rules.opening import race_opening
from stonefall.race.rules.options import changed_options
from stonefall.race.scoring.series import every_series
from stonefall.race.state.options import USUAL
from stonefall.race.state.pick import Caveat
from stonefall.race.state.results import Outcome
from stonefall.race.views.sight import solved_chart
from stonefall.race.views.view import RoomView
from stonefall.web.addresses import path_for
from stonefall.web.bodies import FreshChart, OwnChart

_MOST_LISTED = 30
_LIST_EVERY_S = 1
_UNLIST_EVERY_S = 4


class Rooms:
    def __init__(self, engine: Engine) -> None:
        self.path_finders: list[Callable[[str], str | None]] = []
        """Other features add theirs, for codes and links that are not a room's."""
        self._engine, self._now = engine, engine.store.clock.now
        self._charts = engine.service(Charts)
        self._store = ListingStore(engine.store.pipeline)
        self._listings = Listings(self._store)
        self._tenure = Tenure(engine.store.pipeline)
        self._unfinished = UnfinishedRaces(engine)
        engine.store.backups.leave_out(LISTINGS)
        engine.background.repeat("Listing rooms", self._list_open_rooms, _LIST_EVERY_S)
        engine.background.repeat("Unlisting rooms", self._unlist_lapsed, _UNLIST_EVERY_S)
        engine.topics.declare(Kind("rooms", following(LISTINGS), gap_s=2))

    async def create(self, maker: str | None, wanted: NewRoom) -> tuple[str, Caveat | None]:
        choice = OwnChart(source="text", text=wanted.chart) if isinstance(wanted.chart, str) else wanted.chart
        pick = await self._charts.pick_for(choice or FreshChart(source="fresh"))
        options = changed_options(USUAL, wanted.changes(), pick)
        code = await self._engine.registry.create(
            partial(race_opening, maker=maker, pick=pick, options=options)
        )
        return code, pick.billing.caveat

    def path_for(self, typed: str) -> str:
        return next(filter(None, (find(typed) for find in self.path_finders)), None) or path_for(typed)

    async def public(self, player: str | None) -> PublicRooms:
        rooms = sorted(await self._store.current(self._now()), key=lambda room: (-room.racers, room.code))
        yours, returning = None, False
        if player:
            yours, returning = await asyncio.gather(
                self._unfinished.of(player), self._tenure.has_stake(player)
            )
        return PublicRooms(rooms=tuple(rooms[:_MOST_LISTED]), yours=yours, returning=returning)

    async def summary(self, code: str, player: str | None) -> RoomSummary:
        state, outcomes, _ = await self._engine.registry.find(code, player, Need.VISIT)
        rounds = tuple(map(_round, outcomes))
        past: dict[str, Any] = {"code": code, "rounds": rounds, "series": every_series(outcomes)}
        if state is None:
            return RoomSummary(phase="finished", chart=None, **dict(_round(outcomes[-1])), **past)
        if state.solo:
            require_welcome(state, player)
        async with self._engine.registry.open(code) as room:
            view = room.broadcast.view_for(player)
        return RoomSummary(phase=view.phase, chart=view.chart, **dict(_round(view)), **past)

    async def export_chart(self, code: str, round_number: int, player: str | None) -> Chart:
        room, outcomes, _ = await self._engine.registry.find(code, player)
        if room:
            require_welcome(room, player)
        typed = room.pick.credits if room else None
        if outcome := next((outcome for outcome in outcomes if outcome.round == round_number), None):
            chart = credited(await self._engine.store.charts.of(outcome), outcome.billing, typed)
        elif room:
            chart = credited(solved_chart(room, player, round_number), room.pick.billing, typed)
        else:
            raise Refusal("not-found", f"Room {code} had no round {round_number}.")
        await self._engine.custody.record(player, Exposure(code, round_number, chart, reveals_answer=False))
        author = await self._engine.hooks.find_author(room.solo if room else None, chart.author)
        return replace(chart, author=author)

    async def _list_open_rooms(self) -> None:
        await self._listings.update(self._engine.registry.open_rooms(), self._now())

    async def _unlist_lapsed(self) -> None:
        """A read takes them out, and open pages read only when told of a change."""
        if self._engine.topics.followed("rooms"):
            await self._store.current(self._now())


def _round(shown: Outcome | RoomView) -> RoundSummary:
    return RoundSummary(round=shown.round, results=shown.results, team_results=shown.team_results)
