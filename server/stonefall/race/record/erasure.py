"""Takes a player's name, chat and credits out of a room, its events and its results."""

from dataclasses import replace

from msgspec import structs

from stonefall.race import events as ev
from stonefall.race.state.chat import REMOVED_TEXT, Remark
from stonefall.race.state.results import Outcome, Series
from stonefall.race.state.room import Room

NAMELESS = "Anonymous"


def room_without(player: str, room: Room) -> Room:
    members, race = dict(room.members), room.race
    if player in members:
        members[player] = replace(members[player], name=NAMELESS)
    if race and player in race.seats:
        seat = structs.replace(race.seats[player], name=NAMELESS)
        race = structs.replace(race, seats={**race.seats, player: seat})
    typed = room.pick.credits
    return structs.replace(
        room,
        pick=replace(room.pick, credits=None) if typed and typed.typed_by == player else room.pick,
        members=members,
        race=race,
        chat=tuple(_remark_without(player, remark) for remark in room.chat),
        series=_series_without(player, room.series),
        outcomes=tuple(outcome_without(player, outcome) for outcome in room.outcomes),
        erased={**room.erased, player: room.round - (race is None)},
    )


def event_without(player: str, event: ev.Event) -> ev.Event:
    if isinstance(event, ev.Joined) and event.player == player:
        return structs.replace(event, name=NAMELESS)
    if isinstance(event, ev.Said) and event.player == player:
        return structs.replace(event, text=REMOVED_TEXT)
    return event


def outcome_without(player: str, outcome: Outcome) -> Outcome:
    results = (
        replace(result, name=NAMELESS) if result.player == player else result for result in outcome.results
    )
    return replace(outcome, results=tuple(results), series=_series_without(player, outcome.series))


def _series_without(player: str, series: Series | None) -> Series | None:
    if series is None:
        return None
    scores = (replace(score, name=NAMELESS) if score.player == player else score for score in series.scores)
    return replace(series, scores=tuple(scores))


def _remark_without(player: str, remark: Remark) -> Remark:
    if remark.line.player != player:
        return remark
    return replace(remark, line=replace(remark.line, name=NAMELESS, text=REMOVED_TEXT))
