"""Making and playing links over the wire."""

from tests.support.charts import SMALL
from tests.support.days import finish


def pasted(text=SMALL.link, **credits):
    return {"source": "text", "text": text, **credits}


async def make_link(site, maker=None, text=SMALL.link, **credits):
    maker = maker or await site.post("/api/guests")
    return (await site.post("/api/links", maker["token"], chart=pasted(text, **credits)))["id"], maker


async def begin(site, guest, chart):
    bot = await site.visit((await site.post("/api/solo", guest["token"], chart=chart))["code"], like=guest)
    await bot.seated()
    return bot


async def play(site, clock, link, name, seconds=0, guest=None):
    guest = guest or await site.post("/api/guests")
    await site.post("/api/me", guest["token"], name=name)
    bot = await begin(site, guest, {"source": "link", "id": link})
    clock.shift_ms += seconds * 1000
    await finish(site, bot)
    return guest


async def rows(site, link):
    """Names and times, in seconds rounded down to tens: a busy machine adds some."""
    top = (await site.get(f"/api/links/{link}"))["table"]["top"]
    return [(row["name"], row["time_ms"] // 10_000 * 10) for row in top]
