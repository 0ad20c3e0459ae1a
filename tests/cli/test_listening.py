import socket

import pytest

from tests.support.bot import Site
from tests.support.process import server_process


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
async def test_every_ipv6_address_means_ipv4_too_and_a_proxy_there_is_still_known(redis_url, http):
    env = {"STONEFALL_TRUSTED_PROXIES": "127.0.0.1"}
    async with server_process("--host", "::", "--redis-url", redis_url, env=env) as server:
        assert server.url.startswith("http://127.0.0.1:")
        headers = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "race.example"}
        _, room = await Site(server.url, http).call("POST", "/api/rooms", headers=headers)
        assert room["url"].startswith("https://race.example/")
        assert await Site(server.url.replace("127.0.0.1", "[::1]"), http).get("/healthz") == "ok\n"
