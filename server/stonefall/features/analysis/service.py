"""Who gets a racer's analysis, whom it is set beside, and what a time is judged against."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple, TypeVarTuple

from msgspec import msgpack

from stonefall.features.analysis.bodies import Analysis, ChartHeat, OtherRun, Pace
from stonefall.features.analysis.pace import against_par, among_solvers
from stonefall.features.analysis.store import PREFIX, Computed, Rough
from stonefall.features.challenges.service import Challenges
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.features.players.kept import Kept, dropped
from stonefall.features.players.service import Players
from stonefall.features.ranking.field import Field
from stonefall.features.ranking.service import Ranking
from stonefall.features.replays.service import FoundRound, Replays
from stonefall.features.replays.unsealed import read_settled
from stonefall.features.solo.service import SoloGames
from stonefall.genres import genre_named
from stonefall.jobs.workers import Workers
from stonefall.live.afterwards.reviewing import HEAT, REVIEW, attempts_heat_json, heat_json, review_json
from stonefall.live.custody import Exposure, Need
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.workload import Workload
from stonefall.race.record.heat import Heat
from stonefall.race.record.review import waited_ms
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.results import Outcome, Result
from stonefall.race.state.room import Room, race_id
from stonefall.race.views.sight import solved_chart
from stonefall.setter.par import par_ms, workload_of
from stonefall.store.compaction import RawLog

_Arguments = TypeVarTuple("_Arguments")

_REVIEW_LIMIT_S = 25
_PAR_LIMIT_S = 25
_KEEP_PAR_MS = 86_400_000
_KEEP_REVIEW_MS = 7 * 86_400_000
_KEEP_ATTEMPTS_HEAT_MS = 600_000
MOST_IN_HEAT = 100
_ATTEMPTS = "attempts"
"""Stands for the room, where a maker saw a chart's heat map."""
_EDITION = 1
"""Raised when a review changes its form or meaning, so that those on record are made again."""


class _Solve(NamedTuple):
    chart: Chart
    solo: Solo | None
    time_ms: int
    """From the racer's own start."""
    waited_ms: int
    shared: bool


