"""The shipped deployment, as far as it runs with no container engine."""

import asyncio
import json
import os
import re
import shutil
import ssl
import subprocess
from contextlib import AsyncExitStack, suppress

import aiohttp
import pytest

from tests.support.bot import Site
from tests.support.charts import ROOT
from tests.support.ordeal import ordeal
from tests.support.prepare import TOOLS
from tests.support.process import free_port, server_process
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow

DOCKERFILE = (ROOT / "deploy/Dockerfile").read_text()


def compose_file():
    command = [TOOLS / "docker-compose", "config", "--format", "json"]
    return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)


def test_compose_publishes_only_caddy_and_keeps_redis_durable():
    services = compose_file()["services"]
    assert [name for name, service in services.items() if service.get("ports")] == ["caddy"]
    assert services["app1"] == services["app2"]
    assert "--appendonly yes --appendfsync always" in " ".join(services["redis"]["command"])
    assert [(volume["type"], volume["target"]) for volume in services["redis"]["volumes"]] == [
        ("volume", "/data")
    ]


def test_compose_lets_ipv6_visitors_reach_caddy_under_their_own_addresses():
    compose = compose_file()
    assert [
        compose["networks"][name]["enable_ipv6"] for name in compose["services"]["caddy"]["networks"]
    ] == [True]
    # Only IPv4 networks are trusted, so the replicas must not be reached over IPv6.
    assert "STONEFALL_HOST=0.0.0.0" in DOCKERFILE
    assert "STONEFALL_HOST" not in compose["services"]["app1"]["environment"]


@pytest.fixture
def image_command(tmp_path):
    """Runs the Dockerfile's own copy and install lines, under another root."""
    source, prefix = tmp_path / "src", str(tmp_path / "opt")
    source.mkdir()
    ignored = shutil.ignore_patterns(
        *(line.split("/")[-1] for line in (ROOT / ".dockerignore").read_text().split())
    )
    for line in re.findall(r"^COPY (?!--from)(.+) \S+$", DOCKERFILE, re.M):
        for name in line.split():
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, source / name, ignore=ignored)
            else:
                shutil.copy(ROOT / name, source / name)
    install = re.search(r"^RUN (python3 .+)$", DOCKERFILE, re.M)[1]
    subprocess.run(install.replace("/opt", prefix), shell=True, cwd=source, check=True, capture_output=True)
    shutil.rmtree(source)
    program, serve = json.loads(re.search(r"^CMD (.+)$", DOCKERFILE, re.M)[1])
    assert serve == "serve"
    return [program.replace("/opt", prefix)]


async def behind_caddy(stack, apps, tmp_path):
    port = free_port()
    variables = {
        "SITE": "127.0.0.1",
        "BIND": "127.0.0.1",
        "HTTPS_PORT": str(port),
        "HTTP_PORT": str(free_port()),
        "UPSTREAMS": " ".join(app.url for app in apps),
        "XDG_DATA_HOME": str(tmp_path),
        "XDG_CONFIG_HOME": str(tmp_path),
    }
    caddy = await asyncio.create_subprocess_exec(
        TOOLS / "caddy", "run", "--config", ROOT / "deploy/Caddyfile", env=os.environ | variables
    )
    stack.push_async_callback(caddy.wait)
    stack.callback(lambda: caddy.returncode is None and caddy.kill())
    await eventually(lambda: list(tmp_path.glob("caddy/certificates/*/*/*.crt")))
    trust = ssl.create_default_context(cafile=tmp_path / "caddy/pki/authorities/local/root.crt")
    secure = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust)))
    site = Site(f"https://127.0.0.1:{port}", secure)

    async def home_page():
        with suppress(aiohttp.ClientError):
            async with secure.get(site.url, raise_for_status=True) as response:
                return response

    assert (await eventually(home_page)).cookies["stonefall"]["secure"]
    return site


async def test_through_caddy_two_releases_serve_every_page_and_a_forged_address_gains_nothing(
    redis_url, tmp_path
):
    settings = {"STONEFALL_REDIS_URL": redis_url, "STONEFALL_MAX_NEW_ROOMS_PER_MINUTE": "1"}
    async with AsyncExitStack() as stack:
        # The accent is part of the files, so these are two releases.
        apps = [
            await stack.enter_async_context(server_process(env=settings | {"STONEFALL_ACCENT": accent}))
            for accent in ("#1a7f64", "#7f1a64")
        ]
        site, releases = await behind_caddy(stack, apps, tmp_path), set()

        async def both_have_loaded():
            page = await site.get("/")
            await asyncio.gather(*map(site.get, re.findall(r'"(/static/[^"]+\.(?:js|css))"', page)))
            releases.add(re.search(r"accent-(\w+)", page)[1])
            return len(releases) == 2

        await eventually(both_have_loaded)
        forged = [{"X-Forwarded-For": f"203.0.113.{number}"} for number in range(6)]
        statuses = [(await site.call("POST", "/api/rooms", headers=headers))[0] for headers in forged]
        assert statuses.count(200) <= len(apps)
        assert set(statuses) == {200, 429}


@pytest.mark.timeout(900)
async def test_a_race_through_caddy_and_a_rolling_restart_of_the_images_command(
    image_command, redis_url, http, tmp_path
):
    settings = {"STONEFALL_REDIS_URL": redis_url, "STONEFALL_LOG_FORMAT": "json"}
    async with AsyncExitStack() as stack:
        apps = [
            await stack.enter_async_context(server_process(command=image_command, env=settings))
            for _ in range(2)
        ]
        assert json.loads(apps[0].output)["level"] == "INFO"
        site = await behind_caddy(stack, apps, tmp_path)
        assert (await site.post("/api/rooms"))["url"].startswith(site.url)
        assert (await site.call("GET", "/metrics"))[0] == 404

        async def one_replica_has_the_whole_room():
            reports = [await Site(app.url, http).get("/metrics") for app in apps]
            return sorted(re.search(r"^stonefall_sockets (\d+)", text, re.M)[1] for text in reports) == [
                "0",
                "6",
            ]

        async with ordeal([site], redis_url) as race:
            await eventually(one_replica_has_the_whole_room)
            for app in apps:
                await app.stop()
                await race.goes_on()
                await app.start()
