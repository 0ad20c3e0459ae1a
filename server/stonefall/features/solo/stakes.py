"""What it costs a player to have a chart solved for them, outside the game in which it is timed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from stonefall.features.players.service import Players
from stonefall.features.solo.bodies import Stake
from stonefall.live.custody import Exposure
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart
from stonefall.race.refusal import Refusal

if TYPE_CHECKING:
    from stonefall.features.solo.service import SoloGames


class Stakes:
    def __init__(self, engine: Engine, games: "SoloGames") -> None:
        self._engine, self._games, self._players = engine, games, engine.service(Players)

    async def before_solving(self, player: str, charts: Sequence[Chart], *, agreed: bool) -> Stake | None:
        """Gives the first timed attempt that it ends. Unless that is `agreed`, it refuses and ends none."""
        found = [(chart, stake) for chart in charts if (stake := await self._in(player, chart))]
        if found and not agreed:
            message = "This is a chart at which you have one timed attempt. Going on counts as a hint."
            raise Refusal("at-stake", message, found[0][1].model_dump())
        for chart, _ in found:
            await self._engine.custody.record(player, Exposure("editor", 0, chart, reveals_answer=True))
        return found[0][1] if found else None

    async def _in(self, player: str, chart: Chart) -> Stake | None:
        first = await self._players.store.sighting(player, chart.fingerprint())
        if first is None:
            origin = await self._games.origin_of(chart)
            return origin and Stake(kind=origin.kind)
        attempt = await self._games.running(first.code, player)
        is_timed = attempt and not attempt.practice and attempt.kind not in ("endless", "own")
        return Stake(kind=attempt.kind, under_way=True) if attempt and is_timed else None
