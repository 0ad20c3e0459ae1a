"""What happens to a tournament with nobody asking: any process does it, and another if that one dies."""

from contextlib import suppress

from stonefall.features.tournaments import notices
from stonefall.features.tournaments.contests import Contests
from stonefall.features.tournaments.notices import TEND_EVERY_MS, Appointment
from stonefall.features.tournaments.rounds import Rounds
from stonefall.features.tournaments.state import Tournament, phase_of
from stonefall.features.tournaments.store import TournamentStore
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.store.errors import StoreUnavailable

_LOOK_EVERY_S = 0.5
_CLAIM_MS = 20_000
_AGAIN_MS = 1000


class Timetable:
    """A job is a tournament's code, for its rounds, or else an `Appointment`."""

    def __init__(self, engine: Engine, store: TournamentStore, rounds: Rounds, contests: Contests) -> None:
        self._engine, self._store, self._rounds, self._contests = engine, store, rounds, contests
        self._now, self._lead_ms = engine.store.clock.now, engine.settings.tournament_lead_ms
        engine.background.repeat("Keeping tournaments' times", self._take_due, _LOOK_EVERY_S)

    async def _take_due(self) -> None:
        agenda = self._store.scheduled
        while jobs := await agenda.due(self._now()):
            for job in jobs:
                self._engine.background.spawn(self._do(job, await agenda.claim(job, self._now() + _CLAIM_MS)))

    async def _do(self, job: str, mark: int) -> None:
        with suppress(StoreUnavailable):
            again_at = None
            try:
                tournament = await self._store.get(job.partition("@")[0])
                if job == tournament.code:
                    again_at = await self._tend_rounds(tournament)
                else:
                    await self._keep(Appointment.of_job(job), tournament)
            except Refusal as refusal:
                if refusal.code in ("unavailable", "wrong-phase"):
                    again_at = self._now() + _AGAIN_MS
            await self._store.scheduled.finish(job, mark, again_at)

    async def _tend_rounds(self, tournament: Tournament) -> int | None:
        """Gives the time at which to look again, if any."""
        starts_at, upcoming = tournament.heading.starts_at, tournament.upcoming
        is_due = starts_at is not None and self._now() >= starts_at - self._lead_ms
        if tournament.running:
            await self._rounds.heats_of(await self._rounds.as_it_stands(tournament.code))
            return self._now() + (_AGAIN_MS if is_due else TEND_EVERY_MS)
        if starts_at is None or upcoming is None:
            return None
        if not is_due:
            return starts_at - self._lead_ms
        try:
            await self._rounds.start(tournament.code, upcoming + 1)
        except Refusal as refusal:
            if refusal.code != "not-seated":
                raise
            # With nobody to race, it waits for a host.
            await self._store.change(tournament.code, lambda each: each.with_heading(starts_at=None))
        return self._now() + TEND_EVERY_MS

    async def _keep(self, appointment: Appointment, tournament: Tournament) -> None:
        """A contest's phase follows from the time, so there is nothing to write, only pages to tell."""
        changed = self._engine.topics.changed
        if not appointment.entrant:
            changed(*notices.everything(tournament))
        for player, own in tournament.entrants.items():
            if own.number != appointment.entrant or own.attempt is None:
                continue
            if self._now() < own.attempt.ends_at:
                await self._contests.mend_seats(tournament, player)
            elif own.attempt.ends_at == appointment.at:
                is_last = phase_of(tournament, self._now()) == "finished"
                changed(
                    notices.own_entry(tournament.code, player),
                    *(notices.everything(tournament) if is_last else ()),
                )
