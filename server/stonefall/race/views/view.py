"""What a viewer sees of a room. Whatever is sent about other people is made here, and nowhere else."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from stonefall.puzzle.drawing import Drawing
from stonefall.puzzle.landing import Landing
from stonefall.puzzle.marks import Marks
from stonefall.puzzle.progress import count_correct
from stonefall.puzzle.workload import Workload, share_left, wrong_slots
from stonefall.race.picks import billing_of
from stonefall.race.rules.closing import closes_at
from stonefall.race.scoring.series import current_series, series_just_ended
from stonefall.race.scoring.standings import reason_of, standings, status_of
from stonefall.race.scoring.teams import team_results
from stonefall.race.state.chat import ChatLine, Sight
from stonefall.race.state.feed import Happening, Tally
from stonefall.race.state.options import Options
from stonefall.race.state.origin import Club, Managed, Solo
from stonefall.race.state.pick import Billing
from stonefall.race.state.plan import bots_of
from stonefall.race.state.race import Race, Seat
from stonefall.race.state.reaction import Reaction
from stonefall.race.state.results import Reason, Result, Series, Status, TeamResult
from stonefall.race.state.room import Phase, Room
from stonefall.race.teams.seating import teams_of_bots
from stonefall.race.views.optional import left_out
from stonefall.race.views.sight import shown_boards, shows_judgement


@dataclass(frozen=True, slots=True)
class Person:
    id: str
    name: str
    racing: bool
    ready: bool
    online: bool
    team: int | None = None
    head_start_s: int = 0
    bot: bool = False
    level: int | None = None
    look: int | None = None
    """Stands for a colour and an emblem, and is this member's alone."""


@dataclass(frozen=True, slots=True)
class RoomView:
    code: str
    round: int
    phase: Phase
    host: str | None
    chart: Billing
    options: Options
    solo: Solo | None
    people: tuple[Person, ...]
    """Those who are `racing`. The others come as an update's `watchers`."""
    spectators: int
    starts_at: int | None
    deadline: int | None
    results: tuple[Result, ...]
    last_results: tuple[Result, ...]
    series: Series | None
    picks_made: int = 0
    """Grows whenever the host chooses a chart, even one with the same billing."""
    last_series: Series | None = None
    closes_at: int | None = None
    """All who are still solving have gone. The race ends then, unless one comes back."""
    delay_ms: int = 0
    """How far behind the server's clock this viewer is."""
    team_results: tuple[TeamResult, ...] = ()
    managed: Managed | None = None
    cells: int | None = None
    """What `decided` is out of, for those who get no drawing. Null until the start."""
    showing: tuple[str, ...] = ()
    """The members who have chosen to show their boards to spectators."""
    stretch_from: int | None = None
    """When the last stretch began. `deadline` is then its end."""
    paused_at: int = left_out()
    """Set while practice is paused."""
    paused_ms: int = left_out()
    """The length of its earlier pauses. The clock leaves them out."""
    club: Club = left_out()  # noqa: RUF009
    """Set if the room is only for some, such as a group's members."""


@dataclass(slots=True)
class Progress:
    """Counts only: which cells are decided would give the answer away."""

    name: str
    status: Status
    decided: int
    progress: float
    """From 0 to 1, which only a solve reaches. It uses nothing of the answer."""
    active_at: int | None
    online: bool
    drops: int
    tally: Tally | None
    reason: Reason | None = None
    has_chart: bool = True
    # Few races have these, and this is sent at every move.
    team: int | None = left_out()
    starts_at: int | None = left_out()
    fails: int = left_out()
    """How often the board was filled wrongly, in a genre that has no drop."""
    reaction: Reaction = left_out()  # noqa: RUF009 - it gives a field
    """A finisher's latest, while the race runs."""


@dataclass(slots=True)
class BoardView:
    marks: Marks
    drops: int
    landing: Landing | None
    correct: int | None
    """Like `wrong` and `left`, it is made from the answer, and never sent to someone who is still solving."""
    wrong: tuple[int, ...] = left_out()
    """Slots that contradict the answer."""
    left: float = left_out()
    """The share of the reasoning that is still to do, from 1 to 0."""


@dataclass(slots=True)
class View:
    room: RoomView
    drawing: Drawing | None
    racers: dict[str, Progress]
    boards: dict[str, BoardView]
    chat: tuple[ChatLine, ...]
    feed: tuple[Happening, ...]
    watchers: tuple[Person, ...]
    is_judged: bool = False
    """`boards` come with what is made from the answer."""
    workload: Workload | None = None
    """What `boards` are measured by. It is never sent."""


def view_of(
    room: Room, sight: Sight, now: int, past: Room | None = None, workload: Workload | None = None
) -> View:
    """`past` is the room as the delay line has it. `workload` is that of the race on show."""
    if sight == Sight.DELAYED:
        assert past is not None
        return _delayed_view(room, past, now, workload)
    phase = room.phase(now)
    # A race that ended in its countdown keeps its chart to itself until the start would have come.
    race = room.race if room.race and now >= room.race.starts_at else None
    judged = shows_judgement(room, sight, phase)
    return View(
        room=room_view(room, now),
        drawing=race.drawing if race and sight != Sight.WAITING else None,
        racers={
            player: _progress(room.race, player, room.online(player), over=phase == "finished")
            for player in room.race.seats
        }
        if room.race
        else {},
        boards={p: _board(race.seats[p], race, judged, workload) for p in _boards_in(room, race, sight)}
        if race
        else {},
        chat=audible(room, sight),
        feed=race.feed if race else (),
        watchers=_members(room, racing=False),
        is_judged=judged,
        workload=workload,
    )


