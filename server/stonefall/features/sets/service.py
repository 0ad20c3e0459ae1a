"""Who changes a set, and what anyone sees of it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from stonefall.budgets.throttles import Throttles
from stonefall.features.challenges.challenge import Challenge
from stonefall.features.challenges.service import Challenges
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.sets import bodies, reserving
from stonefall.features.sets.chart_set import LONGEST_TITLE, MOST_SETS, ChartSet
from stonefall.features.sets.pasting import Pasting
from stonefall.features.sets.reserving import Reserving
from stonefall.features.sets.store import PART, SetStore, topic_of
from stonefall.features.sets.uses import Uses
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.live.erasure import note_erasure
from stonefall.live.topics.kind import Kind
from stonefall.race.refusal import Refusal
from stonefall.race.text import tidy


class Contents(NamedTuple):
    title: str
    challenges: list[Challenge]


async def _nobody(_: Mapping[str, str]) -> bool:
    return False


class Sets:
    def __init__(self, engine: Engine) -> None:
        self.store, self.reserving = SetStore(engine.store.pipeline), Reserving(engine)
        self.uses = Uses(engine, self.store, self.reserving)
        self.is_operator: Callable[[Mapping[str, str]], Awaitable[bool]] = _nobody
        """Of a request's cookies. The console fills it in."""
        self._engine, self._finder = engine, engine.service(Challenges).finder
        self._solo, self._pasting = engine.service(SoloGames).store, Pasting(engine)
        self._throttles = Throttles(engine.settings.max_new_links_per_hour, seconds=3600)
        kept = engine.service(Players).kept
        kept.append(Kept("sets", (PART,), export=self.made_by, erase=self._erase, merge=self._merge))
        # Before a merge passes the challenges on, or they would be open in between.
        kept.insert(0, Kept("reservations", (reserving.PART,), merge=self.reserving.merge))
        engine.topics.declare(Kind("set", self._admit_to_topic, gap_s=0.3))

    async def contents(self, set_id: str, viewer: str | None) -> Contents:
        """The challenges that are open to the viewer, in order. Whoever sends a chart tells custody."""
        found = await self.store.get(set_id)
        closed = {} if viewer == found.maker else await self.reserving.among(found.maker, found.challenges)
        return Contents(
            found.title, [each for each in await self.uses.charts_of(found) if each.id not in closed]
        )

    async def describe(self, set_id: str, url: str, viewer: str | None, may_pin: bool) -> bodies.SetInfo:
        """Never a chart, which comes only when its challenge is started."""
        found, solo = await self.store.get(set_id), self._solo
        links, closed = await asyncio.gather(
            self._finder.links.summaries(found.challenges),
            self.reserving.among(found.maker, found.challenges),
        )
        begun, solved, struck = (
            await asyncio.gather(solo.attempts(viewer), solo.solved(viewer), solo.struck(viewer))
            if viewer
            else ({}, {}, {})
        )
        entries = []
        for link, (_, billing, origins) in links.items():
            # A chart's revisions share one timed attempt, so what was done at any of them counts.
            times = [solved[origin] for origin in origins if origin in solved]
            entries.append(
                bodies.SetEntry(
                    id=link,
                    chart=billing,
                    progress="solved" if times else "begun" if begun.keys() & origins else "new",
                    time_ms=next(filter(None, times), None),
                    review_state=next(filter(None, map(struck.get, origins)), None),
                    is_closed=link in closed,
                )
            )
        yours = viewer == found.maker
        return bodies.SetInfo(
            id=found.id,
            url=url,
            title=found.title,
            yours=yours,
            charts=tuple(entries),
            contest=await self.uses.contest_of(found) if yours else None,
            may_pin=may_pin,
        )

    async def made_by(self, player: str) -> bodies.SetList:
        own, there = await asyncio.gather(self.store.made_by(player), self._published_by(player))
        listings = (
            bodies.SetListing(
                id=each.id,
                title=each.title,
                made_at=each.made_at,
                challenges=each.with_only(there).challenges,
            )
            for each in own
        )
        return bodies.SetList(sets=tuple(listings))

    async def create(self, player: str, address: str, wanted: bodies.NewSet) -> str:
        """A title that the player has used gives that set, so a request that is sent again makes no other."""
        title, own = self._checked(wanted.title), await self.store.made_by(player)
        if same := next((each for each in own if each.title == title), None):
            await self._add(player, same.id, wanted.challenges)
            return same.id
        if len(own) >= MOST_SETS:
            raise Refusal("limit", f"You can have {MOST_SETS} sets. Delete one first.")
        await self._require_published(player, wanted.challenges)
        if not self._throttles.allows(address):
            most = self._engine.settings.max_new_links_per_hour
            raise Refusal("too-fast", f"One address can make {most} sets an hour.")
        made = ChartSet(secrets.token_hex(7), player, title, self._engine.store.clock.now())
        await self.store.create(made.with_added(wanted.challenges))
        return made.id

    async def rename(self, player: str, set_id: str, title: str) -> None:
        await self._change(player, set_id, lambda before: replace(before, title=self._checked(title)))

    async def add(self, player: str, address: str, set_id: str, wanted: bodies.SetAddition) -> None:
        found = await self._add(player, set_id, wanted.challenges)
        if wanted.chart:
            async for link in self._pasting.publish(found, address, wanted.chart):
                await self._add(player, set_id, [link])

    async def move(self, player: str, set_id: str, challenge: str, place: int) -> None:
        await self._change(player, set_id, lambda before: before.with_moved(challenge, place))

    async def take_out(self, player: str, set_id: str, challenge: str) -> None:
        await self._change(player, set_id, lambda before: before.without(challenge))

    async def reopen(self, player: str, set_id: str) -> None:
        await self.reserving.release(player, (await self.own(player, set_id)).challenges)

    async def remove(self, set_id: str) -> None:
        """Its challenges stay, and so does whatever was made of it."""
        await self.store.delete(set_id, (await self.store.get(set_id)).maker)
        await note_erasure(self._engine)

    async def own(self, player: str, set_id: str) -> ChartSet:
        return _made_by(player, await self.store.get(set_id))

    async def _add(self, player: str, set_id: str, challenges: Sequence[str]) -> ChartSet:
        await self.own(player, set_id)
        await self._require_published(player, challenges)
        after = await self._change(player, set_id, lambda before: before.with_added(challenges))
        if challenges:
            self._engine.topics.readmit(topic_of(set_id))
        return after

    async def _change(self, player: str, set_id: str, rule: Callable[[ChartSet], ChartSet]) -> ChartSet:
        async def changed(before: ChartSet) -> ChartSet:
            return rule(_made_by(player, before).with_only(await self._published_by(player)))

        return await self.store.change(set_id, changed)

    async def _published_by(self, player: str) -> set[str]:
        return set((await self._finder.links.made_by(player)).values())

    async def _require_published(self, player: str, challenges: Sequence[str]) -> None:
        if not (await self._published_by(player)).issuperset(challenges):
            raise Refusal(
                "bad-message",
                "A set takes only challenges of yours that hold no run. That one may have been removed.",
            )

    def _checked(self, title: str) -> str:
        title = tidy(title, "set's title", LONGEST_TITLE)
        self._engine.hooks.screen.title(title)
        return title

    async def _admit_to_topic(self, set_id: str, viewer: str | None) -> list[str]:
        found = await self.store.get(set_id)
        reserved = await self.reserving.names_to_follow(found.maker, found.challenges)
        kinds = ("challenge", "attempts", "comments") if viewer == found.maker else ("challenge",)
        return [*(f"{kind}:{link}" for kind in kinds for link in found.challenges), *reserved]

    async def _erase(self, player: str) -> None:
        for set_id in await self.store.lists.of(player):
            await self.store.delete(set_id, player)

    async def _merge(self, old: str, new: str) -> None:
        async def passed_on(before: ChartSet) -> ChartSet:
            return replace(before, maker=new)

        await self.store.lists.merge(old, new)
        for each in await self.store.made_by(old):
            await self.store.change(each.id, passed_on)


def _made_by(player: str, found: ChartSet) -> ChartSet:
    if found.maker != player:
        raise Refusal("not-host", "Only whoever made this set can do that.")
    return found
