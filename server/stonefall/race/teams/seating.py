"""Who is in which team, and who gets which seat and board when a race starts."""

import dataclasses
from collections import Counter
from collections.abc import Mapping
from itertools import count

from msgspec.structs import replace

from stonefall.genres import genre_named
from stonefall.race.events import Started
from stonefall.race.state.board import Board
from stonefall.race.state.members import Member
from stonefall.race.state.options import TeamMode
from stonefall.race.state.plan import bots_of
from stonefall.race.state.race import Race, Seat
from stonefall.race.state.room import Room
from stonefall.race.state.shared_board import SharedBoard, Writing


def in_teams(members: Mapping[str, Member], mode: TeamMode) -> Mapping[str, Member]:
    """A racer who has no team goes to the smaller of the first two. Nobody else has one."""
    placed = dict(members)
    sizes = Counter(member.team for member in members.values() if member.racing)
    for player, member in members.items():
        team = None
        if mode != "off" and member.racing:
            team = member.team or min((1, 2), key=sizes.__getitem__)
            sizes[team] += not member.team
        if team != member.team:
            placed[player] = dataclasses.replace(member, team=team)
    return placed


def teams_of_bots(room: Room) -> list[int | None]:
    """Computers cannot share a board, so there each is a team. In a scored race they form one."""
    if room.options.teams == "off":
        return [None for _ in room.options.bots]
    taken = {1, 2}.union(member.team for member in room.members.values() if member.team)
    free = (team for team in count(1) if team not in taken)
    first = [next(free) for _ in room.options.bots]
    return [team if room.options.teams == "shared" else first[0] for team in first]


def race_at_start(room: Room, event: Started) -> Race:
    drawing, mode = genre_named(event.chart.genre).draw(event.chart), room.options.teams
    blank = Board.blank(event.chart, drawing)
    members = {player: room.members[player] for player in event.racers}
    seats = {
        player: Seat(
            member.name,
            blank,
            has_chart=not event.awaits_delivery,
            knows_rated=room.options.rated and (room.online(player) or not event.awaits_delivery),
            team=member.team,
            head_start_s=member.head_start_s,
            look=member.look,
        )
        for player, member in members.items()
    }
    teams = sorted({member.team or 0 for member in members.values()}) if mode == "shared" else []
    boards = tuple(
        SharedBoard(tuple(p for p in members if members[p].team == team), (Writing(),) * len(drawing.slots))
        for team in teams
    )
    for board in boards:
        longest = max(seats[player].head_start_s for player in board.members)
        seats |= {player: replace(seats[player], head_start_s=longest) for player in board.members}
    for bot, team, plan in zip(bots_of(room.options), teams_of_bots(room), event.plans, strict=True):
        seats[bot.id] = Seat(bot.name, blank, team=team, bot=True, plan=plan)
    return Race(
        event.chart,
        drawing,
        event.starts_at,
        event.deadline,
        _staggered(seats, event.starts_at),
        teams=mode,
        shared={player: place for place, board in enumerate(boards) for player in board.members},
        shared_boards=boards,
        has_bots=bool(event.plans),
    )


def _staggered(seats: Mapping[str, Seat], starts_at: int) -> dict[str, Seat]:
    longest = max(seat.head_start_s for seat in seats.values())
    waits_ms = {player: 1000 * (longest - seat.head_start_s) for player, seat in seats.items()}
    return {
        p: replace(seat, starts_at=starts_at + waits_ms[p]) if waits_ms[p] else seat
        for p, seat in seats.items()
    }
