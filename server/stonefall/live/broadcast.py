"""Keeps every viewer of one room up to date."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from math import inf

from stonefall.live.audience import Audience
from stonefall.live.context import Context
from stonefall.live.custody import Exposure
from stonefall.live.delivery import SocketDeliveries
from stonefall.live.team_news import TeamNewsSender
from stonefall.live.viewer import Viewer
from stonefall.live.workloads import Workloads
from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import REMOVED
from stonefall.race.state.chat import Sight
from stonefall.race.state.packing import Packed, unpacked
from stonefall.race.state.race import Race
from stonefall.race.state.room import Room
from stonefall.race.state.shared_board import RESTART_PEN
from stonefall.race.views.delay_line import DelayLine
from stonefall.race.views.messages import Ack, Cursor, OwnDrop, OwnSeat, RoomMessage
from stonefall.race.views.sight import shows_judgement, sight_of
from stonefall.race.views.stage import delayed_counts_view, sight_of_stage
from stonefall.race.views.view import RoomView, View, view_of

_COALESCE_MS = dict.fromkeys(Sight, 120) | dict.fromkeys((Sight.DELAYED, Sight.SHOWN, Sight.FULL), 50)
_DELAYED = (Sight.DELAYED, Sight.DELAYED_COUNTS)
_WITHOUT_CHART = (Sight.WAITING, Sight.DELAYED_COUNTS)
_CHANGES_SIGHT = (ev.Started, ev.BoardShown, ev.Solved, ev.GaveUp, ev.Ended, ev.RoundOpened, ev.DelayEnded)


class Broadcast:
    __slots__ = (
        "_audiences",
        "_clock",
        "_commit_loop",
        "_delay_line",
        "_deliveries",
        "_due",
        "_encode",
        "_phase_timer",
        "_room",
        "_seated_in",
        "_sights",
        "_sorted_for",
        "_sorted_until",
        "_stages",
        "_tabs",
        "_team_news",
        "_viewers",
        "_workloads",
    )

    def __init__(
        self, room: Room, context: Context, perform: Callable[[cmd.Command], Awaitable[None]]
    ) -> None:
        self._room = room
        self._encode = context.encode
        self._clock = context.store.clock.now
        self._deliveries = SocketDeliveries(
            context.custody, perform, self._is_connected, self._place_screens_of, self.dismiss
        )
        self._delay_line = DelayLine()
        self._workloads = Workloads(context.hooks, self._show_workload)
        self._audiences: dict[Sight, Audience] = {}
        self._viewers: dict[Viewer, None] = {}
        self._sights: dict[Viewer, Sight] = {}
        """Of those who are in an audience. The others wait for a delivery to be recorded."""
        self._tabs: dict[str, list[Viewer]] = {}
        self._stages: dict[Viewer, str] = {}
        """Those whose opener is known, and so has their deliveries recorded."""
        self._seated_in: dict[Viewer, int] = {}
        """The round of the last seat that each racer's tab was sent."""
        self._team_news = TeamNewsSender(context.encode)
        self._commit_loop = context.commit_loop
        self._due: dict[Sight, int] = {}
        """The turn on which each audience is next updated."""
        self._phase_timer: asyncio.TimerHandle | None = None
        self._sorted_for: tuple[object, ...] | None = None
        """The moment for which viewers were last sorted into audiences; None if an event outdated that."""
        self._sorted_until: float = 0
        """Until then, and through any number of moves, the moment is known to stay the same."""

    def __iter__(self) -> Iterator[Viewer]:
        return iter(tuple(self._viewers))

    @property
    def players(self) -> frozenset[str]:
        return frozenset(self._tabs)

    def count_spectators(self) -> int:
        racers = (player for player in self._room.members if self._room.is_racer(player))
        return len(self._viewers) - sum(self.count_tabs(player) for player in racers)

    def view_for(self, player: str | None) -> RoomView:
        now = self._clock()
        return view_of(self._room, sight_of(self._room, player, now), now, self._delay_line.room_at(now)).room

    def count_tabs(self, player: str | None) -> int:
        return len(self._tabs.get(player or "", ()))

    def add(self, viewer: Viewer) -> None:
        now = self._clock()
        self._sort_if_outdated(now)
        self._viewers[viewer] = None
        if viewer.player:
            self._tabs.setdefault(viewer.player, []).append(viewer)
        elif viewer.stage and viewer.stage.opener:
            self._stages[viewer] = viewer.stage.opener
        self._place(viewer, now)

    def discard(self, viewer: Viewer) -> None:
        self._unplace(viewer)
        self._viewers.pop(viewer, None)
        self._seated_in.pop(viewer, None)
        self._team_news.forget(viewer)
        if (opener := self._stages.pop(viewer, None)) and not self._is_connected(opener):
            self._deliveries.forget(opener)
        if viewer.player and viewer in self._tabs.get(viewer.player, ()):
            self._tabs[viewer.player].remove(viewer)
            if not self._tabs[viewer.player]:
                del self._tabs[viewer.player]
            if not self._is_connected(viewer.player):
                self._deliveries.forget(viewer.player)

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
            if audience.movers is not None:
                audience.movers.add(event.player)
        if isinstance(event, ev.Stroked):
            self.acknowledge(event.player, event, event.changes)
        elif event.player in self._tabs and (seat := room.seat(event.player)) and seat.dropped:
            self._tell_seat(event.player, OwnDrop(seat.dropped.landing))

    def _note_on_shared_board(self, event: ev.Stroked | ev.Pointed, race: Race) -> None:
        team = race.on_board_of(event.player)
        here = [player for player in team if player in self._tabs]
        if isinstance(event, ev.Pointed):
            for mate in (player for player in here if player != event.player):
                self._tell_seat(mate, Cursor(event.player, event.cell))
            return
        for audience in self._audiences.values():
            if audience.movers is not None:
                audience.movers.update(team)
        self._team_news.outdated |= event.pen == RESTART_PEN
        # This is longer than any pen that a client may use, so it is nobody's own.
        pen, faults = f"teammate {event.player} {event.pen}", race.faults(event.player)
        theirs = Ack(pen, event.seq, "mark", event.all_written(), faults, by=event.player)
        theirs.version = race.shared_boards[race.shared[event.player]].version
        for player in here:
            if player == event.player and event.pen != RESTART_PEN:
                self.acknowledge(player, event, event.changes)
            else:
                self._tell_seat(player, theirs)

    def _note_news(self, event: ev.Event, room: Room) -> None:
        self._team_news.outdated = True
        self._sorted_until = 0
        for audience in self._audiences.values():
            audience.movers = None
        if isinstance(event, _CHANGES_SIGHT) or (
            isinstance(event, ev.Joined | ev.Left) and event.at < room.delayed_until
        ):
            self._sorted_for = None
        if isinstance(event, ev.Erased | ev.LineDeleted):
            # An update cannot take a chat line back, so everyone is sent the room afresh.
            for viewer in self:
                self._unplace(viewer)
            self._sorted_for = None
        if isinstance(event, ev.Erased):
            # Their other tabs come back with the cookie that the browser has now.
            self.dismiss(event.player, Refusal("unavailable", "Your profile has changed. Reconnect."))
        elif isinstance(event, ev.Left) and event.removed:
            self.dismiss(event.player, Refusal("removed", REMOVED))

    def acknowledge(self, player: str, stroke: ev.Stroked | cmd.Stroke, changes: Packed) -> None:
        """A stroke that was sent again has no `changes`, and so alters nothing in the racer's other tabs."""
        if player in self._tabs and (race := self._room.race):
            ack = Ack(stroke.pen, stroke.seq, stroke.action, unpacked(changes), race.faults(player))
            if player in race.shared:
                ack.version = race.shared_boards[race.shared[player]].version
            self._tell_seat(player, ack)

    def publish(self) -> None:
        """Starts and finishes go out at once, and everything else is coalesced."""
        if not self._sort_if_outdated(self._clock()):
            for sight in self._audiences:
                self._flush_later(sight)
        if self._team_news.outdated:
            self._team_news.tell_all(self._room, self._sights)

    def on_turn(self, turn: int) -> None:
        for sight, due in tuple(self._due.items()):
            if due <= turn:
                self._flush(sight)

    def tell_all(self, message: RoomMessage) -> None:
        frame = self._encode(message)
        for viewer in self._viewers:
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
        self._due.clear()
        if self._phase_timer:
            self._phase_timer.cancel()
        return viewers

    def _is_connected(self, player: str) -> bool:
        return player in self._tabs or player in self._stages.values()

    def _screens_of(self, player: str) -> tuple[Viewer, ...]:
        stages = (viewer for viewer, opener in self._stages.items() if opener == player)
        return (*self._tabs.get(player, ()), *stages)

    def _sight_of(self, viewer: Viewer, now: int) -> Sight:
        if viewer.stage:
            return sight_of_stage(self._room, viewer.stage, now)
        return sight_of(self._room, viewer.player, now)

    def dismiss(self, player: str, why: Refusal) -> None:
        for viewer in self._screens_of(player):
            self.discard(viewer)
            viewer.dismiss(why)

    def _place_screens_of(self, players: Iterable[str]) -> None:
        now = self._clock()
        self._sort_if_outdated(now)
        for player in players:
            for viewer in self._screens_of(player):
                self._place(viewer, now)

    def _may_show(self, viewer: Viewer, sight: Sight, now: int) -> bool:
        room = self._delay_line.room_at(now) if sight == Sight.DELAYED else self._room
        if sight in _WITHOUT_CHART:
            return True
        player = viewer.player or self._stages.get(viewer)
        if player is None or room is None or room.race is None or now < room.race.starts_at:
            return True
        shown = Exposure(room.code, room.round, room.race.chart, reveals_answer=sight != Sight.COUNTS)
        return self._deliveries.allow(player, shown)

    def _tell_seat(self, player: str, message: RoomMessage) -> None:
        frame = self._encode(message)
        for tab in self._tabs[player]:
            if self._seated_in.get(tab) == self._room.round:
                tab.send(frame)

    def _view(self, sight: Sight, now: int) -> View:
        past = self._delay_line.room_at(now)
        if sight == Sight.DELAYED_COUNTS:
            return delayed_counts_view(self._room, now, past)
        is_judged = shows_judgement(self._room, sight, "racing")
        watched = past if sight is Sight.DELAYED else self._room if is_judged else None
        return view_of(self._room, sight, now, past, self._workloads.of(watched) if watched else None)

    def _show_workload(self) -> None:
        """The delayed audience's view is made afresh at every turn."""
        for sight in self._audiences.keys() & (Sight.SHOWN, Sight.FULL):
            self._audiences[sight].movers = None
            self._flush_later(sight)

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
        for viewer, sight in list(self._sights.items()):
            if sight != self._sight_of(viewer, now) or not self._may_show(viewer, sight, now):
                self._unplace(viewer)
        for sight, audience in self._audiences.items():
            audience.show(self._view(sight, now), now)
            if audience.owed_room:
                self._flush_later(sight)
        for viewer in self:
            self._place(viewer, now)
        self._wake_at_next_phase(now)
        return True

    def _place(self, viewer: Viewer, now: int) -> None:
        if viewer not in self._sights:
            sight = self._sight_of(viewer, now)
            if not self._may_show(viewer, sight, now):
                return
            self._sights[viewer] = sight
            if sight not in self._audiences:
                self._audiences[sight] = Audience(self._view(sight, now), self._encode)
                self._flush_later(sight)
            self._audiences[sight].admit(viewer, now)
        room, player = self._room, viewer.player
        seat = room.seat(player)
        if (
            player
            and seat
            and room.race
            and now >= room.race.start_of(player)
            and self._seated_in.get(viewer) != room.round
        ):
            self._seated_in[viewer] = room.round
            shared, faults = room.race.shared_board(player), room.race.faults(player)
            version = shared.version if shared else None
            viewer.send(
                self._encode(OwnSeat(room.round, seat.board.state(), seat.pens, faults, version=version))
            )
        self._team_news.tell(room, viewer, self._sights[viewer])

    def _unplace(self, viewer: Viewer) -> None:
        sight = self._sights.pop(viewer, None)
        if sight is not None:
            del self._audiences[sight].viewers[viewer]
            if not self._audiences[sight].viewers:
                del self._audiences[sight]

    def _flush_later(self, sight: Sight) -> None:
        if sight not in self._due:
            self._due[sight] = self._commit_loop.update_after(_COALESCE_MS[sight], self)

    def _flush(self, sight: Sight) -> None:
        del self._due[sight]
        now = self._clock()
        self._sort_if_outdated(now)
        audience = self._audiences.get(sight)
        if audience is None:
            return
        delayed = sight in _DELAYED
        if delayed or not audience.show_moves(self._room, now):
            audience.show(self._view(sight, now), now)
        # The delayed timeline moves on with no event to wake it.
        if delayed or audience.owed_room:
            self._flush_later(sight)

    def _wake_at_next_phase(self, now: int) -> None:
        if self._phase_timer:
            self._phase_timer.cancel()
        race = self._room.race
        if race and (now < race.starts_at or self._room.under_way(now)):
            due = race.next_start(now) or race.deadline
            if due is not None:
                self._phase_timer = asyncio.get_running_loop().call_later((due - now) / 1000, self._wake)

    def _wake(self) -> None:
        now = self._clock()
        # The loop's clock and Redis's differ by a hair, so the timer can fire just too soon.
        if not self._sort_if_outdated(now):
            self._wake_at_next_phase(now)
