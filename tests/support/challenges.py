"""Making and racing challenges over the wire."""

from tests.support.days import finish
from tests.support.links import begin


async def challenge_from(site, bot):
    return (await site.post(f"/api/rooms/{bot.room['code']}/1/challenge", bot.token))["id"]


async def start(site, challenge, name, guest=None):
    guest = guest or await site.post("/api/guests")
    await site.post("/api/me", guest["token"], name=name)
    return await begin(site, guest, {"source": "challenge", "id": challenge})


async def take(site, clock, challenge, name, seconds=0, guest=None):
    bot = await start(site, challenge, name, guest)
    clock.shift_ms += seconds * 1000
    await finish(site, bot)
    return bot


async def info(site, challenge, guest=None):
    return await site.get(f"/api/challenges/{challenge}", guest and guest["token"])


async def names(site, challenge, guest=None):
    return [row["name"] for row in (await info(site, challenge, guest))["table"]["top"]]


async def rivals(site, challenge, guest):
    return (await site.get(f"/api/challenges/{challenge}/rivals", guest["token"]))["rivals"]
