"""Begins and resumes attempts, and keeps their records."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from stonefall.features.charts.service import Charts
from stonefall.features.players.kept import Kept
from stonefall.features.players.second_tries import SecondTry
from stonefall.features.players.service import Players
from stonefall.features.solo.bodies import ChartProgress, CollectionProgress, NewSolo, Stake
from stonefall.features.solo.stakes import Offer, Stakes
from stonefall.features.solo.store import PARTS, SoloStore
from stonefall.live.custody import Need
from stonefall.live.engine import Engine
from stonefall.live.hooks import Delivery
from stonefall.puzzle.chart import Chart
from stonefall.race.commands import ChooseRival, MakePractice
from stonefall.race.picks import fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.rules.opening import solo_opening
from stonefall.race.state.origin import Origin, Solo, WhyPractice
from stonefall.race.state.pick import Caveat, Source
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.setter.collection import collection
from stonefall.web.bodies import FreshChart, OwnChart

_SOURCES: Mapping[str, Source] = {"collection": "collection", "own": "text", "link": "text"}


class Prospect(NamedTuple):
    solo: Solo
    last_code: str | None
    resumes: bool


class SoloGames:
    def __init__(self, engine: Engine) -> None:
        self.store = SoloStore(engine.store.pipeline)
        self.sources: dict[str, Callable[[str, str], Awaitable[str]]] = {"collection": self._from_collection}
        """By the `source` of a request: takes the player and the id, and gives a room's code."""
        self.origin_finders: list[Callable[[], Awaitable[Mapping[str, Offer]]]] = [_in_collection]
        """Each gives the charts that have an origin, by fingerprint."""
        self.stakes = Stakes(engine, self)
        self._engine = engine
        self._charts, self._players = engine.service(Charts), engine.service(Players)
        self._players.kept.append(
            Kept("collection", PARTS, self._profile_part, self.collection_progress, merge=self.store.merge)
        )
        self._players.second_try.add(self._set_aside)
        self._players.seen_again.add(self._end_unfair_timing)
        engine.hooks.round_settled.add(self._note_solve)

    async def begin(self, player: str, wanted: NewSolo) -> tuple[str, Caveat | None]:
        """Gives the code of the room to play in, and any warning about a pasted chart."""
        if not isinstance(wanted.chart, FreshChart | OwnChart):
            return await self.sources[wanted.chart.source](player, wanted.chart.id), None
        pick = await self._charts.pick_for(wanted.chart)
        chart, caveat = await self._charts.chart_for(pick), pick.billing.caveat
        if isinstance(wanted.chart, OwnChart):
            return await self.attempt(player, chart, Solo("own", chart.fingerprint()), caveat), caveat
        code = await self._open(player, chart, solo := Solo("endless"))
        await self.stakes.note_begun(player, code, chart, solo)
        return code, None

    async def attempt(self, player: str, chart: Chart, solo: Solo, caveat: Caveat | None = None) -> str:
        """Resumes the attempt under way, or begins one. Only a first sight of the chart is timed."""
        prospect = await self.prospect(player, chart, solo)
        code = prospect.last_code
        if not (code and prospect.resumes):
            made = await self._open(player, chart, prospect.solo, caveat)
            code = await self.store.begin_attempt(player, solo.origin, made, first=code is None)
            if code == made:
                await self.stakes.note_begun(player, code, chart, prospect.solo)
        if solo.ghost:
            async with self._engine.registry.open(code) as room:
                await room.perform(ChooseRival(solo.ghost))
        return code

    async def prospect(
        self, player: str, chart: Chart, solo: Solo, attempts: Mapping[Origin, str] | None = None
    ) -> Prospect:
        """What `attempt` would give. `attempts` are the player's, if the caller has just read them."""
        code = (await self.store.attempts(player) if attempts is None else attempts).get(solo.origin)
        if code and (running := await self.running(code, player)):
            return Prospect(running, code, resumes=True)
        seen = code is not None or await self._players.has_seen(player, chart)
        return Prospect(solo.as_practice("seen" if seen else None), code, resumes=False)

    async def origin_of(self, chart: Chart) -> Origin | None:
        offer = (await self.offers()).get(chart.fingerprint())
        return offer.origin if offer else None

    async def origins(self) -> Mapping[str, Origin]:
        return {fingerprint: offer.origin for fingerprint, offer in (await self.offers()).items()}

    async def offers(self) -> Mapping[str, Offer]:
        """By fingerprint. The first finder to know a chart decides."""
        found: dict[str, Offer] = {}
        for finder in reversed(self.origin_finders):
            found.update(await finder())
        return found

    async def stake_in(self, code: str, player: str | None) -> Stake:
        """What it would cost this player to see the room's next chart. It never says which chart that is."""
        room = (await self._engine.registry.find(code, player, Need.VISIT, with_earlier=False)).room
        chart = room and not room.solo and (room.race.chart if room.race else room.pick.chart)
        if player is None or not chart:
            return Stake()
        (first_seen,) = await self._players.store.first_seen(player, [chart.fingerprint()])
        if first_seen is None:
            if origin := await self.origin_of(chart):
                return Stake(kind=origin.kind)
        elif (attempt := await self.running(first_seen.partition(":")[0], player)) and not attempt.practice:
            return Stake(kind=attempt.kind, under_way=True)
        is_pasted = room and room.pick.billing.source == "text"
        return (await self.stakes.cost_of_solving(player, [chart]) if is_pasted else None) or Stake()

    async def collection_progress(self, player: str) -> CollectionProgress:
        attempts, solved = await self.store.attempts(player), await self.store.solved(player)
        fingerprints = list(_collection_offers())
        charts = {}
        for chart_id, seen in zip(
            collection(), await self._players.store.first_seen(player, fingerprints), strict=True
        ):
            origin = Origin("collection", chart_id)
            charts[chart_id] = ChartProgress(
                seen=seen is not None,
                started=origin in attempts,
                solved=origin in solved,
                record_ms=solved.get(origin),
            )
        return CollectionProgress(charts=charts)

    async def _from_collection(self, player: str, chart_id: str) -> str:
        return await self.attempt(player, await self._charts.built_in(chart_id), Solo("collection", chart_id))

    async def _open(self, player: str, chart: Chart, solo: Solo, caveat: Caveat | None = None) -> str:
        if solo.kind in ("link", "ghost"):
            # The author may be its maker's own name, which must not outlive them in a friend's game.
            chart = replace(chart, author=None)
        pick = fixed_pick(_SOURCES.get(solo.kind, "fresh"), chart, caveat)
        if solo.kind == "own":
            # A raced chart is kept for good. The billing goes with the game, when its player is deleted.
            pick = replace(pick, chart=chart.uncredited())
        return await self._engine.registry.create(
            lambda code, now: solo_opening(code, now, player, pick, solo)
        )

    async def running(self, code: str, player: str) -> Solo | None:
        """If the room is a solo game of this player's that has not ended."""
        try:
            room = await self._engine.registry.state_of(code)
        except Refusal as refusal:
            if refusal.code != "not-found":
                raise
            return None
        return room.solo if player in room.members and not room.outcomes else None

    async def _end_unfair_timing(self, delivery: Delivery, first_code: str) -> None:
        await self.make_practice(delivery.code, delivery.player, "seen")
        if delivery.reveals_answer and first_code in (await self.store.attempts(delivery.player)).values():
            await self.make_practice(first_code, delivery.player, "shown")

    async def _set_aside(self, second_try: SecondTry) -> None:
        await self.make_practice(second_try.code, second_try.player, "seen")
        await self.store.forget_time(second_try.player, second_try.origin)

    async def make_practice(self, code: str, player: str, why: WhyPractice) -> None:
        if await self.running(code, player):
            async with self._engine.registry.open(code) as room:
                await room.perform(MakePractice(why))

    async def _note_solve(self, room: Room, outcome: Outcome) -> None:
        solo, result = room.solo, outcome.results[0]
        if solo and result.review_state:
            await self.store.strike_record(result.player, solo.origin, result.review_state)
        elif solo and solo.kind != "endless" and result.time_ms is not None:
            # Whoever pastes a chart has had it for as long as they liked.
            counts = not solo.practice and solo.kind != "own"
            await self.store.note_solved(result.player, solo.origin, result.time_ms if counts else None)

    async def _profile_part(self, player: str) -> Mapping[str, object]:
        solved = await self.store.solved(player)
        return {"records": {str(origin): ms for origin, ms in solved.items() if ms is not None}}


async def _in_collection() -> Mapping[str, Offer]:
    return _collection_offers()


@cache
def _collection_offers() -> Mapping[str, Offer]:
    """By fingerprint, in the collection's order."""
    return {
        chart.fingerprint(): Offer(Origin("collection", key), chart) for key, chart in collection().items()
    }
