"""Reads a challenge from either store, for those who may have it."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace
from typing import Protocol

from stonefall.features.challenges.challenge import ID_LENGTH, Challenge, Gate, Published, link_in, origin_at
from stonefall.features.challenges.ghost_store import GhostStore
from stonefall.features.challenges.link_store import Heading, LinkStore
from stonefall.features.challenges.revisions import Revision
from stonefall.features.ranking.standings import Sheet
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.picks import fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.pick import Billing
from stonefall.race.state.results import ReviewState


class Gatekeeper(Protocol):
    """The feature that opens one kind of gate."""

    async def inside(self, gate: Gate) -> Collection[str]:
        """The players who are inside it now."""

    async def times(self, gate: Gate) -> Sheet:
        """Those that count for them, with their runs."""

    async def is_turn_taken(self, gate: Gate, player: str) -> bool:
        """Whether someone else has had the one timed attempt that would be this player's."""


class Finder:
    def __init__(self, engine: Engine) -> None:
        self.links, self.ghosts = LinkStore(engine.store.pipeline), GhostStore(engine.store.pipeline)
        self.gates: dict[str, Gatekeeper] = {}
        """By a gate's kind."""
        self.checks: list[Callable[[Challenge, str | None], Awaitable[None]]] = []
        """Each may refuse a challenge to a viewer."""
        self._solo = engine.service(SoloGames)

    async def for_viewer(
        self, challenge_id: str, viewer: str | None, revision: int | None = None
    ) -> Challenge:
        """To someone outside its gate, it does not exist."""
        challenge = await self.named(challenge_id, revision)
        if challenge.gate and viewer not in await self.inside(challenge.gate):
            raise no_challenge()
        for check in self.checks:
            await check(challenge, viewer)
        return challenge

    async def is_closed(self, challenge: Challenge) -> bool:
        """To a stranger."""
        try:
            for check in self.checks:
                await check(challenge, None)
        except Refusal:
            return True
        return False

    async def for_maker(
        self, challenge_id: str, viewer: str | None, revision: int | None = None
    ) -> tuple[Challenge, Published]:
        """A chart that the viewer has published."""
        challenge = await self.for_viewer(challenge_id, viewer, revision)
        if viewer is None or challenge.maker != viewer:
            raise Refusal("not-host", "That is only for whoever made this challenge.")
        if not (challenge.published and challenge.is_own_home):
            raise Refusal(
                "wrong-phase",
                "That is only for a published chart, and not for a run, a daily or a built-in chart.",
            )
        return challenge, challenge.published

    async def named(self, challenge_id: str, revision: int | None = None) -> Challenge:
        if challenge := await self.find(challenge_id, revision):
            return challenge
        raise no_challenge()

    async def find(self, challenge_id: str, revision: int | None = None) -> Challenge | None:
        """With its present chart, unless it is a published one and another revision is asked for."""
        if not _is_id(challenge_id):
            return None
        heading, revisions = await self._link(challenge_id)
        if heading:
            return await self._at_link(challenge_id, heading, revisions, revision)
        ghost = await self.ghosts.get(challenge_id)
        if ghost is None or await self.struck(ghost.player, ghost.solo):
            return None
        home = await self.home_of(ghost.solo) or await self._solo.origin_of(ghost.chart)
        billing = await self.billing_of(ghost.solo, ghost.chart)
        origin = home or Origin("ghost", challenge_id)
        published = await self.published_at(origin)
        return Challenge(challenge_id, ghost.player, ghost.chart, billing, origin, ghost, published=published)

    async def published(self, link: str) -> Published | None:
        """It reads no chart."""
        heading, revisions = await self._link(link) if _is_id(link) else (None, ())
        return _published(link, heading, revisions) if heading else None

    async def published_at(self, origin: Origin) -> Published | None:
        return await self.published(link_in(origin.key)) if origin.kind == "link" else None

    async def _link(self, link: str) -> tuple[Heading | None, tuple[Revision, ...]]:
        heading, (corrections,) = await asyncio.gather(
            self.links.heading(link), self.links.corrections([link])
        )
        return heading, (heading.first_revision(), *corrections) if heading else ()

    async def _at_link(
        self, link: str, heading: Heading, revisions: tuple[Revision, ...], number: int | None
    ) -> Challenge | None:
        if number and number > len(revisions):
            raise Refusal("not-found", f"This chart has no revision {number}.")
        revision = revisions[(number or 0) - 1]
        if (chart := await self.links.chart(link, revision)) is None:
            return None
        published = (
            await self.published_at(heading.home) if heading.home else _published(link, heading, revisions)
        )
        origin, billing = heading.home or origin_at(link, revision.table), heading.billing_of(revision)
        return Challenge(
            link, heading.maker, under(heading, chart), billing, origin, None, heading.gate, published
        )

    async def inside(self, gate: Gate) -> Collection[str]:
        return await self.gates[gate.kind].inside(gate)

    async def gate_at(self, origin: Origin) -> Gate | None:
        heading = await self.links.heading(link_in(origin.key)) if origin.kind == "link" else None
        return heading.gate if heading else None

    async def home_of(self, solo: Solo | None) -> Origin | None:
        """Where others can make the same attempt as in this game."""
        if solo is None or solo.kind in ("endless", "ghost", "own", "unfinished"):
            return None
        if solo.kind == "link":
            heading = await self.links.heading(link_in(solo.key))
            return None if heading is None or heading.gate else solo.origin
        return solo.origin

    async def struck(self, player: str, solo: Solo | None) -> ReviewState | None:
        """An operator can also take a time out of its table, with no review."""
        return (await self._solo.store.struck(player)).get(solo.origin) if solo else None

    async def author(self, solo: Solo | None, stored: str | None) -> str | None:
        """Only the link has its author, who so goes from others' games when the link does."""
        if not (solo and solo.kind == "link"):
            return stored
        heading = await self.links.heading(link_in(solo.key))
        return heading.billing.author if heading else None

    async def billing_of(self, solo: Solo | None, chart: Chart) -> Billing:
        return fixed_pick("fresh", replace(chart, author=await self.author(solo, chart.author))).billing


def _is_id(text: str) -> bool:
    return len(text) <= ID_LENGTH and ":" not in text


def _published(link: str, heading: Heading, revisions: tuple[Revision, ...]) -> Published | None:
    return Published(link, heading.maker, revisions) if heading.maker and not heading.home else None


def under(heading: Heading, chart: Chart) -> Chart:
    return replace(chart, title=heading.billing.title, author=heading.billing.author)


def no_challenge() -> Refusal:
    return Refusal("not-found", "There is no challenge at this link. It has a mistake, or it is gone.")
