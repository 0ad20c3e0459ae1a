"""A race among clients that never give up, and that remember what was acknowledged."""

import asyncio
import random
from contextlib import asynccontextmanager, suppress

import aiohttp

from stonefall.features.players.store import PlayerStore
from stonefall.race.state.packing import unpacked
from stonefall.store.store import open_store
from stonefall.store.tasks import end_tasks
from tests.support.charts import SMALL, blank_board
from tests.support.sealing import sealed_round
from tests.support.waiting import eventually

_PACE_S = 0.03
_MOST_UNACKNOWLEDGED = 20


class Survivor:
    """With no `rng` it only watches."""

    def __init__(self, sites, code, guest, rng=None):
        self._sites, self._code, self._guest, self._rng = list(sites), code, guest, rng
        self.id = guest["id"]
        self.strokes = []
        self.acknowledged = self.outages = 0
        self.finishing = False
        self.bot = None

    async def run(self):
        while True:
            with suppress(aiohttp.ClientError, OSError):
                self.bot = await self._sites[0].visit(self._code, like=self._guest)
                await (self._race(self.bot) if self._rng else self.bot.until(lambda: False))
            self._sites.append(self._sites.pop(0))
            await asyncio.sleep(_PACE_S)

    async def _race(self, bot):
        await bot.seated()
        sent = bot.seat["pens"].get("pen", 0)
        assert sent >= self.acknowledged, "an acknowledged stroke was lost"
        self.acknowledged, read = sent, 0
        while not bot.socket.closed:
            for message in bot.messages[read:]:
                read += 1
                assert message["type"] != "error" or message["code"] in ("unavailable", "too-fast"), message
                if message["type"] == "ack":
                    self.acknowledged = max(self.acknowledged, message["seq"])
                self.outages += message == {"type": "storage", "up": False}
            self._invent()
            if sent < len(self.strokes):
                action, changes = self.strokes[sent]
                sent += 1
                await bot.send("stroke", round=1, pen="pen", seq=sent, action=action, changes=changes)
            await asyncio.sleep(_PACE_S)

    def _invent(self):
        last = ("mark", SMALL.changes)
        if self.strokes[-1:] == [last] or len(self.strokes) - self.acknowledged >= _MOST_UNACKNOWLEDGED:
            return
        # Undo and redo are what would show if a stroke were applied twice. One cell stays open to the end.
        action = self._rng.choice(["mark", "mark", "undo", "redo"])
        changes = ((self._rng.randrange(15), self._rng.randrange(3)),) if action == "mark" else ()
        self.strokes.append(last if self.finishing else (action, changes))


class Ordeal:
    def __init__(self, sites, code, racers, watchers, rng):
        self.sites, self.code, self.racers, self.rng = sites, code, racers, rng
        self.viewers = racers + watchers
        self.tasks = [asyncio.create_task(viewer.run()) for viewer in self.viewers]

    async def until(self, condition):
        def holds():
            for task in self.tasks:
                if task.done():
                    task.result()
            return condition()

        await eventually(holds)

    async def goes_on(self):
        """Every racer gets some more strokes acknowledged."""
        goals = [len(racer.strokes) + self.rng.randint(2, 8) for racer in self.racers]
        await self.until(
            lambda: all(r.acknowledged >= goal for r, goal in zip(self.racers, goals, strict=True))
        )

    async def hears_of_outage(self):
        before = [racer.outages for racer in self.racers]
        await self.until(lambda: all(r.outages > count for r, count in zip(self.racers, before, strict=True)))

    async def finish_and_check(self, redis_url):
        for racer in self.racers:
            racer.finishing = True
        await self.until(lambda: all(racer.acknowledged == len(racer.strokes) for racer in self.racers))

        def agreed():
            views = [(v.bot.room, v.bot.racers, v.bot.boards) for v in self.viewers]
            return self.viewers[0].bot.phase == "finished" and all(view == views[0] for view in views)

        await self.until(agreed)
        async with open_store(redis_url) as store:
            sealed = await eventually(lambda: sealed_round(store, self.code))
            runs = {
                result.player: run for result, run in zip(sealed.outcome.results, sealed.runs, strict=True)
            }
            for racer in self.racers:
                # The last move is the drop that a solved board takes.
                assert [unpacked(c) for c in runs[racer.id].changes] == [*effects(racer.strokes), ()]
                assert (
                    len(
                        await eventually(
                            lambda racer=racer: PlayerStore(store.pipeline, store.clock.now).history(racer.id)
                        )
                    )
                    == 1
                )
            (outcome,) = await store.results.of_room(self.code)
        shown = self.viewers[0].bot.room["results"]
        assert [(r.player, r.time_ms) for r in outcome.results] == [
            (r["player"], r["time_ms"]) for r in shown
        ]
        assert all(result.status == "solved" for result in outcome.results)


def effects(strokes):
    board = blank_board()
    for action, wanted in strokes:
        effect = board.effect(action, wanted)
        board = board.after(action, effect)
        yield effect


@asynccontextmanager
async def ordeal(sites, redis_url, seed=0):
    """Four racers and two spectators, spread over `sites`. After the block, the race is checked."""
    rng = random.Random(seed)
    code, *bots = await sites[0].race(*"ABCD")
    for bot in bots:
        await bot.socket.close()
    guests = [{"id": bot.id, "token": bot.token} for bot in bots]
    turns = [sites[i % len(sites) :] + sites[: i % len(sites)] for i in range(4)]
    racers = [Survivor(s, code, g, random.Random(rng.random())) for s, g in zip(turns, guests, strict=True)]
    watchers = [Survivor(order, code, await sites[0].post("/api/guests")) for order in turns[:2]]
    race = Ordeal(sites, code, racers, watchers, rng)
    try:
        await race.goes_on()
        yield race
        await race.goes_on()
        await race.finish_and_check(redis_url)
    finally:
        await end_tasks(race.tasks)
