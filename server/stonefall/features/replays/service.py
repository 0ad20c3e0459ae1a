"""Plays a finished round again, for those who may see it."""

import gzip
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from stonefall.features.players.service import Players
from stonefall.features.replays.bodies import FinishedRound
from stonefall.features.replays.unsealed import UnsealedRounds
from stonefall.features.solo.service import SoloGames
from stonefall.jobs.workers import Workers
from stonefall.live.custody import Exposure, Need
from stonefall.live.engine import Engine
from stonefall.live.merged import terms_now, under_present_ids
from stonefall.race.refusal import Refusal
from stonefall.race.scoring.series import every_series
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.pick import Credits
from stonefall.race.state.results import Outcome
from stonefall.store.archive import ArchiveUnavailable
from stonefall.store.compaction import heading_of, json_with_replay
from stonefall.store.living import earlier_ids, present_ids

_JOB_LIMIT_S = 60


class FoundRound(NamedTuple):
    outcome: Outcome
    all_outcomes: tuple[Outcome, ...]
    solo: Solo | None
    room_exists: bool
    embargoed: bool = False
    """It is the viewer's own run, and nothing of it may be passed on yet."""
    credits: Credits | None = None
    so_far: bytes | None = None
    """The record of a solo game that has not ended, as far as it has got."""

    @property
    def hides_answer(self) -> bool:
        """From someone under embargo who has not found it."""
        return self.embargoed and self.outcome.results[0].time_ms is None


async def _never(_origin: Origin, _viewer: str) -> bool:
    return False


async def _no_maker(_code: str, _origin: Origin, _viewer: str) -> bool:
    return False


