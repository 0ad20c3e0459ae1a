"""The rules of links: one for each maker and chart, a secret chart, and one timed attempt for each player."""

import asyncio
import re
import secrets
from collections.abc import Mapping
from dataclasses import replace
from string import ascii_lowercase, digits

from stonefall.budgets.throttles import Throttles
from stonefall.features.challenges.bodies import LinkInfo, LinkList, LinkListing
from stonefall.features.challenges.link_store import PARTS, Heading, LinkStore
from stonefall.features.charts.service import Charts
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.rooms.service import Rooms
from stonefall.features.solo.service import Prospect, SoloGames
from stonefall.live.engine import Engine
from stonefall.live.erasure import note_erasure
from stonefall.live.topics.kind import TODAY, Kind
from stonefall.puzzle.chart import Chart
from stonefall.race.picks import fixed_pick, with_credits
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.pick import Pick
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room, race_id
from stonefall.web.bodies import OwnChart

# Random, so that an id neither tells of its chart nor can be worked out from one.
_ID_SIGNS, _ID_LENGTH = ascii_lowercase + digits, 12
_ID = re.compile(f"[{_ID_SIGNS}]{{{_ID_LENGTH}}}")
# No room has this code.
_PASTED = race_id("pasted", 0)


class ChartLinks:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._store = engine, LinkStore(engine.store.pipeline)
        self._throttles = Throttles(engine.settings.max_new_links_per_hour, seconds=3600)
        self._charts, self._rooms = engine.service(Charts), engine.service(Rooms)
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)
        self._ranking = engine.service(Ranking)
        self._solo.sources["link"] = self._begin
        self._players.kept.append(Kept("links", PARTS, self._profile_part, self._export, self._store.forget))
        engine.hooks.find_author = self._author
        engine.hooks.round_settled.add(self._enter_result)
        engine.topics.declare(Kind("link", self._admit_to_topic))

    async def link_pasted(self, player: str, address: str, choice: OwnChart) -> str:
        return await self._make(player, address, await self._charts.pick_for(choice))

    async def link_played(self, player: str, address: str, code: str, round_number: int) -> str:
        """Only of a chart that this player could export."""
        chart = await self._rooms.export_chart(code, round_number, player)
        await self._engine.custody.require_free(chart)
        pick = fixed_pick("text", chart) if chart.answer else await self._charts.verified(chart)
        return await self._make(player, address, pick)

    async def exists(self, link: str) -> bool:
        return await self._store.heading(link) is not None

    async def heading(self, link: str) -> Heading:
        heading = await self._store.heading(link) if _ID.fullmatch(link) else None
        if heading is None:
            raise _no_link()
        return heading

    async def describe(self, link: str, url: str, viewer: str | None) -> LinkInfo:
        """Never the chart, which comes only in the viewer's own room, with its clock running."""
        heading, chart = await self._with_chart(link)
        solo = Solo("link", link)
        prospect = await self._solo.prospect(viewer, chart, solo) if viewer else Prospect(solo, None, False)
        unseen = not (prospect.resumes or prospect.solo.practice)
        stake = await self._solo.origin_of(chart) if unseen else None
        return LinkInfo(
            id=link,
            url=url,
            chart=heading.billing,
            yours=viewer == heading.maker,
            attempt=prospect.solo,
            resumes=prospect.resumes,
            solved=viewer is not None and solo.origin in await self._solo.store.solved(viewer),
            review_state=(await self._solo.store.struck(viewer)).get(solo.origin) if viewer else None,
            stake=stake.kind if stake else None,
            table=await self._ranking.leaderboard(solo.origin, viewer),
        )

    async def made_by(self, player: str) -> LinkList:
        headings = await self._store.headings(list((await self._store.made_by(player)).values()))
        listings = await self._listings(headings)
        return LinkList(links=tuple(sorted(listings, key=lambda listing: -listing.made_at)))

    async def set_credits(self, player: str, link: str, title: str | None, author: str | None) -> None:
        await self._require_maker(player, link)
        self._engine.hooks.screen.title(title, author)
        heading, chart = await self._with_chart(link)
        await self._amend(link, heading, chart.uncredited().credited(title, author))

    async def withdraw(self, player: str, link: str) -> None:
        await self._require_maker(player, link)
        await self.remove(link)

    async def remove(self, link: str) -> None:
        """With its table. Attempts that are under way can be finished, and enter none."""
        heading = await self.heading(link)
        await self._store.delete(link, heading.maker, heading.fingerprint)
        await note_erasure(self._engine)

    async def remove_time(self, link: str, player: str) -> None:
        """The player has seen the chart, and so gets no second try."""
        await self.heading(link)
        if not await self._ranking.remove_time(Origin("link", link), player):
            raise Refusal("not-found", f"Player {player!r} has no time at that link.")

    async def all_links(self) -> list[tuple[LinkListing, str]]:
        """Each with its maker, the oldest first."""
        headings = await self._store.headings(list(await self._store.every_id()))
        found = [(listing, headings[listing.id].maker) for listing in await self._listings(headings)]
        return sorted(found, key=lambda entry: entry[0].made_at)

    async def all_results(self, link: str) -> list[tuple[str, int, str | None]]:
        await self.heading(link)
        return await self._ranking.all_times(Origin("link", link))

    async def _admit_to_topic(self, link: str, _: str | None) -> tuple[str, ...]:
        return (*self._ranking.times(Origin("link", link)).followed, TODAY)

    async def _make(self, player: str, address: str, pick: Pick) -> str:
        if pick.billing.caveat == "unverified":
            raise Refusal(
                "bad-chart", "This chart was too hard to verify in time, and a link needs a known solution."
            )
        chart = await self._charts.chart_for(pick)
        fingerprint, made = chart.fingerprint(), await self._store.made_by(player)
        if fingerprint not in made:
            self._allow_one_more(address, len(made))
        await self._players.store.note_seen(player, fingerprint, _PASTED)
        offered = "".join(secrets.choice(_ID_SIGNS) for _ in range(_ID_LENGTH))
        link = await self._store.id_for(player, fingerprint, offered)
        if heading := await self._store.heading(link):
            await self._amend(link, heading, _under(heading, chart).credited(chart.title, chart.author))
        else:
            heading = Heading(player, self._engine.store.clock.now(), fingerprint, pick.billing)
            await self._store.create(link, heading, chart.uncredited())
        return link

    def _allow_one_more(self, address: str, made: int) -> None:
        settings = self._engine.settings
        if made >= (most := settings.max_links_per_player):
            raise Refusal("limit", f"You can have {most} links. Your profile lists them: remove one first.")
        # Identities cost nothing to make, so the limit above would not bound what is stored.
        if not self._throttles.allows(address):
            most = settings.max_new_links_per_hour
            raise Refusal("too-fast", f"One address can make {most} links an hour.")

    async def _amend(self, link: str, heading: Heading, credited: Chart) -> None:
        await self._store.amend(link, replace(heading, billing=with_credits(heading.billing, credited)))

    async def _require_maker(self, player: str, link: str) -> None:
        if (await self.heading(link)).maker != player:
            raise Refusal("not-host", "Only whoever made this link can change or remove it.")

    async def _with_chart(self, link: str) -> tuple[Heading, Chart]:
        heading = await self.heading(link)
        chart = await self._store.chart(link)
        if chart is None:
            raise _no_link()
        return heading, _under(heading, chart)

    async def _listings(self, headings: Mapping[str, Heading]) -> list[LinkListing]:
        counts = await self._ranking.count_each([Origin("link", link) for link in headings])
        return [
            LinkListing(id=link, chart=heading.billing, made_at=heading.made_at, solvers=solvers)
            for (link, heading), solvers in zip(headings.items(), counts, strict=True)
        ]

    async def _begin(self, player: str, link: str) -> str:
        heading, chart = await self._with_chart(link)
        return await self._solo.attempt(player, chart, Solo("link", link), heading.billing.caveat)

    async def _enter_result(self, room: Room, outcome: Outcome) -> None:
        if room.origin and room.origin.kind == "link":
            await self._ranking.enter(room, outcome)
            # Asked afterwards, so that a removal at any moment leaves no table behind.
            if not await self.exists(room.origin.key):
                await self._ranking.times(room.origin).clear()

    async def _author(self, solo: Solo | None, stored: str | None) -> str | None:
        """Only the link has its author, who so goes from others' games when the link does."""
        if not (solo and solo.kind == "link"):
            return stored
        heading = await self._store.heading(solo.key)
        return heading.billing.author if heading else None

    async def _export(self, player: str) -> Mapping[str, object]:
        """With each chart, since a link may be its maker's only copy."""
        links = (await self.made_by(player)).links
        charts = await asyncio.gather(*(self._store.chart(link.id) for link in links))
        return {"links": links, "charts": {link.id: chart for link, chart in zip(links, charts, strict=True)}}

    async def _profile_part(self, player: str) -> Mapping[str, object]:
        return {"links": sorted((await self._store.made_by(player)).values())}


def _under(heading: Heading, chart: Chart) -> Chart:
    return replace(chart, title=heading.billing.title, author=heading.billing.author)


def _no_link() -> Refusal:
    return Refusal("not-found", "There is no chart at this link. It has a mistake, or it was removed.")
