"""What may be put before every visitor. It is less than what custody gives to someone with a room's link.

Nothing is shown unless it was cleared: a round and its chart are, as a public room starts on a fresh chart.
The round is withdrawn when its room stops being public or removes someone, and the chart when it gets
another use. Neither comes back, and a lost key only hides a race.
"""

from collections.abc import Mapping

from stonefall.features.featured.store import RECENT_MS, FeaturedStore
from stonefall.features.players.service import Players
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race import events as ev
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.state.room import Room


class Clearance:
    def __init__(self, engine: Engine, store: FeaturedStore) -> None:
        self._engine, self._store = engine, store
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)
        engine.hooks.before_append(ev.Started).add(self._note_start)
        engine.hooks.before_append(ev.Configured).add(self._note_options)
        engine.hooks.before_append(ev.Left).add(self._note_removal)
        engine.hooks.chart_reused.add(store.withdraw_chart)

    async def allows_chart(self, chart: Chart) -> bool:
        """A small fresh chart can also be one of the collection, or the daily, by chance."""
        return await self._store.is_chart_clear(chart) and await self._solo.origin_of(chart) is None

    async def allows_answer(self, chart: Chart) -> bool:
        return await self.allows_chart(chart) and await self._engine.custody.is_free(chart)

    async def allows_round(self, code: str, round_number: int, names: Mapping[str, str]) -> bool:
        """`names` are those of its people. Someone who is deleted, or has lost their name, has none."""
        if not await self._store.is_round_clear(code, round_number):
            return False
        await self._players.sanctions.refresh()
        allows_name, sanction = self._engine.hooks.screen.allows_name, self._players.sanctions.on
        return not any(
            name == NAMELESS
            or not allows_name(name)
            or sanction(player, "ban")
            or sanction(player, "lock")
            or sanction(player, "disqualification")
            for player, name in names.items()
        )

    async def _note_start(self, event: ev.Started, room: Room) -> None:
        """Options cannot change while a race runs."""
        if room.managed or room.solo:
            return
        if room.options.public and room.pick.billing.source == "fresh":
            await self._store.clear_chart(event.chart, RECENT_MS)
            await self._store.clear_round(room.code, room.round)
        else:
            # An earlier start may have been cleared, and then lost its append to a change of options.
            await self._store.withdraw_round(room.code, room.round)

    async def _note_options(self, _: ev.Configured, room: Room) -> None:
        if room.round > 1 and not room.options.public:
            await self._store.withdraw_rounds(room.code)

    async def _note_removal(self, event: ev.Left, room: Room) -> None:
        """A spectator's removal from the first round's race says nothing of that race."""
        if event.removed and room.options.public and (room.round > 1 or room.seat(event.player)):
            await self._store.withdraw_rounds(room.code)
