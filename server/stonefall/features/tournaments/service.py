"""Tournaments as players and visitors meet them, and their ties to the engine."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from stonefall.features.charts.service import Charts
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.rooms.service import Rooms
from stonefall.features.tournaments import bodies, entrants, erasure, merging, teams
from stonefall.features.tournaments.codes import tournament_path
from stonefall.features.tournaments.contests import Contests
from stonefall.features.tournaments.embargoes import embargo_on
from stonefall.features.tournaments.host_views import programme_for
from stonefall.features.tournaments.hosting import Hosting
from stonefall.features.tournaments.live_ranking import LiveTable
from stonefall.features.tournaments.members_only import MembersOnly
from stonefall.features.tournaments.programme import require_host
from stonefall.features.tournaments.pushing import Pushing
from stonefall.features.tournaments.round_charts import RoundCharts
from stonefall.features.tournaments.rounds import Rounds, heat_codes, with_heats_result
from stonefall.features.tournaments.state import KIND, Tournament, phase_of
from stonefall.features.tournaments.store import MOST_OWN, TournamentStore
from stonefall.features.tournaments.timetable import Timetable
from stonefall.features.tournaments.verdicts import Verdicts
from stonefall.features.tournaments.views import Views
from stonefall.live.custody import Embargo
from stonefall.live.engine import Engine
from stonefall.race import commands as cmd
from stonefall.race.refusal import Refusal
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.race.text import tidy_name

_REMEMBERED = 64
_MOST_PUBLIC = 20
_MOST_OF_GROUP = 12
_LIVE_FOR_MS = 400
_LIVE_FOR_MS_EACH = 2
"""For each entrant, if that is longer. The ranking then takes the same share of a core in any field."""
_POLL_MS = 1000
_FINISHED_POLL_MS = 5000
"""Its last round can still be voided and raced again."""
_CROWD = 150
"""From so many players on, programs are told to ask half as often."""
_DISQUALIFIED = "An operator has disqualified you from this site's tables and tournaments."


class _Shown(Views):
    """With the last live ranking, which changes within a version."""

    def __init__(
        self,
        tournament: Tournament,
        banned: frozenset[str],
        disqualified: frozenset[str],
        earlier: Views | None,
    ) -> None:
        super().__init__(tournament, banned, disqualified, earlier)
        self.live: LiveTable | None = None
        self.live_at = 0
        self.live_lock = asyncio.Lock()


class Tournaments:
    def __init__(self, engine: Engine) -> None:
        self.store = store = TournamentStore(engine)
        charts = RoundCharts(store, engine.service(Charts), engine.hooks)
        self.rounds = Rounds(engine, store, charts)
        self.contests = Contests(engine, store, charts, self.rounds)
        self.hosting = Hosting(engine, store, charts, self.rounds, self.contests)
        self.verdicts = Verdicts(engine, self.hosting)
        self.members_only = MembersOnly(engine, store, self.rounds, self.hosting, self._pass_on)
        self._engine, self._now, self._players = engine, engine.store.clock.now, engine.service(Players)
        self._shown: OrderedDict[str, _Shown] = OrderedDict()
        engine.service(Rooms).path_finders.append(tournament_path)
        engine.hooks.round_settled.add(self._note_result, as_raced=True)
        engine.custody.declarers[KIND] = self._embargo_on
        self._players.kept.append(
            Kept("tournaments", ("tournaments",), export=self._export, erase=self._erase, merge=self._merge)
        )
        self._players.name_removed.add(self._remove_name)
        Timetable(engine, store, self.rounds, self.contests)
        Pushing(engine, store, self.members_only, self.views, self._live_table)

    async def views(self, code: str) -> _Shown:
        tournament, sanctions = await asyncio.gather(self.store.get(code), self.rounds.sanctions())
        shown = self._shown.pop(code, None)
        if shown is None or (shown.tournament.version, shown.sanctions) != (tournament.version, sanctions):
            shown = _Shown(tournament, *sanctions, shown)
        self._shown[code] = shown
        if len(self._shown) > _REMEMBERED:
            self._shown.popitem(last=False)
        return shown

    async def page(self, code: str, viewer: str | None) -> bodies.TournamentPage:
        views = await self.views(code)
        return views.page(self._now(), self._is_closed(views.tournament, viewer))

    async def top_of_page(self, code: str, viewer: str | None, everyone: bool) -> bodies.TournamentPage:
        views = await self.views(code)
        return views.top_of_page(self._now(), self._is_closed(views.tournament, viewer), viewer, everyone)

    async def compressed_page(self, code: str, viewer: str | None) -> bytes:
        views = await self.views(code)
        return views.compressed_page(self._now(), self._is_closed(views.tournament, viewer))

    async def status(
        self, code: str, viewer: str | None, url: str, everyone: bool = False
    ) -> bodies.TournamentStatus:
        views = await self.views(code)
        tournament, table = views.tournament, await self._live(views)
        live = None if table is None else table.whole if everyone else table.around(viewer)
        latest, upcoming, said = tournament.latest, tournament.upcoming, tournament.heading.announcements
        now = self._now()
        return bodies.TournamentStatus(
            **views.summary(now),
            now=now,
            version=tournament.version,
            poll_ms=_poll_ms(tournament, now),
            url=url,
            is_host=viewer in tournament.heading.hosts,
            you=views.own_entry(viewer, now),
            round=None if latest is None else views.rounds[latest],
            next_round=None if upcoming is None or tournament.heading.window else views.rounds[upcoming],
            announcement=bodies.Announced(said[-1].at, said[-1].text) if said else None,
            live=live,
            standings=views.standings_around(viewer),
            is_field_closed=views.is_field_closed,
            draw_waits=tournament.draw_waits,
            why_barred=await self._why_barred(viewer, views),
            disqualified_ids=views.disqualified_ids,
        )

    async def lists(self, player: str | None) -> bodies.TournamentLists:
        now = self._now()
        listed = await self._existing(await self.store.listed(now, 2 * _MOST_PUBLIC))
        own = await self._existing(await self.store.of_player(player, MOST_OWN) if player else [])
        own = [each for each in own if await self.members_only.admits(each.tournament.heading.group, player)]
        public = (bodies.TournamentSummary(**each.summary(now)) for each in listed)
        return bodies.TournamentLists(
            public=tuple(each for each in public if each.phase != "finished")[:_MOST_PUBLIC],
            yours=tuple(_as_own(each, player, now) for each in own),
        )

    async def of_group(self, group: str, member: str) -> bodies.GroupTournaments:
        found = await self._existing(await self.store.of_group(group, _MOST_OF_GROUP))
        rows = sorted(
            (_as_own(each, member, self._now()) for each in found), key=lambda row: row.phase == "finished"
        )
        return bodies.GroupTournaments(tournaments=tuple(rows))

    async def programme(self, code: str, host: str, url: str) -> bodies.Programme:
        tournament = await self.rounds.as_it_stands(code)
        require_host(tournament, host)
        hosts = (*tournament.heading.hosts, *(each.host for each in tournament.heading.rulings))
        names = await self._players.shown_names(list(dict.fromkeys(hosts)))
        return programme_for(tournament, host, names, url, await self.verdicts.listed(tournament, host))

    async def enter(self, code: str, player: str, entry: bodies.Entry) -> None:
        settings, tournament = self._engine.settings, await self.store.get(code)
        own = tournament.entrants.get(player)
        name = entry.name
        if name is None:
            name = own.name if own else await self._players.store.name(player)
        if name is None:
            raise Refusal("bad-text", "Give a name to enter with.")
        name = self._engine.hooks.screen.name(player, tidy_name(name, settings.max_name_length))
        banned, disqualified = await self.rounds.sanctions()
        if player in disqualified:
            raise Refusal("removed", _DISQUALIFIED)

        def rule(current: Tournament) -> Tournament:
            # Banned players take up no room.
            most = settings.max_entrants + len(banned.intersection(current.entrants))
            team = teams.chosen(current, entry.team, entry.team_id)
            return entrants.entered(current, player, name, team, self._now(), most)

        rule(tournament)
        await asyncio.gather(
            self.store.link(player, code, self._now()),
            self._players.store.set_name(player, name, unless_named=True),
        )
        await self.store.change(code, rule)

    async def withdraw(self, code: str, player: str) -> None:
        tournament = await self.store.change(code, lambda each: entrants.withdrawn(each, player))
        if tournament.running:
            await self.rounds.command(heat_codes(tournament.running), cmd.Leave(player))

    async def _why_barred(self, viewer: str | None, views: Views) -> str | None:
        banned, disqualified = views.sanctions
        if viewer and viewer in banned:
            try:
                await self._engine.hooks.screen.admit(viewer)
            except Refusal as ban:
                return ban.message
        return _DISQUALIFIED if viewer in disqualified else None

    def _is_closed(self, tournament: Tournament, viewer: str | None) -> bool:
        is_running = tournament.heading.window is not None and phase_of(tournament, self._now()) != "finished"
        return is_running and viewer not in tournament.heading.hosts

    async def _existing(self, codes: list[str]) -> list[_Shown]:
        found = []
        for code in codes:
            # One that was deleted can still be linked to.
            with suppress(Refusal):
                found.append(await self.views(code))
        return found

    async def _live_table(self, code: str) -> LiveTable | None:
        return await self._live(await self.views(code))

    async def _live(self, views: _Shown) -> LiveTable | None:
        tournament = views.tournament
        async with views.live_lock:
            if self._now() - views.live_at >= max(_LIVE_FOR_MS, _LIVE_FOR_MS_EACH * len(tournament.entrants)):
                heats = await self.rounds.heats_of(tournament)
                is_live = any(room.race for room in heats)
                views.live = LiveTable(tournament, heats, self._now()) if is_live else None
                views.live_at = self._now()
        return views.live

    async def _note_result(self, room: Room, outcome: Outcome) -> None:
        if not (room.managed and room.managed.kind == KIND):
            return
        reviews = await self.verdicts.reviews_in(room.code, outcome)

        # In one write, so that no draw sees a time without its review.
        def with_result(tournament: Tournament) -> Tournament:
            tournament = tournament.with_reviews(room.code, reviews)
            if tournament.heading.window:
                return self.contests.with_result(tournament, room.code, outcome)
            return with_heats_result(tournament, room.code, outcome.players)

        await self.store.change(room.managed.key, with_result)

    async def _embargo_on(self, code: str, room: str) -> Embargo | None:
        try:
            return embargo_on(await self.store.get(code), room, self._now())
        except Refusal:
            # It was deleted.
            return None

    async def _export(self, player: str) -> list[dict[str, object]]:
        stored: list[Tournament] = []

        async def read(code: str) -> None:
            stored.append(await self.store.get(code))

        await self._in_each_of(player, read)
        return [erasure.kept_about(each, player, self._now()) for each in stored]

    async def _erase(self, player: str) -> None:
        await self._in_each_of(player, lambda code: self.hosting.erase(code, player))

    async def _merge(self, old: str, new: str) -> None:
        await self._in_each_of(old, partial(self._pass_on, old=old, new=new))

    async def _pass_on(self, code: str, old: str, new: str) -> None:
        await self.store.link_like(new, old, code)
        tournament = await self.store.change(code, partial(merging.merged, old=old, new=new))
        if new in tournament.entrants:
            await self.contests.mend_seats(tournament, new)
        await self.rounds.heats_of(tournament)

    async def _remove_name(self, player: str) -> None:
        rule = partial(erasure.without_name, player=player)
        await self._in_each_of(player, lambda code: self.store.change(code, rule))

    async def _in_each_of(self, player: str, work: Callable[[str], Awaitable[object]]) -> None:
        for code in await self.store.of_player(player):
            # One that was deleted can still be linked to.
            with suppress(Refusal):
                await work(code)


def _as_own(views: Views, player: str | None, now: int) -> bodies.OwnTournament:
    return bodies.OwnTournament(**views.summary(now), is_host=player in views.tournament.heading.hosts)


def _poll_ms(tournament: Tournament, now: int) -> int:
    if phase_of(tournament, now) == "finished":
        return _FINISHED_POLL_MS
    return _POLL_MS * (1 + (len(tournament.entrants) >= _CROWD))
