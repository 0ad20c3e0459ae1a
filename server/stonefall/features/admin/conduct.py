"""An operator's dealings with players: reports, and sanctions. Each change goes into the log."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from stonefall.features.admin.bodies import (
    NewSanction,
    OpenReport,
    OpenReports,
    PlayerFile,
    ReportAction,
)
from stonefall.features.admin.log import LoggedRound, OperatorLog
from stonefall.features.challenges.service import Challenges
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId, Verdict
from stonefall.features.moderation.service import Moderation
from stonefall.features.moderation.store import Evidence
from stonefall.features.players.migration import Migration
from stonefall.features.players.sanctions import SanctionKind
from stonefall.features.players.service import Players
from stonefall.features.sets.service import Sets
from stonefall.live.engine import Engine
from stonefall.race.commands import StrikeLine
from stonefall.race.refusal import Refusal
from stonefall.race.text import tidy
from stonefall.store.living import present_ids

_MOST_FOUND = 50
_LONGEST_TEXT = 200
_IMPOSED: dict[SanctionKind, str] = {
    "ban": "Banned",
    "mute": "Muted",
    "lock": "Locked a name",
    "disqualification": "Disqualified",
}


class Conduct:
    """`by` is the operator's name."""

    def __init__(self, engine: Engine, log: OperatorLog) -> None:
        self._engine, self._log = engine, log
        self._moderation, self._players = engine.service(Moderation), engine.service(Players)
        self._reports = self._moderation.reports

    async def reports(self) -> OpenReports:
        reports = await self._reports.queue()
        files = await self.files_of([report.evidence.player for report in reports])
        return OpenReports(
            count=await self._reports.store.count(), oldest=tuple(map(OpenReport, reports, files))
        )

    async def settle_report(self, by: str, report_id: str, action: ReportAction) -> None:
        report = await self._reports.store.read(report_id)
        if report is None:
            raise Refusal("not-found", "There is no such report. Another operator may have dealt with it.")
        evidence = report.evidence
        if action == "delete-line":
            await self._delete_line(by, evidence)
        elif action == "delete-comment":
            await self._delete_comment(by, evidence)
        elif action == "delete-set":
            await self._delete_reported_set(by, evidence)
        elif action == "reject":
            await self._reject(by, evidence)
        elif action == "remove-name":
            await self.remove_name(by, evidence.player)
        else:
            await self._log.add(by, f"Dismissed a report of a {evidence.kind}", evidence.player)
        await self._reports.store.close(report)

    async def files_of(self, players: Sequence[str]) -> list[PlayerFile]:
        sanctions, present = (
            self._moderation.sanctions,
            await present_ids(self._engine.store.pipeline, players),
        )
        players = [present[player] for player in players]
        names, _ = await asyncio.gather(self._players.store.names(players), sanctions.refresh())
        return [PlayerFile(player, names.get(player), tuple(sanctions.all_on(player))) for player in players]

    async def sanctioned(self) -> list[PlayerFile]:
        """The latest first."""
        await self._moderation.sanctions.refresh()
        latest = sorted(self._moderation.sanctions.in_force(), key=lambda sanction: -sanction.at)
        return await self.files_of(list(dict.fromkeys(each.player for each in latest)))

    async def find(self, text: str) -> list[PlayerFile]:
        """By an id, or by part of a name as it looks. Whole names come first."""
        text = await self._players.present_id(tidy(text, "search", _LONGEST_TEXT))
        if await self._players.store.exists(text) or await self._moderation.sanctions.of_player(text):
            return await self.files_of([text])
        await self._engine.service(Migration).list_names()
        closest = await self._players.store.namesakes.directory.find(text)
        # A visitor's name can expire a little before its entry.
        return [file for file in await self.files_of(closest[:_MOST_FOUND]) if file.name]

    async def impose(self, by: str, player: str, wanted: NewSanction) -> None:
        if wanted.kind == "disqualification" and wanted.hours:
            raise Refusal("bad-message", "A disqualification has no term. It holds until it is lifted.")
        reason = tidy(wanted.reason, "reason", _LONGEST_TEXT) if wanted.reason.strip() else ""
        player = await self._players.present_id(player)
        await self._moderation.impose(player, wanted.kind, wanted.hours, reason)
        await self._log.add(by, f"{_IMPOSED[wanted.kind]} {_term(wanted.hours)}", player)
        # After the lock, or a quick rename could come between them.
        if wanted.kind == "lock" and wanted.anonymous and await self._players.store.name(player) is not None:
            await self.remove_name(by, player)

    async def lift(self, by: str, player: str, kind: SanctionKind) -> None:
        await self._moderation.lift(player, kind)
        await self._log.add(by, f"Lifted a {kind}", player)

    async def remove_name(self, by: str, player: str) -> None:
        await self._players.remove_name(player)
        await self._log.add(by, "Removed a name", player)

    async def remove_set(self, by: str, set_id: str) -> None:
        sets = self._engine.service(Sets)
        maker = (await sets.store.get(set_id)).maker
        await sets.remove(set_id)
        await self._log.add(by, f"Deleted the set {set_id}", maker)

    async def _delete_reported_set(self, by: str, evidence: Evidence) -> None:
        if not (evidence.kind == "set" and evidence.code):
            raise Refusal("bad-message", "That report is not of a set.")
        # Its maker may have been quicker.
        with suppress(Refusal):
            await self.remove_set(by, evidence.code)

    async def _delete_line(self, by: str, evidence: Evidence) -> None:
        if not (evidence.code and evidence.line):
            raise Refusal("bad-message", "That report is not of a chat line.")
        try:
            async with self._engine.registry.open(evidence.code) as room:
                await room.perform(StrikeLine(evidence.line, evidence.player))
        except Refusal as refusal:
            # An expired room has taken its chat along.
            if refusal.code != "not-found":
                raise
        await self._log.add(by, f"Deleted a chat line in room {evidence.code}", evidence.player)

    async def _delete_comment(self, by: str, evidence: Evidence) -> None:
        if not evidence.challenge:
            raise Refusal("bad-message", "That report is not of a comment.")
        await self._engine.service(Challenges).comments.strike(evidence.challenge, evidence.player)
        await self._log.add(by, f"Deleted a comment on the challenge {evidence.challenge}", evidence.player)

    async def _reject(self, by: str, evidence: Evidence) -> None:
        if not (evidence.code and evidence.round):
            raise Refusal("bad-message", "That report is not of a result.")
        await self.decide(by, SolveId(evidence.code, evidence.round, evidence.player), "rejected")

    async def decide(self, by: str, solve: SolveId, verdict: Verdict) -> None:
        await self._engine.service(Holds).decide(solve, verdict)
        await self._log.add(
            by,
            f"{verdict.capitalize()} a solve, {solve.code}:{solve.round}:{solve.player}",
            solve.player,
            LoggedRound(solve.code, solve.round) if verdict == "rejected" else None,
        )


def _term(hours: int | None) -> str:
    if hours is None:
        return "for good"
    count, unit = (hours // 24, "day") if hours % 24 == 0 else (hours, "hour")
    return f"for {count} {unit}{'s' * (count > 1)}"
