"""The rules of a challenge: a secret chart, one timed attempt for each player, and one table."""

from dataclasses import replace

from stonefall.features.challenges import bodies
from stonefall.features.challenges.attempts import Attempts
from stonefall.features.challenges.challenge import Challenge, Gate, link_in, origin_at
from stonefall.features.challenges.comments import Comments
from stonefall.features.challenges.correcting import Correcting
from stonefall.features.challenges.finder import Finder, no_challenge
from stonefall.features.challenges.ghost_store import ALL_KEYS
from stonefall.features.challenges.keeping import Keeping
from stonefall.features.challenges.lists import Lists
from stonefall.features.challenges.making import Making
from stonefall.features.challenges.starting import Starting
from stonefall.features.challenges.tables import Tables
from stonefall.features.challenges.trails import Trails
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Entry
from stonefall.features.replays.service import Replays
from stonefall.features.solo.service import SoloGames
from stonefall.live.custody import Embargo
from stonefall.live.engine import Engine
from stonefall.live.erasure import note_erasure
from stonefall.live.topics.kind import NAMES, PEOPLE, TODAY, Kind
from stonefall.live.topics.topics import readmission
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin, Solo

_MOST_RIVALS = 200


class Challenges:
    def __init__(self, engine: Engine) -> None:
        self.finder = finder = Finder(engine)
        self.gates = finder.gates
        self.making, self.lists = Making(engine, finder), Lists(engine, finder)
        self._engine, self._now = engine, engine.store.clock.now
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)
        self._ranking, self._replays = engine.service(Ranking), engine.service(Replays)
        self._tables, self._trails = Tables(engine, finder), Trails(self._replays)
        Keeping(self._players, finder, self.lists)
        self.attempts, self.comments = Attempts(engine, finder), Comments(engine, finder)
        self.correcting = Correcting(engine, finder, self.making)
        self.starting = Starting(engine, finder, self.attempts)
        self._solo.sources |= dict.fromkeys(("challenge", "link", "ghost"), self.starting.begin)
        self._replays.opens_unsolved = self._has_had_a_turn
        engine.retention.cover(ALL_KEYS)
        engine.hooks.find_author = finder.author
        engine.custody.declarers["link"] = self._embargo_on
        engine.topics.declare(Kind("challenge", self._admit_to_topic))

    async def open(self, challenge_id: str, chart: Chart, gate: Gate) -> None:
        """For another feature, with a chart that nobody has seen. It can be repeated."""
        await self.making.under_gate(challenge_id, chart, gate)

    async def exists(self, challenge_id: str) -> bool:
        return await self.finder.find(challenge_id) is not None

    async def describe(
        self, challenge_id: str, url: str, viewer: str | None, revision: int | None = None
    ) -> bodies.ChallengeInfo:
        """Never the chart, which comes only in the viewer's own room, with its clock running.

        The table is of `revision`. The terms are always those of starting now.
        """
        present = await self.finder.for_viewer(challenge_id, viewer)
        challenge = await self.finder.named(challenge_id, revision) if revision else present
        terms = await self.terms(present, url, viewer)
        gate, takers = challenge.gate, await self._tables.takers(challenge)
        solvers, top, you, left_out = await self._tables.standings(challenge, takers, viewer)
        return bodies.ChallengeInfo(
            **dict(terms),
            sender=await self._sender(challenge),
            gate=gate
            and bodies.GateInfo(
                kind=gate.kind, key=gate.key, until=gate.until, is_open=gate.is_open(self._now())
            ),
            replays=await self._replays.opens(challenge.origin, viewer),
            table=bodies.ChallengeTable(
                solvers=solvers,
                top=tuple(map(Entry.as_time, top)),
                you=you.as_time() if you else None,
                left_out=left_out,
            ),
            unranked=await self._tables.unranked(challenge, takers, viewer),
            published=await self._publication(challenge, terms.attempt, viewer),
            is_closed=terms.yours and await self.finder.is_closed(present),
        )

    async def terms(self, challenge: Challenge, url: str, viewer: str | None) -> bodies.ChallengeTerms:
        prospect, origin = await self.starting.prospect(challenge, viewer), challenge.origin
        return bodies.ChallengeTerms(
            id=challenge.id,
            url=url,
            chart=challenge.billing,
            yours=viewer is not None and viewer == challenge.maker,
            attempt=prospect.solo,
            resumes=prospect.resumes,
            solved=viewer is not None and origin in await self._solo.store.solved(viewer),
            review_state=(await self._solo.store.struck(viewer)).get(origin) if viewer else None,
            stake=await self.starting.stake(challenge, viewer, prospect),
            maker_sees=await self.attempts.is_shown(challenge, viewer, prospect),
        )

    async def rivals(
        self, challenge_id: str, viewer: str | None, revision: int | None = None
    ) -> bodies.Rivals:
        challenge = await self.finder.for_viewer(challenge_id, viewer, revision)
        takers = await self._tables.takers(challenge)
        solvers, top, maker, _ = await self._tables.standings(
            challenge, takers, challenge.maker, _MOST_RIVALS
        )
        entries = [*top, maker] if maker and maker not in top else top
        has_begun = viewer is not None and challenge.origin in await self._solo.store.attempts(viewer)
        trails = await self._trails.of_lanes(challenge, entries) if has_begun else {}
        rivals = tuple(
            bodies.Rival(player=player, name=name, time_ms=int(time_ms), trail=trails.get(player))
            for _, player, name, time_ms, _ in entries
        )
        return bodies.Rivals(rivals=rivals, solvers=solvers)

    async def set_credits(self, player: str, challenge_id: str, credits: bodies.ChallengeCredits) -> None:
        chart = (await self._own(player, challenge_id)).chart
        await self.making.set_credits(challenge_id, chart, credits.title, credits.author)

    async def chart_for_maker(self, player: str, challenge_id: str, revision: int | None = None) -> Chart:
        """It is one that they gave to the server themselves."""
        challenge, _ = await self.finder.for_maker(challenge_id, player, revision)
        return challenge.chart

    async def withdraw(self, player: str, challenge_id: str) -> None:
        await self._own(player, challenge_id)
        await self.remove(challenge_id)

    async def remove(self, challenge_id: str) -> None:
        """With its tables and comments. Attempts that are under way can be finished, and enter none."""
        links, ghosts = self.finder.links, self.finder.ghosts
        ghost = (await self.finder.named(challenge_id)).ghost
        await ghosts.delete(challenge_id)
        if ghost:
            await ghosts.unlist(ghost.player, challenge_id)
        elif heading := await links.heading(challenge_id):
            await links.delete(challenge_id, heading.maker)
        await note_erasure(self._engine)

    async def remove_time(self, challenge_id: str, player: str) -> None:
        """The player has seen the chart, and so gets no second try."""
        challenge = await self.finder.named(challenge_id)
        if challenge.ghost and challenge.maker == player:
            raise Refusal("wrong-phase", "That run is the challenge itself. Remove the challenge instead.")
        revisions = challenge.other_revisions.values() if challenge.is_own_home else ()
        tables = [challenge, *[await self.finder.named(challenge_id, each.number) for each in revisions]]
        if not any([await self._tables.remove_time(each, player) for each in tables]):
            raise Refusal("not-found", f"Player {player!r} has no time at that challenge.")

    async def all_times(
        self, challenge_id: str, revision: int | None = None
    ) -> list[tuple[str, int, str | None]]:
        """For an operator: each solver's id, time and unscreened name, the fastest first."""
        times = await self._tables.all_times(await self.finder.named(challenge_id, revision))
        names = await self._players.store.names(list(times))
        return [(each, int(times[each]), names.get(each)) for each in sorted(times, key=times.__getitem__)]

    async def _publication(
        self, challenge: Challenge, attempt: Solo, viewer: str | None
    ) -> bodies.Publication | None:
        if (published := challenge.published) is None:
            return None
        tables, billing = published.by_origin, challenge.billing
        revisions = tuple(
            bodies.ListedRevision(
                number=each.number,
                at=each.at,
                chart=replace(each.billing, title=billing.title, author=billing.author),
                table=each.table,
                note=each.note,
                correction=each.correction,
            )
            for each in published.revisions
        )
        return bodies.Publication(
            id=published.id,
            revisions=revisions,
            revision=tables[challenge.origin].number,
            attempt_revision=tables[attempt.origin].number,
            yours=viewer == published.maker,
            comments_open=await self.comments.are_open_to(published, viewer),
        )

    async def _sender(self, challenge: Challenge) -> bodies.Runner | None:
        if (ghost := challenge.ghost) is None:
            return None
        name = await self._players.shown_name(ghost.player)
        return bodies.Runner(player=ghost.player, name=name, time_ms=ghost.time_ms)

    async def _own(self, player: str, challenge_id: str) -> Challenge:
        challenge = await self.finder.for_viewer(challenge_id, player)
        if challenge.maker != player:
            raise Refusal("not-host", "Only whoever made this challenge can change or remove it.")
        return challenge

    async def _has_had_a_turn(self, origin: Origin, viewer: str) -> bool:
        """Inside a gate, a run that has ended is enough, since those who are in it know each other."""
        if not (await self.finder.gate_at(origin) and (challenge := await self.finder.find(origin.key))):
            return False
        return (await self.starting.prospect(challenge, viewer)).solo.practice

    async def _embargo_on(self, link: str, code: str) -> Embargo | None:
        """Someone who has left the gate keeps their own game, which the review has to read."""
        gate = await self.finder.gate_at(origin_at(link))
        if gate is None:
            return None
        allowed = frozenset([*await self.finder.inside(gate), *await self._players_in(code)])
        if gate.is_open(self._now()):
            reason = "This chart stays inside its group's races, with no hints or copies, until it closes."
            return Embargo(gate.until, reason, allowed)
        return Embargo(gate.until, "This game is only for its group to see.", allowed, is_lifted=True)

    async def _players_in(self, code: str) -> list[str]:
        """Under the id that raced, and that of any profile into which it has been merged."""
        player = await self._engine.store.rounds.solo_player(code)
        raced = [player] if player else list((await self._engine.registry.state_of(code)).members)
        return [*raced, *[await self._players.present_id(each) for each in raced]]

    async def _admit_to_topic(self, challenge_id: str, viewer: str | None) -> list[str]:
        """A run that is waiting for a review is no challenge yet, and its page waits for it."""
        challenge, names = await self.finder.find(challenge_id), [PEOPLE, NAMES, TODAY]
        if challenge is None:
            return names
        origin, gate = challenge.origin, challenge.gate
        if gate:
            if viewer not in await self.finder.inside(gate):
                raise no_challenge()
            names += [gate.topic, readmission(gate.topic, viewer)]
        if origin.kind == "link":
            names.append(f"challenge:{link_in(origin.key)}")
        return [*names, self._ranking.times(origin).key]
