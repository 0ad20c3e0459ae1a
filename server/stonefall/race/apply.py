"""Every transition of a room: state and event in, state out. Nothing is judged here."""

import dataclasses
from collections.abc import Mapping
from functools import singledispatch
from typing import Any, TypeVar

from msgspec.structs import replace

from stonefall.race import events as ev
from stonefall.race.record.erasure import room_without
from stonefall.race.scoring.series import after_round, current_series, with_removed
from stonefall.race.scoring.standings import rated_players, standings
from stonefall.race.scoring.teams import added_up, team_results
from stonefall.race.state.chat import REMOVED_TEXT, ChatLine, Remark, Sight
from stonefall.race.state.derived import DroppedBoard
from stonefall.race.state.feed import Happening, HappeningKind, Tally
from stonefall.race.state.members import Attendance, Member, free_look
from stonefall.race.state.packing import unpacked
from stonefall.race.state.race import Race
from stonefall.race.state.reaction import Reaction
from stonefall.race.state.reseating import with_seat_passed
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.race.state.snapshot import room_of
from stonefall.race.teams.seating import in_teams, race_at_start
from stonefall.race.teams.sharing import shown_to_teammates, with_vote

CHAT_KEPT = 100
FEED_KEPT = 100
PENS_KEPT = 64

_Value = TypeVar("_Value")


def apply(room: Room | None, event: ev.Event) -> Room:
    if room and isinstance(event, ev.Stroked):
        # Nearly every event is one, so it skips the dispatch.
        return _stroked(event, room)
    if isinstance(event, ev.Created):
        return Room(
            event.code,
            event.pick,
            event.options,
            event.solo,
            maker=event.maker,
            managed=event.managed,
            club=event.club,
            coming=event.coming,
        )
    if isinstance(event, ev.Resumed):
        return room_of(event.room)
    assert room is not None, "a log begins with Created or Resumed"
    return _transition(event, room)


@singledispatch
def _transition(event: object, room: Room) -> Room:
    raise NotImplementedError(type(event))


@_transition.register
def _joined(event: ev.Joined, room: Room) -> Room:
    known = room.members.get(event.player)
    ready = known is not None and known.ready and event.racing
    look = known.look if known else free_look(room.members.values())
    member = Member(event.name, event.racing, ready, active_at=event.at, seen_at=event.at, look=look)
    if known:
        member = dataclasses.replace(member, team=known.team, head_start_s=known.head_start_s)
    if event.team:
        member = dataclasses.replace(member, team=event.team)
    members: Mapping[str, Member] = {**room.members, event.player: member}
    if room.options.teams != "off":
        members = in_teams(members, room.options.teams)
    return replace(room, members=members, maker=None if room.maker == event.player else room.maker)


@_transition.register
def _erased(event: ev.Erased, room: Room) -> Room:
    return room_without(event.player, room)


@_transition.register
def _left(event: ev.Left, room: Room) -> Room:
    removed = room.removed | {event.player} if event.removed else room.removed
    series = room.series and with_removed(room.series, removed)
    return replace(room, members=_without(room.members, event.player), removed=removed, series=series)


@_transition.register
def _readmitted(event: ev.Readmitted, room: Room) -> Room:
    removed = room.removed - {event.player}
    return replace(room, removed=removed, series=room.series and with_removed(room.series, removed))


@_transition.register
def _reseated(event: ev.Reseated, room: Room) -> Room:
    return with_seat_passed(room, event)


@_transition.register
def _readied(event: ev.Readied, room: Room) -> Room:
    return _with_member(room, event.player, ready=event.ready, active_at=event.at)


@_transition.register
def _board_shown(event: ev.BoardShown, room: Room) -> Room:
    showing = room.showing | {event.player} if event.shown else room.showing - {event.player}
    return _with_member(replace(room, showing=showing), event.player, active_at=event.at)


@_transition.register
def _said(event: ev.Said, room: Room) -> Room:
    number = room.chat[-1].line.id + 1 if room.chat else 1
    line = ChatLine(number, event.player, room.members[event.player].name, event.text, event.at)
    behind = event.sight == Sight.DELAYED and event.at < room.delayed_until
    remark = Remark(line, room.delayed_round if behind else room.round, event.sight, event.team)
    chat = (*room.chat[1 - CHAT_KEPT :], remark)
    return _with_member(replace(room, chat=chat), event.player, active_at=event.at)


@_transition.register
def _line_deleted(event: ev.LineDeleted, room: Room) -> Room:
    """The line keeps its place, so that no later one gets its number."""
    chat = (
        dataclasses.replace(said, line=dataclasses.replace(said.line, text=REMOVED_TEXT))
        if said.line.id == event.line
        else said
        for said in room.chat
    )
    return replace(room, chat=tuple(chat))


@_transition.register
def _was_active(event: ev.WasActive, room: Room) -> Room:
    return _with_member(room, event.player, active_at=event.at)


