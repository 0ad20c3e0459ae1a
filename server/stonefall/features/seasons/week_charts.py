"""The week's chart is a challenge that only a group's members can see. The first to start makes it."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date

from stonefall.features.challenges.challenge import Gate, gated_id, origin_at
from stonefall.features.challenges.link_store import Heading
from stonefall.features.challenges.service import Challenges
from stonefall.features.charts.service import Charts
from stonefall.features.daily.calendar import DAY, monday_of, sunday_of
from stonefall.features.daily.service import Daily
from stonefall.features.groups.finished_weeks import times_in
from stonefall.features.groups.group import Group
from stonefall.features.groups.service import Groups
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Entry, Sheet
from stonefall.features.seasons.bodies import GroupWeek, Turn
from stonefall.features.seasons.locks import GroupLocks
from stonefall.features.seasons.quarters import WEEK
from stonefall.features.seasons.store import SeasonStore
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import ChartError
from stonefall.race.picks import fresh_pick, order_of
from stonefall.race.state.origin import Origin
from stonefall.race.state.pick import Pick
from stonefall.web.bodies import FreshChart

_GATE = "group"
_USUAL = fresh_pick(difficulty="medium")


class WeekCharts:
    def __init__(self, engine: Engine, store: SeasonStore) -> None:
        self._store, self._now, self._making = store, engine.store.clock.now, GroupLocks()
        self._groups, self._challenges = engine.service(Groups), engine.service(Challenges)
        self._charts, self._days = engine.service(Charts), engine.service(Daily).days
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)
        self._ranking, self._headings = engine.service(Ranking), self._challenges.finder.links
        self._challenges.gates[_GATE] = self

    async def describe(self, group_id: str, viewer: str) -> GroupWeek:
        monday = self._monday()
        this, last = challenge_of(group_id, monday), challenge_of(group_id, monday - WEEK)
        group, opened, pick, struck = await asyncio.gather(
            self._groups.read(group_id),
            self._headings.headings([this, last]),
            self._pick(group_id),
            self._solo.store.struck(viewer),
        )
        members, heading = list(group.members), opened.get(this)
        sheet = await self.times_of(group, members, monday, with_runs=True)
        table = (await self._ranking.circle(members, viewer)).rank(sheet)
        return GroupWeek(
            monday=monday,
            until=self._end_of(monday),
            now=self._now(),
            chosen=pick.billing,
            chart=(heading or pick).billing,
            challenge=this if heading else None,
            turn=await self._turn(this, heading, viewer),
            review_state=struck.get(origin_at(this)),
            times=tuple(map(Entry.as_time, table.top)),
            left_out=table.left_out,
            last_week=last if last in opened else None,
        )

    async def awaits(self, group: str, player: str) -> bool:
        """Whether this member has yet to begin this week's timed run, or to finish it."""
        challenge = challenge_of(group, self._monday())
        turn = await self._turn(challenge, await self._headings.heading(challenge), player)
        return turn in ("waiting", "running")

    async def choose(self, group: str, player: str, wanted: FreshChart) -> None:
        """It holds from this week if nobody has started yet, and else from the next."""
        await self._groups.require_owner(group, player)
        pick = fresh_pick(wanted.genre, wanted.size, wanted.difficulty)
        await self._store.set_order(group, order_of(pick.billing))
        self._groups.announce(group)
        if not await self._groups.is_member(group, player):
            await self.clear_if_ended(group)

    async def begin(self, group: str, player: str) -> str:
        """Gives the attempt's room."""
        async with self._making.of(group):
            # Asked again, since the week may end while its chart is made.
            while not await self._challenges.exists(
                challenge := challenge_of(group, monday := self._monday())
            ):
                await self._open(group, monday)
                await self._groups.require_member(group, player)
        return await self._solo.sources["challenge"](player, challenge)

    async def week_of(self, origin: Origin) -> tuple[str, date] | None:
        """The group and the Monday, if that is a week's chart."""
        gate = await self._challenges.finder.gate_at(origin)
        return (gate.key, self._monday_at(gate)) if gate and gate.kind == _GATE else None

    async def times_of(
        self, group: Group, members: Sequence[str], monday: date, with_runs: bool = False
    ) -> Sheet:
        """Of the players who have had one place, only the first to meet the chart can have a time."""
        origin, later = origin_at(challenge_of(group.id, monday)), await self._too_late(group, monday)
        return await times_in(self._ranking, group, members, origin, monday, with_runs, later)

    async def inside(self, gate: Gate) -> Collection[str]:
        group = await self._groups.find(gate.key)
        return group.members if group else ()

    async def times(self, gate: Gate) -> Sheet:
        group = await self._groups.read(gate.key)
        return await self.times_of(group, list(group.members), self._monday_at(gate), with_runs=True)

    async def is_turn_taken(self, gate: Gate, player: str) -> bool:
        group = await self._groups.find(gate.key)
        return group is not None and player in await self._too_late(group, self._monday_at(gate))

    async def clear_if_ended(self, group: str) -> None:
        """Call it after a write, so that a group that ends at any moment leaves nothing behind."""
        if await self._groups.find(group) is None:
            await self.clear(group)

    async def clear(self, group: str) -> None:
        for monday in await self._store.weeks_with_charts(group):
            if await self._challenges.exists(challenge := challenge_of(group, monday)):
                await self._challenges.remove(challenge)
        await self._store.delete(group)

    async def _turn(self, challenge: str, heading: Heading | None, player: str) -> Turn:
        """It only tells of what starting would give, which is for solo games to decide."""
        if heading is None:
            return "waiting"
        code = await self._solo.store.attempt(player, origin_at(challenge))
        if code and (run := await self._solo.running(code, player)):
            return "practising" if run.practice else "running"
        (seen,) = await self._players.store.first_seen(player, [heading.fingerprint])
        is_over = code or seen or (heading.gate and await self.is_turn_taken(heading.gate, player))
        return "over" if is_over else "waiting"

    async def _open(self, group: str, monday: date) -> None:
        chart = await self._charts.chart_for(await self._pick(group))
        await self._store.note_chart(group, monday)
        await self._challenges.open(
            challenge_of(group, monday), chart, Gate(_GATE, group, self._end_of(monday))
        )
        self._groups.announce(group)
        # Again, in case the group was cleared in between.
        await self._store.note_chart(group, monday)
        await self.clear_if_ended(group)

    async def _pick(self, group: str) -> Pick:
        if order := await self._store.order(group):
            # A later release may no longer offer it.
            with suppress(ChartError):
                return fresh_pick(*order)
        return _USUAL

    async def _too_late(self, group: Group, monday: date) -> set[str]:
        """Those who share a place with someone who met that week's chart before them."""
        places, late = group.shared_places(monday), set[str]()
        if places and (heading := await self._headings.heading(challenge_of(group.id, monday))):
            for players in places.values():
                seen = await asyncio.gather(
                    *(self._players.store.sighting(each, heading.fingerprint) for each in players)
                )
                if met := {each: first.at or 0 for each, first in zip(players, seen, strict=True) if first}:
                    late |= set(players) - {min(met, key=met.__getitem__)}
        return late

    def _monday_at(self, gate: Gate) -> date:
        # From the middle of the week, which stays in it if the site's time zone has changed since.
        return monday_of(self._days.turns.day_at(gate.until) - 3 * DAY)

    def _monday(self) -> date:
        return monday_of(self._days.today())

    def _end_of(self, monday: date) -> int:
        return self._days.turns.end_of(sunday_of(monday))


def challenge_of(group: str, monday: date) -> str:
    return gated_id(_GATE, group, monday.isoformat())
