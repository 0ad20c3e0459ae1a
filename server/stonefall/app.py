"""Puts the server together."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from stonefall.bundled import bundled_folder
from stonefall.features.charts.service import Charts
from stonefall.features.charts.stock import Stock
from stonefall.features.daily import routes as daily_routes
from stonefall.features.daily.calendar import DAY_MS
from stonefall.features.daily.service import Daily
from stonefall.features.groups import routes as groups
from stonefall.features.learn import routes as catalogue
from stonefall.features.players import routes as profile
from stonefall.features.replays import routes as replays
from stonefall.features.rooms import routes as rooms
from stonefall.features.solo import routes as solo
from stonefall.features.solo.service import SoloGames
from stonefall.live.context import Context
from stonefall.live.registry import Registry
from stonefall.settings import Settings
from stonefall.store.redis.clock import RedisClock
from stonefall.store.store import Store, open_store
from stonefall.web import assets, errors, health, origin, proxies
from stonefall.web.routes import pages
from stonefall.web.services import CHARTS, DAILY, REGISTRY, SETTINGS, SOLO, WRITE_THROTTLES
from stonefall.web.socket import endpoint
from stonefall.web.socket.codec import encode
from stonefall.web.throttle import Throttles

_BACKLOG = 4096
_SHUTDOWN_PATIENCE_S = 3


def listen(settings: Settings) -> socket.socket:
    family = socket.AF_INET6 if ":" in settings.bind_host else socket.AF_INET
    return socket.create_server((settings.bind_host, settings.port), family=family, backlog=_BACKLOG)


@asynccontextmanager
async def serving(
    settings: Settings, listener: socket.socket, clock: type[RedisClock] = RedisClock
) -> AsyncIterator[web.Application]:
    """Serves until the block ends. `settings` must name a Redis."""
    assert settings.redis_url is not None
    async with open_store(settings.redis_url, clock, settings.wait_replicas) as store:
        app = _build(settings, store)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_PATIENCE_S)
        await runner.setup()
        try:
            await web.SockSite(runner, listener, backlog=_BACKLOG).start()
            yield app
        finally:
            await runner.cleanup()


def _build(settings: Settings, store: Store) -> web.Application:
    app = web.Application(
        middlewares=[proxies.trust_proxies, errors.answer_refusals, origin.check_origin],
        client_max_size=settings.max_frame_bytes,
    )
    keep_lobby_ms, keep_replay_ms = settings.keep_lobby_days * DAY_MS, settings.keep_replay_days * DAY_MS
    registry = Registry(Context(store, encode, settings.limits, keep_lobby_ms, keep_replay_ms))
    supply = Stock(store.stock, settings.stock_size)
    app[SETTINGS] = settings
    app[REGISTRY] = registry
    app[CHARTS] = Charts(supply, settings.max_cells, settings.verify_ms / 1000)
    app[DAILY] = Daily(store, supply)
    app[SOLO] = SoloGames(registry, app[CHARTS], app[DAILY])
    app[WRITE_THROTTLES] = Throttles(settings.max_new_rooms_per_minute, seconds=60)
    app[assets.ASSETS] = assets.Assets(bundled_folder("web_client"))
    for module in (
        assets,
        catalogue,
        daily_routes,
        groups,
        health,
        pages,
        profile,
        replays,
        endpoint,
        rooms,
        solo,
    ):
        app.add_routes(module.routes)
    app.on_response_prepare.append(origin.add_headers)

    async def start(_: web.Application) -> None:
        await registry.start()
        if settings.stock_size:
            registry.background.repeat("Stocking charts", supply.restock, 1)
            registry.background.repeat("Preparing the daily", app[DAILY].prepare_ahead, 60)

    app.on_startup.append(start)
    app.on_shutdown.append(lambda _: registry.stop())
    return app
