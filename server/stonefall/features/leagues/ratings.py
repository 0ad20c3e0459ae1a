"""Rates each rated race, and supplies the table of ratings with its scores."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import starmap

from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.players.store import PlayerLinks
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.table import Score
from stonefall.live.engine import Engine
from stonefall.race.scoring.rating import Change, Racer, changes_after, exact_points, forfeit
from stonefall.race.state.results import Outcome, Result
from stonefall.race.state.room import Room, race_id
from stonefall.store.living import holding_present, present_ids, write_own


class Ratings:
    def __init__(self, engine: Engine) -> None:
        self._players, self._table = engine.service(Players), engine.service(Ranking).ratings
        self._store, self._pipeline = self._players.store, engine.store.pipeline
        self._unrated = PlayerLinks(self._pipeline, "unrated")
        """The races of a rating that gave way in a merge."""
        self._players.kept.append(Kept("ratings", ("unrated",), merge=self._merge))
        engine.hooks.round_settled.add(self._rate, as_raced=True)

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
        doubted = {result.player for result in outcome.people if result.review_state}

        async def enter(player: str, raced_as: list[str]) -> None:
            is_unrated = len(raced_as) > 1 or await self._unrated.has(player, race)
            # A solve in doubt can only lose, and that counts in any case.
            counted = doubted.intersection(raced_as) if is_unrated else raced_as
            await self._enter(player, room.code, race, changes.get(min(counted, default="")))

        async with holding_present(self._pipeline, (result.player for result in outcome.people)) as present:
            ids = {
                player: [each for each in present if present[each] == player] for player in present.values()
            }
            entering = starmap(enter, ids.items())
            # The hold must outlast every write, even if one of them fails.
            for failure in filter(None, await asyncio.gather(*entering, return_exceptions=True)):
                raise failure

    async def _merge(self, old: str, new: str) -> None:
        """The rating that rests on more races stands, or else the lower.

        Were they added up, each throwaway player could bring its first easy wins.
        """
        await self._unrated.merge(old, new)
        unrated = set(await self._unrated.of(new))
        theirs, own = await self._store.rating_changes(old), await self._store.rating_changes(new)
        # Changes that are the same were copied by an earlier try. Others are of a race against oneself.
        shared = {race for race in theirs.keys() & own.keys() if theirs[race] != own[race]}
        sides = [
            {race: change for race, change in side.items() if race not in unrated and race not in left_out}
            for side, left_out in ((theirs, shared), (own, theirs))
        ]
        weaker = min(sides, key=lambda side: (len(side), -exact_points(side.values())))
        if giving_way := {*weaker, *shared}:
            await write_own(self._pipeline, "SADD", new, "unrated", *giving_way)
        unrated |= giving_way
        unrated -= {race for side in (theirs, own) for race, change in side.items() if change.is_penalty}
        theirs = {race: change for race, change in theirs.items() if race not in shared or change.is_penalty}
        await asyncio.gather(
            *(self._store.drop_rating_change(new, race) for race in own.keys() & unrated),
            *(self._store.note_rating_change(new, race, theirs[race]) for race in theirs.keys() - unrated),
        )
        await self.update_table(new)
        await self._table.put(old, Score(None))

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
        player = await self._players.present_id(player)
        had_counted = any(not game.review_state for game in await self._store.games(player, [race]))
        return had_counted and bool(await self._table.scores([player]))

    async def _racers(self, race: str, outcome: Outcome) -> dict[str, Racer]:
        assert outcome.chart is not None
        store, fingerprint = self._store, outcome.chart.fingerprint()
        # Small fresh charts can repeat, and whoever had met this one stays out of the reckoning.
        rated = [result for result in outcome.results if result.rated]
        present = await present_ids(self._pipeline, (result.player for result in rated))
        met = await asyncio.gather(
            *(store.first_seen(present[result.player], [fingerprint]) for result in rated)
        )
        fresh = [result for result, where in zip(rated, met, strict=True) if where == [race]]
        racers = await asyncio.gather(
            *(self._racer(present[result.player], result, race) for result in fresh)
        )
        return {result.player: racer for result, racer in zip(fresh, racers, strict=True)}

    async def _racer(self, player: str, result: Result, race: str) -> Racer:
        past = await self._store.rating_changes(player)
        past.pop(race, None)
        solved_at = [
            game.at
            for game in await self._store.glances(player)
            if game.time_ms is not None and not game.review_state and game.race in past
        ]
        solved, in_doubt = result.time_ms is not None, result.review_state is not None
        return Racer(result.place, solved, list(past.values()), solved_at, in_doubt)