def _delayed_view(room: Room, past: Room, now: int, workload: Workload | None) -> View:
    """All of the race comes from the past. Who is here now, and what fellow spectators say, does not."""
    assert past.race is not None
    # The spectator waits at the start until the first delay has passed.
    view = view_of(
        past, Sight.FULL, max(now - past.delay_ms, min(now, past.race.starts_at)), workload=workload
    )
    view.room = replace(
        view.room, host=room.host, people=_racing(room), spectators=room.spectators, delay_ms=past.delay_ms
    )
    view.watchers = _members(room, racing=False)
    told_until = max(now - past.delay_ms + 1, past.race.starts_at)
    view.chat = tuple(
        said.line
        for said in room.chat
        if not said.team and (said.sight == Sight.DELAYED or said.line.at < told_until)
    )
    return view


def progress_in(view: View, race: Race, player: str) -> Progress:
    """A racer's entry for this view, after more strokes and drops."""
    return _progress(race, player, view.racers[player].online, view.room.phase == "finished")


def board_in(view: View, race: Race, player: str) -> BoardView:
    """The same for a board that the view has."""
    return _board(race.seats[player], race, view.is_judged, view.workload)


def room_view(room: Room, now: int) -> RoomView:
    phase, race = room.phase(now), room.race
    results = standings(race, over=phase == "finished") if race else ()
    view = RoomView(
        code=room.code,
        round=room.round,
        phase=phase,
        host=room.host,
        chart=billing_of(room.pick, race.chart if race and now >= race.starts_at else None),
        options=room.options,
        solo=room.solo,
        people=_racing(room),
        spectators=room.spectators,
        starts_at=race.starts_at if race else None,
        deadline=race.deadline if race else None,
        results=results,
        last_results=room.outcomes[-1].results if room.outcomes and not race else (),
        series=current_series(room),
        picks_made=room.picks_made,
        last_series=series_just_ended(room),
        closes_at=closes_at(room) if phase == "racing" else None,
        team_results=team_results(results, race.teams) if race and phase == "finished" else (),
        managed=room.managed,
        cells=len(race.drawing.cells) if race and now >= race.starts_at else None,
        showing=tuple(sorted(filter(room.members.__contains__, room.showing))),
        stretch_from=race.stretch_from if race else None,
    )
    if room.club:
        view = replace(view, club=room.club)
    if race and race.paused_ms:
        view = replace(view, paused_ms=race.paused_ms)
    return replace(view, paused_at=race.paused_at) if race and race.paused_at and phase == "racing" else view


def _boards_in(room: Room, race: Race, sight: Sight) -> Iterable[str]:
    return race.seats if sight == Sight.FULL else shown_boards(room, race) if sight == Sight.SHOWN else ()


def _board(seat: Seat, race: Race, judged: bool, workload: Workload | None) -> BoardView:
    marks, answer = seat.board.marks, race.chart.answer
    landing = seat.dropped.landing if seat.dropped else None
    board = BoardView(marks, seat.drops, landing, None)
    if judged and answer:
        board.correct, board.wrong = count_correct(race.drawing, marks, answer), wrong_slots(answer, marks)
        if workload:
            board.left = 0.0 if seat.solved_at is not None else share_left(workload, answer, marks)
    return board


def _progress(race: Race, player: str, online: bool, over: bool) -> Progress:
    seat = race.seats[player]
    tally = seat.dropped.tally if seat.dropped else None
    status, reason = status_of(seat, over), reason_of(race, seat, over)
    progress = Progress(
        seat.name,
        status,
        seat.board.decided,
        race.progress(seat),
        seat.active_at,
        online or seat.bot,
        seat.drops,
        tally,
        reason,
        seat.has_chart,
    )
    if seat.team or seat.starts_at:
        progress.team, progress.starts_at = seat.team, seat.starts_at
    if seat.fails:
        progress.fails = seat.fails
    if seat.reaction and not over:
        progress.reaction = seat.reaction
    return progress


# In a crowd, nearly everyone is as they were, and the same object is quick both to get and to compare.
_person = lru_cache(maxsize=2**14)(Person)


def _members(room: Room, racing: bool) -> tuple[Person, ...]:
    members = [(player, member) for player, member in room.members.items() if member.racing == racing]
    if not members:
        return ()
    online = frozenset[str]().union(*(attendance.players for attendance in room.attendance.values()))
    return tuple(
        _person(
            player, m.name, racing, m.ready, player in online, m.team, m.head_start_s, False, None, m.look
        )
        for player, m in members
    )


def _racing(room: Room) -> tuple[Person, ...]:
    teams = teams_of_bots(room) if room.options.bots else []
    bots = (
        _person(bot.id, bot.name, True, True, True, room.team_of(bot.id) or team, 0, True, bot.level)
        for bot, team in zip(bots_of(room.options), teams, strict=True)
    )
    return (*_members(room, racing=True), *bots)


def audible(room: Room, sight: Sight, team: int | None = None) -> tuple[ChatLine, ...]:
    """A line is held from those who see less than its author did, for as long as they do."""
    if sight == Sight.SHOWN and shows_judgement(room, sight, "racing"):
        sight = Sight.FULL
    if team:
        return tuple(
            r.line for r in room.chat if r.team == team and r.round == room.round and sight.covers(r.sight)
        )
    return tuple(r.line for r in room.chat if not r.team and (r.round < room.round or sight.covers(r.sight)))
