"""Checks what is reported against what the reporter could see, and keeps the server's own copy of it."""

import asyncio

from stonefall.budgets.throttles import Throttles
from stonefall.features.challenges.service import Challenges
from stonefall.features.holds.service import examined_solves
from stonefall.features.moderation.bodies import NewReport, ReportReason
from stonefall.features.moderation.store import Evidence, Report, ReportStore
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.replays.service import Replays
from stonefall.features.sets.service import Sets
from stonefall.features.tournaments.service import Tournaments
from stonefall.live.custody import Need
from stonefall.live.engine import Engine
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.state.chat import REMOVED_TEXT
from stonefall.race.text import without_twin_number
from stonefall.race.views.sight import sight_of
from stonefall.race.views.view import audible
from stonefall.store.living import holding

_MOST_LISTED = 100
_PLAYERS_AT_AN_ADDRESS = 3


class Reports:
    def __init__(self, engine: Engine) -> None:
        self.store = ReportStore(engine.store.pipeline)
        self._engine, self._players, self._now = engine, engine.service(Players), engine.store.clock.now
        most = engine.settings.max_reports_per_hour
        self._by_player = Throttles(most, seconds=3600)
        self._by_address = Throttles(most * _PLAYERS_AT_AN_ADDRESS, seconds=3600)
        self._players.name_removed.add(self._drop_words)
        self._players.kept.append(
            Kept("reports", ("reported", "reports"), erase=self._erase, merge=self.store.merge)
        )

    async def add(self, reporter: str, address: str, wanted: NewReport) -> None:
        await self._allow(reporter, address, wanted.player)
        copy = {"name": self._name, "line": self._line, "comment": self._comment, "result": self._result}
        await self._file(await copy[wanted.kind](wanted, reporter), reporter, wanted.reason)

    async def add_of_set(self, reporter: str, address: str, set_id: str, reason: ReportReason) -> None:
        """Its page does not say whose it is, so the reporter names no player."""
        found = await self._engine.service(Sets).store.get(set_id)
        await self._allow(reporter, address, found.maker)
        await self._file(Evidence("set", found.maker, found.title, found.id), reporter, reason)

    async def _allow(self, reporter: str, address: str, against: str) -> None:
        if await self._players.present_id(against) == reporter:
            raise Refusal("bad-message", "You cannot report yourself.")
        if not (self._by_player.allows(reporter) and self._by_address.allows(address)):
            raise Refusal("too-fast", "That is too many reports for one hour. Try again later.")

    async def _file(self, evidence: Evidence, reporter: str, reason: ReportReason) -> None:
        async with holding(self._engine.store.pipeline, [evidence.player]) as deleted:
            if deleted:
                raise Refusal("not-found", "That player has deleted their profile.")
            await self.store.add(evidence, reporter, reason, self._now())

    async def queue(self) -> list[Report]:
        """The oldest hundred."""
        found = await asyncio.gather(*map(self.store.read, await self.store.oldest(_MOST_LISTED)))
        return [report for report in found if report]

    async def against(self, player: str) -> list[Report]:
        found = await asyncio.gather(*map(self.store.read, await self.store.against.of(player)))
        return [report for report in found if report]

    async def _name(self, wanted: NewReport, reporter: str) -> Evidence:
        """A player can go by another name in each room and tournament."""
        name = None
        if wanted.tournament:
            entrants = (await self._engine.service(Tournaments).store.get(wanted.tournament)).entrants
            name = entrants[wanted.player].name if wanted.player in entrants else None
        elif wanted.room:
            name = await self._name_in_room(wanted.room, wanted.player, reporter)
        name = without_twin_number(
            name or await self._players.shown_name(await self._players.present_id(wanted.player))
        )
        if name == NAMELESS:
            raise Refusal("not-found", "That player has no name to report.")
        return Evidence("name", wanted.player, name)

    async def _name_in_room(self, code: str, player: str, reporter: str) -> str | None:
        room, outcomes, _ = await self._engine.registry.find(code, reporter, Need.VISIT)
        if room and room.solo:
            return None
        if room and (known := room.members.get(player) or room.seat(player)):
            return known.name
        results = (result for outcome in reversed(outcomes) for result in outcome.results)
        return next((result.name for result in results if result.player == player), None)

    async def _line(self, wanted: NewReport, reporter: str) -> Evidence:
        if not (wanted.room and wanted.line):
            raise Refusal("bad-message", "A report of a chat line needs its room and its line.")
        room = (await self._engine.registry.find(wanted.room, reporter, Need.VISIT)).room
        if room and reporter not in room.removed:
            sight = sight_of(room, reporter, self._now())
            for line in (*audible(room, sight), *audible(room, sight, room.team_of(reporter))):
                if (line.id, line.player) == (wanted.line, wanted.player) and line.text != REMOVED_TEXT:
                    return Evidence("line", line.player, line.text, room.code, line=line.id)
        raise Refusal("not-found", "That line is not in the chat.")

    async def _comment(self, wanted: NewReport, reporter: str) -> Evidence:
        if not wanted.challenge:
            raise Refusal("bad-message", "A report of a comment needs its challenge.")
        comments = self._engine.service(Challenges).comments
        text = await comments.words_of(wanted.challenge, wanted.player, reporter)
        return Evidence("comment", wanted.player, text, challenge=wanted.challenge)

    async def _result(self, wanted: NewReport, reporter: str) -> Evidence:
        if not (wanted.room and wanted.round):
            raise Refusal("bad-message", "A report of a result needs its room and its round.")
        replays = self._engine.service(Replays)
        outcome, _, solo, *_ = await replays.find(wanted.room, wanted.round, reporter, Need.OWN_RUN)
        player = await self._players.present_id(wanted.player)
        result = next((each for each in outcome.people if each.player == player), None)
        # A deleted player's result stays in a race, with nobody left to answer for it.
        if result is None or result.time_ms is None or not await self._players.store.exists(result.player):
            raise Refusal("not-found", "That player has no time in that round.")
        counts = result in examined_solves(outcome, solo)
        return Evidence("result", result.player, "", wanted.room, wanted.round, None, result.time_ms, counts)

    async def _drop_words(self, player: str) -> None:
        for report in await self.against(player):
            if report.evidence.text and report.evidence.kind != "set":
                await self.store.close(report)

    async def _erase(self, player: str) -> None:
        for report in await self.against(player):
            await self.store.close(report)
        for made in await self.store.made_by.of(player):
            await self.store.take_back(made, player)
