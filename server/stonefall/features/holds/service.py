"""Judges each timed or rated solve as its round is settled, and settles it again after a verdict."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from stonefall.features.holds.bodies import HeldSolve, OwnReview
from stonefall.features.holds.store import Case, HoldStore, SolveId, Verdict
from stonefall.features.players.service import Players
from stonefall.features.replays.service import Replays
from stonefall.jobs.workers import Workers
from stonefall.live.engine import Engine
from stonefall.live.judging import LIMIT_S, doubts_in
from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Pick
from stonefall.race.state.results import Outcome, Result, ReviewState
from stonefall.race.state.room import Room
from stonefall.setter.plausibility import Doubt

_REASONS: dict[Doubt, str] = {
    "pasted": "Most of the answer came in one stroke that no drag could make.",
    "reading-order": "Most of the answer came in reading order, faster than a hand can mark.",
    "out-of-order": "Most of the answer came faster than a hand can mark, in no order of deduction.",
    "too-fast": "It took less than a twenty-fifth of a practised solver's time.",
}
_MOST_LISTED = 100
_PAUSES_S = (*[0.02] * 10, *[0.25] * 60)


class Holds:
    def __init__(self, engine: Engine) -> None:
        self.store = HoldStore(engine.store.pipeline)
        self._engine, self._workers = engine, Workers(2, 3 * LIMIT_S)
        self._players, self._replays = engine.service(Players), engine.service(Replays)
        engine.hooks.review_round = self._review
        engine.hooks.player_erased.add(self.store.forget)

    async def own_review(self, code: str, round_number: int, player: str) -> OwnReview:
        # Asked first, since a case is opened before the round stops being expected.
        is_settling = await self._engine.store.results.is_expected(code, round_number)
        state = await self.state_of(SolveId(code, round_number, player))
        return OwnReview(state=state or ("pending" if is_settling else "counted"))

    async def judged_state(self, solve: SolveId) -> ReviewState | None:
        """Waits for a solve that has only just ended to be judged."""
        for pause_s in _PAUSES_S:
            state = (await self.own_review(solve.code, solve.round, solve.player)).state
            if state == "held" or state == "rejected":
                return state
            if state == "counted" or not self._engine.settings.hold_fast_solves:
                return None
            await asyncio.sleep(pause_s)
        raise Refusal("unavailable", "This solve is still being recorded. Try again in a moment.")

    async def queue(self) -> list[HeldSolve]:
        """The oldest hundred."""
        solves = await self.store.queue(_MOST_LISTED)
        return list(filter(None, await asyncio.gather(*map(self._held, solves))))

    async def decide(self, solve: SolveId, verdict: Verdict) -> None:
        """For any timed or rated solve, held or not, and it can be changed. Tables and ratings follow."""
        try:
            outcome, _, solo, *_ = await self._replays.find(solve.code, solve.round, solve.player)
        except Refusal as refusal:
            if refusal.code == "not-found":
                await self.store.take_off_queue(solve)
            raise
        outcome = replace(outcome, chart=await self._engine.store.charts.of(outcome))
        room = Room(solve.code, Pick(outcome.billing), solo=solo, managed=outcome.managed)
        if all(result.player != solve.player for result in _solves_that_count(room, outcome)):
            raise Refusal("not-found", "That is no timed or rated solve, so it is in no table.")
        await self.store.give_verdict(solve, verdict)
        await self._engine.hooks.round_settled.run(room, await self._with_states(room, outcome))
        # Last, so that after a death on the way the operator is asked again.
        await self.store.take_off_queue(solve)

    async def _held(self, solve: SolveId) -> HeldSolve | None:
        case, _ = await self.store.read(solve)
        if case is None:
            return None
        return HeldSolve(
            code=solve.code,
            round=solve.round,
            player=solve.player,
            name=await self._players.shown_name(solve.player),
            kind=case.kind,
            key=case.key,
            chart=case.chart,
            time_ms=case.time_ms,
            at=case.at,
            reason=_REASONS[case.doubt],
        )

    async def _review(self, room: Room, outcome: Outcome) -> Outcome:
        solves = _solves_that_count(room, outcome)
        if solves and self._engine.settings.hold_fast_solves:
            doubts = await self._doubts(room.code, outcome)
            kind, key = room.origin or ("race", "")
            for result in (result for result in solves if result.player in doubts):
                solve = SolveId(room.code, outcome.round, result.player)
                if (await self.store.read(solve))[1] is None:
                    at, time_ms = outcome.starts_at, result.time_ms or 0
                    await self.store.open_case(
                        solve, Case(doubts[result.player], kind, key, outcome.billing, time_ms, at)
                    )
        return await self._with_states(room, outcome)

    async def _doubts(self, code: str, outcome: Outcome) -> dict[str, Doubt]:
        chart = await self._engine.store.charts.of(outcome)
        with suppress(TimeoutError):
            if record := await self._replays.record(code, outcome.round):
                return await self._workers.run(doubts_in, record, chart)
        return {}

    async def _with_states(self, room: Room, outcome: Outcome) -> Outcome:
        states = {
            result.player: await self.state_of(SolveId(room.code, outcome.round, result.player))
            for result in _solves_that_count(room, outcome)
        }
        return replace(
            outcome, results=tuple(replace(r, review_state=states.get(r.player)) for r in outcome.results)
        )

    async def state_of(self, solve: SolveId) -> ReviewState | None:
        case, verdict = await self.store.read(solve)
        return "rejected" if verdict == "rejected" else "held" if case and not verdict else None


def _solves_that_count(room: Room, outcome: Outcome) -> list[Result]:
    """Unrated rooms are open to bots."""
    is_timed = room.solo is not None and room.solo.is_ranked
    return [result for result in outcome.people if result.time_ms is not None and (is_timed or result.rated)]
