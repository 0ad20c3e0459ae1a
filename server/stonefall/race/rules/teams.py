"""Teams and head starts."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_host, require_lobby, require_time_after_head_start
from stonefall.race.rules.play import require_moves_left, require_solving, seated
from stonefall.race.state.packing import packed
from stonefall.race.state.room import Room
from stonefall.race.state.shared_board import RESTART_PEN

_MOST_DEALS = 20
_POINT_EVERY_MS = 100
_MOST_POINTINGS = 10_000


def shuffle(room: Room, command: cmd.Shuffle, now: int, _: Limits) -> list[ev.Event]:
    require_host(room, command.player)
    require_lobby(room)
    if room.options.teams == "off":
        raise Refusal("bad-message", "This room has no teams. Turn them on first.")
    racers = [player for player, member in room.members.items() if member.racing]
    chance, before = Random(f"{room.code} {now}"), _line_up({p: room.members[p].team for p in racers})
    # A deal that changes nothing looks like a button that does not work. Two racers allow no other.
    for _deal in range(_MOST_DEALS):
        chance.shuffle(racers)
        # Those who are here are dealt first, so that their teams are even whoever else turns up.
        racers.sort(key=lambda player: not room.online(player))
        teams = {player: 1 + place % command.teams for place, player in enumerate(racers)}
        if _line_up(teams) != before:
            break
    return [ev.TeamsDealt(now, teams)]


def _line_up(teams: Mapping[str, int | None]) -> set[frozenset[str]]:
    """Who is with whom, whatever the teams' numbers."""
    return {frozenset(player for player in teams if teams[player] == team) for team in set(teams.values())}


def give_head_start(room: Room, command: cmd.GiveHeadStart, now: int, _: Limits) -> list[ev.Event]:
    require_host(room, command.player)
    require_lobby(room)
    if command.target not in room.members:
        raise Refusal("not-found", "Choose someone who is in the room.")
    require_time_after_head_start(room, command.seconds)
    if command.seconds == room.members[command.target].head_start_s:
        return []
    unrated = [ev.Configured(now, replace(room.options, rated=False), None)] if room.options.rated else []
    return [*unrated, ev.HeadStartGiven(now, command.target, command.seconds)]


def point(room: Room, command: cmd.Point, now: int, _: Limits) -> list[ev.Event]:
    """A cursor that comes too late or too often is dropped without a word."""
    race, seat = room.race, room.seat(command.player)
    if not (race and seat and command.round == room.round and room.phase(now) == "racing"):
        return []
    if command.cell is not None and command.cell >= len(race.drawing.cells):
        raise Refusal(
            "bad-message", f"There is no cell {command.cell}; the last is {len(race.drawing.cells) - 1}."
        )
    is_watched = seat.solving and seat.has_chart and len(race.on_board_of(command.player)) > 1
    is_due = now - seat.pointed_at >= _POINT_EVERY_MS and seat.pointings < _MOST_POINTINGS
    return [ev.Pointed(now, command.player, command.cell)] if is_watched and is_due else []


def vote_on_restart(room: Room, command: cmd.VoteOnRestart, now: int, limits: Limits) -> list[ev.Event]:
    race, seat = seated(room, command)
    require_solving(room, seat, now)
    shared = race.shared_board(command.player)
    if shared is None:
        raise Refusal("bad-message", "Your board is your own, so a stroke can clear it.")
    agreed = shared.agreed_to_restart(now)
    present = {player for player in shared.members if race.seats[player].solving and room.online(player)}
    if command.agree and present <= {*agreed, command.player}:
        require_moves_left(race, seat, limits)
        # Slots that were erased are listed too, so that each page takes them out of its undo history.
        changes = tuple(blank for blank in enumerate(race.drawing.given) if shared.writings[blank[0]].author)
        return [ev.Stroked(now, command.player, RESTART_PEN, seat.moves + 1, "mark", packed(changes))]
    is_news = command.player not in agreed if command.agree else bool(agreed)
    return [ev.RestartVoted(now, command.player, command.agree)] if is_news else []
