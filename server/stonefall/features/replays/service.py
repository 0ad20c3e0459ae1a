"""Reads a finished round again, for those who may see it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from stonefall.features.players.service import Players
from stonefall.features.replays.bodies import FinishedRound
from stonefall.features.solo.service import SoloGames
from stonefall.live.delivery import Exposure, record_delivery
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.race.replay import Recorder, Replay
from stonefall.race.scoring.series import every_series
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.race.views.sight import visible_outcomes
from stonefall.store.logs import LogRewound


class FoundRound(NamedTuple):
    room: Room | None
    """None once its log has expired."""
    outcome: Outcome
    all_outcomes: Sequence[Outcome]


class Replays:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)

    async def finished_round(self, code: str, round_number: int, viewer: str | None) -> FinishedRound:
        """A round's outcome lasts for good, and its replay for as long as its log."""
        room, outcome, outcomes = await self.find(code, round_number, viewer)
        results, replay = outcome.results, None
        if room:
            await self._require_earned(room, viewer)
            replay = await self.read(code, round_number)
            if room.solo:
                (run,) = replay.runs
                results = (replace(run.result, name=await self._players.shown_name(run.result.player)),)
                replay = replace(replay, runs=(replace(run, result=results[0]),))
            shown = Exposure(code, round_number, outcome.chart, reveals_answer=True)
            await record_delivery(self._engine.hooks, viewer, shown)
        return FinishedRound(
            you=viewer,
            at=outcome.starts_at,
            chart=outcome.billing,
            results=results,
            replay=replay,
            title=outcome.chart.title,
            rounds=outcomes[-1].round,
            series=next(
                (s for s in every_series(outcomes) if 0 <= round_number - s.first_round < s.played), None
            ),
            can_join=room is not None and not room.solo,
        )

    async def find(self, code: str, round_number: int, viewer: str | None) -> FoundRound:
        missing = Refusal("not-found", f"There is no replay of room {code}. It may have expired.")
        try:
            found = await self._engine.registry.find(code)
        except Refusal as refusal:
            raise (missing if refusal.code == "not-found" else refusal) from None
        room = found if isinstance(found, Room) else None
        now = self._engine.store.clock.now()
        outcomes = visible_outcomes(found, viewer, now) if isinstance(found, Room) else found
        for outcome in outcomes:
            if outcome.round == round_number:
                return FoundRound(room, outcome, outcomes)
        raise (
            Refusal("wrong-phase", f"Round {round_number} of this room has not finished.")
            if room
            else missing
        )

    async def read(self, code: str, round_number: int) -> Replay:
        recorder = Recorder(round_number)
        with suppress(LogRewound):
            async for entry in self._engine.store.logs.read(code):
                for event in entry.events():
                    if replay := recorder.take(event):
                        return replay
        raise Refusal("unavailable", "The room changed while it was being read. Try again.")

    async def _require_earned(self, room: Room, viewer: str | None) -> None:
        if (
            room.origin
            and viewer not in room.members
            and room.origin not in await self._solo.store.solved(viewer or "")
        ):
            raise Refusal("wrong-phase", "This replay opens once you have solved the same chart.")
