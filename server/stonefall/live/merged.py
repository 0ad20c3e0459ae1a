"""A round as it counts now, although some who raced it have since been merged into other profiles."""

from collections.abc import Mapping
from dataclasses import replace

from stonefall.race.state.origin import Solo
from stonefall.race.state.results import Outcome
from stonefall.store import keys
from stonefall.store.redis.pipeline import Pipeline


def under_present_ids(outcome: Outcome, present: Mapping[str, str]) -> Outcome:
    """Whoever raced under two ids gets the worse result. The other is then no person's, like a computer's."""
    if not present or all(present.get(each.player, each.player) == each.player for each in outcome.results):
        return outcome
    best_first = sorted(outcome.results, key=lambda each: (each.reason != "absent", each.place))
    raced_as = {present.get(each.player, each.player): each.player for each in best_first}
    owners = {raced: player for player, raced in raced_as.items()}
    results = (
        replace(each, player=owners[each.player])
        if each.player in owners
        else replace(each, player=f"double-{index}", bot=True)
        for index, each in enumerate(outcome.results)
    )
    return replace(outcome, results=tuple(results))


async def terms_now(pipeline: Pipeline, code: str, solo: Solo | None, player: str) -> Solo | None:
    """A timed game is practice once a merge has shown that its player had met the chart before."""
    if solo and not solo.practice and await pipeline.call("HEXISTS", keys.second_tries(player), code):
        return solo.as_practice("seen")
    return solo
