"""Who is in a challenge's table. The ranking orders and names them."""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

from stonefall.features.challenges.bodies import Challenger
from stonefall.features.challenges.challenge import Challenge, link_in
from stonefall.features.challenges.finder import Finder
from stonefall.features.challenges.ghost import Taken
from stonefall.features.ranking.service import TOP, Ranking
from stonefall.features.ranking.standings import Sheet, Standings
from stonefall.live.engine import Engine
from stonefall.race.state.origin import Origin
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room

CHALLENGERS_SHOWN = 50


class Tables:
    def __init__(self, engine: Engine, finder: Finder) -> None:
        self._finder, self._ghosts, self._ranking = finder, finder.ghosts, engine.service(Ranking)
        self._keep_ms = engine.settings.keep_replay_ms
        self._topics = engine.topics
        self._ranking.time_changed.add(self._announce)
        engine.hooks.round_settled.add(self._enter_at_link)
        engine.hooks.round_settled.add(self._note_taken)

    async def takers(self, challenge: Challenge) -> Mapping[str, Taken]:
        """A challenge that is its own link needs no such list, since its table is the ranking's."""
        if challenge.is_own_home:
            return {}
        return (await self._ghosts.takers([challenge.id])).get(challenge.id, {})

    async def standings(
        self, challenge: Challenge, takers: Mapping[str, Taken], viewer: str | None, most: int = TOP
    ) -> Standings:
        if challenge.gate:
            sheet = await self._finder.gates[challenge.gate.kind].times(challenge.gate)
        elif challenge.origin.kind == "link":
            return await self._ranking.standings(self._ranking.times(challenge.origin), viewer, most)
        else:
            sheet = await self._sheet(challenge, takers)
        return await self._ranking.standings_of(sheet, viewer, most)

    async def unranked(
        self, challenge: Challenge, takers: Mapping[str, Taken], viewer: str | None
    ) -> tuple[Challenger, ...]:
        shown = {
            player: taken
            for player, taken in takers.items()
            if not taken.is_timed and viewer in (player, challenge.maker)
        }
        ranked = await self._ranking.times(challenge.origin).scores(shown)
        sheet = sheet_of({player: taken for player, taken in shown.items() if player not in ranked})
        return challengers(await self._ranking.best_of(sheet, CHALLENGERS_SHOWN), takers) if shown else ()

    async def all_times(self, challenge: Challenge) -> dict[str, float]:
        """For an operator, so with the disqualified."""
        if challenge.origin.kind == "link":
            return await self._ranking.times(challenge.origin).between(0, -1)
        return dict((await self._sheet(challenge, await self.takers(challenge))).scores)

    async def remove_time(self, challenge: Challenge, player: str) -> bool:
        """It goes from wherever the attempt counted. False if the table had none."""
        if player not in await self.all_times(challenge):
            return False
        await self._ranking.remove_time(challenge.origin, player)
        if (taken := await self._ghosts.taken(challenge.id, player)) and taken.is_timed:
            struck = replace(taken, review_state="rejected", had_counted=True)
            await self._ghosts.put_taken(challenge.id, player, struck)
        return True

    async def _sheet(self, challenge: Challenge, takers: Mapping[str, Taken]) -> Sheet:
        """Its maker and those who took it. Someone who had solved that daily before brings their time."""
        timed = {player: taken for player, taken in takers.items() if taken.is_timed}
        players = [*takers, *filter(None, [challenge.maker])]
        at_home = await self._ranking.times_among(challenge.origin, players, with_runs=True)
        here = sheet_of(timed, at_home.removed)
        times = {**at_home.scores, **here.scores}
        if challenge.ghost:
            times[challenge.ghost.player] = challenge.ghost.time_ms
        codes = {player: taken.code for player, taken in timed.items() if taken.code}
        codes |= {each: code for each, code in at_home.notes.items() if at_home.scores[each] == times[each]}
        return Sheet(times, here.removed, codes)

    async def _enter_at_link(self, room: Room, outcome: Outcome) -> None:
        if room.origin and room.origin.kind == "link":
            await self._ranking.enter(room, outcome)
            # Asked afterwards, so that a removal at any moment leaves no table behind.
            if await self._finder.links.heading(link_in(room.origin.key)) is None:
                await self._ranking.times(room.origin).clear()

    async def _announce(self, origin: Origin, _player: str) -> None:
        """A page that was opened before a correction follows the link, and not its new table."""
        if origin.kind == "link":
            self._topics.changed(f"challenge:{link_in(origin.key)}")

    async def _note_taken(self, room: Room, outcome: Outcome) -> None:
        solo, result = room.solo, outcome.results[0]
        challenge = await self._finder.find(solo.ghost) if solo and solo.ghost else None
        if solo and challenge and challenge.maker != result.player:
            before = await self._ghosts.taken(challenge.id, result.player)
            counted = before is not None and (before.had_counted or not before.review_state)
            lost = counted and result.review_state == "rejected"
            taken = Taken(result.time_ms, solo.why_practice, result.review_state, lost, room.code)
            await self._ghosts.note_taken(challenge.id, result.player, taken, self._keep_ms)


def sheet_of(takers: Mapping[str, Taken], lost_a_time: frozenset[str] = frozenset()) -> Sheet:
    removed = lost_a_time.union(player for player, taken in takers.items() if taken.had_counted)
    times = {
        player: inf if taken.time_ms is None else taken.time_ms
        for player, taken in takers.items()
        if not (taken.review_state or player in removed)
    }
    return Sheet(times, removed)


def challengers(table: Standings, takers: Mapping[str, Taken]) -> tuple[Challenger, ...]:
    return tuple(
        Challenger(
            player=each, name=name, time_ms=takers[each].time_ms, why_practice=takers[each].why_practice
        )
        for _, each, name, *_ in table.top
    )
