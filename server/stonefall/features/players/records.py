"""Writes what happens in rooms into the players' own records."""

from collections.abc import Collection

from stonefall.features.players.store import Played, PlayerStore
from stonefall.live.hooks import Hook, Hooks
from stonefall.race import events as ev
from stonefall.race.erasure import NAMELESS
from stonefall.race.scoring.rating import Racer, changes_after, forfeit
from stonefall.race.state.results import Outcome, Result
from stonefall.race.state.room import Room, race_id
from stonefall.race.text import without_twin_number


class Records:
    def __init__(self, store: PlayerStore, rating_changed: Hook[str]) -> None:
        self._store, self._rating_changed = store, rating_changed

    def attach_to(self, hooks: Hooks) -> None:
        hooks.before_append(ev.Joined).add(self._note_joined)
        hooks.round_settled.add(self._note_round)

    async def _note_joined(self, event: ev.Joined, room: Room) -> None:
        await self._store.rooms.add(event.player, room.code)
        name = without_twin_number(event.name)
        # Nobody chooses a name for a solo room, nor the one that erasure leaves.
        if not room.solo and name != NAMELESS:
            await self._store.set_name(event.player, name, unless_named=True)

    async def _note_round(self, room: Room, outcome: Outcome) -> None:
        # A round can be settled again after a review, and must not bring back a deleted player's records.
        people = [
            result for result in outcome.people if await self._store.rooms.has(result.player, room.code)
        ]
        if outcome.rated:
            await self._rate(room.code, outcome, [result.player for result in people])
        for result in people:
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
                title=outcome.chart.title if outcome.chart else None,
                key=room.origin.key if room.origin else "",
                review_state=result.review_state,
            )
            await self._store.list_name(result.player)
            await self._store.note_played(result.player, race_id(room.code, outcome.round), played)

    async def _rate(self, code: str, outcome: Outcome, players: Collection[str]) -> None:
        store, race = self._store, race_id(code, outcome.round)
        racers = await self._racers(race, outcome)
        # Fixed before anyone's rating moves, so that a second run cannot reckon from half-moved ratings.
        left_out = [result.player for result in outcome.results if result.review_state]
        changes = await store.fix_rating_changes(code, outcome.round, left_out, changes_after(racers))
        # Apart from the others', which stay as they were while the solve was held.
        for result in outcome.results:
            if result.review_state == "rejected" and result.player in racers:
                loss = forfeit(result.player, racers)
                changes |= await store.fix_rating_changes(
                    code,
                    outcome.round,
                    [*left_out, "rejected", result.player],
                    {result.player: loss} if loss else {},
                )
        for player in players:
            if player in changes:
                await store.note_rating_change(player, race, changes[player])
            else:
                await store.drop_rating_change(player, race)
            await self._rating_changed.run(player)

    async def _racers(self, race: str, outcome: Outcome) -> dict[str, Racer]:
        assert outcome.chart is not None
        store, fingerprint = self._store, outcome.chart.fingerprint()
        # Small fresh charts can repeat, and whoever had met this one stays out of the reckoning.
        return {
            r.player: await self._racer(r, race)
            for r in outcome.results
            if r.rated and await store.first_seen(r.player, [fingerprint]) == [race]
        }

    async def _racer(self, result: Result, race: str) -> Racer:
        past = await self._store.rating_changes(result.player)
        past.pop(race, None)
        solved_at = [
            game.at
            for game in await self._store.history(result.player)
            if game.time_ms is not None and not game.review_state and race_id(game.code, game.round) in past
        ]
        solved, in_doubt = result.time_ms is not None, result.review_state is not None
        return Racer(result.place, solved, list(past.values()), solved_at, in_doubt)
