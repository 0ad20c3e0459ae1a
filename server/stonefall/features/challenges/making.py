"""The ways to make a challenge: from a run, from a chart alone, and under a gate."""

import secrets
from dataclasses import replace
from itertools import starmap
from string import ascii_lowercase, digits

from stonefall.budgets.throttles import Throttles
from stonefall.features.challenges.challenge import ID_LENGTH, Gate, challenge_of
from stonefall.features.challenges.finder import Finder, under
from stonefall.features.challenges.ghost import Footprint, Ghost
from stonefall.features.challenges.link_store import Heading
from stonefall.features.charts.service import Charts
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.features.players.service import Players
from stonefall.features.replays.service import Replays
from stonefall.features.rooms.service import Rooms
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.picks import credited, fixed_pick, with_credits
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin
from stonefall.race.state.pick import Pick
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room, race_id
from stonefall.store.compaction import counts_over_time
from stonefall.web.bodies import OwnChart

# No room has this code.
_PASTED = race_id("pasted", 0)
_NOT_SENT = {
    "pending": "This solve is still being checked. Try again in a moment.",
    "held": "This solve is waiting for a review. It can be a challenge once it is accepted.",
    "rejected": "This solve does not count, so it cannot be a challenge.",
}


class Making:
    def __init__(self, engine: Engine, finder: Finder) -> None:
        self._engine, self._finder, self._now = engine, finder, engine.store.clock.now
        self._links, self._ghosts = finder.links, finder.ghosts
        self._throttles = Throttles(engine.settings.max_new_links_per_hour, seconds=3600)
        self._charts, self._rooms = engine.service(Charts), engine.service(Rooms)
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)
        self._holds, self._replays = engine.service(Holds), engine.service(Replays)
        engine.hooks.round_settled.add(self._withdraw_doubted)

    async def of_round(self, player: str, address: str, code: str, round_number: int) -> str:
        """The challenge that it was played at, or else one with the player's run, or else one without."""
        room, outcomes, _ = await self._engine.registry.find(code, player)
        solo = room.solo if room and player in room.members else None
        played_at = solo and challenge_of(solo)
        if played_at and (challenge := await self._finder.find(played_at)) and not challenge.gate:
            return challenge.id
        if any(outcome.round == round_number for outcome in outcomes):
            try:
                return await self.of_run(player, code, round_number)
            except Refusal as refusal:
                if refusal.code != "not-found":
                    raise
        pick = await self.played(player, code, round_number)
        home = await self._finder.home_of(solo)
        return await self.of_chart(player, address, pick, home or await self.home_for(pick))

    async def of_run(self, player: str, code: str, round_number: int) -> str:
        """The id is a secret of its own, so that it does not lead to the replay."""
        outcome, _, solo, *_ = await self._replays.find(code, round_number, player)
        own = next((result for result in outcome.results if result.player == player), None)
        if own is None or own.time_ms is None or (solo and solo.practice):
            raise Refusal("not-found", "That needs a timed solve of your own.")
        if outcome.teams == "shared" or any(
            other.head_start_s > own.head_start_s for other in outcome.results
        ):
            raise Refusal("not-found", "That needs a run on a board of your own, with no wait at its start.")
        solve, race = SolveId(code, round_number, player), race_id(code, round_number)
        if state := await self._holds.judged_state(solve) or await self._finder.struck(player, solo):
            raise Refusal("wrong-phase", _NOT_SENT[state])
        record, chart = (
            await self._replays.record(code, round_number),
            await self._engine.store.charts.of(outcome),
        )
        if record is None:
            raise Refusal("not-found", "The replay of this run has expired.")
        raced_as = await self._replays.raced_as(code, round_number, player)
        counts = await self._replays.workers.run(counts_over_time, record, chart, raced_as)
        shared, trail = solo if await self._finder.home_of(solo) else None, tuple(starmap(Footprint, counts))
        ghost = Ghost(player, credited(chart, outcome.billing), shared, own.time_ms, trail, self._now())
        ghost_id = await self._ghosts.id_for(player, race, _new_id())
        await self._engine.custody.note_new_home(chart)
        await self._ghosts.put(ghost_id, ghost, self._engine.settings.keep_replay_ms)
        # A verdict may have come meanwhile, and found no ghost to withdraw.
        if await self._holds.state_of(solve):
            await self._ghosts.withdraw(player, race)
        return ghost_id

    async def pasted(self, choice: OwnChart) -> Pick:
        return await self._charts.pick_for(choice)

    async def played(self, player: str, code: str, round_number: int) -> Pick:
        """Only a chart that this player could export."""
        chart = await self._rooms.export_chart(code, round_number, player)
        await self._engine.custody.require_free(chart)
        return fixed_pick("text", chart) if chart.answer else await self._charts.verified(chart)

    async def home_for(self, pick: Pick) -> Origin | None:
        return await self._solo.origin_of(await self._charts.chart_for(pick))

    async def of_chart(self, player: str, address: str, pick: Pick, home: Origin | None = None) -> str:
        """One for each maker and chart. With no `home`, attempts count at the challenge itself."""
        chart = await self.publishable(pick)
        fingerprint, made = chart.fingerprint(), await self._links.made_by(player)
        # A correction that was cut short may have left a link under a chart that it no longer has.
        if fingerprint in made:
            await self.relist(made[fingerprint])
            made = await self._links.made_by(player)
        if fingerprint not in made:
            self._allow_one_more(address, len(made))
        await self.note_made(player, chart)
        link = await self._links.id_for(player, fingerprint, _new_id())
        if await self._links.heading(link):
            await self.take_credits(link, chart)
        else:
            heading = Heading(player, self._now(), fingerprint, pick.billing, home)
            await self._links.create(link, heading, chart.uncredited())
        return link

    async def publishable(self, pick: Pick) -> Chart:
        if pick.billing.caveat == "unverified":
            raise Refusal(
                "bad-chart",
                "This chart was too hard to verify in time, and a challenge needs a known solution.",
            )
        return await self._charts.chart_for(pick)

    async def note_made(self, maker: str, chart: Chart) -> None:
        await self._players.store.note_seen(maker, chart.fingerprint(), _PASTED)

    async def relist(self, link: str) -> None:
        """So that pasting a corrected chart gives its challenge, and pasting an earlier one does not."""
        if (published := await self._finder.published(link)) and len(published.revisions) > 1:
            await self._links.relist(link, published.maker, published.present.fingerprint)

    async def take_credits(self, link: str, chart: Chart) -> bool:
        """Any title or author that the chart has replaces the link's. Gives whether that changed either."""
        if (heading := await self._links.heading(link)) is None:
            return False
        before = under(heading, chart)
        if (named := before.credited(chart.title, chart.author)) != before:
            await self._credit(link, heading, named)
        return named != before

    async def under_gate(self, link: str, chart: Chart, gate: Gate) -> None:
        """It can be repeated. Of two charts that are offered at once, the first stands."""
        chart = await self._links.offer_chart(link, chart)
        await self._engine.custody.withhold(chart, link, gate.until)
        heading = Heading(
            None, self._now(), chart.fingerprint(), fixed_pick("fresh", chart).billing, gate=gate
        )
        await self._links.create(link, heading, chart)

    async def set_credits(self, link: str, chart: Chart, title: str | None, author: str | None) -> None:
        heading = await self._links.heading(link)
        if heading is None:
            raise Refusal(
                "wrong-phase", "A challenge that holds your run keeps its chart's title and author."
            )
        self._engine.hooks.screen.title(title, author)
        await self._credit(link, heading, chart.uncredited().credited(title, author))

    async def _credit(self, link: str, heading: Heading, named: Chart) -> None:
        await self._links.amend(link, replace(heading, billing=with_credits(heading.billing, named)))

    def _allow_one_more(self, address: str, made: int) -> None:
        settings = self._engine.settings
        if made >= (most := settings.max_links_per_player):
            raise Refusal(
                "limit",
                f"You can have {most} challenges with no run of yours. Remove one in your profile first.",
            )
        self.require_allowance(address)

    def require_allowance(self, address: str) -> None:
        """Identities cost nothing to make, so a limit for each would not bound what is stored."""
        if not self._throttles.allows(address):
            most = self._engine.settings.max_new_links_per_hour
            raise Refusal("too-fast", f"One address can make {most} such challenges or corrections an hour.")

    async def _withdraw_doubted(self, room: Room, outcome: Outcome) -> None:
        for result in outcome.results:
            if result.review_state:
                await self._ghosts.withdraw(result.player, race_id(room.code, outcome.round))


def _new_id() -> str:
    """Random, so that an id neither tells of its chart nor can be worked out from one."""
    return "".join(secrets.choice(ascii_lowercase + digits) for _ in range(ID_LENGTH))
