"""Makes ghosts, and starts attempts against them."""

import asyncio
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import starmap
from math import inf

from stonefall.features.challenges.service import ChartLinks
from stonefall.features.daily.schedule import daily_of
from stonefall.features.daily.service import Daily
from stonefall.features.challenges.ghost_bodies import Challenger, GhostInfo, SentGhost, SentGhosts
from stonefall.features.challenges.ghost import Challenge, Footprint, Ghost
from stonefall.features.challenges.ghost_store import ALL_KEYS, PARTS, GhostStore, Listed, challenges_key
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Sheet, Standings
from stonefall.features.replays.service import Replays
from stonefall.features.solo.service import Prospect, SoloGames
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import NAMES, PEOPLE, TODAY, Kind
from stonefall.puzzle.chart import Chart
from stonefall.race.picks import credited, fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import Outcome, ReviewState
from stonefall.race.state.room import Room, race_id
from stonefall.store.compaction import counts_over_time

_CHALLENGERS_SHOWN = 50
_UNRACED = Standings(0, (), None, LeftOut(0, 0, False))
_NOT_SENT = {
    "pending": "This solve is still being checked. Try again in a moment.",
    "held": "This solve is waiting for a review. You can send its ghost once it is accepted.",
    "rejected": "This solve does not count, so it has no ghost.",
}