class Replays:
    def __init__(self, engine: Engine) -> None:
        self.opens_unsolved: Callable[[Origin, str], Awaitable[bool]] = _never
        """Whether the games at a chart are open to someone who has not solved it. One feature sets it."""
        self.opens_to_maker: Callable[[str, Origin, str], Awaitable[bool]] = _no_maker
        """Whether one solo game, ended or not, is open to the viewer as the chart's maker. It may refuse."""
        self.workers = Workers(2, _JOB_LIMIT_S)
        self._engine, self._store = engine, engine.store
        self._unsealed = UnsealedRounds(engine.store, self.workers)
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)

    async def finished_round(self, code: str, round_number: int, viewer: str | None) -> bytes:
        """A `FinishedRound` as JSON, compressed with gzip. A worker makes it, since a replay can be large."""
        return await self.packed(code, await self.open(code, round_number, viewer), viewer)

    async def packed(self, code: str, found: FoundRound, viewer: str | None) -> bytes:
        """The same for a round that the viewer is known to be allowed."""
        (outcome, outcomes, solo, room_exists, embargoed, typed, _), round_number = found, found.outcome.round
        results, chart = outcome.results, await self._store.charts.of(outcome)
        if found.hides_answer:
            chart = replace(chart, answer=None)
        tables = (
            series
            for series in every_series(outcomes)
            if 0 <= round_number - series.first_round < series.played
        )
        author = await self._engine.hooks.find_author(solo, (typed or outcome.billing).author)
        body = FinishedRound(
            you=viewer,
            at=outcome.starts_at,
            chart=replace(outcome.billing, author=author),
            results=results,
            replay=None,
            title=chart.title or (typed or outcome.billing).title,
            rounds=outcomes[-1].round,
            series=next(tables, None),
            can_join=room_exists and not solo,
            practice=bool(solo and solo.practice),
            teams=outcome.teams,
            team_results=outcome.team_results,
            managed=outcome.managed,
            embargoed=embargoed,
        )
        record = found.so_far or await self.record(code, round_number)
        if record is None:
            return gzip.compress(body.model_dump_json().encode())
        answer = await self.workers.run(
            json_with_replay, body.model_dump(mode="json"), record, chart, results
        )
        await self._engine.custody.record(viewer, Exposure(code, round_number, chart, reveals_answer=True))
        return answer

    async def open(self, code: str, round_number: int, viewer: str | None) -> FoundRound:
        """The round with its racers' names, if the viewer may see its boards."""
        try:
            found = await self.find(code, round_number, viewer, Need.OWN_RUN)
        except Refusal as refusal:
            if refusal.code != "wrong-phase" or round_number != 1 or viewer is None:
                raise
            # It may also have ended just now.
            found = await self._unfinished(code, viewer) or await self.find(code, 1, viewer, Need.OWN_RUN)
        is_anothers = found.solo and viewer != found.outcome.results[0].player
        if found.solo and is_anothers and not await self._opens_run(code, found.solo.origin, viewer):
            raise Refusal("wrong-phase", "This replay opens once you have solved the same chart.")
        return await self.with_names(found)

    async def _opens_run(self, code: str, origin: Origin, viewer: str | None) -> bool:
        return viewer is not None and (
            await self.opens(origin, viewer) or await self.opens_to_maker(code, origin, viewer)
        )

    async def _unfinished(self, code: str, viewer: str) -> FoundRound | None:
        """Only the chart's maker gets one."""
        room = (await self._engine.registry.find(code, viewer, Need.OWN_RUN)).room
        if not (room and room.solo and await self.opens_to_maker(code, room.solo.origin, viewer)):
            return None
        if (made := await self._unsealed.so_far(code)) is None:
            return None
        record, outcome = made
        outcome = under_present_ids(outcome, await present_ids(self._store.pipeline, room.members))
        return FoundRound(outcome, (outcome,), room.solo, room_exists=True, so_far=record)

    async def opens(self, origin: Origin, viewer: str | None) -> bool:
        """Whether the viewer may see others' solo games at a chart."""
        return viewer is not None and (
            origin in await self._solo.store.solved(viewer) or await self.opens_unsolved(origin, viewer)
        )

    async def with_names(self, found: FoundRound) -> FoundRound:
        """A solo game stores none."""
        if found.solo is None:
            return found
        (result,) = found.outcome.results
        named = replace(result, name=await self._players.shown_name(result.player))
        return found._replace(outcome=replace(found.outcome, results=(named,)))

    async def find(
        self, code: str, round_number: int, viewer: str | None, need: Need = Need.EVERYTHING
    ) -> FoundRound:
        """Those who have been merged into other profiles are in it under their present ids."""
        found, pipeline = await self.find_as_raced(code, round_number, viewer, need), self._store.pipeline
        raced_as = (result.player for result in found.outcome.results)
        outcome = under_present_ids(found.outcome, await present_ids(pipeline, raced_as))
        solo = found.solo and await terms_now(pipeline, code, found.solo, outcome.results[0].player)
        return found._replace(outcome=outcome, solo=solo)

    async def find_as_raced(
        self, code: str, round_number: int, viewer: str | None, need: Need = Need.EVERYTHING
    ) -> FoundRound:
        room, outcomes, embargo = None, tuple[Outcome, ...](), None
        try:
            room, outcomes, embargo = await self._engine.registry.find(code, viewer, need)
        except Refusal as refusal:
            if refusal.code != "not-found":
                raise
            # With an archive, a solo game's record outlasts its room. It keeps no results but there.
            if await self._store.rounds.solo_player(code) and (
                record := await self.record(code, round_number)
            ):
                outcome, solo = await self.workers.run(heading_of, record)
                embargo = await self._engine.custody.require(code, solo, viewer, need)
                return FoundRound(outcome, (outcome,), solo, False, embargo is not None)
        for outcome in outcomes:
            if outcome.round == round_number:
                solo, typed = (room.solo, room.pick.credits) if room else (None, None)
                return FoundRound(outcome, outcomes, solo, room is not None, embargo is not None, typed)
        if room:
            raise Refusal("wrong-phase", f"Round {round_number} of this room has not finished.")
        raise Refusal("not-found", f"There is no replay of room {code}. It may have expired.")

    async def raced_as(self, code: str, round_number: int, player: str) -> str:
        """The id under which they ran that round, by which its record and its reviews know them."""
        if await earlier_ids(self._store.pipeline, player):
            raced = dict(await self._store.results.of_rounds({code: [round_number]})).get(code)
            with suppress(Refusal):
                raced = raced or (await self.find_as_raced(code, round_number, player, Need.OWN_RUN)).outcome
                ids = [result.player for result in raced.results]
                now = under_present_ids(raced, await present_ids(self._store.pipeline, ids)).results
                return next(
                    (id_ for id_, each in zip(ids, now, strict=True) if each.player == player), player
                )
        return player

    async def has_moves(self, code: str, outcome: Outcome) -> bool:
        """Whether `record` would give something. It reads no record."""
        return outcome.chart is not None or await self._store.rounds.has(code, outcome.round)

    async def record(self, code: str, round_number: int) -> bytes | None:
        """The sealed round, made on the spot if it has not been sealed yet. None if it has expired."""
        try:
            record = await self._store.rounds.get(code, round_number)
            record = record or await self._unsealed.record(code, round_number)
            # It may have been sealed, and cut from the log, in between.
            return record or await self._store.rounds.get(code, round_number)
        except ArchiveUnavailable:
            raise Refusal(
                "unavailable", "This replay is in the archive, which cannot be reached now."
            ) from None
