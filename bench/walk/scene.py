"""A running site, and the steps that prepare a request. A step gives the values that a recipe can name."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial, wraps
from itertools import count
from pathlib import Path
from typing import Any

import aiohttp
from aiohttp import web

from bench.walk.filling import GHOST, GROUP, LINK, PLAYERS, TOKENS, together
from stonefall.app import make_app, make_runner
from stonefall.features.daily.service import Daily
from stonefall.features.groups.service import Groups
from stonefall.features.moderation.store import Evidence
from stonefall.features.players.service import Players
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.generating import generate
from stonefall.settings import Settings
from stonefall.store.redis.clock import RedisClock
from stonefall.web.assets import ASSETS
from stonefall.web.identity import COOKIE, player_id
from stonefall.web.services import ENGINE
from tests.support import authenticator, console, embeds, holds, links
from tests.support.bot import Site, start
from tests.support.charts import SMALL
from tests.support.tournament import Event
from tests.support.waiting import eventually

Values = dict[str, Any]
Step = Callable[["Scene"], Awaitable[Values]]

_RATES = [name for name in Settings.model_fields if name.endswith(("_second", "_minute", "_hour"))]
_SETTINGS: Values = {"countdown_ms": 0, "tournament_lead_ms": 0, "stock_size": 0, "max_entrants": 600}
_SETTINGS |= dict.fromkeys(_RATES, 10**9)


class Clock(RedisClock):
    """A solve by hand moves it on, so that nobody waits."""

    shift_ms = 0

    def now(self) -> int:
        return super().now() + self.shift_ms


class Scene:
    def __init__(self, site: Any, scale: int, folder: Path) -> None:
        self.site, self.scale, self.folder, self.numbers = site, scale, folder, count(1)
        self.kept: dict[Step, Values] = {}
        self.values: Values = {"who": TOKENS[0], "you": TOKENS[0], "player": PLAYERS[1], "round": 1}
        self.values |= {"group": GROUP, "ghost": GHOST, "link": LINK, "track": "daily"}
        self.values |= {
            "date": site.service(Daily).today(),
            "script": site.app[ASSETS].scripts("home")[-1][8:],
        }

    async def post(self, path: str, who: str = TOKENS[0], /, **body: object) -> Values:
        return dict(await self.site.post(path, who, **body))


@asynccontextmanager
async def open_scene(redis_url: str, scale: int, folder: Path) -> AsyncIterator[Scene]:
    """The server runs in this event loop."""
    app = make_app(Settings(redis_url=redis_url, **_SETTINGS), Clock)
    runner = make_runner(app)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
            site: Any = Site(f"http://127.0.0.1:{runner.addresses[0][1]}", http)
            site.app, site.registry, site.service = app, app[ENGINE].registry, app[ENGINE].service
            scene = Scene(site, scale, folder)
            scene.values["operator"] = await console.enter(site, await console.new_link(site))
            yield scene
    finally:
        await runner.cleanup()


def once(step: Step) -> Step:
    @wraps(step)
    async def kept(scene: Scene) -> Values:
        if step not in scene.kept:
            scene.kept[step] = await step(scene)
        return scene.kept[step]

    return kept


def _guest(number: int) -> Values:
    return {"id": PLAYERS[number], "token": TOKENS[number]}


async def newcomer(scene: Scene) -> Values:
    """Who makes the request."""
    token = secrets.token_urlsafe(32)
    await scene.post("/api/me", token, name=f"Newcomer {next(scene.numbers)}")
    return {"who": token, "player": player_id(token)}


async def new_chart(scene: Scene) -> Values:
    return {"chart": write_link(generate("stostone", "6x6", "easy", next(scene.numbers)))}


@once
async def race(scene: Scene) -> Values:
    """A rated race that is over. One racer gave up, `player` pasted the answer, and the others solved it."""
    site, code = scene.site, await scene.site.new_room(**holds.RATED)
    bots = [await site.join(code, f"Racer {each}", like=_guest(each)) for each in range(2 + 2 * scene.scale)]
    await start(*bots)
    you, paster, quitter, *others = bots
    await quitter.stroke([(0, 1)])
    await quitter.act("give_up")
    await holds.paste(site, paster)
    for change in await holds.answer_of(site, you):
        Clock.shift_ms += 1500
        await asyncio.gather(*(bot.stroke([change]) for bot in (you, *others)))
    await holds.review(site, you)
    await together(bot.socket.close() for bot in bots)
    return {"code": code, "quitter": quitter.token}


@once
async def public_rooms(scene: Scene) -> Values:
    for number in range(3 * scene.scale):
        await scene.site.join(await scene.site.new_room(public=True), "Host", like=_guest(100 + number))
    return {}


async def second_device(scene: Scene) -> Values:
    """A newcomer's, which makes the request. `id` is their first."""
    first = (await newcomer(scene))["who"]
    link = (await scene.post("/api/me/recovery", first))["url"].partition("#")[2]
    async with scene.site.http.post(f"{scene.site.url}/api/me/recover", json={"token": link}) as answer:
        token = answer.cookies[COOKIE].value
    return {"who": token, "id": (await scene.site.get("/api/me/devices", first))["this"]}


