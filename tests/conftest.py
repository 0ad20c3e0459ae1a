import os
import time
from datetime import datetime

import aiohttp
import hypothesis
import pytest
from aiohttp.test_utils import TestServer
from redis.asyncio import Redis

from stonefall.app import make_app, make_runner
from stonefall.bundled import bundled_folder
from stonefall.bundling import build_client
from stonefall.settings import Settings
from stonefall.store.redis.clock import RedisClock
from stonefall.store.redis.managed import managed_redis
from stonefall.web.clients import CLIENTS
from stonefall.web.services import ENGINE
from tests.support.bot import Site

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("seeded")

build_client(bundled_folder("web_client"))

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


def session_options():
    return {"connector": aiohttp.TCPConnector(limit=0), "cookie_jar": aiohttp.DummyCookieJar()}


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(**session_options()) as session:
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


class ServerAsShipped(TestServer):
    """aiohttp's test server would cancel a handler whose client has gone, which ours does not."""

    async def _make_runner(self, **_):
        return make_runner(self.app)


@pytest.fixture
def serve(redis_url, clock, aiohttp_client):
    """Starts a server in this process. All of a test's servers share one Redis."""

    async def start(**changes):
        usual = {"redis_url": redis_url, "countdown_ms": 100, "stock_size": 0, "verify_ms": 50_000}
        # Tests paste their answers.
        usual["hold_fast_solves"] = False
        app = make_app(Settings(**usual | changes), clock)
        client = await aiohttp_client(ServerAsShipped(app), **session_options())
        site = Site(str(client.make_url("")), client.session)
        site.app, site.engine, site.clients = app, app[ENGINE], app[CLIENTS]
        site.registry, site.store, site.service = site.engine.registry, site.engine.store, site.engine.service
        return site

    return start


@pytest.fixture
async def site(serve):
    return await serve()
