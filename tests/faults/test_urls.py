"""What a Cluster's or a Sentinel's URL says reaches every node."""

import subprocess

import pytest

from stonefall.store import keys
from stonefall.store.errors import StoreError
from stonefall.store.reading import get_each
from stonefall.store.store import open_store
from tests.support.nodes import cluster_of
from tests.support.process import free_port
from tests.support.relay import relay_to

pytestmark = pytest.mark.slow


async def refusal(url):
    with pytest.raises(StoreError) as raised:
        async with open_store(url):
            pass
    assert "hunter2" not in str(raised.value)
    return str(raised.value)


@pytest.fixture
def certificate(tmp_path):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    return certificate


def with_tls(port, certificate):
    files = {"cert": certificate, "ca-cert": certificate, "key": certificate.with_name("key")}
    lines = [f'tls-{kind}-file "{file}"' for kind, file in files.items()]
    return [*lines, f"tls-port {port}", "tls-auth-clients no", "tls-cluster yes", "tls-replication yes"]


async def sentinel_of(nodes, port, *lines, password=None):
    watching = [f"sentinel monitor main 127.0.0.1 {port} 1", *lines]
    return await nodes(*watching, flags=["--sentinel"], password=password)


@pytest.mark.parametrize("scheme", ["rediss", "valkeys"])
async def test_a_cluster_under_a_private_certificate(nodes, certificate, scheme):
    port = free_port()
    await cluster_of(nodes, 1, *with_tls(port, certificate), password="hunter2")
    url = f"{scheme}+cluster://:hunter2@127.0.0.1:{port}"
    assert "certificate verify failed" in await refusal(url)
    async with open_store(f"{url}?ssl_ca_certs={certificate}") as store:
        assert await store.pipeline.call("GET", keys.FORMAT)


async def test_a_sentinel_under_a_private_certificate_and_with_a_database(nodes, certificate):
    ports = free_port(), free_port()
    primary = await nodes(*with_tls(ports[0], certificate))
    await sentinel_of(nodes, ports[0], *with_tls(ports[1], certificate))
    async with open_store(f"rediss+sentinel://127.0.0.1:{ports[1]}/main?db=3&ssl_ca_certs={certificate}"):
        assert list(await primary.ask("INFO", "keyspace")) == ["db3"]


@pytest.mark.parametrize(
    "form",
    [
        "tls+cluster://{}",
        "redisss+sentinel://{}/main",
        "unix+cluster://{}",
        "rediss+clusters://{}",
        "redis+sentinel://{}",
        "redis+cluster://{}?ssl=true",
        "redis+cluster://{}?ssl_ca_certs=file",
        "redis+sentinel://{}/main?db=three",
        "redis://{}?no_such_option=1",
    ],
)
async def test_a_url_that_is_not_understood_sends_nothing(redis_url, form):
    sent = []
    async with relay_to(redis_url) as line:
        line.intercept = lambda data, _: sent.append(data)
        assert "URL is not usable" in await refusal(form.format(f":hunter2@127.0.0.1:{line.port}"))
    assert sent == []


@pytest.mark.parametrize("scheme", ["redis", "redis+cluster"])
async def test_keys_of_several_slots_are_read_together(nodes, scheme):
    (node,) = await cluster_of(nodes, 1)
    async with open_store(f"{scheme}://127.0.0.1:{node.port}") as store:
        names = [keys.player(player, "name") for player in "abc"]
        await store.pipeline.call("SET", names[1], "Ben")
        assert await get_each(store.pipeline, names) == [None, b"Ben", None]


async def test_a_wrong_or_missing_password_is_reported_as_that(nodes):
    (node,) = await cluster_of(nodes, 1, password="right")
    sentinel = await sentinel_of(nodes, node.port, "sentinel auth-pass main right", password="right")
    dead = f"127.0.0.1:{free_port()}"
    for form in (
        f"redis://{{}}127.0.0.1:{node.port}",
        f"redis+cluster://{{}}{dead},127.0.0.1:{node.port}",
        f"redis+sentinel://{{}}127.0.0.1:{sentinel.port},{dead}/main",
    ):
        for login in (":hunter2@", ""):
            assert "user name or password" in await refusal(form.format(login))
    assert "know no 'other'" in await refusal(f"redis+sentinel://:right@127.0.0.1:{sentinel.port}/other")


@pytest.mark.parametrize("endpoint", ["unknown-endpoint", "hostname"], ids=["null", "question mark"])
async def test_cluster_nodes_that_do_not_say_their_hosts(nodes, endpoint):
    first, second = await cluster_of(nodes, 2, f"cluster-preferred-endpoint-type {endpoint}")
    async with open_store(f"redis+cluster://127.0.0.1:{first.port}") as store:
        for number in range(20):
            await store.pipeline.call("SET", f"sf:{number}", number)
        assert min(await first.ask("DBSIZE"), await second.ask("DBSIZE")) > 1
        if endpoint == "unknown-endpoint":
            # The redirection names no host either.
            for node in store.pipeline.topology.primaries():
                assert await store.pipeline.call_on(node, "GET", "sf:7") == b"7"
