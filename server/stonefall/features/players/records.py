"""Writes what happens in rooms into the players' own records."""

from stonefall.features.players.store import Played, PlayerStore
from stonefall.live.hooks import Hooks
from stonefall.race import events as ev
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room, race_id
from stonefall.race.text import without_twin_number


class Records:
    def __init__(self, store: PlayerStore) -> None:
        self._store = store

    def attach_to(self, hooks: Hooks) -> None:
        hooks.before_append(ev.Joined).add(self._note_joined)
        hooks.round_settled.add(self._note_round)

    async def _note_joined(self, event: ev.Joined, room: Room) -> None:
        name = without_twin_number(event.name)
        # Nobody chooses a name for a solo room, nor the one that erasure leaves.
        if not room.solo and name != NAMELESS:
            await self._store.set_name(event.player, name, unless_named=True)

    async def _note_round(self, room: Room, outcome: Outcome) -> None:
        for result in outcome.people:
            # A round can be settled again after a review, and must not bring back a deleted player's records.
            if not await self._store.rooms.has(result.player, room.code):
                continue
            played = Played(
                code=room.code,
                round=outcome.round,
                kind=room.origin.kind if room.origin else "race",
                at=outcome.starts_at,
                chart=outcome.billing,
                place=result.place,
                racers=len(outcome.players),
                time_ms=None if room.solo and room.solo.practice else result.time_ms,
                status=result.status,
                reason=result.reason,
                title=(outcome.chart and outcome.chart.title) or outcome.billing.title,
                key=room.origin.key if room.origin else "",
                review_state=result.review_state,
            )
            await self._store.list_name(result.player)
            await self._store.note_played(result.player, race_id(room.code, outcome.round), played)
