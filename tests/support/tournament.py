"""A tournament on a running server, driven through its API."""

import asyncio

from tests.support.charts import SMALL
from tests.support.holds import paste, solve_by_hand
from tests.support.waiting import eventually

OWN = {"chart": SMALL.link}
QUICK = {"tournament_lead_ms": 100}
"""Settings under which a round starts almost at once."""


class Event:
    def __init__(self, site, code, host, host_url=""):
        self.site, self.code, self.host, self.host_url = site, code, host, host_url
        self.path = f"/api/tournaments/{code}"

    @classmethod
    async def create(cls, site, *rounds, **body):
        host = await site.post("/api/guests")
        body = {"title": "Club night", "rounds": rounds} | body
        made = await site.post("/api/tournaments", host["token"], **body)
        return cls(site, made["code"], host, made["host_url"])

    def through(self, site):
        return Event(site, self.code, self.host, self.host_url)

    async def do(self, action, who=None, **body):
        """As the organiser, unless someone else is named."""
        return await self.site.post(f"{self.path}/{action}", (who or self.host)["token"], **body)

    async def refusal(self, action, who=None, **body):
        status, answer = await self.site.call(
            "POST", f"{self.path}/{action}", (who or self.host)["token"], json=body
        )
        assert status >= 400, answer
        return answer

    async def enter(self, *names, **body):
        guests = []
        for name in names:
            guests.append(await self.site.post("/api/guests") | {"name": name})
            await self.do("enter", guests[-1], name=name, **body)
        return guests

    async def co_host(self):
        guest = await self.site.post("/api/guests")
        await self.do("hosts", guest, key=self.host_url.partition("#")[2])
        return guest

    async def page(self, who=None):
        return await self.site.get(self.path, who and who["token"])

    async def status(self, who=None):
        return await self.site.get(f"{self.path}/status", who and who["token"])

    async def programme(self, who=None):
        return await self.site.get(f"{self.path}/programme", (who or self.host)["token"])

    async def table(self):
        return [(row["place"], row["name"], row["points"]) for row in (await self.page())["standings"]]

    async def next(self):
        return await self.do("next", round=(await self.status())["next_round"]["number"])

    async def seat(self, guest):
        """A bot in the guest's heat, once it has the chart."""
        bot = await self.site.visit((await self.status(guest))["you"]["room"], like=guest)
        await bot.seated()
        return bot

    async def ended(self):
        async def has_ended():
            return (await self.status())["phase"] != "racing"

        await eventually(has_ended)

    async def race(self, clock, *finishers, failing=(), changes=SMALL.changes):
        """Starts the next round, has the finishers solve it in order, a second apart, and ends it."""
        number = (await self.next())["round"]["number"]
        bots = await asyncio.gather(*map(self.seat, (*finishers, *failing)))
        for bot in bots[: len(finishers)]:
            clock.shift_ms += 1000
            await bot.stroke(changes)
        await self.do("end", round=number)
        await self.ended()
        for bot in bots:
            await bot.socket.close()

    async def race_by_hand(self, clock, *finishers, pasting=()):
        """Like `race`, with solves that pass their examination, after those that are pasted."""
        number = (await self.next())["round"]["number"]
        bots = await asyncio.gather(*map(self.seat, (*pasting, *finishers)))
        for bot in bots[: len(pasting)]:
            await paste(self.site, bot)
        for bot in bots[len(pasting) :]:
            await solve_by_hand(self.site, clock, bot)
        await self.do("end", round=number)
        await self.ended()
        for bot in bots:
            await bot.socket.close()

    async def reviewed(self, guest, who=None):
        """The guest's solve in the hosts' list, once it has been examined."""

        async def listed():
            reviews = (await self.programme(who))["reviews"]
            return next((r for r in reviews if r["player"] == guest["id"] and r["state"] != "pending"), None)

        return await eventually(listed)

    async def naming(self, guest):
        solve = await self.reviewed(guest)
        return {"room": solve["room"], "player": solve["player"]}

    async def judge(self, guest, verdict, who=None):
        return await self.do("verdict", who, verdict=verdict, **await self.naming(guest))
