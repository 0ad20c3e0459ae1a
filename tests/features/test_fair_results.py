"""Whatever players do, no result rests on a chart that they did not get, or had got before.

The judge is what each player really received over the wire, and none of the server's own records.
"""

import json
import random
from collections import Counter
from itertools import product
from typing import NamedTuple

import pytest

from stonefall.features.charts.service import Charts
from stonefall.features.daily.service import Daily
from stonefall.setter.collection import collection
from stonefall.setter.solving import with_answer
from stonefall.store import keys
from tests.support.bot import Bot
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

SEEDS, DEEDS = 8, 60
POOL = {
    key: with_answer(chart)
    for key, chart in collection().items()
    if (chart.genre, chart.size, chart.difficulty) == ("stostone", "4x4", "easy")
}
FRESH = {"source": "fresh", "size": "4x4", "difficulty": "easy"}


class Receipt(NamedTuple):
    player: str
    place: tuple[str, int]
    what: str
    """`chart`, `answer` or `finish`."""
    drawing: str


class Evening:
    """Three players, two rooms, and so few charts that even the fresh ones repeat."""

    def __init__(self, site, rng, receipts):
        self.site, self.rng, self.receipts = site, rng, receipts
        self.tabs, self.ghosts = [], []

    async def open(self):
        self.guests = [await self.site.post("/api/guests") for _ in range(3)]
        self.codes = [await self.site.new_room(chart=FRESH, rated=rated) for rated in (True, False)]
        for guest, code in product(self.guests, self.codes):
            await self.ask(await self.enter(guest, code), "join", name="P")

    async def ask(self, tab, kind, **fields):
        """Waits until the room has dealt with it: a socket's slow requests are answered in order."""
        await tab.send(kind, **fields)
        await tab.send("hint", round=99)
        before = len(tab.messages)
        await tab.until(lambda: any("Round 99" in str(m.get("message")) for m in tab.messages[before:]))

    async def state(self, tab):
        return await self.site.registry.state_of(tab.room["code"])

    async def enter(self, guest, code=None):
        self.tabs.append(await self.site.visit(code or self.rng.choice(self.codes), like=guest))
        return self.tabs[-1]

    async def watch(self, guest, _):
        await self.enter(guest)

    async def join(self, guest, _):
        await self.ask(await self.enter(guest), "join", name="P", racing=self.rng.random() < 0.9)

    async def close_tab(self, _, tab):
        self.tabs.remove(tab)
        await tab.socket.close()

    async def leave(self, _, tab):
        await self.ask(tab, "leave")

    async def host_in(self, tab):
        state = await self.state(tab)
        hosts = [t for t in self.tabs if (t.id, t.room["code"]) == (state.host, state.code)]
        return hosts[0] if hosts else tab

    async def configure(self, _, tab):
        built_in = {"source": "collection", "id": self.rng.choice(list(POOL))}
        changes = [{"chart": FRESH, "rated": True}] * 3 + [{"chart": built_in}, {"visibility": "open"}]
        await self.ask(await self.host_in(tab), "configure", **self.rng.choice(changes))

    async def start(self, _, tab):
        await self.ask(tab, "rematch", round=(await self.state(tab)).round)
        await self.ask(await self.host_in(tab), "start")
        state = await self.state(tab)
        for other in self.tabs if state.race else ():
            if other.room["code"] == state.code:
                await other.until(lambda other=other: other.drawing and other.room["round"] == state.round)

    async def solve(self, _, tab):
        state = await self.state(tab)
        if state.race:
            changes = list(enumerate(state.race.chart.answer))
            await self.ask(
                tab, "stroke", round=state.round, pen=str(self.rng.random())[:9], seq=1, changes=changes
            )

    async def all_solve(self, _, tab):
        for other in self.rng.sample(self.tabs, len(self.tabs)):
            if other.room["code"] == tab.room["code"]:
                await self.solve(None, other)

    async def give_up(self, _, tab):
        await self.ask(tab, "give_up", round=tab.room["round"])

    async def hint(self, _, tab):
        await self.ask(tab, "hint", round=tab.room["round"])

    async def play_alone(self, guest, _):
        charts = [{"source": "collection", "id": self.rng.choice(list(POOL))}, FRESH, None]
        chart = self.rng.choice(charts + [{"source": "ghost", "id": ghost} for ghost in self.ghosts[-2:]])
        making = ("/api/solo", {"chart": chart}) if chart else ("/api/daily/start", {})
        made = await self.site.post(making[0], guest["token"], **making[1])
        if self.rng.random() < 0.8:
            await self.enter(guest, made["code"])

    async def peek(self, _, tab):
        """A newcomer opens a timed attempt at a room's chart, looks into that room, and solves."""
        race = (await self.state(tab)).race
        if race and tab.room["code"] in self.codes:
            self.guests.append(guest := await self.site.post("/api/guests"))
            key = next(key for key, chart in POOL.items() if chart.fingerprint() == race.chart.fingerprint())
            made = await self.site.post(
                "/api/solo", guest["token"], chart={"source": "collection", "id": key}
            )
            attempt = await self.enter(guest, made["code"])
            await (
                self.look_back(guest, tab) if self.rng.random() < 0.5 else self.enter(guest, tab.room["code"])
            )
            await self.solve(guest, attempt)

    async def look_back(self, guest, tab):
        code, number = tab.room["code"], self.rng.randint(1, tab.room["round"])
        status, body = await self.site.call("GET", f"/api/rooms/{code}/{number}/replay", guest["token"])
        if status == 200:
            self.receipts.append(
                Receipt(guest["id"], (code, number), "answer", drawn(body["replay"]["drawing"]))
            )
        status, body = await self.site.call("POST", f"/api/rooms/{code}/{number}/ghost", tab.token)
        if status == 200:
            self.ghosts.append(body["id"])

    async def pass_time(self):
        weights = {
            self.solve: 5,
            self.all_solve: 2,
            self.start: 4,
            self.play_alone: 3,
            self.join: 2,
            self.look_back: 2,
        }
        weights |= dict.fromkeys((self.watch, self.close_tab, self.leave, self.configure), 1)
        weights |= dict.fromkeys((self.give_up, self.hint, self.peek), 1)
        for deed in self.rng.choices(list(weights), list(weights.values()), k=DEEDS):
            tab = self.rng.choice(self.tabs[-9:]) if self.tabs else await self.enter(self.guests[0])
            await deed(self.rng.choice(self.guests[:3]), tab)
        for tab in self.tabs:
            await self.give_up(None, tab)
            await tab.socket.close()

    async def games(self):
        for guest in self.guests:
            for game in (await self.site.get("/api/me/export", guest["token"]))["history"]:
                yield guest["id"], game


