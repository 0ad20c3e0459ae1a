"""A group whose members race each other over the wire."""

from stonefall.features.charts.service import Charts
from stonefall.race.picks import order_of
from stonefall.setter.generating import generate
from tests.support import days
from tests.support.bot import start
from tests.support.holds import paste
from tests.support.waiting import eventually

TINY = {"source": "fresh", "size": "4x4", "difficulty": "easy"}


async def stock_chart(site, seed):
    """The next fresh chart of the kind `TINY`. There are so few that random ones could repeat."""
    chart = generate("stostone", "4x4", "easy", seed)
    await site.service(Charts).stock.store.add(order_of(chart), chart)
    return chart


class Friends:
    """The first name owns the group."""

    async def gather(self, site, clock, *names):
        self.site, self.clock, self._seeds = site, clock, iter(range(1000))
        self.guests = {name: await site.post("/api/guests") for name in names}
        self.owner = names[0]
        self.id = (await site.post("/api/groups", self.token(self.owner), title="Ours", name=self.owner))[
            "id"
        ]
        self.path = f"/api/groups/{self.id}"
        for name in names[1:]:
            await self.join(name)
        await self.post(self.owner, "week", chart=TINY)
        return self

    def token(self, name):
        return self.guests[name]["token"]

    async def get(self, name, part):
        return await self.site.get(f"{self.path}/{part}", self.token(name))

    async def post(self, name, part, /, **body):
        return await self.site.post(f"{self.path}/{part}", self.token(name), **body)

    async def join(self, name):
        self.guests[name] = self.guests.get(name) or await self.site.post("/api/guests")
        await self.post(name, "join", name=name)

    async def stock(self):
        return await stock_chart(self.site, next(self._seeds))

    async def begin(self, name):
        """The week's chart."""
        if not (await self.get(name, "week"))["challenge"]:
            self.chart = await self.stock()
        bot = await self.site.visit((await self.post(name, "week/start"))["code"], like=self.guests[name])
        await bot.seated()
        return bot

    async def run(self, name, seconds):
        bot = await self.begin(name)
        self.clock.shift_ms += 1000 * seconds
        await days.finish(self.site, bot)
        return bot

    async def daily(self, name, seconds, query=""):
        await days.play(self.site, self.clock, name, seconds, self.guests[name], query)

    async def race(self, *finishers, quitters=(), **options):
        """In the standing room. Gives the finishers' bots once it is settled."""
        names = (*finishers, *quitters)
        code = (await self.post(names[0], "race"))["code"]
        bots = [await self.site.join(code, name, like=self.guests[name]) for name in names]
        host = await eventually(lambda: next((bot for bot in bots if bot.room["host"] == bot.id), None))
        if host.phase == "finished":
            await host.act("rematch")
            await host.until(lambda: host.phase == "lobby")
        await self.stock()
        await host.answer(host.send("configure", **{"chart": TINY} | options), "update")
        await start(host, *bots)
        for bot in bots[: len(finishers)]:
            self.clock.shift_ms += 1000
            await paste(self.site, bot)
        for bot in bots[len(finishers) :]:
            await bot.act("give_up")
        await host.until(lambda: host.phase == "finished")

        async def is_settled():
            return not await self.site.store.results.is_expected(code, host.room["round"])

        await eventually(is_settled)
        for bot in bots:
            await bot.send("leave")
            await bot.socket.close()
        return bots

    async def table(self, viewer=None, query=""):
        """Each one's points from races, the week's charts and the dailies, in order."""
        rows = (await self.get(viewer or self.owner, f"season{query}"))["rows"]
        assert all(row["points"] == row["races"] + row["charts"] + row["dailies"] for row in rows)
        return [(row["name"], row["races"], row["charts"], row["dailies"]) for row in rows]

    async def records(self, viewer):
        rows = (await self.get(viewer, "season"))["rows"]
        return {row["name"]: (row["won"], row["drawn"], row["lost"]) for row in rows if row["name"] != viewer}

    async def winners(self):
        earlier = (await self.get(self.owner, "season"))["earlier"]
        return [(won["first_day"], won["winners"], won["points"]) for won in earlier]
