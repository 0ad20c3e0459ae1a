"""What the maker of a published chart sees of the attempts at it.

An attempt is listed as it begins, on a page that says so. What is not listed, such as a game from an earlier
release, stays as private as any solo game.
"""

from dataclasses import replace

from stonefall.features.challenges import bodies
from stonefall.features.challenges.attempt_store import PART, Attempt, AttemptStore
from stonefall.features.challenges.challenge import Challenge, link_in
from stonefall.features.challenges.finder import Finder
from stonefall.features.players.kept import Kept
from stonefall.features.players.second_tries import SecondTry
from stonefall.features.players.service import Players
from stonefall.features.replays.service import Replays
from stonefall.features.solo.service import Prospect, SoloGames
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import NAMES, PEOPLE, TODAY, Kind
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin, Solo
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room

PAGE = 10


class Attempts:
    def __init__(self, engine: Engine, finder: Finder) -> None:
        self.store = AttemptStore(engine.store.pipeline)
        self._engine, self._finder = engine, finder
        self._players, self._solo = engine.service(Players), engine.service(SoloGames)
        self._players.kept.append(
            Kept("attempts shown to makers", (PART,), None, self._export, self._erase, self._merge)
        )
        self._players.second_try.add(self._set_aside)
        engine.service(Replays).opens_to_maker = self._opens
        engine.hooks.round_settled.add(self._note_end)
        engine.topics.declare(Kind("attempts", self._admit_to_topic))

    async def note_begun(
        self, challenge: Challenge, player: str, code: str, solo: Solo, *, is_first: bool
    ) -> None:
        if (published := challenge.published) and published.maker != player:
            attempt = Attempt(player, self._engine.store.clock.now(), is_first, solo.why_practice)
            await self.store.add(challenge.origin, code, attempt)
            # Asked afterwards, so that a removal at any moment leaves no list behind.
            if await self._finder.links.heading(published.id) is None:
                await self.store.remove(challenge.origin, code)

    async def is_shown(self, challenge: Challenge, player: str | None, prospect: Prospect) -> bool:
        """Whether the maker would see the game that starting would begin or resume."""
        if challenge.published is None or challenge.published.maker == player:
            return False
        solo, code, resumes = prospect
        return await self.store.has(solo.origin, code) if code and resumes else True

    async def page(self, challenge: Challenge, maker: str, skip: int) -> bodies.AttemptList:
        count, attempts = await self.store.latest(challenge.origin, skip, PAGE)
        names = await self._players.shown_names(list({each.player: None for each in attempts.values()}))
        rows = tuple(
            bodies.ListedAttempt(code=code, name=names[attempt.player], attempt=attempt)
            for code, attempt in attempts.items()
        )
        withheld = await self._why_withheld(challenge.chart, maker)
        return bodies.AttemptList(count=count, attempts=rows, withheld=withheld)

    async def require_boards(self, chart: Chart, maker: str) -> None:
        if why := await self._why_withheld(chart, maker):
            raise Refusal("wrong-phase", why)

    async def _why_withheld(self, chart: Chart, maker: str) -> str | None:
        """Anyone can paste a chart, so being its maker opens nothing that is closed where it is in play."""
        try:
            await self._engine.custody.require_no_embargo(chart)
        except Refusal:
            return "This chart, or one very like it, is in a race or a contest. The boards open afterwards."
        home = await self._solo.origin_of(chart)
        if home and not await self._solo.store.solved_among(maker, [home]):
            return "This chart is also a daily or in the collection. The boards open once you solve it there."
        return None

    async def _opens(self, code: str, origin: Origin, viewer: str) -> bool:
        published = await self._finder.published_at(origin)
        if not (published and published.maker == viewer and await self.store.has(origin, code)):
            return False
        chart = await self._finder.links.chart(published.id, published.by_origin[origin])
        if chart:
            await self.require_boards(chart, viewer)
        return chart is not None

    async def _note_end(self, room: Room, outcome: Outcome) -> None:
        solo, result = room.solo, outcome.results[0]
        if solo and solo.kind == "link":
            await self.store.change(
                solo.origin,
                room.code,
                lambda attempt: replace(
                    attempt,
                    why_practice=solo.why_practice,
                    status=result.status,
                    time_ms=result.time_ms,
                    progress=result.progress,
                    review_state=result.review_state,
                ),
            )

    async def _set_aside(self, second_try: SecondTry) -> None:
        _, origin, code = second_try
        if origin.kind == "link":
            await self.store.change(
                origin, code, lambda each: replace(each, why_practice="seen", review_state=None)
            )

    async def _export(self, player: str) -> list[dict[str, str]]:
        listed = await self.store.of_player(player)
        return [{"challenge": link_in(origin.key), "room": code} for origin, code in listed]

    async def _erase(self, player: str) -> None:
        for origin, code in await self.store.of_player(player):
            await self.store.remove(origin, code)

    async def _merge(self, old: str, new: str) -> None:
        await self.store.pass_list_on(old, new)
        for origin, code in await self.store.of_player(old):
            await self.store.change(origin, code, lambda attempt: replace(attempt, player=new))

    async def _admit_to_topic(self, challenge_id: str, viewer: str | None) -> list[str]:
        await self._finder.for_maker(challenge_id, viewer)
        return [PEOPLE, NAMES, TODAY]
