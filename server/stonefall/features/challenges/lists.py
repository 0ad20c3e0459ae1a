"""Many challenges at once, read in bulk and without their charts."""

import asyncio
from collections.abc import Mapping, Sequence

from stonefall.features.challenges.bodies import ChallengeListing, SentGhost, SentGhosts
from stonefall.features.challenges.finder import Finder
from stonefall.features.challenges.ghost import Taken
from stonefall.features.challenges.ghost_store import Listed
from stonefall.features.challenges.tables import CHALLENGERS_SHOWN, challengers, sheet_of
from stonefall.features.ranking.bodies import LeftOut
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Sheet
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.race.state.origin import Origin
from stonefall.race.state.pick import Billing

_Takers = Mapping[str, Mapping[str, Taken]]
Made = tuple[ChallengeListing, str | None]
"""With its maker."""


class Lists:
    def __init__(self, engine: Engine, finder: Finder) -> None:
        self._finder, self._links, self._ghosts = finder, finder.links, finder.ghosts
        self._ranking, self._solo = engine.service(Ranking), engine.service(SoloGames)

    async def made_by(self, player: str) -> tuple[ChallengeListing, ...]:
        with_runs = await self._with_runs(await self._ghosts.sent.of(player))
        return _latest_first([*await self.links_of(player), *(listing for listing, _ in with_runs)])

    async def links_of(self, player: str) -> tuple[ChallengeListing, ...]:
        made = await self._without_runs(list(dict.fromkeys((await self._links.made_by(player)).values())))
        return _latest_first([listing for listing, _ in made])

    async def everyones(self) -> list[Made]:
        """The oldest first."""
        made = await self._without_runs(list(await self._links.every_id()))
        made += await self._with_runs(list(await self._ghosts.every_id()))
        return sorted(made, key=lambda each: each[0].made_at)

    async def sent_by(self, player: str) -> SentGhosts:
        reports = await self.reports(await self._ghosts.sent.of(player))
        return SentGhosts(ghosts=tuple(sorted(reports, key=lambda report: -len(report.challengers))))

    async def reports(self, ids: Sequence[str]) -> list[SentGhost]:
        ghosts = await self._ghosts.listed(ids)
        takers, billings = await self._ghosts.takers(list(ghosts)), await self._billings(ghosts)
        sheets = await self._sheets(ghosts, takers)
        found = await self._ranking.best_of_each(list(sheets.values()), CHALLENGERS_SHOWN)
        tables = dict(zip(sheets, found, strict=True))
        return [
            SentGhost(
                id=each,
                chart=billings[each],
                title=billings[each].title,
                time_ms=ghost.time_ms,
                challengers=challengers(tables[each], takers[each]) if each in tables else (),
                left_out=tables[each].left_out if each in tables else LeftOut(),
            )
            for each, ghost in ghosts.items()
        ]

    async def _without_runs(self, ids: Sequence[str]) -> list[Made]:
        links = await self._links.summaries(ids)
        tables = [(link, at) for link, each in links.items() if not each.heading.home for at in each.origins]
        solvers, attempts, origins = (
            dict.fromkeys(links, 0),
            dict.fromkeys(links, 0),
            [at for _, at in tables],
        )
        timed, begun, comments = await asyncio.gather(
            self._ranking.count_each(origins),
            self._links.count_attempts(origins),
            self._links.count_comments(list(links)),
        )
        for (link, _), times, tries in zip(tables, timed, begun, strict=True):
            solvers[link] += times
            attempts[link] += tries
        takers = await self._ghosts.takers([link for link, each in links.items() if each.heading.home])
        solvers |= await self._solvers(takers, {link: sheet_of(each) for link, each in takers.items()})
        return [
            (
                ChallengeListing(
                    id=link,
                    chart=billing,
                    made_at=heading.made_at,
                    time_ms=None,
                    solvers=solvers[link],
                    attempts=attempts[link],
                    comments=comments[link],
                ),
                heading.maker,
            )
            for link, (heading, billing, _) in links.items()
        ]

    async def _with_runs(self, ids: Sequence[str]) -> list[Made]:
        ghosts = await self._ghosts.listed(ids)
        takers, billings = await self._ghosts.takers(list(ghosts)), await self._billings(ghosts)
        solvers = await self._solvers(takers, await self._sheets(ghosts, takers))
        return [
            (
                ChallengeListing(
                    id=each,
                    chart=billings[each],
                    made_at=ghost.made_at,
                    time_ms=ghost.time_ms,
                    solvers=solvers.get(each, 0),
                ),
                ghost.player,
            )
            for each, ghost in ghosts.items()
        ]

    async def _solvers(self, takers: _Takers, sheets: Mapping[str, Sheet]) -> dict[str, int]:
        """Those who solved it as practice too, since its maker is shown them."""
        out = await self._ranking.disqualified() if sheets else frozenset()
        return {
            each: sum(
                takers[each][player].time_ms is not None for player in sheet.scores if player not in out
            )
            for each, sheet in sheets.items()
        }

    async def _billings(self, ghosts: Mapping[str, Listed]) -> dict[str, Billing]:
        # Only a link's author has to be read.
        at_links = [each for each, ghost in ghosts.items() if ghost.solo and ghost.solo.kind == "link"]
        found = await asyncio.gather(
            *(self._finder.billing_of(ghosts[each].solo, ghosts[each].bare_chart()) for each in at_links)
        )
        billings = {each: ghost.billing() for each, ghost in ghosts.items()}
        return billings | dict(zip(at_links, found, strict=True))

    async def _sheets(self, ghosts: Mapping[str, Listed], takers: _Takers) -> dict[str, Sheet]:
        """Of all who took each, as practice or not."""
        known = await self._solo.origins() if takers else {}
        timed = {
            each: players
            for each, raced in takers.items()
            if (players := [player for player, taken in raced.items() if not taken.why_practice])
        }
        origins = [
            await self._finder.home_of(ghosts[each].solo)
            or known.get(ghosts[each].fingerprint(), Origin("ghost", each))
            for each in timed
        ]
        removed = await self._ranking.removed_from_each(origins)
        lost = {each: gone.intersection(timed[each]) for each, gone in zip(timed, removed, strict=True)}
        return {each: sheet_of(raced, lost.get(each, frozenset())) for each, raced in takers.items()}


def _latest_first(listings: Sequence[ChallengeListing]) -> tuple[ChallengeListing, ...]:
    return tuple(sorted(listings, key=lambda listing: -listing.made_at))
