"""The hosts' part in the review: which solves they see, who may judge each, and who may watch it."""

import asyncio
from collections.abc import Collection
from typing import get_args

from stonefall.features.holds.bodies import REASONS
from stonefall.features.holds.service import Holds, examined_solves
from stonefall.features.holds.store import SolveId, Verdict
from stonefall.features.players.service import Players
from stonefall.features.replays.service import Replays
from stonefall.features.tournaments import bodies
from stonefall.features.tournaments.attempts import could_take_part
from stonefall.features.tournaments.hosting import Hosting
from stonefall.features.tournaments.state import Review, Reviewed, Tournament
from stonefall.live.engine import Engine
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.state.results import Outcome

_NOT_EXAMINED = "The server has not been able to examine it yet, and keeps trying."
_NO_REPLAY_YET: dict[bodies.ReplayTerms, str] = {
    "after-preview": "You could still race this chart. Preview it first, and you will not score on it.",
    "after-round": "This replay opens when every heat of the round has ended.",
    "after-own-go": "You have this chart open. Its replays open to you when you are done with it.",
}


class Verdicts:
    def __init__(self, engine: Engine, hosting: Hosting) -> None:
        self._hosting, self._now = hosting, engine.store.clock.now
        self._holds, self._players = engine.service(Holds), engine.service(Players)
        self._replays = engine.service(Replays)

    async def reviews_in(self, room: str, outcome: Outcome) -> dict[str, Review]:
        """`outcome` is as the review has given it."""
        solves = examined_solves(outcome, None)
        findings = await asyncio.gather(*(self._holds.store.read(SolveId(room, 1, r.player)) for r in solves))
        return {
            result.player: Review(result.review_state, case.doubt if case else None, judge)
            for result, (case, verdict, judge) in zip(solves, findings, strict=True)
            if result.review_state or verdict
        }

    async def listed(self, tournament: Tournament, host: str) -> tuple[bodies.ReviewedSolve, ...]:
        """`tournament` is as it is shown."""
        banned, now, entrants = await self._players.banned(), self._now(), tournament.entrants

        def row(solve: Reviewed) -> bodies.ReviewedSolve:
            review, entrant = solve.review, entrants.get(tournament.current_id(solve.player))
            state = review.state or "accepted"
            bars = {
                verdict: _why_not(tournament, solve, host, verdict, banned)
                for verdict in get_args(Verdict)
                if verdict != state
            }
            return bodies.ReviewedSolve(
                round=solve.index_of_round + 1,
                room=solve.room,
                player=solve.player,
                name=entrant.name if entrant else NAMELESS,
                time_ms=solve.time_ms,
                state=state,
                reason=_NOT_EXAMINED if state == "pending" else REASONS[review.doubt],
                verdicts=tuple(verdict for verdict, bar in bars.items() if not bar),
                why_not=next(filter(None, bars.values()), None),
                replay=_replay_terms(tournament, solve, host, now),
            )

        return tuple(map(row, sorted(tournament.reviewed, key=lambda each: not each.review.is_undecided)))

    async def give(self, code: str, host: str, order: bodies.HostsVerdict) -> None:
        tournament = await self._hosting.hosted(code, host)
        solve = _named(tournament, order)
        if bar := _why_not(tournament, solve, host, order.verdict, await self._players.banned()):
            raise Refusal("not-host", bar)
        # Saying it again changes nothing, and above all not who said it.
        is_repeated = (solve.review.state or "accepted") == order.verdict
        judge = solve.review.judge if is_repeated else host
        await self._holds.decide(SolveId(solve.room, 1, solve.player), order.verdict, judge)

    async def replay(self, code: str, host: str, wanted: bodies.WhichSolve) -> bytes:
        tournament = await self._hosting.hosted(code, host)
        solve = _named(tournament, wanted)
        if bar := _NO_REPLAY_YET.get(_replay_terms(tournament, solve, host, self._now())):
            raise Refusal("wrong-phase", bar)
        found = await self._holds.find(SolveId(solve.room, 1, solve.player))
        return await self._replays.packed(solve.room, found, host)


def _named(tournament: Tournament, wanted: bodies.WhichSolve) -> Reviewed:
    for solve in tournament.reviewed:
        if (solve.room, solve.player) == (wanted.room, wanted.player):
            return solve
    raise Refusal("not-found", "That solve is not under review in this tournament.")


def _why_not(
    tournament: Tournament, solve: Reviewed, host: str, verdict: Verdict, banned: Collection[str]
) -> str | None:
    """A host may always reject their own solve, so an absent co-host never stops an evening for good."""
    review, current = solve.review, tournament.current_id
    if review.is_operators:
        return "An operator of this site has decided."
    if current(host) != current(solve.player) or verdict == "rejected":
        return None
    others = [each for each in tournament.heading.hosts if current(each) != current(host)]
    if any(each not in banned for each in others):
        return "It is your own solve, so only another host can accept it."
    # Or the organiser could remove that host, and then overrule them.
    if review.state == "rejected" and review.judge and current(review.judge) != current(host):
        return "Another host rejected your solve, so only another host can accept it."
    return None


def _replay_terms(tournament: Tournament, solve: Reviewed, host: str, now: int) -> bodies.ReplayTerms:
    played, player = tournament.rounds[solve.index_of_round], tournament.current_id(host)
    if played.run:
        return "open" if tournament.has_ended(played) else "after-round"
    if player in tournament.suppliers_of(played) or not could_take_part(tournament, host, now):
        return "open"
    attempt = own.attempt if (own := tournament.entrants.get(player)) else None
    if attempt is None or played.id not in attempt.rooms:
        return "after-preview"
    return "open" if played.id in attempt.times else "after-own-go"
