"""What an organiser and co-hosts do."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce

from stonefall.budgets.throttles import Throttles
from stonefall.features.tournaments import bodies, entrants, erasure, programme, teams
from stonefall.features.tournaments.attempts import could_take_part
from stonefall.features.tournaments.codes import new_tournament_code
from stonefall.features.tournaments.contests import Contests, open_rooms
from stonefall.features.tournaments.programme import require_host
from stonefall.features.tournaments.round_charts import LONGEST_TITLE, RoundCharts, optional_text
from stonefall.features.tournaments.rounds import Rounds, heat_codes
from stonefall.features.tournaments.state import (
    Act,
    Announcement,
    Heading,
    Round,
    Tournament,
    Window,
    phase_of,
)
from stonefall.features.tournaments.store import TournamentStore
from stonefall.live.custody import Exposure
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race import commands as cmd
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import MANAGER
from stonefall.race.state.pick import Pick
from stonefall.race.text import all_told_apart, tidy
from stonefall.store.living import holding

_LONGEST_ABOUT = 600
_MOST_HOSTS = 20
_ANNOUNCEMENTS_KEPT = 20
_SAME_ANNOUNCEMENT_MS = 10_000
_LISTED_FOR_MS = 12 * 3_600_000
"""After its start time, or after a host last did something."""


class Hosting:
    def __init__(
        self, engine: Engine, store: TournamentStore, charts: RoundCharts, rounds: Rounds, contests: Contests
    ) -> None:
        self._engine, self._store, self._charts = engine, store, charts
        self._rounds, self._contests = rounds, contests
        self._now = engine.store.clock.now
        self._throttles = Throttles(engine.settings.max_new_tournaments_per_hour, seconds=3600)

    async def create(
        self, host: str | None, address: str, wanted: bodies.NewTournament, picks: Sequence[Pick] = ()
    ) -> Tournament:
        """With no host, the first to open the co-hosts' link becomes the organiser.

        Any `picks` are the rounds' charts, which the caller has verified and found free.
        """
        self._count_new(address)
        blank = self._with_settings(Tournament("", Heading("", self._now(), "", group=wanted.group)), wanted)
        rounds, charts = await self._charts.planned(wanted.rounds, (), host, picks)
        return await self._add(replace(blank, rounds=tuple(rounds)), host, charts)

    async def copy(self, code: str, host: str, address: str) -> Tournament:
        """Fresh rounds get new charts. The copier could run the copy alone, and so supplies the others."""
        self._count_new(address)
        original = await self._change(code, host, partial(self._supplying_chosen_charts, host))
        heading, now = original.heading, self._now()
        charts: dict[str, Chart] = {}
        rounds = []
        # A void round that still has its cut was not raced again, and the cut must not be lost with it.
        for each in (each for each in original.rounds if each.cut or not each.void):
            is_chosen = each.billing.source != "fresh"
            if is_chosen:
                charts[each.id] = await self._charts.of(code, each)
                await self._engine.custody.require_free(charts[each.id])
            suppliers = tuple(dict.fromkeys((*each.suppliers, host))) if is_chosen else ()
            rounds.append(
                replace(each, run=None, void=False, skipped=False, forfeits=(), suppliers=suppliers)
            )
        window = heading.window
        if window and window.closes_at <= now:
            length = max(window.closes_at - window.opens_at, window.duration_s * 1000)
            window = replace(window, opens_at=now, closes_at=now + length)
        heading = replace(heading, made_at=now, public=False, starts_at=None, window=window)
        heading = replace(heading, announcements=(), rulings=(), typed_by={})
        return await self._add(Tournament("", heading, tuple(rounds)), host, charts)

    async def edit(self, code: str, host: str, changes: bodies.ProgrammeChanges) -> Tournament:
        before = await self.hosted(code, host)
        self._with_settings(before, changes)
        rounds, charts = await self._charts.planned(changes.rounds or (), before.rounds, host)

        def edited(tournament: Tournament) -> Tournament:
            if changes.rounds is not None:
                if tournament.heading.revision != (changes.revision or before.heading.revision):
                    raise Refusal(
                        "wrong-phase", "Someone else has changed the rounds. Reload, and try again."
                    )
                # A look at a chart, a void or a heat's end may have come since.
                now = {each.id: each for each in tournament.rounds}
                kept = [
                    replace(each, suppliers=old.suppliers, void=old.void, forfeits=old.forfeits)
                    if (old := now.get(each.id))
                    else each
                    for each in rounds
                ]
                tournament = programme.with_programme(tournament, kept)
            tournament = self._with_settings(tournament, changes)
            programme.require_sound(tournament)
            return tournament

        edited(before)
        for round_id, chart in charts.items():
            await self._store.fix_chart(code, round_id, chart)
        after = await self._change(code, host, edited)
        await self._store.drop_charts(
            code, {each.id for each in before.rounds} - {each.id for each in after.rounds}
        )
        return after

    async def delete(self, code: str, host: str) -> None:
        while True:
            tournament = await self.hosted(code, host)
            _require_organiser(tournament, host)
            if tournament.has_begun:
                raise Refusal(
                    "wrong-phase", "A tournament that has begun keeps its page. You can finish it early."
                )
            if await self._store.delete(tournament):
                return

    async def preview(self, code: str, host: str, number: int, round_id: str | None = None) -> Chart:
        """Whoever looks at a chart before racing it does not score on it."""
        played = (await self.hosted(code, host)).round(number)
        chart = await self._charts.of(code, played)

        def looked_at(tournament: Tournament) -> Tournament:
            current = tournament.round(number)
            if current.id != played.id or round_id not in (None, played.id) or current.run:
                raise Refusal("wrong-phase", "That round has been started or changed.")
            return self._supplying(host, tournament, number - 1)

        await self._change(code, host, looked_at)
        await self._engine.custody.record(host, Exposure(code, number, chart, reveals_answer=False))
        return chart

    async def start_round(self, code: str, host: str, number: int) -> None:
        await self._list(await self.hosted(code, host))
        await self._rounds.start(code, number)

    async def end_round(self, code: str, host: str, number: int) -> None:
        tournament = await self.hosted(code, host)
        await self._rounds.heats_of(tournament)
        await self._rounds.end(tournament.round(number))

    async def void(self, code: str, host: str, number: int, again: bool, keep_cut: bool) -> None:
        rule = partial(programme.voided, number=number, again=again, keep_cut=keep_cut)
        tournament = await self._change(code, host, rule)
        await self._rounds.end(tournament.round(number))

    async def finish(self, code: str, host: str) -> None:
        await self._change(code, host, lambda each: programme.finished_early(each, self._now()))

    async def announce(self, code: str, host: str, text: str) -> None:
        said = Announcement(self._now(), host, tidy(text, "notice", self._engine.settings.max_chat_length))
        self._engine.hooks.screen.speech(host, said.text)

        def announced(tournament: Tournament) -> Tournament:
            earlier = tournament.heading.announcements
            if earlier and earlier[-1].text == said.text and said.at - earlier[-1].at < _SAME_ANNOUNCEMENT_MS:
                return tournament
            return tournament.with_heading(announcements=(*earlier[1 - _ANNOUNCEMENTS_KEPT :], said))

        await self._change(code, host, announced)

    async def remove(self, code: str, host: str, order: bodies.Removal, *, disqualify: bool) -> None:
        rule = partial(entrants.removed, disqualify=disqualify, hide_name=order.hide_name)
        await self._rule_on(code, host, "disqualified" if disqualify else "removed", order.player, rule)

    async def readmit(self, code: str, host: str, player: str) -> None:
        await self._rule_on(code, host, "readmitted", player, entrants.readmitted)

    async def move(self, code: str, host: str, old: str, new: str) -> None:
        await self._rule_on(code, host, "moved", old, partial(entrants.moved, new=new))

    async def change_team(self, code: str, host: str, player: str, team: int) -> None:
        await self._rule_on(code, host, "changed-team", player, partial(entrants.in_team, team=team))

    async def _rule_on(
        self, code: str, host: str, act: Act, player: str, rule: Callable[[Tournament, str], Tournament]
    ) -> None:
        """It is logged if it changes anything, and the rooms that are running follow it."""

        def ruled(before: Tournament) -> Tournament:
            after = rule(before, player)
            return before if after == before else entrants.logged(after, self._now(), host, act, player)

        tournament = await self._change(code, host, ruled)
        await self._contests.mend_seats(tournament, tournament.current_id(player))
        await self._rounds.heats_of(tournament)

    async def erase(self, code: str, player: str) -> None:
        """For a player whose profile is being deleted."""

        def without(tournament: Tournament) -> Tournament:
            is_to_go = erasure.goes_with(tournament, player)
            return tournament if is_to_go else erasure.without_player(tournament, player)

        while erasure.goes_with(tournament := await self._store.change(code, without), player):
            if await self._store.delete(tournament):
                return
        for each in tournament.rounds:
            if each.pasted_by == player:
                await self._store.drop_credits(code, each.id)
        if not tournament.heading.public:
            await self._store.list_until(code, None)

    async def shut_out(self, code: str, player: str, heir: str | None) -> None:
        """For someone who is no longer in the tournament's group. `heir` hosts it, if nobody else does."""
        pipeline = self._engine.store.pipeline
        is_last_host = (await self._store.get(code)).heading.hosts == (player,)
        heirs = [heir] if heir and is_last_host else []

        def without(tournament: Tournament) -> Tournament:
            is_over = phase_of(tournament, self._now()) == "finished"
            after = tournament if is_over else entrants.withdrawn(tournament, player)
            hosts = tuple(host for host in after.heading.hosts if host != player) or tuple(heirs)
            # With nobody to take over, they stay its host, so that their erasure finds what they typed.
            if not hosts or hosts == after.heading.hosts:
                return after
            return erasure.with_author(after, after.with_heading(hosts=hosts, host_key=_new_key()), player)

        async with holding(pipeline, heirs) as deleted:
            heirs = [each for each in heirs if each not in deleted]
            for each in heirs:
                await self._store.link(each, code, self._now())
            tournament = await self._store.change(code, without)
        rooms = heat_codes(tournament.running) if tournament.running else open_rooms(tournament, player)
        await self._rounds.command(rooms, cmd.Remove(MANAGER, player))

    async def become_host(self, code: str, player: str, key: str) -> None:
        def with_host(tournament: Tournament) -> Tournament:
            hosts = tournament.heading.hosts
            if player in hosts:
                return tournament
            if not secrets.compare_digest(key.encode(errors="replace"), tournament.heading.host_key.encode()):
                raise Refusal(
                    "not-host", "This co-host link has a mistake, or the organiser has replaced it."
                )
            if len(hosts) >= _MOST_HOSTS:
                raise Refusal("limit", f"A tournament can have {_MOST_HOSTS} hosts.")
            if not hosts:
                tournament = self._supplying_chosen_charts(player, tournament)
            return tournament.with_heading(hosts=(*hosts, player), is_abandoned=False)

        with_host(await self._store.get(code))
        await self._store.link(player, code, self._now())
        await self._store.change(code, with_host)

    async def remove_host(self, code: str, organiser: str, player: str) -> None:
        """The co-hosts' link changes, or they could simply open it again."""

        def without(tournament: Tournament) -> Tournament:
            _require_organiser(tournament, organiser)
            if player == organiser:
                raise Refusal("bad-message", "The organiser stays a host.")
            hosts = tuple(host for host in tournament.heading.hosts if host != player)
            return tournament.with_heading(hosts=hosts, host_key=_new_key())

        await self._change(code, organiser, without)

    async def hosted(self, code: str, host: str) -> Tournament:
        tournament = await self._store.get(code)
        require_host(tournament, host)
        return tournament

    async def _add(self, draft: Tournament, host: str | None, charts: dict[str, Chart]) -> Tournament:
        programme.require_sound(programme.with_programme(replace(draft, rounds=()), draft.rounds))
        draft = draft.with_heading(hosts=(host,) if host else (), host_key=_new_key())
        while await self._store.exists(code := new_tournament_code()):
            pass
        for round_id, chart in charts.items():
            await self._store.fix_chart(code, round_id, chart)
        if host:
            await self._store.link(host, code, self._now())
        tournament = replace(draft, code=code)
        if not await self._store.create(tournament):
            raise Refusal("unavailable", "The tournament could not be stored. Try again.")
        await self._list(tournament)
        return tournament

    async def _change(self, code: str, host: str, rule: Callable[[Tournament], Tournament]) -> Tournament:
        def as_host(tournament: Tournament) -> Tournament:
            require_host(tournament, host)
            return erasure.with_author(tournament, rule(tournament), host)

        tournament = await self._store.change(code, as_host)
        await self._list(tournament)
        return tournament

    async def _list(self, tournament: Tournament) -> None:
        """For the home page, and for the timer that starts a round."""
        heading, now = tournament.heading, self._now()
        if heading.starts_at:
            await self._rounds.schedule(tournament.code, heading.starts_at)
        until = (
            heading.window.closes_at if heading.window else max(now, heading.starts_at or 0) + _LISTED_FOR_MS
        )
        is_listed = heading.public and phase_of(tournament, now) != "finished"
        await self._store.list_until(tournament.code, until if is_listed else None)

    def _with_settings(
        self, tournament: Tournament, wanted: bodies.NewTournament | bodies.ProgrammeChanges
    ) -> Tournament:
        given, now = wanted.model_fields_set, self._now()
        changes = wanted.model_dump(
            include={"public", "boards", "starts_at", "open_to_bots"}, exclude_unset=True
        )
        if wanted.title is not None:
            changes["title"] = tidy(wanted.title, "tournament's title", LONGEST_TITLE)
        if "about" in given:
            changes["about"] = optional_text(wanted.about, "description", _LONGEST_ABOUT)
        self._engine.hooks.screen.title(changes.get("title"), changes.get("about"))
        if wanted.starts_at and wanted.starts_at != tournament.heading.starts_at and wanted.starts_at <= now:
            raise Refusal("bad-message", "That start time has passed.")
        if changes.get("open_to_bots") is False and tournament.heading.open_to_bots and tournament.has_begun:
            raise Refusal("wrong-phase", "Bots may have raced already, so it stays open to them.")
        if "teams" in given:
            if len(wanted.teams) == 1:
                raise Refusal("bad-message", "A tournament has no teams, or at least two.")
            longest = self._engine.settings.max_name_length
            names = all_told_apart(tidy(name, "team's name", longest) for name in wanted.teams)
            self._engine.hooks.screen.title(*names)
            tournament = teams.with_teams(tournament, names, getattr(wanted, "team_ids", None))
        elif "team_ids" in given:
            raise Refusal("bad-message", "Give `teams` along with `team_ids`.")
        if "window" in given:
            plan, old = wanted.window, tournament.heading.window
            opens_at = (plan.opens_at if plan else None) or (old.opens_at if old else now)
            window = Window(opens_at, plan.closes_at, plan.duration_s) if plan else None
            tournament = programme.with_window(tournament, window, now)
        return tournament.with_heading(**changes)

    def _supplying_chosen_charts(self, host: str, tournament: Tournament) -> Tournament:
        chosen = (index for index, each in enumerate(tournament.rounds) if _is_chosen_and_unraced(each))
        return reduce(partial(self._supplying, host), chosen, tournament)

    def _supplying(self, host: str, tournament: Tournament, index: int) -> Tournament:
        """It costs nothing to someone who has had their go at a contest's chart."""
        own = tournament.entrants.get(tournament.current_id(host))
        has_met = own and own.attempt and tournament.rounds[index].id in own.attempt.rooms
        if has_met or not could_take_part(tournament, host, self._now()):
            return tournament
        return programme.with_supplier(tournament, index, host)

    def _count_new(self, address: str) -> None:
        if not self._throttles.allows(address):
            most = self._engine.settings.max_new_tournaments_per_hour
            raise Refusal("too-fast", f"One address can make {most} tournaments an hour.")


def _is_chosen_and_unraced(played: Round) -> bool:
    return played.billing.source != "fresh" and played.run is None


def _require_organiser(tournament: Tournament, player: str) -> None:
    if player != tournament.heading.hosts[0]:
        raise Refusal("not-host", "Only the organiser can do that.")


def _new_key() -> str:
    return secrets.token_urlsafe(18)
