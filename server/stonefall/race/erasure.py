"""Takes a player's words out of a room. Their strokes stay, since others' results rest on them."""

from dataclasses import replace

from stonefall.race import events as ev
from stonefall.race.state.results import Outcome

NAMELESS = "Anonymous"


def event_without(player: str, event: ev.Event) -> ev.Event:
    if isinstance(event, ev.Joined) and event.player == player:
        return replace(event, name=NAMELESS)
    if isinstance(event, ev.Said) and event.player == player:
        return replace(event, text="(removed)")
    return event


def outcome_without(player: str, outcome: Outcome) -> Outcome:
    results = (
        replace(result, name=NAMELESS) if result.player == player else result for result in outcome.results
    )
    return replace(outcome, results=tuple(results))
