"""Keeps every viewer of one room up to date.

Viewers who have the same sight and role form an audience, which is sent one encoding of each update.

1. `note` takes in each stored event. A racer hears of their own move at once. Audiences note the move.
2. `publish` follows a batch of events. It books a later turn of the commit loop for each audience.
3. `on_turn` sends an audience all that has changed since its last update: strokes as `moves`, and the
   rest as an `update`.

A sight can change with an event, such as a solve, or with time, such as the end of a countdown. So before
anything is shown, `_sort_if_outdated` moves viewers to the audiences that they now belong in. A viewer who is
about to see the chart belongs to none until custody has recorded that.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from math import inf

from stonefall.live.context import Context
from stonefall.live.custody import Exposure
from stonefall.live.viewing.audience import Audience, Role
from stonefall.live.viewing.delivery import SocketDeliveries
from stonefall.live.viewing.roster import Roster, person_at
from stonefall.live.viewing.seat_news import SeatNewsSender
from stonefall.live.viewing.team_news import TeamNewsSender
from stonefall.live.viewing.viewer import Viewer
from stonefall.live.viewing.workloads import Workloads
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.marks import Marks
from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import removal_from
from stonefall.race.state.chat import Sight
from stonefall.race.state.race import Race
from stonefall.race.state.room import Room
from stonefall.race.state.shared_board import RESTART_PEN
from stonefall.race.views.delay_line import DelayLine
from stonefall.race.views.judged_board import judged_board
from stonefall.race.views.messages import RoomMessage
from stonefall.race.views.sight import shows_judgement, sight_of
from stonefall.race.views.stage import delayed_counts_view, sight_of_stage
from stonefall.race.views.view import RoomView, View, view_of

_SMALL_LOBBY = 8
"""With no more screens or members, a lobby has little to coalesce, and a press is answered at once."""
_WITHOUT_CHART = (Sight.WAITING, Sight.DELAYED_COUNTS)
# `StretchSet` changes only the time of a sight, but sorting also sets the timer for the deadline.
_CHANGES_SIGHT = (ev.BoardShown, ev.Solved, ev.GaveUp, ev.StretchSet)
_CHANGES_SEATS_OR_ROUND = (ev.Started, ev.Ended, ev.RoundOpened, ev.DelayEnded, ev.Reseated)


class Broadcast:
    __slots__ = (
        "_audiences",
        "_context",
        "_crowd_sorted_for",
        "_delay_line",
        "_deliveries",
        "_phase_timer",
        "_placed",
        "_racers",
        "_room",
        "_roster",
        "_seat_news",
        "_sorted_for",
        "_sorted_until",
        "_team_news",
        "_workloads",
    )

    def __init__(
        self, room: Room, context: Context, perform: Callable[[cmd.Command], Awaitable[None]]
    ) -> None:
        self._room = room
        self._context = context
        self._roster = Roster()
        self._seat_news = SeatNewsSender(context.encode, self._roster.tabs)
        self._team_news = TeamNewsSender(context.encode)
        self._deliveries = SocketDeliveries(
            context.custody, perform, self._roster.is_connected, self._place_screens_of, self.dismiss
        )
        self._delay_line = DelayLine(self._note_delayed)
        self._workloads = Workloads(context.hooks, self._show_workload)
        self._audiences: dict[tuple[Sight, Role], Audience] = {}
        self._placed: dict[Viewer, Audience] = {}
        """Everyone but those who wait for custody's record."""
        self._racers: list[str] | None = None
        self._phase_timer: asyncio.TimerHandle | None = None
        self._sorted_for: tuple[object, ...] | None = None
        """The moment for which viewers were last sorted into audiences; None if an event outdated that."""
        self._crowd_sorted_for: tuple[object, ...] | None = None
        """While this holds, sorting can leave out all who have no seat."""
        self._sorted_until: float = 0
        """Until then, and through any number of moves, the moment is known to stay the same."""

    def __iter__(self) -> Iterator[Viewer]:
        return iter(tuple(self._roster.viewers))

    @property
    def players(self) -> frozenset[str]:
        return frozenset(self._roster.tabs)

    def count_spectators(self) -> int:
        if self._racers is None:
            self._racers = list(filter(self._room.is_racer, self._room.members))
        return len(self._roster.viewers) - sum(map(self.count_tabs, self._racers))

    def view_for(self, player: str | None) -> RoomView:
        now = self._context.store.clock.now()
        return view_of(self._room, sight_of(self._room, player, now), now, self._delay_line.room_at(now)).room

    def judged_board(self, viewer: Viewer, round_number: int, racer: str) -> tuple[Chart, Marks]:
        """An unsolved board as this viewer was last sent it, if it came with what is made from the answer."""
        now = self._context.store.clock.now()
        self._sort_if_outdated(now)
        audience = self._placed.get(viewer)
        room = self._delay_line.room_at(now) if audience and audience.is_delayed else self._room
        return judged_board(audience.view if audience else None, room, round_number, racer)

    def count_tabs(self, player: str | None) -> int:
        return len(self._roster.tabs.get(player or "", ()))

    def add(self, viewer: Viewer) -> None:
        now = self._context.store.clock.now()
        self._sort_if_outdated(now)
        self._roster.add(viewer)
        self._place(viewer, now)

    def discard(self, viewer: Viewer) -> None:
        person = person_at(viewer)
        self._unplace(viewer)
        self._roster.discard(viewer)
        self._seat_news.forget(viewer)
        self._team_news.forget(viewer)
        if person and not self._roster.is_connected(person):
            self._deliveries.forget(person)

    def note(self, event: ev.Event, room: Room) -> None:
        """Takes in one stored event. Call `publish` after the last of a batch."""
        self._room = room
        self._delay_line.record(event, room)
        if not isinstance(event, ev.MOVES):
            self._note_news(event, room)
            return
        if room.race and event.player in room.race.shared and not isinstance(event, ev.Dropped):
            self._note_on_shared_board(event, room.race)
            return
        for audience in self._audiences.values():
            if not audience.is_delayed:
                audience.note_move(event.player, event.at, room)
        if isinstance(event, ev.Stroked):
            self._seat_news.acknowledge(room, event.player, event, event.changes)
        else:
            self._seat_news.tell_of_drop(room, event.player)

    def _note_on_shared_board(self, event: ev.Stroked | ev.Pointed, race: Race) -> None:
        if isinstance(event, ev.Stroked):
            self._team_news.outdated |= event.pen == RESTART_PEN
            self._note_for_team(event, self._room, race, is_delayed=False)
        self._seat_news.tell_team(self._room, race, event)

    def _note_delayed(self, event: ev.Event, room: Room) -> None:
        if room.race and isinstance(event, ev.Stroked):
            self._note_for_team(event, room, room.race, is_delayed=True)

    def _note_for_team(self, event: ev.Stroked, room: Room, race: Race, is_delayed: bool) -> None:
        for audience in self._audiences.values():
            if audience.is_delayed == is_delayed:
                # The one who moved comes first, since that row has the time.
                for player in (event.player, *race.on_board_of(event.player)):
                    audience.note_move(player, event.at, room)

    def _note_news(self, event: ev.Event, room: Room) -> None:
        self._team_news.outdated = True
        self._sorted_until, self._racers = 0, None
        for audience in self._audiences.values():
            audience.is_outdated = True
        if isinstance(event, _CHANGES_SIGHT):
            self._sorted_for = None
        elif isinstance(event, _CHANGES_SEATS_OR_ROUND) or (
            # Whether someone is to race decides what they see behind a delay, and what their stage shows.
            isinstance(event, ev.Joined | ev.Left)
            and (event.at < room.delayed_until or self._roster.has_stage(event.player))
        ):
            self._sorted_for = self._crowd_sorted_for = None
        if isinstance(event, ev.Erased | ev.LineDeleted):
            # An update cannot take a chat line back, so everyone is sent the room afresh.
            for viewer in self:
                self._unplace(viewer)
            self._sorted_for = self._crowd_sorted_for = None
        if isinstance(event, ev.Erased):
            # Their other tabs come back with the cookie that the browser has now.
            self.dismiss(event.player, Refusal("unavailable", "Your profile has changed. Reconnect."))
        elif isinstance(event, ev.Left) and event.removed:
            self.dismiss(event.player, removal_from(room))

    def acknowledge_again(self, stroke: cmd.Stroke) -> None:
        """With no changes, so that it alters nothing in the racer's other tabs."""
        self._seat_news.acknowledge(self._room, stroke.player, stroke, ())

    def publish(self) -> None:
        """Starts and finishes go out at once, and everything else is coalesced."""
        now = self._context.store.clock.now()
        if not self._sort_if_outdated(now):
            for audience in self._audiences.values():
                if audience.due is not None:
                    continue
                if (
                    len(audience.view.racers) == 1
                    and audience.role is Role.SOLVER
                    and (self._room.solo or not audience.is_outdated)
                ):
                    # A lone solver has nothing to wait for, and so the update shares a write with the ack.
                    self._update(audience, now)
                else:
                    self._flush_later(audience)
        if self._team_news.outdated:
            self._team_news.tell_all(self._room, self._sights_of_players)

    def on_turn(self, turn: int) -> None:
        now = self._context.store.clock.now()
        self._sort_if_outdated(now)
        for audience in self._audiences.values():
            if audience.due is not None and audience.due <= turn:
                audience.due = None
                # A crowd that is still being sent one frame gets a fuller one later.
                is_busy = audience.fan_out.is_behind
                if not is_busy:
                    self._update(audience, now)
                # The delayed timeline moves on with no event to wake it.
                if is_busy or audience.is_delayed:
                    self._flush_later(audience, at_next_turn=is_busy)

    def tell_all(self, message: RoomMessage) -> None:
        frame = self._context.encode(message)
        for viewer in self._roster.viewers:
            viewer.send(frame)

    def close(self, why: Refusal) -> None:
        for viewer in self.release():
            viewer.dismiss(why)

    def take_over(self, earlier: "Broadcast") -> list[Viewer]:
        """Gives its viewers, to be added. Were they to wait for a new record, they would miss acks."""
        self._deliveries.take_over(earlier._deliveries)
        return earlier.release()

    def release(self) -> list[Viewer]:
        """Stops, and gives up its viewers."""
        viewers = list(self)
        for viewer in viewers:
            self.discard(viewer)
        self._deliveries.close()
        self._workloads.close()
        if self._phase_timer:
            self._phase_timer.cancel()
        return viewers

    def _sight_of(self, viewer: Viewer, now: int) -> Sight:
        if viewer.stage:
            return sight_of_stage(self._room, viewer.stage, now)
        return sight_of(self._room, viewer.player, now)

    def dismiss(self, player: str, why: Refusal) -> None:
        for viewer in self._roster.screens_of(player):
            self.discard(viewer)
            viewer.dismiss(why)

    def _place_screens_of(self, players: Iterable[str]) -> None:
        now = self._context.store.clock.now()
        self._sort_if_outdated(now)
        for player in players:
            for viewer in self._roster.screens_of(player):
                self._place(viewer, now)

    def _may_show(self, viewer: Viewer, sight: Sight, now: int) -> bool:
        room = self._delay_line.room_at(now) if sight == Sight.DELAYED else self._room
        if sight in _WITHOUT_CHART:
            return True
        player = person_at(viewer)
        if player is None or room is None or room.race is None or now < room.race.starts_at:
            return True
        # A solo game that is billed as fresh can be a run at a pasted chart.
        may_be_a_copy = room.pick.billing.source != "fresh" or room.solo is not None
        shown = Exposure(room.code, room.round, room.race.chart, sight != Sight.COUNTS, may_be_a_copy)
        return self._deliveries.allow(player, shown)

    def _view(self, sight: Sight, now: int) -> View:
        past = self._delay_line.room_at(now)
        if sight == Sight.DELAYED_COUNTS:
            return delayed_counts_view(self._room, now, past)
        is_judged = shows_judgement(self._room, sight, "racing")
        watched = past if sight is Sight.DELAYED else self._room if is_judged else None
        return view_of(self._room, sight, now, past, self._workloads.of(watched) if watched else None)

    def _show_workload(self) -> None:
        """The delayed audience's view is made afresh at every turn."""
        for audience in self._audiences.values():
            if audience.sight in (Sight.SHOWN, Sight.FULL):
                audience.is_outdated = True
                self._flush_later(audience)

    def _sort_if_outdated(self, now: int) -> bool:
        """Runs before anything is shown, so nobody gets a view that was meant for their old audience."""
        if now < self._sorted_until:
            return False
        race = self._room.race
        nobody_behind = not self._room.delay_ms and now >= self._room.delayed_until
        if race and nobody_behind and self._room.phase(now) == "racing":
            self._sorted_until = min(race.next_start(now) or inf, race.deadline or inf)
        past = self._delay_line.room_at(now) if sight_of(self._room, None, now) == Sight.DELAYED else None
        moment = (self._room.phase(now), race and race.next_start(now), past and past.round)
        if moment == self._sorted_for:
            return False
        self._sorted_for = moment
        viewers = self._viewers_to_sort(moment, now)
        for viewer in viewers:
            if (audience := self._placed.get(viewer)) and not self._belongs(viewer, audience, now):
                self._unplace(viewer)
        for audience in self._audiences.values():
            audience.jump_to(self._view(audience.sight, now), now)
        for viewer in viewers:
            self._place(viewer, now)
        self._wake_at_next_phase(now)
        return True

    def _viewers_to_sort(self, moment: tuple[object, ...], now: int) -> list[Viewer]:
        """In the middle of a race, all who have no seat see what a stranger does, and that seldom changes."""
        room, before = self._room, self._crowd_sorted_for
        is_plain = room.phase(now) == "racing" and now >= room.delayed_until
        self._crowd_sorted_for = (moment, sight_of(room, None, now)) if is_plain else None
        seated = (
            [tab for player in room.race.seats for tab in self._roster.tabs.get(player, ())]
            if room.race
            else []
        )
        if before and before == self._crowd_sorted_for:
            return seated
        return list(dict.fromkeys(seated) | self._roster.viewers)

    def _belongs(self, viewer: Viewer, audience: Audience, now: int) -> bool:
        return (
            audience.role is Role.of(self._room, viewer.player)
            and audience.sight is self._sight_of(viewer, now)
            and self._may_show(viewer, audience.sight, now)
        )

    def _sights_of_players(self) -> dict[Viewer, Sight]:
        return {viewer: audience.sight for viewer, audience in self._placed.items() if viewer.player}

    def _place(self, viewer: Viewer, now: int) -> None:
        audience = self._placed.get(viewer)
        if audience is None:
            sight, role = self._sight_of(viewer, now), Role.of(self._room, viewer.player)
            if not self._may_show(viewer, sight, now):
                return
            audience = self._audiences.get((sight, role))
            if audience is None:
                audience = Audience(sight, role, self._view(sight, now), self._context.encode)
                self._audiences[sight, role] = audience
                if audience.is_delayed:
                    self._flush_later(audience)
            self._placed[viewer] = audience
            audience.admit(viewer, now)
        self._seat_news.seat(self._room, viewer, now)
        self._team_news.tell(self._room, viewer, audience.sight)

    def _unplace(self, viewer: Viewer) -> None:
        if audience := self._placed.pop(viewer, None):
            audience.fan_out.remove(viewer)
            if not audience.fan_out.viewers:
                del self._audiences[audience.sight, audience.role]

    def _flush_later(self, audience: Audience, at_next_turn: bool = False) -> None:
        if audience.due is None:
            # Delayed spectators may still be watching the last race.
            is_small_lobby = (
                self._room.race is None
                and not audience.is_delayed
                and max(len(self._roster.viewers), len(self._room.members)) <= _SMALL_LOBBY
            )
            wait_ms = 0 if is_small_lobby else 1 if at_next_turn else audience.wait_ms()
            audience.due = self._context.commit_loop.update_after(wait_ms, self)

    def _update(self, audience: Audience, now: int) -> None:
        if audience.is_outdated or audience.is_delayed or audience.view.room.cells is None:
            audience.show(self._view(audience.sight, now), now)
        else:
            audience.show_moves(self._room, now)

    def _wake_at_next_phase(self, now: int) -> None:
        if self._phase_timer:
            self._phase_timer.cancel()
        race = self._room.race
        if race and (now < race.starts_at or self._room.under_way(now)):
            due = race.next_start(now) or race.deadline
            if due is not None:
                self._phase_timer = asyncio.get_running_loop().call_later((due - now) / 1000, self._wake)

    def _wake(self) -> None:
        now = self._context.store.clock.now()
        # The loop's clock and Redis's differ by a hair, so the timer can fire just too soon.
        if not self._sort_if_outdated(now):
            self._wake_at_next_phase(now)
