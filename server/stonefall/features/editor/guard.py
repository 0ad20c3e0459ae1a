"""The one call that a route makes before it answers with anything that it has solved."""

from stonefall.features.solo.bodies import Stake
from stonefall.features.solo.service import SoloGames
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import Chart


async def clear_to_solve(
    engine: Engine, player: str | None, *charts: Chart, as_hint: bool | None = None
) -> Stake | None:
    """Takes charts that have been validated. Gives the timed attempt that this has cost the player, if any.

    A chart under embargo, or nearly such a chart, is refused with `wrong-phase`, whoever asks. One that is at
    stake for the player counts as a hint. A page sends `as_hint` false, is refused with `at-stake` and the
    `Stake` as `about`, asks, and then sends true. A program that leaves it out has taken the hint.
    Unless it refuses, the player has seen the charts from then on.
    """
    for chart in charts:
        await engine.custody.require_no_embargo(chart)
    if player is None:
        return None
    return await engine.service(SoloGames).stakes.before_solving(player, charts, agreed=as_hint is not False)


async def cost_of_solving(engine: Engine, player: str, *charts: Chart) -> Stake | None:
    """What `clear_to_solve` would cost, for work that may fail. It spends nothing. An embargo refuses."""
    for chart in charts:
        await engine.custody.require_no_embargo(chart)
    return await engine.service(SoloGames).stakes.cost_of_solving(player, charts)
