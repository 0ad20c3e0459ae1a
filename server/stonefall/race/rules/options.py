"""Keeps a room's options consistent."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from stonefall.race.refusal import Refusal
from stonefall.race.state.options import Options
from stonefall.race.state.pick import Pick


def changed_options(options: Options, changes: Mapping[str, Any], pick: Pick) -> Options:
    """A rated race needs a fresh chart, hidden boards, and people on their own. Other choices unrate it."""
    if changes.get("rated"):
        if pick.billing.source != "fresh" or changes.get("visibility", "after") != "after":
            raise Refusal(
                "bad-message", "A rated race needs a fresh chart, and shows no boards until it ends."
            )
        changes = {**changes, "visibility": "after"}
    options = replace(options, **changes)
    if changes.get("rated") and (options.bots or options.teams != "off"):
        raise Refusal("bad-message", "A race with computers or teams cannot be rated.")
    fair = (
        not options.bots
        and options.teams == "off"
        and pick.billing.source == "fresh"
        and options.visibility == "after"
    )
    return replace(options, rated=options.rated and fair)
