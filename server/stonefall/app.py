"""Wires the features to the engine, and serves them."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from aiohttp import web

from stonefall.budgets.throttles import Throttles
from stonefall.bundled import bundled_folder
from stonefall.features import (
    admin,
    analysis,
    announcements,
    booklets,
    challenges,
    charts,
    daily,
    editor,
    embeds,
    featured,
    finishing,
    group_rooms,
    groups,
    holds,
    home,
    leagues,
    learn,
    meetings,
    moderation,
    opponents,
    passkeys,
    players,
    progress,
    quick,
    ranking,
    replays,
    rooms,
    seasons,
    sets,
    solo,
    tournaments,
)
from stonefall.features.charts.catalogue import catalogue
from stonefall.live.engine import Engine
from stonefall.settings import Settings
from stonefall.store.redis.clock import RedisClock
from stonefall.store.store import open_store
from stonefall.web import (
    assets,
    clients,
    errors,
    health,
    identity,
    origin,
    pages,
    proxies,
    releases,
)
from stonefall.web.branding import read_branding
from stonefall.web.manifest import manifest_route
from stonefall.web.schema import schema_route
from stonefall.web.services import ENGINE, SETTINGS
from stonefall.web.sign_outs import SIGN_OUTS, SignOuts
from stonefall.web.socket.frames import encode
from stonefall.web.socket.heartbeat import HEARTBEAT, Heartbeat
from stonefall.web.socket.intake import INTAKE, Intake
from stonefall.web.socket.outbox import OUTBOX, Outbox
from stonefall.web.socket.room_changes import ROOM_CHANGES, RoomChanges
from stonefall.web.throttle import WRITE_THROTTLES
from stonefall.web.topics import endpoint as topics

FEATURES = (
    players.FEATURE,
    passkeys.FEATURE,
    charts.FEATURE,
    rooms.FEATURE,
    opponents.FEATURE,
    quick.FEATURE,
    solo.FEATURE,
    ranking.FEATURE,
    replays.FEATURE,
    holds.FEATURE,
    daily.FEATURE,
    challenges.FEATURE,
    embeds.FEATURE,
    featured.FEATURE,
    finishing.FEATURE,
    groups.FEATURE,
    group_rooms.FEATURE,
    seasons.FEATURE,
    meetings.FEATURE,
    leagues.FEATURE,
    learn.FEATURE,
    analysis.FEATURE,
    progress.FEATURE,
    tournaments.FEATURE,
    editor.FEATURE,
    sets.FEATURE,
    booklets.FEATURE,
    home.FEATURE,
    announcements.FEATURE,
    moderation.FEATURE,
    admin.FEATURE,
)
"""Each may use those before it."""


_SHORTCUTS = {"The daily": "/daily", "Quick race": "/quick", "Puzzles": "/solo"}
_BACKLOG = 4096
REQUEST_PATIENCE_S = 1
"""How long a stop waits for requests and sockets."""


@asynccontextmanager
async def open_engine(
    settings: Settings, clock: type[RedisClock] = RedisClock, only_reading: bool = False
) -> AsyncIterator[Engine]:
    """With every feature attached, and not started. `settings` must name a Redis."""
    assert settings.redis_url is not None
    async with open_store(
        settings.redis_url, clock, settings.wait_replicas, settings.archive_url, only_reading
    ) as store:
        engine = Engine(store, settings, encode)
        store.backups.leave_out(releases.PREFIX)
        for feature in FEATURES:
            if feature.service:
                engine.attach(feature.service)
        try:
            await engine.hooks.opened.run()
            yield engine
        finally:
            await engine.stop()


def make_app(settings: Settings, clock: type[RedisClock] = RedisClock) -> web.Application:
    app = web.Application(
        middlewares=[
            proxies.find_visitor,
            clients.charge_client,
            errors.answer_refusals,
            clients.wait_at_door,
            origin.check_origin,
            identity.identify,
        ],
        client_max_size=settings.max_frame_bytes,
    )
    app[SETTINGS] = settings
    app[WRITE_THROTTLES] = Throttles(settings.max_new_rooms_per_minute, seconds=60)
    app[ROOM_CHANGES] = RoomChanges(settings.max_room_changes_per_hour)
    app[OUTBOX] = Outbox()
    app[HEARTBEAT] = Heartbeat()
    app[clients.CLIENTS] = clients.make_clients(settings)
    app[proxies.PROXIES] = proxies.Proxies(settings)
    app[assets.ASSETS] = assets.Assets(bundled_folder("web_client") / "dist", read_branding(settings))
    app[pages.GENRES] = [genre.model_dump(mode="json", exclude={"faults"}) for genre in catalogue().genres]
    app.add_routes([*assets.routes, *health.routes, manifest_route(_SHORTCUTS), schema_route(FEATURES)])
    app.add_routes(topics.routes)
    for feature in FEATURES:
        app.add_routes(feature.routes)
        app.middlewares.extend(feature.middlewares)

    async def run_engine(_: web.Application) -> AsyncIterator[None]:
        async with open_engine(settings, clock) as app[ENGINE]:
            app[assets.RELEASES] = releases.Releases(app[ENGINE], app[assets.ASSETS].gzipped())
            app[SIGN_OUTS] = SignOuts(app[ENGINE])
            with closing(Intake(app[ENGINE].registry.context.commit_loop)) as app[INTAKE]:
                await app[ENGINE].start()
                yield

    app.on_response_prepare.append(origin.add_headers)
    app.cleanup_ctx.append(run_engine)
    # Before aiohttp waits for the sockets' handlers, which end only when their rooms close.
    app.on_shutdown.append(lambda _: app[ENGINE].stop())
    return app


def make_runner(app: web.Application) -> web.AppRunner:
    # aiohttp spends this twice: before it cuts off a request's body, and again before it cancels the handler.
    return web.AppRunner(app, access_log=None, shutdown_timeout=REQUEST_PATIENCE_S / 2)


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.bind_host else socket.AF_INET
    both = settings.bind_host == "::" and socket.has_dualstack_ipv6()
    address = (settings.bind_host, settings.port)
    return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)


@asynccontextmanager
async def serving(settings: Settings, listener: socket.socket) -> AsyncIterator[None]:
    """Serves until the block ends. `settings` must name a Redis."""
    runner = make_runner(make_app(settings))
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=_BACKLOG).start()
        yield
    finally:
        await runner.cleanup()
