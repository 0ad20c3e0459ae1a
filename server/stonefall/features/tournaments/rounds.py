"""Starts a round in its heats, and takes their results.

The rooms are made first, one write then fixes the draw, and only then do the rooms start. So whichever
process dies when, a round is drawn once, and a room that lost the draw never shows its chart.
"""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from stonefall.features.players.service import Players
from stonefall.features.tournaments.draw import Draw, draw_next
from stonefall.features.tournaments.entrants import as_sanctioned
from stonefall.features.tournaments.round_charts import RoundCharts
from stonefall.features.tournaments.seats import are_matches_decided, seat_orders
from stonefall.features.tournaments.standings import standings_of
from stonefall.features.tournaments.state import KIND, Heat, Round, Run, Tournament
from stonefall.features.tournaments.store import TournamentStore
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.refusal import Refusal
from stonefall.race.rules.opening import managed_opening
from stonefall.race.state.options import Options
from stonefall.race.state.origin import MANAGER, Club, Managed
from stonefall.race.state.pick import Credits, Pick
from stonefall.race.state.results import Result
from stonefall.race.state.room import Room
from stonefall.store.errors import StoreUnavailable
from stonefall.store.living import holding


class Rounds:
    def __init__(self, engine: Engine, store: TournamentStore, charts: RoundCharts) -> None:
        self._engine, self._store, self._charts = engine, store, charts
        self._now, self._lead_ms = engine.store.clock.now, engine.settings.tournament_lead_ms
        self._players = engine.service(Players)
        for kind in (ev.Solved, ev.GaveUp):
            engine.hooks.before_append(kind).add(self._note_stop)

    async def sanctions(self) -> tuple[frozenset[str], frozenset[str]]:
        """Who is banned from the site, and who is disqualified from its tables."""
        return await self._players.banned(), self._players.sanctions.under("disqualification")

    async def as_it_stands(self, code: str) -> Tournament:
        return as_sanctioned(await self._store.get(code), *await self.sanctions())

    async def start(self, code: str, number: int) -> None:
        """Does nothing if that round has been started, so any number of presses start one."""
        while (tournament := await self.as_it_stands(code)).round(number).is_ahead:
            if tournament.heading.window:
                raise Refusal("wrong-phase", "In a contest, each player starts their own clock.")
            if tournament.running or tournament.upcoming != number - 1:
                raise Refusal("wrong-phase", "The round before this one has not ended.")
            draw = draw_next(tournament, standings_of(tournament), self._engine.settings.max_racers)
            played = draw.rounds[draw.index_of_round]
            if await self._store.chart(code, played.id) is None:
                # That can take a while, in which more players come.
                await self._charts.of(code, played)
                continue
            run = await self._with_rooms(tournament, draw, await self._charts.of(code, played))
            await self._store.change(code, partial(_with_run, tournament, draw, run))
        await asyncio.gather(self.heats_of(tournament), self._store.enlist(None, tournament))

    async def heats_of(self, tournament: Tournament) -> list[Room]:
        """The running round's rooms. It completes whatever a process that died has left undone."""
        running = tournament.running
        if running is None or running.run is None:
            return []
        run, soonest = running.run, self._now() + min(self._engine.settings.countdown_ms, self._lead_ms // 2)
        starts_at = run.starts_at if run.starts_at >= soonest else self._now() + self._lead_ms
        started = await asyncio.gather(*(self._started(tournament, heat, starts_at) for heat in run.heats))
        rooms = [room for room in started if room]
        await asyncio.gather(*(self.mend_seats(tournament, room) for room in rooms))
        if any(room.under_way(self._now()) for room in rooms) and are_matches_decided(tournament, rooms):
            await self.end(running)
        return rooms

    async def mend_seats(self, tournament: Tournament, room: Room) -> None:
        if any(seat_orders(tournament, room, self._now())):
            # Read after the room, or an older tournament could undo what a host has just done.
            for order in seat_orders(await self.as_it_stands(tournament.code), room, self._now()):
                joining = [order.to] if isinstance(order, cmd.Reseat) else []
                async with holding(self._engine.store.pipeline, joining) as deleted:
                    if not deleted:
                        await self.command([room.code], order)

    async def _note_stop(self, _: ev.Event, room: Room) -> None:
        if room.managed and room.managed.kind == KIND and not room.managed.waits_for_absent:
            self._engine.background.spawn(self._end_if_decided(room.managed.key))

    async def _end_if_decided(self, code: str) -> None:
        """If this fails, the timetable does it."""
        with suppress(StoreUnavailable, Refusal):
            tournament = await self.as_it_stands(code)
            if tournament.running and tournament.running.knockout:
                await self.heats_of(tournament)

    async def end(self, played: Round) -> None:
        await self.command(heat_codes(played), cmd.End(MANAGER, 1))

    async def command(self, codes: Iterable[str], command: cmd.Command) -> None:
        """In each room in which it still has something to change."""

        async def give(code: str) -> None:
            try:
                async with self._engine.registry.open(code) as room:
                    await room.perform(command)
            except Refusal as refusal:
                if refusal.code not in ("wrong-phase", "not-found", "not-joined"):
                    raise

        await asyncio.gather(*map(give, codes))

    async def make_room(
        self, managed: Managed, played: Round, chart: Chart, options: Options, racers: Mapping[str, str]
    ) -> str:
        billing, host, create = played.billing, played.pasted_by, self._engine.registry.create
        group = await self._store.group_of(managed.key)
        club = Club(KIND, group) if group else None
        opening = partial(managed_opening, managed=managed, options=options, racers=racers, club=club)
        if host is None:
            # The chart's title is shown from the start on.
            return await create(partial(opening, pick=Pick(replace(billing, title=None), chart)))
        pick = Pick(replace(billing, title=None, author=None), chart.uncredited())
        async with holding(self._engine.store.pipeline, [host]) as deleted:
            if deleted or not (billing.title or billing.author):
                return await create(partial(opening, pick=pick))
            typed = Credits(billing.title, billing.author, host)
            code = await create(partial(opening, pick=replace(pick, credits=typed)))
            # So that the host's erasure finds the room.
            await self._players.store.rooms.add(host, code)
        return code

    async def schedule(self, code: str, starts_at: int) -> None:
        await self._store.scheduled.add(code, starts_at - self._lead_ms)

    async def _with_rooms(self, tournament: Tournament, draw: Draw, chart: Chart) -> Run:
        played = draw.rounds[draw.index_of_round]
        options = Options(time_limit_s=played.time_limit_s, visibility=tournament.heading.boards)
        managed = Managed(KIND, tournament.code, examined=not tournament.heading.open_to_bots)
        names = [{player: tournament.entrants[player].name for player in heat} for heat in draw.heats]
        codes = await asyncio.gather(
            *(self.make_room(managed, played, chart, options, each) for each in names)
        )
        heats = tuple(map(Heat, codes, draw.heats))
        return replace(draw.run, heats=heats, starts_at=self._now() + self._lead_ms)

    async def _started(self, tournament: Tournament, heat: Heat, starts_at: int) -> Room | None:
        try:
            async with self._engine.registry.open(heat.code) as room:
                if room.state.race is None:
                    await room.perform(cmd.Start(MANAGER, at=starts_at))
                return room.state
        except Refusal as refusal:
            if refusal.code not in ("not-found", "not-seated"):
                raise
        # Its log has expired, or all of its racers went before it could start.
        if kept := await self._engine.store.results.of_room(heat.code):
            outcome = replace(kept[0], chart=await self._engine.store.charts.of(kept[0]))
            await self._engine.hooks.review_round(
                Room(heat.code, Pick(outcome.billing), managed=outcome.managed), outcome
            )
        else:
            await self._store.change(tournament.code, lambda each: with_heats_result(each, heat.code, ()))
        return None


def with_heats_result(tournament: Tournament, room: str, results: Iterable[Result]) -> Tournament:
    index = next((at for at, each in enumerate(tournament.rounds) if room in heat_codes(each)), None)
    if index is None or room in tournament.results:
        return tournament
    played = tournament.rounds[index]
    if played.knockout:
        racers = (player for player, heat in tournament.seats_in(played).items() if heat == room)
        gone = (player for player in racers if tournament.entrants[player].presence != "in")
        tournament = tournament.with_round(index, forfeits=(*played.forfeits, *gone))
    times = {result.player: result.time_ms for result in results}
    return replace(tournament, results={**tournament.results, room: times})


def heat_codes(played: Round) -> list[str]:
    return [heat.code for heat in played.run.heats] if played.run else []


def _with_run(drawn_from: Tournament, draw: Draw, run: Run, tournament: Tournament) -> Tournament:
    """Changes nothing if the draw is out of date."""
    is_as_drawn = (tournament.rounds, tournament.reviews) == (drawn_from.rounds, drawn_from.reviews)
    if not (is_as_drawn and tournament.entrants.keys() >= set(run.field)):
        return tournament
    started = tournament.with_rounds(draw.rounds).with_round(draw.index_of_round, run=run)
    return started.with_heading(starts_at=None)