@_transition.register
def _host_changed(event: ev.HostChanged, room: Room) -> Room:
    maker = (room.maker or room.host) if event.stands_in else room.maker
    room = replace(room, host=event.player, maker=None if maker == event.player else maker)
    return _with_member(room, event.player, active_at=event.at) if event.player else room


@_transition.register
def _presence_changed(event: ev.PresenceChanged, room: Room) -> Room:
    before = room.attendance.get(event.node, Attendance())
    players = before.players.union(event.arrived).difference(event.departed)
    attendance = _without(room.attendance, event.node)
    if players or event.spectators:
        attendance[event.node] = Attendance(players, event.spectators, event.at)
    room = replace(room, attendance=attendance)
    for player in event.departed:
        room = _with_member(room, player, seen_at=event.at, has_departed=True)
        if (seat := room.seat(player)) and not (seat.has_chart or room.online(player)):
            room = _with_seat(room, player, knows_rated=False)
    # The countdown says that the race is rated, and there is still time to step out.
    if room.options.rated and room.race and event.at < room.race.starts_at:
        for player in filter(room.seat, event.arrived):
            room = _with_seat(room, player, knows_rated=True)
    return room


@_transition.register
def _configured(event: ev.Configured, room: Room) -> Room:
    # Points that were won in other teams, or in none, would add up to nonsense.
    same_terms = (event.options.rounds, event.options.teams) == (room.options.rounds, room.options.teams)
    series = room.series if same_terms else None
    if event.options.teams != room.options.teams:
        room = replace(room, members=in_teams(room.members, event.options.teams))
    room = replace(room, options=event.options, pick=event.pick or room.pick, series=series)
    room = replace(room, picks_made=room.picks_made + (event.pick is not None))
    return _with_member(room, room.host or "", active_at=event.at)


@_transition.register
def _started(event: ev.Started, room: Room) -> Room:
    members = {player: dataclasses.replace(member, ready=False) for player, member in room.members.items()}
    return replace(room, race=race_at_start(room, event), members=members)


@_transition.register
def _teams_dealt(event: ev.TeamsDealt, room: Room) -> Room:
    for player, team in event.teams.items():
        room = _with_member(room, player, team=team)
    return replace(room, series=None)


@_transition.register
def _head_start_given(event: ev.HeadStartGiven, room: Room) -> Room:
    return _with_member(room, event.player, head_start_s=event.seconds)


@_transition.register
def _pointed(event: ev.Pointed, room: Room) -> Room:
    pointings = _race(room).seats[event.player].pointings + 1
    return _with_seat(room, event.player, pointed_at=event.at, pointings=pointings)


@_transition.register
def _restart_voted(event: ev.RestartVoted, room: Room) -> Room:
    return replace(room, race=with_vote(_race(room), event))


@_transition.register
def _delivered(event: ev.Delivered, room: Room) -> Room:
    for player in event.racers:
        room = _with_seat(room, player, has_chart=True)
    return room


def _stroked(event: ev.Stroked, room: Room) -> Room:
    race = _race(room)
    seat = race.seats[event.player]
    pens = _without(seat.pens, event.pen)
    pens[event.pen] = event.seq
    if len(pens) > PENS_KEPT:
        del pens[next(iter(pens))]
    changes = unpacked(event.changes)
    board = seat.board.after(event.action, changes)
    seat = replace(
        seat,
        board=board,
        pens=pens,
        moves=seat.moves + 1,
        cells_moved=seat.cells_moved + len(changes),
        active_at=event.at,
    )
    race = replace(race, seats={**race.seats, event.player: seat})
    room = replace(room, race=shown_to_teammates(race, event) if event.player in race.shared else race)
    if event.fails:
        return _with_seat(_in_feed(room, event, "failed"), event.player, fails=seat.fails + 1)
    return room


@_transition.register
def _dropped(event: ev.Dropped, room: Room) -> Room:
    seat = _race(room).seats[event.player]
    dropped = DroppedBoard(_race(room).chart, seat.board.marks, event.tally)
    room = _in_feed(room, event, "drop", dropped.tally)
    return _with_seat(
        room,
        event.player,
        dropped=dropped,
        drops=seat.drops + 1,
        moves=seat.moves + 1,
        cells_moved=seat.cells_moved + len(seat.board.marks),
        active_at=event.at,
    )


@_transition.register
def _solved(event: ev.Solved, room: Room) -> Room:
    race = _race(room)
    if all(race.seats[player].solved_at is None for player in race.on_board_of(event.player)):
        room = _in_feed(room, event, "solved")
    seat = race.seats[event.player]
    dropped = DroppedBoard(race.chart, seat.board.marks) if race.drawing.can_drop else None
    return _with_seat(
        room,
        event.player,
        solved_at=event.planned_at or event.at,
        dropped=dropped,
        drops=seat.drops + bool(dropped),
    )


