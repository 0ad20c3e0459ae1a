"""What starting a challenge would be for a player, and the start itself.

Whoever has met one revision of a chart knows nearly the answer of the others. So all of a chart's revisions
share the one timed attempt.
"""

from stonefall.features.challenges.attempts import Attempts
from stonefall.features.challenges.challenge import Challenge, link_in
from stonefall.features.challenges.finder import Finder
from stonefall.features.daily.schedule import daily_of
from stonefall.features.daily.service import Daily
from stonefall.features.players.service import Players
from stonefall.features.solo.service import Prospect, SoloGames
from stonefall.live.custody import Exposure
from stonefall.live.engine import Engine
from stonefall.race.state.origin import Solo


class Starting:
    def __init__(self, engine: Engine, finder: Finder, attempts: Attempts) -> None:
        self._engine, self._finder, self._attempts = engine, finder, attempts
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)
        self._daily = engine.service(Daily)

    async def begin(self, player: str, challenge_id: str) -> str:
        """The id may be the key of a game at any revision."""
        challenge = await self._finder.for_viewer(link_in(challenge_id), player)
        if challenge.published:
            return await self._begin_published(challenge, player)
        daily = daily_of(challenge.origin)
        chart = await self._daily.chart_to_play(*daily) if daily else challenge.chart
        solo = await self._solo_at(challenge, player)
        return await self._solo.attempt(player, chart, solo, challenge.billing.caveat)

    async def prospect(self, challenge: Challenge, player: str | None) -> Prospect:
        """A timed game at another revision is resumed, since a new game would cost the player its time."""
        solo, others = await self._solo_at(challenge, player), challenge.other_revisions
        if player is None:
            return Prospect(solo, None, False)
        attempts = await self._solo.store.attempts(player)
        for code in filter(None, map(attempts.get, others)):
            if (running := await self._solo.running(code, player)) and not running.practice:
                return Prospect(running, code, resumes=True)
        if others:
            met = await self._players.store.first_seen(player, [each.fingerprint for each in others.values()])
            solo = solo.as_practice("seen" if any(met) or attempts.keys() & others else None)
        return await self._solo.prospect(player, challenge.chart, solo, attempts)

    async def stake(self, challenge: Challenge, player: str | None, prospect: Prospect) -> str | None:
        """The kind of another timed attempt, which a new game here would turn into practice."""
        if prospect.resumes:
            return None
        if kind := await self._stake_in_itself(challenge, player, prospect):
            return kind
        if not challenge.is_own_home or challenge.gate:
            return None
        # A setter's chart may be nearly another, whose answer it would then show.
        near = await self._solo.stakes.cost_of_solving(player, [challenge.chart])
        return near.kind if near else None

    async def _stake_in_itself(
        self, challenge: Challenge, player: str | None, prospect: Prospect
    ) -> str | None:
        others = [each.fingerprint for each in challenge.other_revisions.values()]
        if prospect.solo.practice and not others:
            return None
        if not prospect.solo.practice:
            origins = await self._solo.origins()
            homes = filter(None, map(origins.get, [challenge.chart.fingerprint(), *others]))
            return next((home.kind for home in homes if home != challenge.origin), None)
        for race in filter(None, await self._players.store.first_seen(player, others) if player else ()):
            running = player and await self._solo.running(race.partition(":")[0], player)
            if running and not running.practice:
                return running.kind
        return None

    async def record_other_revisions(
        self, challenge: Challenge, player: str, code: str, round_number: int
    ) -> None:
        """With custody, for someone who is about to get this revision."""
        for revision in challenge.other_revisions.values():
            if chart := await self._finder.links.chart(link_in(challenge.origin.key), revision):
                shown = Exposure(code, round_number, chart, reveals_answer=True, may_be_a_copy=False)
                await self._engine.custody.record(player, shown)

    async def _begin_published(self, challenge: Challenge, player: str) -> str:
        solo, last_code, resumes = await self.prospect(challenge, player)
        if last_code and solo.origin != challenge.origin:
            return last_code
        if resumes:
            solo = await self._solo_at(challenge, player)
        code = await self._solo.attempt(player, challenge.chart, solo, challenge.billing.caveat)
        if not resumes or code != last_code:
            await self._attempts.note_begun(challenge, player, code, solo, is_first=last_code is None)
            await self.record_other_revisions(challenge, player, code, 1)
        return code

    async def _solo_at(self, challenge: Challenge, player: str | None) -> Solo:
        """Of a new attempt, for someone who has not met the chart."""
        origin, gate = challenge.origin, challenge.gate
        solo = Solo(origin.kind, origin.key)
        if gate and not gate.is_open(self._engine.store.clock.now()):
            return solo.as_practice("past")
        if gate and player and await self._finder.gates[gate.kind].is_turn_taken(gate, player):
            return solo.as_practice("seen")
        if challenge.is_own_home:
            return solo
        daily = daily_of(origin)
        return (self._daily.terms(*daily) if daily else solo).against(challenge.id)
