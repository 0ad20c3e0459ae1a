"""Who may print what. Whoever prints has seen the charts and their answers.

Anyone who can open a challenge can print it, since they could as well give up on it and export it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from stonefall.budgets.throttles import Throttles
from stonefall.features.booklets.press import Press
from stonefall.features.challenges.challenge import Challenge
from stonefall.features.challenges.service import Challenges
from stonefall.features.charts.service import Charts
from stonefall.features.editor.guard import clear_to_solve, cost_of_solving
from stonefall.features.sets.service import Sets
from stonefall.features.solo.bodies import Stake
from stonefall.live.custody import Exposure
from stonefall.live.engine import Engine
from stonefall.race.picks import credited
from stonefall.race.refusal import Refusal
from stonefall.setter.booklet.contents import Booklet, Entry, Paper
from stonefall.setter.formats.play_link import write_play_link

MOST_PER_HOUR = 120
_ON_PAPER = "booklet"
"""Stands for the room, where someone has printed a chart."""


class Order(NamedTuple):
    player: str
    address: str
    site: str
    paper: Paper
    as_hint: bool


class Printed(NamedTuple):
    title: str
    pdf: bytes


class Booklets:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._charts, self._challenges = engine.service(Charts), engine.service(Challenges)
        self._sets = engine.service(Sets)
        self._press = Press()
        self._throttles = Throttles(MOST_PER_HOUR, seconds=3600)

    async def of_text(self, text: str, order: Order) -> Printed:
        """Nothing is kept, so its QR code carries the chart."""
        self._allow_one_more(order)
        chart = await self._charts.read(text)
        # First, since even to hear that it has no solution says something.
        await clear_to_solve(self._engine, order.player, chart, as_hint=order.as_hint)
        pick = await self._charts.verified(chart)
        if pick.billing.caveat == "unverified":
            raise Refusal("bad-chart", "This chart was too hard to solve in time, so it cannot be printed.")
        chart = await self._charts.chart_for(pick)
        link = await self._charts.quick.run_or_refuse(write_play_link, order.site, chart)
        booklet = Booklet((Entry(chart, link),), order.paper)
        return Printed(booklet.heading, await self._press.pdf_of(booklet))

    async def of_challenge(self, challenge_id: str, order: Order) -> Printed:
        return await self._print(
            [await self._challenges.finder.for_viewer(challenge_id, order.player)], order
        )

    async def of_set(self, set_id: str, order: Order) -> Printed:
        title, challenges = await self._sets.contents(set_id, order.player)
        if not challenges:
            raise Refusal("wrong-phase", "This set has no chart that can be printed now.")
        return await self._print(challenges, order, title, f"{order.site}/set/{set_id}")

    async def _print(
        self, challenges: Sequence[Challenge], order: Order, title: str | None = None, link: str | None = None
    ) -> Printed:
        """An attempt is spent only once the booklet has been made."""
        charts = [credited(each.chart, each.billing) for each in challenges]
        self._allow_one_more(order)
        if (stake := await self._stake_in(challenges, order.player)) and not order.as_hint:
            raise _at_stake(stake, len(challenges))
        links = (f"{order.site}/challenge/{each.id}" for each in challenges)
        booklet = Booklet(tuple(map(Entry, charts, links)), order.paper, title, link=link)
        pdf = await self._press.pdf_of(booklet)
        for each in challenges:
            shown = Exposure(_ON_PAPER, 0, each.chart, reveals_answer=True)
            await self._engine.custody.record(order.player, shown)
            await self._challenges.starting.record_other_revisions(each, order.player, _ON_PAPER, 0)
        return Printed(booklet.heading, pdf)

    async def _stake_in(self, challenges: Sequence[Challenge], player: str) -> Stake | None:
        """Raises Refusal for a chart under embargo."""
        if stake := await cost_of_solving(self._engine, player, *(each.chart for each in challenges)):
            return stake
        for challenge in challenges:
            solo, _, resumes = await self._challenges.starting.prospect(challenge, player)
            if not solo.practice:
                return Stake(kind=solo.kind, under_way=resumes)
        return None

    def _allow_one_more(self, order: Order) -> None:
        if not self._throttles.allows(order.address):
            raise Refusal("too-fast", f"One address can ask for {MOST_PER_HOUR} booklets an hour.")


def _at_stake(stake: Stake, count: int) -> Refusal:
    if count == 1:
        cost = "The booklet shows this chart and its solution, so you give up your timed attempt at it."
    else:
        cost = (
            "The booklet shows these charts and their solutions, so you give up any timed attempts at them."
        )
    return Refusal("at-stake", f"{cost} You can still play for practice.", stake.model_dump())
