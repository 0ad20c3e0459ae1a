import os
import time
from contextlib import AsyncExitStack
from datetime import datetime

import aiohttp
import hypothesis
import pytest
from redis.asyncio import Redis

from stonefall.app import listen, serving
from stonefall.settings import Settings
from stonefall.store.redis.clock import RedisClock
from stonefall.store.redis.managed import managed_redis
from stonefall.web.services import REGISTRY
from tests.support.bot import Site

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")

# A developer's own settings must not reach the servers under test.
for name in [name for name in os.environ if name.startswith("STONEFALL_")]:
    del os.environ[name]


@pytest.fixture(scope="session")
async def running_redis(tmp_path_factory):
    async with managed_redis(tmp_path_factory.mktemp("redis")) as url:
        yield url


@pytest.fixture
async def redis_url(running_redis):
    async with Redis.from_url(running_redis) as redis:
        await redis.flushall()
    return running_redis


@pytest.fixture
async def redis(redis_url):
    async with Redis.from_url(redis_url) as client:
        yield client


@pytest.fixture
async def http():
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as session:
        yield session


@pytest.fixture
def clock():
    """The clock of all of a test's servers: Redis's, until the test moves it forward."""

    class MovableClock(RedisClock):
        shift_ms = 0

        def now(self):
            return super().now() + self.shift_ms

        @classmethod
        def set(cls, utc):
            cls.shift_ms = int((datetime.fromisoformat(f"{utc}Z").timestamp() - time.time()) * 1000)

    return MovableClock


@pytest.fixture
async def serve(redis_url, http, clock):
    """Starts a server in this process. All of a test's servers share one Redis."""
    async with AsyncExitStack() as stack:

        async def start(**changes):
            settings = Settings(
                **{
                    "port": 0,
                    "redis_url": redis_url,
                    "countdown_ms": 100,
                    "stock_size": 0,
                    "verify_ms": 50_000,
                }
                | changes
            )
            listener = stack.enter_context(listen(settings))
            site = Site(f"http://127.0.0.1:{listener.getsockname()[1]}", http)
            site.registry = (await stack.enter_async_context(serving(settings, listener, clock)))[REGISTRY]
            site.store = site.registry.context.store
            return site

        yield start


@pytest.fixture
async def site(serve):
    return await serve()