def drawn(drawing):
    return json.dumps([drawing["walls"], drawing["glyphs"]])


def note_receipts(monkeypatch, receipts):
    take = Bot._take

    def noting(bot, message):
        take(bot, message)
        if bot.drawing:
            done = bot.racers.get(bot.id, {}).get("status") == "solved" or message["type"] == "ack"
            what = "finish" if done else "answer" if message["type"] == "hint" or bot.boards else "chart"
            receipts.append(Receipt(bot.id, (bot.room["code"], bot.room["round"]), what, drawn(bot.drawing)))

    monkeypatch.setattr(Bot, "_take", noting)


async def test_no_result_rests_on_a_chart_that_was_not_delivered_or_was_known(
    serve, clock, redis, monkeypatch
):
    site, receipts, met = (
        await serve(countdown_ms=0, max_messages_per_second=9999, max_new_rooms_per_minute=9999),
        [],
        Counter(),
    )
    note_receipts(monkeypatch, receipts)
    daily = site.service(Daily)

    async def all_settled():
        return not await redis.zcard(keys.DUE)

    for seed in range(SEEDS):
        rng = random.Random(seed)

        async def take(_, rng=rng):
            return rng.choice(list(POOL.values()))

        monkeypatch.setattr(site.service(Charts).stock, "take", take)
        clock.set(f"2040-03-{seed + 1:02}T12:00")
        await daily.pin("daily", daily.today(), await take(None))
        evening = Evening(site, rng, receipts)
        await evening.open()
        await evening.pass_time()
        clock.shift_ms += 3_600_000
        await eventually(all_settled)

        async for player, game in evening.games():
            played, own = game["played"], [receipt for receipt in receipts if receipt.player == player]
            here = [receipt for receipt in own if receipt.place == (played["code"], played["round"])]
            assert here, f"seed {seed}: a game with no chart"
            rated, timed = (
                game["rating_change"] is not None,
                played["kind"] != "race" and played["time_ms"] is not None,
            )
            same_chart = [receipt for receipt in own if receipt.drawing == here[0].drawing]
            first_sight = same_chart[0].place == here[0].place
            met["rated" if rated else "timed" if timed else "new" if first_sight else "known"] += 1
            assert first_sight or not (rated or timed), f"seed {seed}: {game}"
            if timed and played["kind"] != "endless":
                finish = next(receipt for receipt in here if receipt.what == "finish")
                assert all(receipt.what != "answer" for receipt in same_chart[: same_chart.index(finish)]), (
                    seed
                )
    assert min(met[kind] for kind in ("rated", "timed", "known")) >= 3, met