async def merge_offered(scene: Scene) -> Values:
    """A newcomer's device has come back to another newcomer's profile."""
    owner, earlier = [(await newcomer(scene))["who"] for _ in range(2)]
    link = (await scene.post("/api/me/recovery", owner))["url"].partition("#")[2]
    url, headers = f"{scene.site.url}/api/me/recover", {"Authorization": f"Bearer {earlier}"}
    async with scene.site.http.post(url, json={"token": link}, headers=headers) as answer:
        return {"who": answer.cookies[COOKIE].value}


async def passkey_made(scene: Scene) -> Values:
    """A newcomer's answer, which is yet to be posted."""
    who = (await newcomer(scene))["who"]
    return {"who": who, **(await authenticator.new_passkey(scene.site, who))[1]}


async def passkey(scene: Scene) -> Values:
    made = await passkey_made(scene)
    who = made.pop("who")
    return {"who": who, "id": (await scene.post("/api/me/passkeys", who, **made))["passkeys"][0]["id"]}


async def passkey_used(scene: Scene) -> Values:
    """A new browser's answer, with the passkey of a player who has a long history."""
    who, key = secrets.token_urlsafe(32), (await _own_passkey(scene))["key"]
    return {"who": who, **await authenticator.signed_by(scene.site, key, who)}


@once
async def _own_passkey(scene: Scene) -> Values:
    return {"key": await authenticator.add_passkey(scene.site, TOKENS[0])}


async def sign_in_code(scene: Scene) -> Values:
    return {"who": secrets.token_urlsafe(32), "token": (await scene.post("/api/me/sign-in-code"))["code"]}


async def recovery_link(scene: Scene) -> Values:
    return {"recovery": (await scene.post("/api/me/recovery"))["url"].partition("#")[2]}


async def new_link(scene: Scene) -> Values:
    return {"id": (await scene.post("/api/links", chart=(await new_chart(scene))["chart"]))["id"]}


@once
async def embedded_chart(scene: Scene) -> Values:
    link = (await new_link(scene))["id"]
    await scene.post(f"/api/challenges/{link}/embedding", is_on=True)
    return {"id": link, "version": (await embeds.shown(scene.site, link))[1]["chart"]["version"]}


async def _has_solved(scene: Scene, link: str, token: str) -> bool:
    return bool((await scene.site.get(f"/api/challenges/{link}", token))["solved"])


@once
async def tested_chart(scene: Scene) -> Values:
    """A published chart. Half of those who began it left, and the others solved it and commented."""
    site, link = scene.site, (await new_link(scene))["id"]
    for number in range(10 * scene.scale):
        token = (await newcomer(scene))["who"]
        bot = await links.begin(
            site, {"id": player_id(token), "token": token}, {"source": "link", "id": link}
        )
        changes = (await holds.answer_of(site, bot))[: None if number % 2 else 12]
        for first in range(0, len(changes), 6):
            Clock.shift_ms += 9000
            await bot.stroke(changes[first : first + 6])
        await bot.socket.close()
        if number % 2:
            await eventually(partial(_has_solved, scene, link, token))
            await scene.post(f"/api/challenges/{link}/comments", token, stars=4, text="A fine ending. " * 9)
    return {"id": link, "finisher": token}