class Ghosts:
    def __init__(self, engine: Engine) -> None:
        self._store = GhostStore(engine.store.pipeline)
        engine.retention.cover(ALL_KEYS)
        self._keep_ms, self._charts = engine.settings.keep_replay_ms, engine.store.charts
        self._players, self._replays = engine.service(Players), engine.service(Replays)
        self._solo, self._daily = engine.service(SoloGames), engine.service(Daily)
        self._holds, self._links = engine.service(Holds), engine.service(ChartLinks)
        self._ranking = engine.service(Ranking)
        self._hooks, self._custody = engine.hooks, engine.custody
        self._solo.sources["ghost"] = self._begin_against
        self._players.kept.append(Kept("ghosts", PARTS, self._profile_part, self.sent_by, self._store.forget))
        engine.hooks.round_settled.add(self._note_challenge)
        engine.hooks.round_settled.add(self._withdraw_doubted)
        engine.topics.declare(Kind("ghost", self._admit_to_topic))

    async def make(self, code: str, round_number: int, player: str) -> str:
        """The id is a secret of its own, so that a ghost's link does not lead to the replay."""
        outcome, _, solo, *_ = await self._replays.find(code, round_number, player)
        time_ms = next((result.time_ms for result in outcome.results if result.player == player), None)
        if time_ms is None or (solo and solo.practice):
            raise Refusal("not-found", "A ghost needs a timed solve of your own.")
        own = next(result for result in outcome.results if result.player == player)
        if outcome.teams == "shared" or any(
            other.head_start_s > own.head_start_s for other in outcome.results
        ):
            raise Refusal(
                "not-found", "A ghost needs a run on a board of your own, with no wait at its start."
            )
        await self._require_counted(SolveId(code, round_number, player), solo)
        record, chart = await self._replays.record(code, round_number), await self._charts.of(outcome)
        if record is None:
            raise Refusal("not-found", "The replay of this run has expired.")
        trail = tuple(
            starmap(Footprint, await self._replays.workers.run(counts_over_time, record, chart, player))
        )
        shared = solo if solo and solo.kind not in ("endless", "ghost", "own") else None
        ghost = Ghost(player, credited(chart, outcome.billing), shared, time_ms, trail)
        ghost_id = await self._store.id_for(player, race_id(code, round_number), secrets.token_urlsafe(9))
        await self._custody.note_new_home(chart)
        await self._store.sent.add(player, ghost_id)
        await self._store.put(ghost_id, ghost, self._keep_ms)
        # A verdict may have come meanwhile, and found no ghost to withdraw.
        if await self._holds.state_of(SolveId(code, round_number, player)):
            await self._store.withdraw(player, race_id(code, round_number))
        return ghost_id

    async def describe(self, ghost_id: str, viewer: str | None) -> GhostInfo:
        ghost = await self._named(ghost_id)
        solo = await self._terms(ghost_id, ghost)
        sent = await self._reports([ghost_id]) if viewer == ghost.player else []
        prospect = (
            await self._solo.prospect(viewer, ghost.chart, solo) if viewer else Prospect(solo, None, False)
        )
        return GhostInfo(
            name=await self._players.shown_name(ghost.player),
            chart=await self._billing(ghost.solo, ghost.chart),
            daily=solo.key if daily_of(solo.origin) else None,
            time_ms=ghost.time_ms,
            trail=ghost.trail_with_progress(),
            attempt=prospect.solo,
            resumes=prospect.resumes,
            sent=sent[0] if sent else None,
            yours=await self._own_challenge(ghost_id, viewer) if viewer else None,
        )

    async def sent_by(self, player: str) -> SentGhosts:
        reports = await self._reports(await self._store.sent.of(player))
        return SentGhosts(ghosts=tuple(sorted(reports, key=lambda report: -len(report.challengers))))

    async def _admit_to_topic(self, ghost_id: str, viewer: str | None) -> list[str]:
        """Only its sender is shown who has raced it."""
        ghost, names = await self._store.get(ghost_id), [PEOPLE, NAMES, TODAY]
        if viewer and await self._store.sent.has(viewer, ghost_id):
            names.append(challenges_key(ghost_id))
        if ghost and ghost.solo and ghost.solo.kind == "link":
            names.append(f"link:{ghost.solo.key}")
        return names

    async def _own_challenge(self, ghost_id: str, player: str) -> Challenger | None:
        run = await self._store.challenge(ghost_id, player)
        if run is None:
            return None
        name, time_ms = await self._players.shown_name(player), None if run.review_state else run.time_ms
        return Challenger(player=player, name=name, time_ms=time_ms, why_practice=run.why_practice)

    async def _require_counted(self, solve: SolveId, solo: Solo | None) -> None:
        state = await self._holds.judged_state(solve) or await self._struck(solve.player, solo)
        if state:
            raise Refusal("wrong-phase", _NOT_SENT[state])

    async def _struck(self, player: str, solo: Solo | None) -> ReviewState | None:
        """An operator can also take a time out of its table, with no review."""
        return (await self._solo.store.struck(player)).get(solo.origin) if solo else None

    async def _withdraw_doubted(self, room: Room, outcome: Outcome) -> None:
        for result in outcome.results:
            if result.review_state:
                await self._store.withdraw(result.player, race_id(room.code, outcome.round))

    async def _reports(self, ids: Sequence[str]) -> list[SentGhost]:
        ghosts = await self._store.listed(ids)
        runs = await self._store.challenges(list(ghosts))
        tables = await self._tables(ghosts, runs)
        charts = {ghost_id: ghost.bare_chart() for ghost_id, ghost in ghosts.items()}
        # Only a link's author has to be read.
        links = [ghost_id for ghost_id, ghost in ghosts.items() if ghost.solo and ghost.solo.kind == "link"]
        found = await asyncio.gather(*(self._billing(ghosts[each].solo, charts[each]) for each in links))
        billings = dict(zip(links, found, strict=True))
        return [
            SentGhost(
                id=ghost_id,
                chart=billings.get(ghost_id) or fixed_pick("fresh", charts[ghost_id]).billing,
                title=charts[ghost_id].title,
                time_ms=ghost.time_ms,
                challengers=_challengers(tables[ghost_id], runs[ghost_id]) if ghost_id in runs else (),
                left_out=tables.get(ghost_id, _UNRACED).left_out,
            )
            for ghost_id, ghost in ghosts.items()
        ]

    async def _tables(
        self, ghosts: Mapping[str, Listed], runs: Mapping[str, Mapping[str, Challenge]]
    ) -> dict[str, Standings]:
        """Of the ghosts that have been raced."""
        known = await self._solo.origins() if runs else {}
        timed = {
            ghost_id: players
            for ghost_id, raced in runs.items()
            if (players := [player for player, run in raced.items() if not run.why_practice])
        }
        origins = []
        for ghost_id in timed:
            ghost = ghosts[ghost_id]
            origin = await self._own_origin(ghost.solo) or known.get(ghost.fingerprint())
            origins.append(self._terms_at(ghost_id, origin).origin)
        lost = dict(zip(timed, await self._ranking.removed_from_each(origins), strict=True))
        sheets = [
            _sheet(raced, lost[ghost_id].intersection(timed[ghost_id]) if ghost_id in lost else frozenset())
            for ghost_id, raced in runs.items()
        ]
        return dict(zip(runs, await self._ranking.best_of_each(sheets, _CHALLENGERS_SHOWN), strict=True))

    async def _billing(self, solo: Solo | None, chart: Chart) -> Billing:
        author = await self._hooks.find_author(solo, chart.author)
        return fixed_pick("fresh", replace(chart, author=author)).billing

    async def _terms(self, ghost_id: str, ghost: Ghost) -> Solo:
        origin = await self._own_origin(ghost.solo) or await self._solo.origin_of(ghost.chart)
        return self._terms_at(ghost_id, origin)

    async def _own_origin(self, solo: Solo | None) -> Origin | None:
        """A link that has been removed is none."""
        if solo and (solo.kind != "link" or await self._links.exists(solo.key)):
            return solo.origin
        return None

    def _terms_at(self, ghost_id: str, origin: Origin | None) -> Solo:
        """A run on a daily, a link or a chart of the collection is raced as one's own attempt at that."""
        if daily := daily_of(origin):
            return self._daily.terms(*daily).against(ghost_id)
        if origin is None:
            return Solo("ghost", ghost_id).against(ghost_id)
        return Solo("link" if origin.kind == "link" else "collection", origin.key).against(ghost_id)

    async def _begin_against(self, player: str, ghost_id: str) -> str:
        ghost = await self._named(ghost_id)
        solo = await self._terms(ghost_id, ghost)
        daily = daily_of(solo.origin)
        return await self._solo.attempt(
            player, await self._daily.chart_to_play(*daily) if daily else ghost.chart, solo
        )

    async def _note_challenge(self, room: Room, outcome: Outcome) -> None:
        solo, result = room.solo, outcome.results[0]
        if (
            solo
            and solo.ghost
            and (ghost := await self._store.get(solo.ghost))
            and ghost.player != result.player
        ):
            before = await self._store.challenge(solo.ghost, result.player)
            counted = before is not None and (before.had_counted or not before.review_state)
            challenge = Challenge(
                result.time_ms,
                solo.why_practice,
                result.review_state,
                counted and result.review_state == "rejected",
            )
            await self._store.note_challenge(solo.ghost, result.player, challenge, self._keep_ms)

    async def _named(self, ghost_id: str) -> Ghost:
        ghost = await self._store.get(ghost_id)
        if ghost is None or await self._struck(ghost.player, ghost.solo):
            raise Refusal("not-found", "There is no such ghost. It may have expired.")
        return ghost

    async def _profile_part(self, player: str) -> Mapping[str, object]:
        return {"ghosts": await self._store.sent.of(player)}


def _sheet(runs: Mapping[str, Challenge], lost_a_time: frozenset[str]) -> Sheet:
    removed = lost_a_time.union(player for player, run in runs.items() if run.had_counted)
    times = {
        player: inf if run.time_ms is None else run.time_ms
        for player, run in runs.items()
        if not (run.review_state or player in removed)
    }
    return Sheet(times, removed)


def _challengers(table: Standings, runs: Mapping[str, Challenge]) -> tuple[Challenger, ...]:
    return tuple(
        Challenger(
            player=player, name=name, time_ms=runs[player].time_ms, why_practice=runs[player].why_practice
        )
        for _, player, name, *_ in table.top
    )
