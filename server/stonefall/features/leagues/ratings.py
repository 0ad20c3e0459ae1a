"""Rates each rated race, and supplies the table of ratings with its scores."""

import asyncio
from dataclasses import replace
from functools import partial

from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.table import Score
from stonefall.live.engine import Engine
from stonefall.race.scoring.rating import Change, Racer, changes_after, exact_points, forfeit
from stonefall.race.state.results import Outcome, Result
from stonefall.race.state.room import Room, race_id
from stonefall.store.living import holding


class Ratings:
    def __init__(self, engine: Engine) -> None:
        self._players, self._table = engine.service(Players), engine.service(Ranking).ratings
        self._store, self._pipeline = self._players.store, engine.store.pipeline
        engine.hooks.round_settled.add(self._rate)

    async def update_table(self, player: str) -> None:
        async def reckon() -> Score:
            by_race = await self._store.rating_changes(player)
            changes, races_left = by_race.values(), await self._players.races_until_listed(player, by_race)
            score = None if races_left else -exact_points(changes)
            return Score(score, str(len(changes)), any(change.replaces_listed for change in changes))

        await self._table.follow(player, reckon)

    async def _rate(self, room: Room, outcome: Outcome) -> None:
        if not outcome.rated:
            return
        race, changes = race_id(room.code, outcome.round), await self._changes(room.code, outcome)
        people = [result.player for result in outcome.people]
        async with holding(self._pipeline, people) as deleted:
            living = (player for player in people if player not in deleted)
            entering = (self._enter(player, room.code, race, changes.get(player)) for player in living)
            # The hold must outlast every write, even if one of them fails.
            for failure in filter(None, await asyncio.gather(*entering, return_exceptions=True)):
                raise failure

    async def _enter(self, player: str, code: str, race: str, change: Change | None) -> None:
        # Of those whom an earlier release deleted, all that tells is that the room is not listed.
        if not await self._store.rooms.has(player, code):
            return
        if change:
            await self._store.note_rating_change(player, race, change)
        else:
            await self._store.drop_rating_change(player, race)
        await self.update_table(player)

    async def _changes(self, code: str, outcome: Outcome) -> dict[str, Change]:
        """Fixed before anyone's rating moves, so that a second run cannot reckon from half-moved ratings."""
        race = race_id(code, outcome.round)
        racers = await self._racers(race, outcome)
        doubted = [result.player for result in outcome.results if result.review_state]
        fix = partial(self._store.fix_rating_changes, code, outcome.round)
        changes = await fix(doubted, changes_after(racers))
        # Apart from the others', which stay as they were while the solve was held.
        for player in (result.player for result in outcome.results if result.review_state == "rejected"):
            if player in racers and (loss := forfeit(player, racers)):
                loss = replace(loss, replaces_listed=await self._is_listed_with(player, race))
                changes |= await fix([*doubted, "rejected", player], {player: loss})
        return changes

    async def _is_listed_with(self, player: str, race: str) -> bool:
        """Asked before the history hears of the verdict."""
        had_counted = any(not game.review_state for game in await self._store.games(player, [race]))
        return had_counted and bool(await self._table.scores([player]))

    async def _racers(self, race: str, outcome: Outcome) -> dict[str, Racer]:
        assert outcome.chart is not None
        store, fingerprint = self._store, outcome.chart.fingerprint()
        # Small fresh charts can repeat, and whoever had met this one stays out of the reckoning.
        rated = [result for result in outcome.results if result.rated]
        met = await asyncio.gather(*(store.first_seen(result.player, [fingerprint]) for result in rated))
        fresh = [result for result, where in zip(rated, met, strict=True) if where == [race]]
        racers = await asyncio.gather(*(self._racer(result, race) for result in fresh))
        return {result.player: racer for result, racer in zip(fresh, racers, strict=True)}

    async def _racer(self, result: Result, race: str) -> Racer:
        past = await self._store.rating_changes(result.player)
        past.pop(race, None)
        solved_at = [
            game.at
            for game in await self._store.glances(result.player)
            if game.time_ms is not None and not game.review_state and game.race in past
        ]
        solved, in_doubt = result.time_ms is not None, result.review_state is not None
        return Racer(result.place, solved, list(past.values()), solved_at, in_doubt)
