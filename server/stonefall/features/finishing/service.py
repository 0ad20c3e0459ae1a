"""Makes a practice game of the board that a racer left unfinished."""

from stonefall.features.replays.service import Replays
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.race.rules.opening import solo_opening
from stonefall.race.state.origin import Solo
from stonefall.race.state.pick import Pick
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import race_id
from stonefall.store.compaction import unsolved_marks

KIND = "unfinished"


class Finishing:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._replays, self._solo = engine.service(Replays), engine.service(SoloGames)

    async def game_for(self, code: str, round_number: int, player: str) -> str:
        """Gives the code of its room, which is the same for as long as that lasts."""
        outcome = (await self._replays.find(code, round_number, player)).outcome
        if not any(result.player == player for result in outcome.people):
            raise Refusal("not-found", "You had no board in that race.")
        solo = Solo(KIND, race_id(code, round_number)).as_practice("seen")
        known = (await self._solo.store.attempts(player)).get(solo.origin)
        if known and await self._is_game(known, player):
            return known
        made = await self._open(code, outcome, player, solo)
        return await self._solo.store.begin_attempt(player, solo.origin, made, first=known is None)

    async def _is_game(self, code: str, player: str) -> bool:
        try:
            room = await self._engine.registry.state_of(code)
        except Refusal as refusal:
            if refusal.code != "not-found":
                raise
            return False
        return room.solo is not None and player in room.members

    async def _open(self, code: str, outcome: Outcome, player: str, solo: Solo) -> str:
        chart = await self._engine.store.charts.of(outcome)
        # Practice has hints, which would tell more than the race's boards do.
        if not await self._engine.custody.is_free(chart):
            raise Refusal("wrong-phase", "Others are racing this chart. Finish it when they are done.")
        record = await self._replays.record(code, outcome.round)
        if record is None:
            raise Refusal("not-found", "The boards of that race have expired.")
        raced_as = await self._replays.raced_as(code, outcome.round, player)
        marks = await self._replays.workers.run(unsolved_marks, record, chart, raced_as)
        if marks is None:
            raise Refusal("wrong-phase", "That board is solved already.")
        pick = Pick(outcome.billing, chart)
        return await self._engine.registry.create(
            lambda new_code, now: solo_opening(new_code, now, player, pick, solo, marks)
        )
