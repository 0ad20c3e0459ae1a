"""Drives a pure room, with a clock that the test moves."""

from collections import Counter
from dataclasses import replace

import pytest

from stonefall.race import commands as cmd
from stonefall.race.apply import apply
from stonefall.race.decide import decide
from stonefall.race.events import Created
from stonefall.race.limits import Limits
from stonefall.race.picks import fixed_pick
from stonefall.race.refusal import Refusal
from stonefall.race.state.options import USUAL
from stonefall.race.views.delay_line import DelayLine
from stonefall.race.views.sight import sight_of
from stonefall.race.views.view import view_of
from tests.support.charts import SMALL

SPARE = replace(SMALL.chart, difficulty="easy")


class Table:
    def __init__(self, *players, maker=None, limits=None, chart=None, **options):
        self.now = 1_000_000
        self.limits = limits or Limits()
        self.log = [
            Created(
                self.now,
                "ACDEFH",
                maker,
                fixed_pick("text", chart or replace(SMALL.chart, answer=SMALL.answer)),
                replace(USUAL, **options),
            )
        ]
        self.room = apply(None, self.log[0])
        self.delay_line = DelayLine()
        self._seqs = Counter()
        for player in players:
            self.do(cmd.Join(player, player.title()))
        self.connect(*players)

    def do(self, command):
        events = decide(self.room, command, self.now, self.limits)
        for event in events:
            self.room = apply(self.room, event)
            self.delay_line.record(event, self.room)
        self.log += events
        return events

    def refusal(self, command):
        with pytest.raises(Refusal) as raised:
            self.do(command)
        return raised.value

    def connect(self, *players):
        self.do(cmd.ReportPresence("node", frozenset(players), 0))

    def deliver(self, *players):
        self.do(cmd.Deliver(self.room.round, frozenset(players)))

    def wait(self, ms):
        self.now += ms
        self.do(cmd.Tick())

    def start(self, plans=None):
        self.do(cmd.Start(self.room.host, SPARE, plans))
        self.now = self.room.race.starts_at
        self.deliver(*filter(self.room.online, self.room.members))
        return self

    def stroke(self, player, changes=(), action="mark"):
        key = (player, self.room.round)
        events = self.do(
            cmd.Stroke(player, self.room.round, "pen", self._seqs[key] + 1, action, tuple(changes))
        )
        self._seqs[key] += 1
        return events

    def solve(self, player):
        return self.stroke(player, SMALL.changes)

    def view(self, player=None):
        sight = sight_of(self.room, player, self.now)
        return view_of(self.room, sight, self.now, self.delay_line.room_at(self.now))

    def places(self):
        return [(result.player, result.place, result.time_ms) for result in self.view().room.results]
