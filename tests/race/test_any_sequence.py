"""Whatever is asked of a room, in whatever order, these hold."""

from collections import Counter
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import reduce

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec import UNSET

from stonefall.puzzle.marks import DARK, WHITE
from stonefall.race import commands as cmd
from stonefall.race.apply import apply
from stonefall.race.events import Ended, Reacted, Stroked
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.rules.reactions import REACTIONS_A_RACE
from stonefall.race.state.plan import PlannedMove
from stonefall.race.views.delay_line import DelayLine
from stonefall.store.codec import Checkpoint, pack_checkpoint, pack_events, unpack_events
from stonefall.store.compaction import RawLog, compact
from tests.support.charts import SMALL, generated
from tests.support.table import SPARE, Table

PLAYERS = ["ana", "ben", "cy", "dee"]
players = st.sampled_from(PLAYERS)
changes = st.lists(st.tuples(st.integers(-1, 16), st.integers(0, 3)), max_size=3).map(tuple)
CHARTS = {"drops": replace(SMALL.chart, answer=SMALL.answer), "fails": generated("kurotto")}


class AnyRoom(RuleBasedStateMachine):
    @initialize(
        visibility=st.sampled_from(["chosen", "chosen", "live", "delayed", "after"]),
        teams=st.sampled_from(["off", "shared", "scored"]),
        bots=st.sampled_from([(), (1,)]),
        started=st.sampled_from([True, True, False]),
        kind=st.sampled_from(list(CHARTS)),
        limit_s=st.sampled_from([300, 100]),
    )
    def open(self, visibility, teams, bots, started, kind, limit_s):
        """Only the longer limit leaves room for a last stretch."""
        self.chart, self.solution = CHARTS[kind], tuple(enumerate(CHARTS[kind].answer))
        options = {"visibility": visibility, "time_limit_s": limit_s, "teams": teams, "bots": bots}
        self.table = Table(*PLAYERS[:3], chart=self.chart, last_stretch=True, **options)
        if started:
            self.table.start(self.plans())
        self.short_log, self.sealed_up_to = RawLog([], {}), 0

    @rule()
    def seal(self):
        """Shortens the log, maybe for the second time. Nobody who then comes in can tell."""
        table, log = self.table, self.short_log
        batches = [*log.batches, *(pack_events([event]) for event in table.log[self.sealed_up_to :])]
        done = compact(RawLog(batches, log.charts), table.now)
        checkpoint = Checkpoint("1-0", done.chunk_chart_ids, done.chunks)
        self.short_log, self.sealed_up_to = RawLog([pack_checkpoint(checkpoint)], done.charts), len(table.log)

        reloaded = copy(table)
        reloaded.room, reloaded.delay_line = None, DelayLine()
        for event in self.short_log.events():
            reloaded.room = apply(reloaded.room, event)
            reloaded.delay_line.record(event, reloaded.room)
        for viewer in (None, *PLAYERS):
            assert reloaded.view(viewer) == table.view(viewer)
        if table.room.under_way(table.now):
            assert reloaded.room.race.seats == table.room.race.seats

    def plans(self):
        room = self.table.room
        drops = [PlannedMove(2500, ())] if self.chart is CHARTS["drops"] else []
        plan = (PlannedMove(2000, self.solution[:4]), *drops, PlannedMove(60_000, self.solution))
        return cmd.Plans(room.pick.chart or SPARE, room.options.bots, (plan,) * len(room.options.bots))

    def attempt(self, command):
        with suppress(Refusal):
            self.table.do(command)

    @rule(
        command=st.builds(cmd.Join, players, st.sampled_from(["Sam", "Kim"]), st.booleans())
        | st.builds(cmd.Leave, players)
        | st.builds(cmd.SetReady, players, st.booleans())
        | st.builds(cmd.ShowBoard, players, st.booleans())
        | st.builds(cmd.Say, players, st.just("hello"))
        | st.builds(cmd.Remove, players, players)
        | st.builds(cmd.Erase, players)
        | st.builds(cmd.HandOver, players, players)
        | st.builds(
            cmd.ReportPresence, st.sampled_from(["node", "other"]), st.frozensets(players), st.just(1)
        )
    )
    def mingle(self, command):
        self.attempt(command)

    @rule(player=players, other=players, kind=st.integers(0, 5))
    def team_up(self, player, other, kind):
        host, now = self.table.room.host, self.table.room.round
        commands = (
            cmd.Shuffle(host, 2),
            cmd.GiveHeadStart(host, other, 10),
            cmd.Join(player, "Lee", team=1 + PLAYERS.index(other)),
            cmd.Say(player, "psst", to_team=True),
            cmd.Point(player, now, 3),
            cmd.VoteOnRestart(player, now, player != other),
        )
        self.attempt(commands[kind])

    @rule(present=st.frozensets(players, min_size=2))
    def deliver(self, present):
        self.table.deliver(*present)

    @rule()
    def start(self):
        self.attempt(cmd.Start(self.table.room.host, SPARE, self.plans()))

    @rule(
        player=players,
        kind=st.sampled_from([cmd.Drop, cmd.GiveUp, cmd.End, cmd.Rematch]),
        ago=st.integers(0, 1),
    )
    def act(self, player, kind, ago):
        self.attempt(kind(player, self.table.room.round - ago))

    @rule(
        player=players,
        move=st.tuples(st.just("mark"), changes)
        | st.sampled_from(["solve", "solve", "fail", ("undo", ()), ("redo", ())]),
        step=st.sampled_from([1, 1, 1, 0, 2]),
    )
    def stroke(self, player, move, step):
        if move == "solve":
            move = "mark", self.solution
        elif move == "fail":
            move = "mark", tuple((slot, WHITE if mark == DARK else mark) for slot, mark in self.solution)
        seat = self.table.room.seat(player)
        last = seat.pens.get("pen", 0) if seat else 0
        self.attempt(cmd.Stroke(player, self.table.room.round, "pen", last + step, *move))

    @rule(player=st.sampled_from(PLAYERS[1:3]), is_removed=st.sampled_from([True, False]))
    def fail_and_then_finish(self, player, is_removed):
        for move in ("fail", "solve"):
            self.stroke(player, move, 1)
        if is_removed:
            self.attempt(cmd.Remove(self.table.room.host, player))

    @rule(sign=st.sampled_from(["luck", "bravo"]))
    def everyone_reacts(self, sign):
        for player in PLAYERS:
            self.attempt(cmd.React(player, self.table.room.round, sign))

    @rule(ms=st.sampled_from([1, 3000, 40_000, 121_000, 400_000]), noticed=st.booleans())
    def wait(self, ms, noticed):
        self.table.now += ms
        if noticed:
            self.attempt(cmd.Tick(frozenset({"node"})))

    @invariant()
    def the_host_is_a_member_and_names_differ(self):
        room = self.table.room
        assert room.host in room.members if room.members else room.host is None
        names = [member.name for member in room.members.values() if member.name != NAMELESS]
        assert len(set(names)) == len(names)
        assert room.removed.isdisjoint(room.members)

    @invariant()
    def solvers_see_no_boards_and_finishers_have_the_answer(self):
        for player in PLAYERS:
            seat, view = self.table.room.seat(player), self.table.view(player)
            if seat and view.racers[player].status == "solving":
                assert view.boards == {}
            assert all(line.text != "psst" for line in view.chat)
            if seat and seat.solved_at is not None:
                assert seat.board.marks == self.chart.answer
                assert self.table.room.race.starts_at <= seat.solved_at < self.table.room.race.deadline

    @invariant()
    def until_the_end_only_a_solver_sees_a_board_that_its_racer_has_not_shown(self):
        room = self.table.room
        if room.phase(self.table.now) != "racing" or room.options.visibility not in ("chosen", "after"):
            return
        showing = room.showing if room.options.visibility == "chosen" else frozenset()
        all_show = showing.issuperset(room.race.people_solving())
        for viewer in (None, *PLAYERS):
            if (seat := room.seat(viewer)) and seat.solved_at is not None:
                continue
            for player, board in self.table.view(viewer).boards.items():
                team = room.race.on_board_of(player)
                assert all_show if player.startswith("bot") else showing.intersection(team)
                assert all(
                    mate in showing for mate in team if mate[:3] != "bot" and room.race.seats[mate].solving
                )
                assert all_show or (board.correct, board.wrong, board.left) == (None, UNSET, UNSET)

    @invariant()
    def a_last_stretch_counts_from_the_first_person_who_finished_and_was_not_removed(self):
        room, race = self.table.room, self.table.room.race
        if race is None or not room.under_way(self.table.now):
            return
        limit = race.starts_at + 1000 * room.options.time_limit_s
        people = (seat for player, seat in race.seats.items() if not seat.bot and player not in room.removed)
        first = min((seat.solved_at for seat in people if seat.solved_at), default=None)
        if race.stretch_from is None:
            assert race.deadline == limit
        else:
            assert race.stretch_from == first
            assert max(first, *map(race.start_of, race.seats)) + 120_000 <= race.deadline < limit

    @invariant()
    def only_finishers_react_and_every_failed_board_is_in_the_feed(self):
        view = self.table.view("ana")
        for player, racer in view.racers.items():
            assert not racer.reaction or (racer.status, view.room.phase) == ("solved", "racing")
            assert (racer.progress == 1) == (racer.status == "solved")
            assert (racer.fails or 0) == sum(
                (line.player, line.kind) == (player, "failed") for line in view.feed
            )

    @invariant()
    def every_round_has_one_result(self):
        room = self.table.room
        ended = room.round - (room.race is None or room.race.ended_at is None)
        assert [outcome.round for outcome in room.outcomes] == list(range(1, ended + 1))

    def teardown(self):
        log = self.table.log
        assert reduce(apply, unpack_events(pack_events(log)), None) == self.table.room
        numbers, reactions = {}, Counter()
        for event in log:
            if isinstance(event, Ended):
                numbers.clear()
                reactions.clear()
            if isinstance(event, Reacted):
                reactions[event.player] += 1
                assert reactions[event.player] <= REACTIONS_A_RACE
            if isinstance(event, Stroked) and event.pen == "pen":
                assert event.seq == numbers.get(event.player, 0) + 1
                numbers[event.player] = event.seq


TestAnyRoom = AnyRoom.TestCase
TestAnyRoom.settings = settings(max_examples=120, stateful_step_count=40)