@once
async def week_begun(scene: Scene) -> Values:
    await scene.post(f"/api/groups/{GROUP}/week/start")
    return {"id": GROUP}


async def left_group(scene: Scene) -> Values:
    await scene.post(f"/api/groups/{GROUP}/leave", TOKENS[5])
    return {"who": TOKENS[5], "id": (await scene.site.service(Groups).read(GROUP)).link}


async def in_group(scene: Scene) -> Values:
    await scene.post(f"/api/groups/{(await left_group(scene))['id']}/join", TOKENS[5])
    return {"who": TOKENS[5], "id": GROUP}


async def new_member(scene: Scene) -> Values:
    """`player` has just joined the large group, which its sixth member has left to make room."""
    groups = scene.site.service(Groups)
    for player in {PLAYERS[5], *(await groups.read(GROUP)).members} - {*PLAYERS[:5], *PLAYERS[6:]}:
        await groups.leave(player, GROUP)
    player = (await newcomer(scene))["player"]
    await groups.join(player, (await groups.read(GROUP)).link, None)
    return {"id": GROUP, "player": player, "friend": PLAYERS[1]}


async def removed_member(scene: Scene) -> Values:
    values = await small_group(scene)
    await scene.post(f"/api/groups/{values['id']}/remove", values["who"], player=values["player"])
    return values


async def small_group(scene: Scene) -> Values:
    """Its owner makes the request, and `player` is the other member."""
    owner, member = await newcomer(scene), await newcomer(scene)
    group = (await scene.post("/api/groups", owner["who"], title="Ours"))["id"]
    await scene.post(f"/api/groups/{group}/join", member["who"])
    return {"who": owner["who"], "id": group, "player": member["player"]}


async def _event(scene: Scene, rounds: int, **body: object) -> Any:
    charts = [await new_chart(scene) for _ in range(rounds)]
    made = await scene.post("/api/tournaments", title="Club night", rounds=charts, **body)
    return Event(scene.site, made["code"], _guest(0), made["host_url"])


async def _with_field(scene: Scene, event: Any) -> Values:
    await together((event.do("enter", _guest(each)) for each in range(1, 1 + 50 * scene.scale)), 10)
    return {"code": event.code, "event": event, "entrant": TOKENS[2]}


async def new_tournament(scene: Scene) -> Values:
    return {"code": (await _event(scene, 3)).code}


@once
async def groups_tournaments(scene: Scene) -> Values:
    """As many as the group's page lists, each with 19 entrants."""
    for _ in range(12):
        event = await _event(scene, 1, group=GROUP)
        await together((event.do("enter", _guest(each)) for each in range(20) if each != 5), 10)
    return {"id": GROUP}


async def meeting(scene: Scene) -> Values:
    """It began most of a year ago, so that its calendar is long."""
    first = str(scene.site.service(Daily).today() - timedelta(days=360))
    await scene.post(f"/api/groups/{GROUP}/meeting", date=first, time="02:30", zone="Europe/Berlin")
    url = (await scene.post(f"/api/groups/{GROUP}/calendar"))["calendar_url"]
    return {"id": GROUP, "first": first, "secret": url.rpartition("/")[2].removesuffix(".ics")}


@once
async def coming_tournament(scene: Scene) -> Values:
    return await _with_field(scene, await _event(scene, 3, teams=["Reds", "Blues"], public=True))


@once
async def tournament(scene: Scene) -> Values:
    """Its first round is over, and the solve of `player` in `room` is held."""
    event = await _event(scene, 16, public=True)
    values = await _with_field(scene, event)
    await event.race_by_hand(Clock, pasting=[_guest(1)])
    return values | dict(await event.naming(_guest(1)))


