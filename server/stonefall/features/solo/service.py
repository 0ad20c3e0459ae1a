"""Playing alone: a room with one seat, which starts as it is made."""

from dataclasses import replace
from datetime import date

from stonefall.features.charts.service import Charts
from stonefall.features.daily.service import Daily, daily_solo
from stonefall.features.replays.service import ghost_named
from stonefall.live.registry import Registry
from stonefall.puzzle.chart import Chart
from stonefall.race.opening import solo_opening
from stonefall.race.picks import fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Solo
from stonefall.race.state.pick import Pick
from stonefall.race.state.room import race_id
from stonefall.setter.tracks import Track


class SoloGames:
    """Each method gives the code of the room to play in."""

    def __init__(self, registry: Registry, charts: Charts, daily: Daily) -> None:
        self._registry = registry
        self._charts = charts
        self._daily = daily
        self._store = registry.context.store

    async def endless(self, player: str, pick: Pick) -> str:
        chart = await self._charts.chart_for(pick)
        code = await self._open(player, chart, Solo("endless"))
        await self._store.players.note_seen(player, chart.fingerprint(), race_id(code, 1))
        return code

    async def collection(self, player: str, chart_id: str) -> str:
        return await self._attempt(
            player, await self._charts.built_in(chart_id), Solo("collection", chart_id)
        )

    async def daily(self, player: str, track: Track, day: date, ghost: str | None = None) -> str:
        """An earlier day is practice, but an attempt that began on its day still counts for it."""
        past = day < self._daily.today()
        chart = await self._daily.begin(track, day)
        return await self._attempt(player, chart, replace(daily_solo(track, day), practice=past, ghost=ghost))

    async def against_ghost(self, player: str, ghost_id: str) -> str:
        ghost = await ghost_named(self._store, ghost_id)
        if ghost.solo and ghost.solo.track:
            return await self.daily(player, ghost.solo.track, date.fromisoformat(ghost.solo.key), ghost_id)
        return await self._attempt(
            player, ghost.chart, replace(ghost.solo or Solo("ghost", ghost_id), ghost=ghost_id)
        )

    async def _attempt(self, player: str, chart: Chart, solo: Solo) -> str:
        """Resumes the attempt under way, or begins one. Only a first sight of the chart is timed."""
        players = self._store.players
        code = (await players.attempts(player)).get(solo.occasion)
        if code is None or not await self._is_running(code, player):
            seen = code is not None or await players.first_seen(player, [chart.fingerprint()]) != [None]
            made = await self._open(player, chart, replace(solo, practice=solo.practice or seen))
            code = await players.begin_attempt(player, solo.occasion, made, first=code is None)
        await players.note_seen(player, chart.fingerprint(), race_id(code, 1))
        return code

    async def _open(self, player: str, chart: Chart, solo: Solo) -> str:
        pick = fixed_pick("collection" if solo.kind == "collection" else "fresh", chart)
        return await self._registry.create(lambda code, now: solo_opening(code, now, player, pick, solo))

    async def _is_running(self, code: str, player: str) -> bool:
        try:
            async with self._registry.open(code) as room:
                return player in room.state.members and not room.state.outcomes
        except Refusal as refusal:
            if refusal.code != "not-found":
                raise
            return False
