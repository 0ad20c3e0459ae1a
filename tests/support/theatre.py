"""A room's real broadcast, with viewers who follow the protocol, and a clock that the test moves."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import msgpack
import msgspec

from stonefall.live.viewing.broadcast import Broadcast
from stonefall.race.apply import apply
from stonefall.race.refusal import Refusal
from stonefall.race.state.chat import Sight
from stonefall.race.views.sight import sight_of
from stonefall.race.views.stage import delayed_counts_view, sight_of_stage
from stonefall.race.views.view import view_of
from tests.support.follower import Follower


class Screen(Follower):
    def __init__(self, player=None, stage=None):
        super().__init__()
        self.player, self.stage, self.messages, self.is_dismissed = player, stage, [], False

    def send(self, frames):
        unpacker = msgpack.Unpacker()
        unpacker.feed(frames)
        for message in unpacker:
            self.messages.append(message)
            self.take(message)

    def dismiss(self, _):
        self.is_dismissed = True

    def heard(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    def has(self):
        return {
            "room": self.room | {"people": [*self.people.values()]},
            "racers": self.racers,
            "boards": self.boards,
        }


class Theatre:
    def __init__(self, table, workload=None):
        self.table, self._workload, self._turns = table, workload, []
        self._room, self._noted = apply(None, table.log[0]), 1

        async def find_workload(_):
            return workload

        async def record(*_):
            pass

        async def perform(command):
            self.do(command)

        context = SimpleNamespace(
            store=SimpleNamespace(clock=SimpleNamespace(now=lambda: table.now)),
            hooks=SimpleNamespace(find_workload=find_workload),
            custody=SimpleNamespace(record=record),
            encode=msgspec.msgpack.encode,
            commit_loop=self,
        )
        self.broadcast = Broadcast(self._room, context, perform)
        self.publish()

    def update_after(self, wait_ms, _):
        self._turns.append(self.table.now + wait_ms)
        return self._turns[-1]

    def seat(self, screen):
        self.broadcast.add(screen)
        return screen

    def do(self, *commands):
        """As one batch. Refused ones are left out."""
        for command in commands:
            with suppress(Refusal):
                self.table.do(command)
        self.publish()

    def publish(self):
        for event in self.table.log[self._noted :]:
            self._room = apply(self._room, event)
            self.broadcast.note(event, self._room)
        self._noted = len(self.table.log)
        self.broadcast.publish()

    async def wait(self, ms, passes=1):
        self.table.wait(ms)
        self.publish()
        due = [turn for turn in self._turns if turn <= self.table.now]
        self._turns = [turn for turn in self._turns if turn > self.table.now]
        for turn in due:
            self.broadcast.on_turn(turn)
        for _ in range(passes):
            await asyncio.sleep(0)

    async def settle(self):
        """Lets all that is waiting go out, and ends on a turn of every audience that brought no new event."""
        for _ in range(2):
            await self.wait(300, passes=40)
        noted = None
        while noted != self._noted:
            noted = self._noted
            await self.wait(300, passes=40)

    def truth_for(self, screen):
        """Made afresh from the room. Whether the workload has been found yet is taken from the screen."""
        room, now = self.table.room, self.table.now
        past = self.table.delay_line.room_at(now)
        sight = (
            sight_of_stage(room, screen.stage, now) if screen.stage else sight_of(room, screen.player, now)
        )
        is_measured = any("left" in board for board in screen.boards.values())
        view = (
            delayed_counts_view(room, now, past)
            if sight == Sight.DELAYED_COUNTS
            else view_of(room, sight, now, past, self._workload if is_measured else None)
        )
        whole = replace(view.room, people=view.room.people + view.watchers)
        return msgpack.unpackb(
            msgspec.msgpack.encode({"room": whole, "racers": view.racers, "boards": view.boards})
        )