@_transition.register
def _stretch_set(event: ev.StretchSet, room: Room) -> Room:
    return replace(room, race=replace(_race(room), deadline=event.deadline, stretch_from=event.finish))


@_transition.register
def _reacted(event: ev.Reacted, room: Room) -> Room:
    return _with_seat(room, event.player, reaction=Reaction(event.sign, event.at, event.left))


@_transition.register
def _hinted(event: ev.Hinted, room: Room) -> Room:
    return replace(room, solo=room.solo and room.solo.as_practice("hint"))


@_transition.register
def _made_practice(event: ev.MadePractice, room: Room) -> Room:
    return replace(room, solo=room.solo and room.solo.as_practice(event.why))


@_transition.register
def _paused(event: ev.Paused, room: Room) -> Room:
    race = replace(_race(room), paused_at=event.at)
    # It uses up a move, which bounds the log.
    return _with_seat(replace(room, race=race), event.player, moves=race.seats[event.player].moves + 1)


@_transition.register
def _unpaused(event: ev.Unpaused, room: Room) -> Room:
    race = _race(room)
    return replace(room, race=replace(race, paused_at=None, paused_ms=event.at - race.on_clock(event.at)))


@_transition.register
def _rival_chosen(event: ev.RivalChosen, room: Room) -> Room:
    return replace(room, solo=room.solo and room.solo.against(event.run))


@_transition.register
def _gave_up(event: ev.GaveUp, room: Room) -> Room:
    return _with_seat(
        _in_feed(room, event, "gave-up"), event.player, gave_up_at=event.at, reason=event.reason
    )


@_transition.register
def _ended(event: ev.Ended, room: Room) -> Room:
    race = replace(_race(room), ended_at=event.at)
    results = standings(race, over=True)
    outcome = Outcome(
        room.round,
        race.chart,
        race.starts_at,
        results,
        room.pick.billing,
        bool(rated_players(race)),
        shown_at=max(race.starts_at, event.at + room.delay_ms),
        teams=race.teams,
        team_results=team_results(results, race.teams),
        managed=room.managed,
        club=room.club,
    )
    if series := current_series(room):
        series = after_round(series, outcome.players, room.options.time_limit_s * 1000)
        series = dataclasses.replace(
            with_removed(series, room.removed),
            teams=added_up(room.series.teams if room.series else (), outcome.team_results),
        )
        room, outcome = replace(room, series=series), dataclasses.replace(outcome, series=series)
    if room.delay_ms:
        room = replace(room, delayed_round=room.round, delayed_until=outcome.shown_at)
    # Racing and watching are not idleness.
    members = {
        player: dataclasses.replace(member, active_at=event.at) for player, member in room.members.items()
    }
    return replace(room, race=race, members=members, outcomes=(*room.outcomes, outcome))


@_transition.register
def _round_opened(event: ev.RoundOpened, room: Room) -> Room:
    # Spectators who are still behind get as long to look at the results as the racers took.
    if room.delayed_round == room.round and event.at < room.delayed_until:
        room = replace(room, delayed_until=event.at + room.delay_ms)
    series = room.series if room.series and room.series.played < room.series.rounds else None
    return replace(
        room, round=room.round + 1, race=None, pick=event.pick, series=series, coming=room.coming[1:]
    )


@_transition.register
def _delay_ended(event: ev.DelayEnded, room: Room) -> Room:
    return replace(room, delayed_until=event.at)


def _race(room: Room) -> Race:
    assert room.race is not None
    return room.race


def _in_feed(
    room: Room,
    event: ev.Stroked | ev.Dropped | ev.Solved | ev.GaveUp,
    kind: HappeningKind,
    tally: Tally | None = None,
) -> Room:
    race = _race(room)
    seat = race.seats[event.player]
    # A drop that a computer plays out at the end of a race has not happened at this time.
    if seat.bot and kind == "drop" and race.start_of(event.player) + seat.plan[seat.moves].ms > event.at:
        return room
    happening = Happening(race.feed[-1].id + 1 if race.feed else 1, event.at, event.player, kind, tally)
    feed = race.feed
    if len(feed) >= FEED_KEPT:
        # A racer can drop or fail without end, so those lines go first.
        oldest = next((place for place, line in enumerate(feed) if line.kind in ("drop", "failed")), 0)
        feed = feed[:oldest] + feed[oldest + 1 :]
    return replace(room, race=replace(race, feed=(*feed, happening)))


def _with_member(room: Room, player: str, **changes: Any) -> Room:
    if player not in room.members:
        return room
    return replace(
        room, members={**room.members, player: dataclasses.replace(room.members[player], **changes)}
    )


def _with_seat(room: Room, player: str, **changes: Any) -> Room:
    race = _race(room)
    seats = {**race.seats, player: replace(race.seats[player], **changes)}
    return replace(room, race=replace(race, seats=seats))


def _without(mapping: Mapping[str, _Value], key: str) -> dict[str, _Value]:
    rest = dict(mapping)
    rest.pop(key, None)
    return rest