class Analyses:
    def __init__(self, engine: Engine) -> None:
        self.reviewers, self.par_setters = Workers(2, _REVIEW_LIMIT_S), Workers(1, _PAR_LIMIT_S)
        self.workload_finders = Workers(1, _PAR_LIMIT_S)
        self._engine, self._computed = engine, Computed(engine.store.pipeline)
        self._players, self._replays = engine.service(Players), engine.service(Replays)
        self._ranking, self._solo = engine.service(Ranking), engine.service(SoloGames)
        engine.store.backups.leave_out(PREFIX)
        self._players.kept.append(Kept("analyses", erase=self._erase, merge=dropped))
        engine.hooks.round_settled.add(self._enter_result)
        engine.hooks.find_workload = self._workload

    async def analysis(
        self, code: str, round_number: int, viewer: str | None, player: str | None
    ) -> Analysis:
        """Of `player`, or else of the viewer if they raced, or else of whoever came first."""
        found = await self._replays.open(code, round_number, viewer)
        if found.hides_answer:
            raise Refusal(
                "wrong-phase",
                "The analysis would give the answer away, and others may still race this chart.",
            )
        outcome, chart = found.outcome, await self._engine.store.charts.of(found.outcome)
        result = _subject(outcome, viewer, player)
        await self._require_moves(code, outcome)
        seat = outcome.results.index(result)
        if found.so_far:
            review = await self._in_worker(review_json, found.so_far, chart, seat)
        else:
            review = await self._computed.get(
                code,
                # The start too, since an expired room's code may go to another.
                f"{_EDITION}:{outcome.starts_at}:{round_number}:{seat}",
                _KEEP_REVIEW_MS,
                lambda: self._work_out(code, round_number, review_json, chart, seat),
            )
            if found.solo:
                await self._require_room(code, round_number, viewer)
        beside = await self._beside(code, found, chart, result, viewer)
        await self._engine.custody.record(viewer, Exposure(code, round_number, chart, reveals_answer=True))
        return Analysis(result=result, review=REVIEW.validate_json(review), beside=beside)

    async def heat(self, code: str, round_number: int, viewer: str | None) -> Heat:
        """It is made from every run and from the answer, so no embargo lets anyone have it."""
        await self._replays.find(code, round_number, viewer, Need.EVERYTHING)
        found = await self._replays.open(code, round_number, viewer)
        outcome, chart = found.outcome, await self._engine.store.charts.of(found.outcome)
        await self._require_moves(code, outcome)
        heat = await self._computed.get(
            code,
            f"{_EDITION}:{outcome.starts_at}:{round_number}:heat",
            _KEEP_REVIEW_MS,
            lambda: self._work_out(code, round_number, heat_json, chart),
        )
        if found.solo:
            await self._require_room(code, round_number, viewer)
        await self._engine.custody.record(viewer, Exposure(code, round_number, chart, reveals_answer=True))
        return HEAT.validate_json(heat)

    async def heat_of_attempts(self, challenge_id: str, revision: int | None, viewer: str) -> ChartHeat:
        """For the maker of a published chart: each player's first attempt, finished or not."""
        challenges, store = self._engine.service(Challenges), self._engine.store
        challenge, _ = await challenges.finder.for_maker(challenge_id, viewer, revision)
        chart, origin = challenge.chart, challenge.origin
        await challenges.attempts.require_boards(chart, viewer)
        _, listed = await challenges.attempts.store.latest(origin, 0, MOST_IN_HEAT)
        firsts = {code: attempt for code, attempt in listed.items() if attempt.is_first}
        unfinished = [code for code, attempt in firsts.items() if attempt.status == "solving"]
        read = await asyncio.gather(*(read_settled(store, code) for code in unfinished))
        logs = {code: found for code, found in zip(unfinished, read, strict=True) if found}

        async def make() -> bytes:
            records = await asyncio.gather(*(self._replays.record(code, 1) for code in firsts.keys() - logs))
            games: Sequence[bytes | RawLog] = [*filter(None, records), *(log for log, _ in logs.values())]
            return await self._in_worker(attempts_heat_json, games, chart, origin, store.clock.now())

        state = sha256(repr([(code, code in logs and logs[code][1]) for code in firsts]).encode())
        subject = f"attempts:{origin.key}:{state.hexdigest()[:16]}"
        heat = await self._computed.get(subject, str(_EDITION), _KEEP_ATTEMPTS_HEAT_MS, make)
        await self._engine.custody.record(viewer, Exposure(_ATTEMPTS, 0, chart, reveals_answer=True))
        return ChartHeat(heat=HEAT.validate_json(heat), drawing=genre_named(chart.genre).draw(chart))

    async def pace(self, code: str, round_number: int, player: str) -> Pace:
        """Par comes from the way to the answer, so this is only for someone who has solved the chart."""
        chart, solo, time_ms, waited, shared = await self._own_solve(code, round_number, player)
        if shared:
            return Pace(shared=True)
        doubt = await self._engine.service(Holds).state_of(SolveId(code, round_number, player))
        if doubt or (solo and solo.practice):
            return Pace()
        field = await self._solvers_of(chart, solo)
        if field and (pace := await among_solvers(field, player, time_ms)):
            return pace
        if chart.answer is None:
            return Pace()
        par = await self._kept_par(chart)
        return against_par(par, time_ms).model_copy(update={"waited_ms": waited}) if par else Pace()

    async def speed(self, code: str, round_number: int, player: str) -> float | None:
        """Par divided by the player's time. None unless they solved it alone, at first sight."""
        chart, _, time_ms, _, shared = await self._own_solve(code, round_number, player)
        first_seen = await self._players.store.first_seen(player, [chart.fingerprint()])
        if shared or chart.answer is None or first_seen != [race_id(code, round_number)]:
            return None
        par = await self._kept_par(chart)
        return par / max(time_ms, 1) if par else None

    async def _solvers_of(self, chart: Chart, solo: Solo | None) -> Field | None:
        """A race has no origin, yet its chart may have a table."""
        return await self._field_of(solo.origin if solo else None) or await self._field_of(
            await self._solo.origin_of(chart)
        )

    async def _field_of(self, origin: Origin | None) -> Field | None:
        if origin is None:
            return None
        table = self._ranking.times(origin)
        size, field = await asyncio.gather(table.size(), self._ranking.field(table))
        return field if size else None

    async def _enter_result(self, room: Room, outcome: Outcome) -> None:
        """A chart of the collection shows no table, and has one only to judge times by."""
        if room.origin and room.origin.kind == "collection":
            await self._ranking.enter(room, outcome)

    async def _kept_par(self, chart: Chart) -> int | None:
        par = await self._computed.get(
            f"par:{chart.fingerprint()}", str(_EDITION), _KEEP_PAR_MS, lambda: self._par(chart)
        )
        return int(par) if par else None

    async def _work_out(
        self,
        code: str,
        round_number: int,
        job: Callable[[bytes, *_Arguments, bool], bytes],
        *arguments: *_Arguments,
    ) -> bytes:
        """The job is given the sealed round, the arguments, and whether it may search."""
        record = await self._replays.record(code, round_number)
        if record is None:
            raise _expired()
        return await self._in_worker(job, record, *arguments)

    async def _in_worker(self, job: Callable[[*_Arguments, bool], bytes], *arguments: *_Arguments) -> bytes:
        for may_search in (True, False):
            with suppress(TimeoutError):
                made = await self.reviewers.run(job, *arguments, may_search)
                return made if may_search else Rough(made)
        raise Refusal("unavailable", "The server is too busy for this analysis. Try again shortly.")

    async def _par(self, chart: Chart) -> bytes:
        """Empty if it takes too long, which is kept for a minute, so that not every finisher tries again."""
        try:
            return b"%d" % await self.par_setters.run(par_ms, chart)
        except TimeoutError:
            return Rough()

    async def _workload(self, chart: Chart) -> Workload | None:
        """Made once for all the rooms and processes that race the chart. A timeout is as for par."""

        async def make() -> bytes:
            try:
                return msgpack.encode(await self.workload_finders.run(workload_of, chart))
            except TimeoutError:
                return Rough()

        kept = await self._computed.get(f"workload:{chart.fingerprint()}", str(_EDITION), _KEEP_PAR_MS, make)
        return msgpack.decode(kept, type=Workload) if kept else None

    async def _beside(
        self, code: str, found: FoundRound, chart: Chart, subject: Result, viewer: str | None
    ) -> OtherRun | None:
        """The winner. Beside the winner goes the viewer, or else whoever came next."""
        runs = [
            OtherRun(
                code=code,
                round=found.outcome.round,
                player=r.player,
                best=r.place == 1 and r.status == "solved",
            )
            for r in found.outcome.people
            if r.player == subject.player or not _share_a_board(found.outcome, r, subject)
        ]
        if found.solo and (field := await self._solvers_of(chart, found.solo)):
            best = list(await field.between(0, 1))
            rooms = await field.table.notes([*best, viewer] if viewer else best)
            runs = [OtherRun(code=room, round=1, player=p, best=p in best[:1]) for p, room in rooms.items()]
        if runs and runs[0].player == subject.player:
            runs.sort(key=lambda run: run.player != viewer)
        for run in (run for run in runs if run.player != subject.player):
            with suppress(Refusal):
                if run.code != code:
                    theirs = (await self._replays.open(run.code, run.round, viewer)).outcome
                    _subject(theirs, viewer, run.player)
                    await self._require_moves(run.code, theirs)
                return run
        return None

    async def _own_solve(self, code: str, round_number: int, player: str) -> _Solve:
        try:
            outcome, _, solo, *_ = await self._replays.find(code, round_number, player, Need.OWN_RUN)
        except Refusal as refusal:
            if refusal.code != "wrong-phase":
                raise
            room = (await self._engine.registry.find(code, player, Need.OWN_RUN)).room
            with suppress(Refusal):
                assert room is not None
                chart = solved_chart(room, player, round_number)
                race = room.race
                assert race is not None
                start, shared = race.start_of(player), len(race.on_board_of(player)) > 1
                time_ms = race.on_clock(race.seats[player].solved_at or start) - start
                return _Solve(chart, room.solo, time_ms, start - race.starts_at, shared)
        else:
            for result in outcome.results:
                if result.player == player and result.time_ms is not None:
                    chart, waited = (
                        await self._engine.store.charts.of(outcome),
                        waited_ms(outcome.results, result),
                    )
                    shared = any(_share_a_board(outcome, result, other) for other in outcome.results)
                    return _Solve(chart, solo, result.time_ms - waited, waited, shared)
        raise Refusal(
            "wrong-phase", "A time is judged once you have solved the chart, and a rated race is over."
        )

    async def _require_moves(self, code: str, outcome: Outcome) -> None:
        if not await self._replays.has_moves(code, outcome):
            raise _expired()

    async def _require_room(self, code: str, round_number: int, viewer: str | None) -> None:
        """Its player may have been deleted while the review was being made."""
        try:
            await self._replays.find(code, round_number, viewer, Need.OWN_RUN)
        except Refusal as refusal:
            if refusal.code == "not-found":
                await self._computed.forget(code)
            raise

    async def _erase(self, player: str) -> None:
        """A race's reviews have no names, and are made again from the replay, which stays."""
        for code in await self._players.store.rooms.of(player):
            await self._computed.forget(code)


def _subject(outcome: Outcome, viewer: str | None, player: str | None) -> Result:
    if any(result.bot and result.player == player for result in outcome.results):
        raise Refusal("not-found", "A computer follows a plan, so there is nothing to analyse.")
    racers = {result.player: result for result in outcome.people}
    wanted = player or (viewer if viewer in racers else next(iter(racers), None))
    if wanted not in racers:
        raise Refusal("not-found", f"{'That player never' if player else 'Nobody'} started this round.")
    return racers[wanted]


def _share_a_board(outcome: Outcome, one: Result, other: Result) -> bool:
    return outcome.teams == "shared" and one.team == other.team and one.player != other.player


def _expired() -> Refusal:
    return Refusal("not-found", "The replay has expired, and its analysis with it.")
