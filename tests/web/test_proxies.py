"""Who a visitor is taken to be, behind each kind of proxy."""

from unittest.mock import Mock

import pytest
from aiohttp import HttpVersion10, HttpVersion11
from aiohttp.test_utils import make_mocked_request
from multidict import CIMultiDict

from stonefall.settings import Settings
from stonefall.web.proxies import Proxies

ANA, BEN = "203.0.113.1", "203.0.113.2"
SITE = {"Host": "race.example"}


def seen_by(proxies, headers=(), *, peer="127.0.0.1", says=(), path="/", version=HttpVersion11):
    """`says` has a value for each X-Forwarded-For header."""
    headers = CIMultiDict({"Host": "localhost:8000"} | dict(headers))
    headers.extend(("X-Forwarded-For", each) for each in says)
    transport = Mock(get_extra_info={"peername": (peer, 1)}.get)
    return proxies.visitor_of(make_mocked_request("GET", path, headers, version=version, transport=transport))


def is_privileged(visitor):
    return visitor.is_local or visitor.may_monitor


@pytest.fixture
def proxies():
    return Proxies(Settings(public_url="https://race.example"))


@pytest.mark.parametrize("peer", ["127.0.0.1", "::1", "::ffff:127.0.0.1"])
@pytest.mark.parametrize(
    "host", ["localhost", "LOCALHOST:80", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000"]
)
def test_a_program_on_this_machine_is_local(proxies, peer, host):
    visitor = seen_by(proxies, {"Host": host}, peer=peer)
    assert (visitor.is_local, visitor.may_monitor) == (True, True)


@pytest.mark.parametrize("listed", ["", "127.0.0.1", "::ffff:127.0.0.1"])
@pytest.mark.parametrize(
    "says",
    [[f"{BEN}, {ANA}"], [BEN, ANA], [f"127.0.0.1,{ANA}"], [f"{ANA}:4711"], ["x," * 4000 + ANA]],
    ids=len,
)
def test_what_a_visitor_writes_before_the_proxy_does_changes_nothing(listed, says):
    proxies = Proxies(Settings(trusted_proxies=listed))
    ana, ben = (seen_by(proxies, SITE, says=[address]) for address in (ANA, BEN))
    assert seen_by(proxies, SITE, says=says) == ana != ben
    assert not is_privileged(ana)


@pytest.mark.parametrize("listed", ["", "127.0.0.1"])
@pytest.mark.parametrize(
    "headers",
    [
        SITE,
        {"Origin": "https://race.example"},
        {"X-Real-IP": ANA},
        {"Forwarded": f"for={ANA}"},
        {"Via": "1.1 proxy"},
        {"X-Forwarded-Proto": "https"},
        *({"X-Forwarded-For": said} for said in ("127.0.0.1", "::1", "localhost", "")),
    ],
    ids=str,
)
def test_nobody_who_comes_through_a_proxy_is_local(listed, headers):
    proxies = Proxies(Settings(trusted_proxies=listed, public_url="https://race.example"))
    assert not is_privileged(seen_by(proxies, headers))


@pytest.mark.parametrize("listed", ["", "127.0.0.1"])
def test_what_is_no_address_gets_no_budget_of_its_own(listed):
    proxies = Proxies(Settings(trusted_proxies=listed))
    assert len({seen_by(proxies, SITE, says=[f"{ANA}, {said}"]) for said in ("one", "two", "")}) == 1


@pytest.mark.parametrize("headers", [SITE, {"Origin": "https://race.example"}, {"X-Real-IP": ANA}], ids=str)
def test_once_a_tunnel_has_hidden_a_visitor_no_header_gains_anything(proxies, headers, caplog):
    honest = seen_by(proxies, headers)
    forged = {
        seen_by(proxies, SITE, says=[BEN]),
        seen_by(proxies, path="/metrics"),
        seen_by(proxies, headers),
    }
    assert (forged, is_privileged(honest)) == ({honest}, False)
    assert caplog.text.count("does not say who its visitors are") == 1


def test_neither_a_monitor_nor_another_site_s_page_casts_doubt_on_a_proxy(proxies):
    seen_by(proxies, SITE, path="/healthz")
    seen_by(proxies, {"Origin": "https://elsewhere.test"})
    seen_by(proxies, SITE, says=[""])
    seen_by(proxies, SITE, peer=ANA)
    assert seen_by(proxies, SITE, says=[ANA]) != seen_by(proxies, SITE, says=[BEN])


def test_nginx_with_no_headers_set_is_never_believed(proxies):
    seen = {seen_by(proxies, says=says, version=HttpVersion10) for says in ([ANA], [BEN], [])}
    assert [is_privileged(visitor) for visitor in seen] == [False]


def test_a_header_cannot_name_someone_who_connects_directly(proxies):
    assert seen_by(proxies, SITE, says=[ANA]).address != seen_by(proxies, peer=ANA).address


@pytest.mark.parametrize("peer", [ANA, "192.168.1.5", "172.17.0.1"])
def test_another_machine_is_believed_only_if_it_is_listed(proxies, peer):
    assert seen_by(proxies, peer=peer, says=[BEN]) == seen_by(proxies, peer=peer)
    assert not is_privileged(seen_by(proxies, peer=peer))
    listing = Proxies(Settings(trusted_proxies=f"{peer} 10.0.0.0/8"))
    passed_on = seen_by(listing, peer=peer, says=[f"198.51.100.1, {BEN}, 10.0.0.7"])
    assert passed_on == seen_by(listing, peer=BEN)
    monitor = seen_by(listing, {"Host": "app1:8000"}, peer=peer)
    assert (monitor.is_local, monitor.may_monitor) == (False, True)


def test_an_ipv6_household_is_one_address(proxies):
    for way in (lambda at: seen_by(proxies, peer=at), lambda at: seen_by(proxies, says=[f"[{at}]:4711"])):
        assert way("2001:db8::1") == way("2001:db8::2:3") != way("2001:db8:0:1::1")
    assert seen_by(proxies, peer=f"::ffff:{ANA}") == seen_by(proxies, peer=ANA)


async def test_with_no_setting_a_tunnel_s_visitors_have_limits_of_their_own_and_no_metrics(serve, http):
    site = await serve(max_new_rooms_per_minute=1)
    proxied = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "race.example"}
    answers = [
        await site.call("POST", "/api/rooms", headers=proxied | {"X-Forwarded-For": hops})
        for hops in (ANA, BEN, f"203.0.113.9, {ANA}")
    ]
    assert [status for status, _ in answers] == [200, 200, 429]
    assert answers[0][1]["url"].startswith("https://race.example/r/")
    async with http.get(site.url, headers=proxied | {"X-Forwarded-For": ANA}) as response:
        assert response.cookies["stonefall"]["secure"]
    for headers, status in (({"X-Forwarded-For": "127.0.0.1"}, 404), (SITE, 404), ({}, 200)):
        assert (await site.call("GET", "/metrics", headers=headers))[0] == status


@pytest.mark.parametrize(
    ("proto", "scheme"),
    [("wss", "https"), ("HTTPS", "https"), ("WSS , http", "https"), ("ws", "http"), ("http, https", "http")],
)
async def test_an_invitation_has_the_scheme_and_host_that_the_visitor_used(serve, http, proto, scheme):
    site = await serve(trusted_proxies="127.0.0.1")
    code = await site.new_room()
    headers = {"X-Forwarded-Proto": proto, "X-Forwarded-Host": "race.example, inner.example"}
    headers["Authorization"] = f"Bearer {(await site.post('/api/guests'))['token']}"
    async with http.ws_connect(f"{site.url}/api/rooms/{code}/socket?v=1", headers=headers) as socket:
        assert f"{scheme}://race.example/r/{code}".encode() in await socket.receive_bytes()
