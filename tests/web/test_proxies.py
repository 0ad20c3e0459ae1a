import pytest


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
