"""Three players who are in every table of the site."""

from stonefall.setter.formats.puzzlink import write_link
from tests.support import days
from tests.support.charts import built_in
from tests.support.holds import rated_race
from tests.support.ratings import give_past

UNCHANGED = {"disqualified": 0, "removed": 0, "you": False}


class Club:
    """Troll has beaten Ana at everything, in a week that is over."""

    async def play(self, site, clock):
        self.site, self.troll, self.ana, self.cy = site, *[await site.post("/api/guests") for _ in range(3)]
        troll, ana, cy = self.troll, self.ana, self.cy
        for guest in (troll, ana, cy):
            await give_past(site, guest)
        await rated_race(site, clock, ("Troll", troll), ("Ana", ana), ("Cy", cy))
        self.group = (await site.post("/api/groups", ana["token"], title="Ours"))["id"]
        await site.post(f"/api/groups/{self.group}/join", troll["token"])
        self.link = (
            await site.post("/api/links", cy["token"], chart=write_link(built_in("stostone", 3)[1]))
        )["id"]
        await days.pin(site, "2040-03-05")
        await days.play(site, clock, "Cy", 300, cy)
        self.ghost = (await days.ghost_of_daily(site, cy))["id"]
        self.runs = {}
        for source, key in (("link", self.link), ("ghost", self.ghost)):
            for guest, seconds in ((troll, 10), (ana, 100)):
                made = await site.post("/api/solo", guest["token"], chart={"source": source, "id": key})
                bot = self.runs[source, guest["id"]] = await site.visit(made["code"], like=guest)
                await bot.seated()
                clock.shift_ms += 1000 * seconds
                await days.finish(site, bot)
        clock.set("2040-03-12T01:00")
        return self

    async def tables(self):
        """Each one's names in order, and what it says that an operator did."""

        async def get(path, guest=self.ana):
            return await self.site.get(f"/api/{path}", guest["token"])

        def rows(table, part="top", note="left_out"):
            assert [row.get("rank", at) for at, row in enumerate(table[part], 1)] == [
                *range(1, len(table[part]) + 1)
            ]
            return [row["name"] for row in table[part] if row["name"] != "Cy"], table[note]

        def won(table):
            return table["winners"], table["left_out"]

        group = await get(f"groups/{self.group}?date=2040-03-05")
        friends = await get("me/friends", self.cy)
        return {
            "day": rows(await get("daily/leaderboard?date=2040-03-05")),
            "league": rows(await get("league?date=2040-03-05")),
            "league's winner": rows((await get("league"))["earlier"][0], "winners"),
            "link": rows((await get(f"links/{self.link}"))["table"]),
            "challenge": rows((await get(f"challenges/{self.ghost}"))["table"]),
            "ratings": rows(await get("ratings")),
            "challengers": rows((await get(f"ghosts/{self.ghost}", self.cy))["sent"], "challengers"),
            "group's day": rows(group, "day", "day_left_out"),
            "group's week": rows(group, "week", "week_left_out"),
            "group's fastest": won(group["days"][0]),
            "group's winner": won((await get(f"groups/{self.group}"))["earlier"][0]),
            "friends": (
                [row["name"] for row in sorted(friends["friends"], key=lambda row: row["name"] == "Ana")],
                friends["left_out"],
            ),
        }

    async def shows(self, names, only=None, **left_out):
        tables = await self.tables()
        for title in only or tables:
            shown = names[:1] if title.endswith(("winner", "fastest")) else names
            assert tables[title] == (shown, UNCHANGED | left_out), title

    async def points(self):
        group = await self.site.get(f"/api/groups/{self.group}?date=2040-03-05", self.ana["token"])
        return [row["points"] for row in group["week"]]