async def between_rounds(scene: Scene) -> Values:
    event = (values := await tournament(scene))["event"]
    if (status := await event.status())["phase"] == "racing":
        await event.do("end", round=status["round"]["number"])
        await event.ended()
    await event.judge(_guest(1), "accepted")
    return values | {"round": (await event.status())["next_round"]["number"]}


async def in_round(scene: Scene) -> Values:
    event = (values := await tournament(scene))["event"]
    if (await event.status())["phase"] != "racing":
        await event.next()
    return values | {"round": (await event.status())["round"]["number"]}


async def entrant(scene: Scene) -> Values:
    """A new `player` in the coming tournament."""
    values = await coming_tournament(scene) | await newcomer(scene)
    await scene.post(f"/api/tournaments/{values['code']}/enter", values["who"])
    return values


async def removed_entrant(scene: Scene) -> Values:
    values = await entrant(scene)
    await values["event"].do("remove", player=values["player"])
    return values


async def co_host(scene: Scene) -> Values:
    values = await host_key(scene) | await newcomer(scene)
    await scene.post(f"/api/tournaments/{values['code']}/hosts", values["who"], key=values["key"])
    return values


async def host_key(scene: Scene) -> Values:
    values = await coming_tournament(scene)
    return values | {"key": (await values["event"].programme())["host_url"].partition("#")[2]}


@once
async def _contest(scene: Scene) -> Values:
    window = {"closes_at": scene.site.app[ENGINE].store.clock.now() + 36_000_000, "duration_s": 3600}
    return await _with_field(scene, await _event(scene, 1, window=window))


async def contestant(scene: Scene) -> Values:
    values = await _contest(scene) | await newcomer(scene)
    await scene.post(f"/api/tournaments/{values['code']}/enter", values["who"])
    return values


async def clock_running(scene: Scene) -> Values:
    values = await contestant(scene)
    await scene.post(f"/api/tournaments/{values['code']}/start-clock", values["who"])
    return values


async def console_link(scene: Scene) -> Values:
    return {"secret": await console.new_link(scene.site)}


async def other_session(scene: Scene) -> Values:
    return {"id": (await (await console.operator_of(scene.site)).get("/sessions"))["yours"]}


async def report(scene: Scene) -> Values:
    player = (await newcomer(scene))["player"]
    await scene.post("/api/reports", kind="name", player=player)
    return {"id": Evidence("name", player, await scene.site.service(Players).store.name(player)).id}


async def muted(scene: Scene) -> Values:
    player, operator = (await newcomer(scene))["player"], await console.operator_of(scene.site)
    await operator.post(f"/people/{player}/impose", kind="mute")
    return {"player": player}


async def free_day(scene: Scene) -> Values:
    return await new_chart(scene) | {"date": scene.values["date"] + timedelta(next(scene.numbers) % 300 + 2)}


async def pinned_day(scene: Scene) -> Values:
    values, operator = await free_day(scene), await console.operator_of(scene.site)
    pinned = await operator.post("/calendar", text=values["chart"], first=str(values["date"]))
    return {"date": pinned["charts"][0]["date"]}


async def solver(scene: Scene) -> Values:
    """A `player` who still has a time in today's daily and at the link."""
    return {"player": PLAYERS[20 * scene.scale + next(scene.numbers) % (30 * scene.scale)]}


async def two_entrants(scene: Scene) -> Values:
    to = (await entrant(scene))["player"]
    return await entrant(scene) | {"to": to, "who": TOKENS[0]}


async def files(scene: Scene) -> Values:
    """For the commands that read or write one."""
    texts = {"marks": SMALL.rows.replace(" ", "\n"), "words": "rude\n", "backup": ""}
    texts["charts"] = (await new_chart(scene))["chart"]
    for name, text in texts.items():
        (scene.folder / name).write_text(text)
    return {name: scene.folder / name for name in texts} | {"chart": SMALL.link}


async def backup(scene: Scene) -> Values:
    await scene.site.app[ENGINE].store.backups.write(scene.folder / "backup", lambda *_: None, None)
    return {"backup": scene.folder / "backup"}
