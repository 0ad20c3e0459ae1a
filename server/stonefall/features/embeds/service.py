"""When a chart may be embedded. Whoever has the link can then study it, so that is its maker's choice."""

from stonefall.features.challenges.challenge import Challenge
from stonefall.features.challenges.service import Challenges
from stonefall.features.daily.schedule import daily_of
from stonefall.features.embeds.bodies import EmbeddedBoard, EmbeddedChart, EmbeddedVerdict, Embedding
from stonefall.features.embeds.store import PART, EmbedStore
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.solo.service import SoloGames
from stonefall.genres import genre_named
from stonefall.live.engine import Engine
from stonefall.puzzle.progress import undecided_cells
from stonefall.race.refusal import Refusal
from stonefall.race.rules.play import require_whole_board
from stonefall.race.state.derived import faults_of, landing_of
from stonefall.setter.nearness.evidence import originals_of


class Embeds:
    def __init__(self, engine: Engine) -> None:
        self._store, self._custody = EmbedStore(engine.store.pipeline), engine.custody
        self._finder, self._solo = engine.service(Challenges).finder, engine.service(SoloGames)
        kept = Kept("embedded challenges", (PART,), export=self._store.of, merge=self._store.merge)
        engine.service(Players).kept.append(kept)

    async def describe(self, challenge_id: str, url: str, viewer: str | None) -> Embedding:
        challenge = await self._finder.for_viewer(challenge_id, viewer)
        is_on, why_not = await self._store.is_on(challenge.maker, challenge.id), None
        was_shown = is_on is not None
        if (host_id := _host_of(challenge)) and (host := await self._finder.find(host_id)):
            was_shown = await self._store.is_on(host.maker, host.id) is not None
        if viewer and viewer == challenge.maker:
            try:
                await self._require_showable(challenge)
            except Refusal as refusal:
                why_not = refusal.message
        return Embedding(is_on=bool(is_on), was_shown=was_shown, url=url, why_not=why_not)

    async def set(self, player: str, challenge_id: str, is_on: bool) -> None:
        challenge = await self._finder.for_viewer(challenge_id, player)
        if challenge.maker != player:
            raise Refusal("not-host", "Only whoever made this challenge can embed it.")
        if is_on:
            await self._require_showable(challenge)
        if is_on or await self._store.is_on(player, challenge_id):
            await self._store.set(player, challenge_id, is_on)

    async def chart(self, challenge_id: str) -> EmbeddedChart:
        challenge = await self._embedded(challenge_id)
        chart, genre = challenge.chart, genre_named(challenge.chart.genre)
        return EmbeddedChart(
            id=challenge.id,
            version=chart.fingerprint(),
            billing=challenge.billing,
            drawing=genre.draw(chart),
            faults=genre.faults,
        )

    async def judge(self, challenge_id: str, board: EmbeddedBoard) -> EmbeddedVerdict:
        chart, marks = (await self._embedded(challenge_id)).chart, board.marks
        if board.version != chart.fingerprint():
            raise Refusal("bad-version", "The maker has corrected this chart. Reload it to play the new one.")
        drawing = genre_named(chart.genre).draw(chart)
        require_whole_board(drawing, marks)
        is_full = not undecided_cells(drawing, marks)
        faults = faults_of(chart, marks) if is_full else ()
        landing = landing_of(chart, marks) if drawing.can_drop else None
        return EmbeddedVerdict(solved=is_full and not faults, faults=faults, landing=landing)

    async def _embedded(self, challenge_id: str) -> Challenge:
        """A gated one has no maker to turn it on."""
        challenge = await self._finder.find(challenge_id)
        if not (challenge and await self._store.is_on(challenge.maker, challenge.id)):
            raise Refusal("not-found", "This chart is not embedded by its maker, or it is gone.")
        await self._require_showable(challenge)
        return challenge

    async def _require_showable(self, challenge: Challenge) -> None:
        if _host_of(challenge):
            raise Refusal(
                "wrong-phase", "Its times count at another challenge, so only that one can be embedded."
            )
        await self._finder.for_viewer(challenge.id, None)
        await self._custody.require_no_embargo(challenge.chart)
        dailies = (chart for origin, chart in (await self._solo.offers()).values() if daily_of(origin))
        if originals_of(challenge.chart, dailies):
            raise Refusal(
                "wrong-phase", "This chart is today's daily, or very like it. It can be shown tomorrow."
            )


def _host_of(challenge: Challenge) -> str | None:
    """The id of another challenge, in whose table this one's times are."""
    kind, key = challenge.origin
    host = key.partition(".")[0]
    return host if kind in ("link", "ghost") and host != challenge.id else None
