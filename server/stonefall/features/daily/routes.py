"""The daily challenge. Nothing here gives a chart: that comes only in a player's own room."""

from datetime import date

from aiohttp import web

from stonefall.features.daily import calendar
from stonefall.features.daily.leaderboard import leaderboard
from stonefall.features.daily.schedule import daily_order
from stonefall.features.daily.service import by_day, daily_solo
from stonefall.features.daily.store import DailyStore
from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Billing
from stonefall.web.identity import player_of, require_player
from stonefall.web.json_io import json_answer, read_body, room_made
from stonefall.web.naming import take_name
from stonefall.web.services import DAILY, SOLO, store_of, throttle_writes
from stonefall.web.wire import bodies

routes = web.RouteTableDef()


def day_in(request: web.Request) -> date:
    today = request.app[DAILY].today()
    day = calendar.parse_day(request.query["date"]) if request.query.get("date") else today
    if not date(1970, 1, 1) <= day <= today:
        raise Refusal("not-found", f"There is no daily for {day}.")
    return day


def dailies_in(request: web.Request) -> DailyStore:
    tracks = store_of(request).dailies
    track = request.query.get("track", "daily")
    if track not in tracks:
        raise Refusal("not-found", f"The tracks are {' and '.join(tracks)}.")
    return tracks[track]


@routes.get("/api/daily")
async def daily(request: web.Request) -> web.Response:
    store, player, day = store_of(request), player_of(request), day_in(request)
    today, dailies = request.app[DAILY].today(), dailies_in(request)
    chart = await dailies.chart(day)
    if chart is None and day != today:
        raise Refusal("not-found", f"There is no daily for {day}.")
    order = (chart.genre, chart.size, chart.difficulty) if chart else daily_order(day, dailies.track)
    solved = by_day(dailies.track, await store.players.solved(player)) if player else {}
    attempts = await store.players.attempts(player) if player else {}
    in_time = {past for past, time_ms in solved.items() if time_ms is not None}
    month_ends = (day.replace(day=28) + 4 * calendar.DAY).replace(day=1) - calendar.DAY
    summary = bodies.DailySummary(
        track=dailies.track,
        date=day,
        today=today,
        next_at=calendar.start_of(today + calendar.DAY),
        now=store.clock.now(),
        billing=Billing("fresh", *order),
        name=await store.players.name(player) if player else None,
        attempt=attempts.get(daily_solo(dailies.track, day).occasion),
        solved=day in solved,
        streak=calendar.streak(in_time, today),
        calendar=tuple(
            bodies.CalendarDay(date=past, solved=past in solved, time_ms=solved.get(past))
            for past in await dailies.days(day.replace(day=1), min(month_ends, today))
        ),
        earlier=next(reversed(await dailies.days(date.min, day.replace(day=1) - calendar.DAY)), None),
        later=next(iter(await dailies.days(month_ends + calendar.DAY, today)), None),
    )
    return json_answer(summary)


@routes.get("/api/daily/leaderboard")
async def standings(request: web.Request) -> web.Response:
    return json_answer(
        bodies.DailyStandings(
            await leaderboard(store_of(request), dailies_in(request), day_in(request), player_of(request))
        )
    )


@routes.post("/api/daily/start")
async def start(request: web.Request) -> web.Response:
    player, day = require_player(request), day_in(request)
    throttle_writes(request)
    await take_name(request, (await read_body(request, bodies.Named)).name)
    return room_made(request, await request.app[SOLO].daily(player, dailies_in(request).track, day))
