"""The one owner of whether a solve counts. It is pending until examined, and features hear each change."""

import asyncio
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import compress

from stonefall.features.holds.backlog import Backlog
from stonefall.features.holds.bodies import OwnReview
from stonefall.features.holds.examiner import Examiner
from stonefall.features.holds.store import Case, HoldStore, SolveId, Verdict
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.replays.service import FoundRound, Replays
from stonefall.features.solo.stakes import is_ranked
from stonefall.live.custody import Need
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import Kind
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Solo
from stonefall.race.state.pick import Pick
from stonefall.race.state.results import Outcome, Result, ReviewState
from stonefall.race.state.room import Room, race_id
from stonefall.setter.plausibility import Doubt
from stonefall.store import keys
from stonefall.store.living import holding

_PAUSES_S = (*[0.02] * 10, *[0.25] * 60)
_SLOW_S = 5
"""An examination that takes longer does not keep features from hearing of the round."""


class Holds:
    def __init__(self, engine: Engine) -> None:
        self.store = HoldStore(engine.store.pipeline)
        self.examiner, self.backlog = Examiner(engine), Backlog(engine, self.store, self._lapse)
        self._engine, self._results, self._now = engine, engine.store.results, engine.store.clock.now
        self._players, self._replays = engine.service(Players), engine.service(Replays)
        self._examines = engine.settings.hold_fast_solves
        engine.hooks.review_round = self._review
        self._players.kept.append(Kept("reviews", ("reviews",), erase=self._erase, merge=self.store.merge))
        engine.topics.declare(Kind("round", self._admit_racer, gap_s=0.1, reads_per_second=500))

    async def own_review(self, code: str, round_number: int, player: str) -> OwnReview:
        solve = await self._as_raced(SolveId(code, round_number, player))
        if not await self._has_ended(solve):
            return OwnReview(state="pending")
        # Asked first, since a case is opened before the round stops being expected.
        is_settling = await self._results.is_expected(code, round_number)
        state = await self._state(solve, is_settling and await self._is_examined(solve))
        return OwnReview(state=state or ("pending" if is_settling else "counted"))

    async def state_of(self, solve: SolveId) -> ReviewState | None:
        """What keeps the solve from counting, if anything."""
        solve = await self._as_raced(solve)
        is_due = await self._results.is_expected(solve.code, solve.round) and await self._is_examined(solve)
        return await self._state(solve, is_due)

    async def doubted_among(self, rounds: Mapping[tuple[str, int], Iterable[str]]) -> set[SolveId]:
        """Of these players in each room's round, the solves that `state_of` keeps from counting."""
        # Asked first, since a case is opened before the round stops being expected.
        due = await self._results.expected_among([race_id(*each) for each in rounds])
        reviewed = await self.store.rooms_with_reviews({code for code, _ in rounds})
        solves = [
            SolveId(code, number, player)
            for (code, number), players in rounds.items()
            if code in reviewed or race_id(code, number) in due
            for player in players
        ]
        return set(compress(solves, await asyncio.gather(*map(self.state_of, solves))))

    async def judged_state(self, solve: SolveId) -> ReviewState | None:
        """Gives a solve that has only just ended some time to be examined."""
        for pause_s in _PAUSES_S:
            if (state := await self.state_of(solve)) != "pending":
                return state
            await asyncio.sleep(pause_s)
        return "pending"

    async def find(self, solve: SolveId) -> FoundRound:
        """For whoever judges it, so it asks nobody's leave."""
        outcomes = tuple(await self._results.of_room(solve.code))
        if outcome := next((each for each in outcomes if each.round == solve.round), None):
            return FoundRound(outcome, outcomes, solo=None, room_exists=False)
        return await self._replays.find_as_raced(solve.code, solve.round, solve.player, Need.OWN_RUN)

    async def decide(self, solve: SolveId, verdict: Verdict, judge: str | None = None) -> None:
        """For any solve that is examined, held or not, and it can be changed. Tables and ratings follow.

        `judge` is a host of the solve's event. Without one, it is an operator's verdict.
        """
        solve = await self._as_raced(solve)
        room, outcome, result = await self._under_review(solve)
        await self.store.give_verdict(solve, verdict, judge)
        await self._carry_out(room, outcome, result)

    async def _as_raced(self, solve: SolveId) -> SolveId:
        return replace(solve, player=await self._replays.raced_as(solve.code, solve.round, solve.player))

    async def _admit_racer(self, race: str, player: str | None) -> list[str]:
        """Others may be shown the round late, and must not learn here that it is over."""
        found = re.fullmatch(r"([A-Z0-9]{1,16}):([0-9]{1,9})", race)
        if not (found and player):
            raise Refusal("not-found", "This topic is round:CODE:ROUND, for those who raced in that round.")
        solve = SolveId(found[1], int(found[2]), player)
        await self._has_ended(await self._as_raced(solve))
        return [keys.settling(solve.code, solve.round), keys.anything_of(player)]

    async def _lapse(self, solve: SolveId) -> None:
        room, outcome, result = await self._under_review(solve)
        await self.store.give_first_verdict(solve, "rejected")
        await self._carry_out(room, outcome, result)

    async def _under_review(self, solve: SolveId) -> tuple[Room, Outcome, Result]:
        try:
            outcome, _, solo, *_ = await self.find(solve)
        except Refusal as refusal:
            if refusal.code == "not-found":
                await self.store.take_off_queue(solve)
            raise
        result = next((each for each in examined_solves(outcome, solo) if each.player == solve.player), None)
        if result is None:
            raise Refusal("not-found", "That is no timed or rated solve, so it is not examined.")
        room = Room(solve.code, Pick(outcome.billing), solo=solo, managed=outcome.managed)
        return room, replace(outcome, chart=await self._engine.store.charts.of(outcome)), result

    async def _carry_out(self, room: Room, outcome: Outcome, result: Result) -> None:
        solve = SolveId(room.code, outcome.round, result.player)
        await self._open_case(room, solve, _case(room, outcome, result, None))
        await self._tell_features(room, outcome)
        _, verdict, judge = await self.store.read(solve)
        if verdict == "rejected" and judge is None:
            await self.store.list_as_rejected(solve, self._now())
        else:
            await self.store.unlist_as_rejected(solve)
        # Last, so that after a death on the way the operator is asked again.
        await self.store.take_off_queue(solve)

    async def _review(self, room: Room, outcome: Outcome) -> int | None:
        solves = {result.player: result for result in examined_solves(outcome, room.solo)}
        if not (solves and self._examines):
            await self._tell_features(room, outcome)
            return None

        async def hold(player: str, doubt: Doubt) -> None:
            solve = SolveId(room.code, outcome.round, player)
            await self._open_case(room, solve, _case(room, outcome, solves[player], doubt))
            is_for_hosts = room.managed and room.managed.examined
            if not (is_for_hosts or (await self.store.read(solve)).verdict):
                await self.store.put_on_queue(solve, self._now())

        examining = asyncio.create_task(self.examiner.examine(room.code, outcome, solves, hold))
        try:
            await asyncio.wait([examining], timeout=_SLOW_S)
            if not examining.done():
                await self._tell_features(room, outcome, is_due=True)
            again_at = await examining
        finally:
            examining.cancel()
        is_pending = "pending" in await self._tell_features(room, outcome, is_due=True)
        return (again_at or self._now()) if is_pending else None

    async def _open_case(self, room: Room, solve: SolveId, case: Case) -> None:
        async with holding(self._engine.store.pipeline, [solve.player]) as deleted:
            if not (room.solo and deleted):
                await self.store.open_case(solve, case)

    async def _erase(self, player: str) -> None:
        """A race's review stays, since it decides who else is rated. A solo game keeps no results."""
        for solve in await self.store.of_player(player):
            await self.store.take_off_queue(solve)
            await self.store.unlist_as_rejected(solve)
            if not await self._results.of_room(solve.code):
                await self.store.drop_review(solve)

    async def _tell_features(
        self, room: Room, outcome: Outcome, is_due: bool = False
    ) -> list[ReviewState | None]:
        """Until they have heard the latest, since another process may give a verdict while they listen."""
        players = [result.player for result in examined_solves(outcome, room.solo)]
        solves, told = [SolveId(room.code, outcome.round, player) for player in players], None
        while True:
            may_be_pending = is_due or bool(
                solves and await self._results.is_expected(room.code, outcome.round)
            )
            states = await asyncio.gather(*(self._state(solve, may_be_pending) for solve in solves))
            if states == told:
                return states
            by_player, told = dict(zip(players, states, strict=True)), states
            results = tuple(replace(r, review_state=by_player.get(r.player)) for r in outcome.results)
            await self._engine.hooks.round_settled.run(room, replace(outcome, results=results))

    async def _state(self, solve: SolveId, is_due: bool) -> ReviewState | None:
        """`is_due` is whether its round has yet to be settled."""
        # Asked first, since a case is opened before the solve is noted as examined.
        is_pending = (
            is_due
            and self._examines
            and solve.player not in (await self.examiner.store.read(solve.code, solve.round)).examined
        )
        case, verdict, _ = await self.store.read(solve)
        if verdict:
            return "rejected" if verdict == "rejected" else None
        return "held" if case else "pending" if is_pending else None

    async def _is_examined(self, solve: SolveId) -> bool:
        """Whether it is of a kind that is."""
        room = await self._engine.registry.state_of(solve.code)
        if outcome := room.outcome(solve.round):
            return any(result.player == solve.player for result in examined_solves(outcome, room.solo))
        return room.options.rated or bool(room.managed and room.managed.examined)

    async def _has_ended(self, solve: SolveId) -> bool:
        """Raises Refusal unless the player raced in that round."""
        try:
            racers = [result.player for result in (await self.find(solve)).outcome.players]
        except Refusal as refusal:
            if refusal.code == "not-found":
                raise
            room = await self._engine.registry.state_of(solve.code)
            if room.round == solve.round and room.seat(solve.player):
                return False
            racers = []
        if solve.player not in racers:
            raise Refusal("not-found", f"You did not race in round {solve.round} of room {solve.code}.")
        return True


def examined_solves(outcome: Outcome, solo: Solo | None) -> list[Result]:
    """Those that count for something. Other rooms are open to bots."""
    all_count = (solo and is_ranked(solo)) or (outcome.managed and outcome.managed.examined)
    return [result for result in outcome.people if result.time_ms is not None and (all_count or result.rated)]


def _case(room: Room, outcome: Outcome, result: Result, doubt: Doubt | None) -> Case:
    event = room.managed if room.managed and room.managed.examined else None
    kind, key = room.origin or ((event.kind, event.key) if event else ("race", ""))
    return Case(doubt, kind, key, outcome.billing, result.time_ms or 0, outcome.starts_at)
