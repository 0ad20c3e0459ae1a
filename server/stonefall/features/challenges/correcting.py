"""A maker's correction of a published chart, which becomes the next revision at the same link."""

from dataclasses import replace

from stonefall.features.challenges.bodies import NewRevision
from stonefall.features.challenges.challenge import Published
from stonefall.features.challenges.finder import Finder, no_challenge
from stonefall.features.challenges.making import Making
from stonefall.features.challenges.revisions import Revision, correction_between
from stonefall.features.challenges.words import screened
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Billing
from stonefall.web.bodies import OwnChart

MOST_REVISIONS = 30
LONGEST_NOTE = 300


class Correcting:
    def __init__(self, engine: Engine, finder: Finder, making: Making) -> None:
        self._engine, self._finder, self._links, self._making = engine, finder, finder.links, making

    async def correct(self, published: Published, address: str, wanted: NewRevision) -> None:
        """On behalf of its maker. Sending the same again changes nothing."""
        link, maker = published.id, published.maker
        note = screened(self._engine.hooks.screen, maker, wanted.note, "note", LONGEST_NOTE)
        pick = await self._making.pasted(OwnChart(source="text", text=wanted.text))
        chart = await self._making.publishable(pick)
        if chart.genre != published.present.billing.genre:
            raise Refusal("bad-chart", "A correction keeps the genre. Publish this as a chart of its own.")
        if chart.fingerprint() == published.present.fingerprint:
            is_repeat = len(published.revisions) > 1 and note == published.present.note
            if not (await self._making.take_credits(link, chart) or is_repeat):
                raise Refusal("bad-chart", "This is the chart as it stands, so there is nothing to correct.")
        else:
            if await self._making.home_for(pick):
                raise Refusal(
                    "bad-chart", "This chart is a daily or in the collection, so it is no correction."
                )
            await self._making.note_made(maker, chart)
            await self._append(link, address, chart, pick.billing, note, wanted.revision)
            await self._making.take_credits(link, chart)
        await self._making.relist(link)

    async def _append(
        self, link: str, address: str, chart: Chart, billing: Billing, note: str, opened: int | None
    ) -> None:
        """Of two at once, one gets the next number, and the other is judged again."""
        fingerprint, billing = chart.fingerprint(), replace(billing, title=None, author=None)
        while published := await self._finder.published(link):
            present = published.present
            if present.fingerprint == fingerprint:
                return
            _require_next(present, opened)
            self._making.require_allowance(address)
            number, old = present.number + 1, await self._links.chart(link, present)
            table = next(
                (each.table for each in published.revisions if each.fingerprint == fingerprint), number
            )
            correction, now = correction_between(old, chart) if old else None, self._engine.store.clock.now()
            revision = Revision(number, now, fingerprint, billing, table, note, correction)
            await self._links.offer_revision(link, revision, chart.uncredited())
        # It was removed meanwhile, and must not be left with a part.
        await self._links.delete(link, None)
        raise no_challenge()


def _require_next(present: Revision, opened: int | None) -> None:
    if opened not in (None, present.number):
        raise Refusal(
            "wrong-phase",
            f"You opened revision {opened}, but it is now at revision {present.number}. Open it again.",
        )
    if present.number >= MOST_REVISIONS:
        raise Refusal(
            "limit", f"A chart can have {MOST_REVISIONS} revisions. Publish this as a chart of its own."
        )
