"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from stonefall.bundled import bundled_folder
from stonefall.live.charts import Charts
from stonefall.live.context import Context
from stonefall.live.hub import Hub
from stonefall.live.supply import Supply
from stonefall.store.managed import managed_redis
from stonefall.store.store import Store, open_store
from stonefall.web import api, assets, catalogue, errors, health, pages, room_socket, security, solo_api
from stonefall.web.services import CHARTS, HUB, NEW_ROOMS, SETTINGS
from stonefall.web.settings import Settings
from stonefall.web.throttle import Throttles
from stonefall.web.wire.codec import encode

_DAY_MS = 24 * 3600 * 1000
_SHUTDOWN_PATIENCE_S = 3


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[web.AppRunner]:
    """Listens until the block ends."""
    async with AsyncExitStack() as stack:
        url = settings.redis_url or await stack.enter_async_context(managed_redis(settings.data_dir))
        store = await stack.enter_async_context(open_store(url))
        runner = web.AppRunner(
            _build(settings, store), access_log=None, shutdown_timeout=_SHUTDOWN_PATIENCE_S
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.TCPSite(runner, settings.bind_host, settings.port, backlog=2048).start()
        yield runner


def _build(settings: Settings, store: Store) -> web.Application:
    app = web.Application(
        middlewares=[errors.answer_refusals, security.check_origin], client_max_size=settings.max_frame_bytes
    )
    keep_lobby_ms, keep_replay_ms = settings.keep_lobby_days * _DAY_MS, settings.keep_replay_days * _DAY_MS
    hub = Hub(Context(store, encode, settings.limits, keep_lobby_ms, keep_replay_ms))
    supply = Supply(store.stock, settings.stock_size)
    app[SETTINGS] = settings
    app[HUB] = hub
    app[CHARTS] = Charts(supply, settings.max_cells, settings.verify_ms / 1000)
    app[NEW_ROOMS] = Throttles(settings.max_new_rooms_per_minute, seconds=60)
    app[assets.ASSETS] = assets.Assets(bundled_folder("web_client"))
    for module in (api, assets, catalogue, health, pages, room_socket, solo_api):
        app.add_routes(module.routes)
    app.on_response_prepare.append(security.add_headers)
    app.on_startup.append(lambda _: hub.start(supply.keep_stocked()))
    app.on_shutdown.append(lambda _: hub.stop())
    return app
