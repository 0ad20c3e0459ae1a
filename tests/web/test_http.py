import io
import re

import pytest
import segno
from yarl import URL

from stonefall.settings import Settings
from stonefall.store import keys
from stonefall.web.addresses import shared_origin
from tests.support.charts import SMALL
from tests.support.relay import relay_to


async def test_a_room_from_an_empty_body_is_hosted_by_the_first_to_join(site):
    made = await site.post("/api/rooms")
    assert made["url"] == f"{site.url}/r/{made['code']}"
    summary = await site.get(f"/api/rooms/{made['code'].lower()}")
    assert (summary["phase"], summary["results"]) == ("lobby", [])
    ana = await site.join(made["code"], "Ana")
    await ana.send("start")
    await ana.seated()
    assert len(ana.drawing["cells"]) == 36


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ("{", 400, "JSON"),
        ("[]", 400, "object"),
        ('{"chart": "stostone/4/3/00000"}', 400, "even height"),
        ('{"chart": "\\ud800"}', 400, "JSON"),
        ('{"chart": {"source": "collection", "id": "../x"}}', 400, "no such built-in"),
        ('{"chart": {"source": "fresh", "size": "3x3"}}', 400, "comes in these sizes"),
        ('{"time_limit_s": 0}', 400, "time_limit_s"),
        pytest.param('{"chart": "' + "x" * 70_000 + '"}', 413, "65,536 bytes", id="too large"),
    ],
)
async def test_a_bad_request_names_its_cause(site, body, status, cause):
    answer = await site.call("POST", "/api/rooms", data=body)
    assert (answer[0], cause in answer[1]["message"]) == (status, True), answer


async def test_making_rooms_is_throttled(serve):
    site = await serve(max_new_rooms_per_minute=2)
    assert [(await site.call("POST", "/api/rooms"))[0] for _ in range(3)] == [200, 200, 429]


async def test_a_link_preview_changes_nothing(site, redis):
    code = await site.new_room()
    for path in (f"/r/{code}", f"/r/{code}/watch", f"/join?code={code.lower()}"):
        assert re.search(f'og:title" content="(Join|Watch) the Sto-stone race {code}', await site.get(path))
    assert await redis.xlen(keys.room_log(code)) == 1


async def test_an_unknown_room_is_said_to_be_missing(site):
    assert await site.call("GET", "/api/rooms/AAAAAA") == (
        404,
        {"code": "not-found", "message": "There is no room AAAAAA. It may have expired."},
    )
    status, page = await site.call("GET", "/r/<script>")
    assert (status, "no room code" in page) == (404, True)
    assert (
        "6 of these letters and digits: A C D" in (await site.call("GET", "/api/rooms/ZZZZZZ"))[1]["message"]
    )


async def test_pages_carry_a_strict_policy_and_a_secret_cookie(site, http):
    async with http.get(site.url) as response:
        policy, cookie = response.headers["Content-Security-Policy"], response.cookies["stonefall"]
        script = re.search(r'type="module" src="(.+?)"', await response.text())[1]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
    async with http.get(site.url + script) as response:
        assert "immutable" in response.headers["Cache-Control"]


async def test_the_link_and_its_qr_code_use_the_public_address(serve):
    site = await serve(public_url="https://race.example/")
    made = await site.post("/api/rooms", chart=SMALL.link)
    assert made["url"] == f"https://race.example/r/{made['code']}"
    expected = io.BytesIO()
    segno.make(made["url"], micro=False).save(expected, kind="svg", border=3)
    modules = re.search(r' d="([^"]+)"', expected.getvalue().decode())[1]
    assert modules in await site.get(f"/r/{made['code']}/qr.svg")


@pytest.mark.parametrize(
    ("settings", "used", "shared"),
    [
        ({}, "http://localhost:8000", "http://localhost:8000"),
        ({"lan": True}, "http://localhost:8000", "http://192.168.1.20:8000"),
        ({"host": "0.0.0.0"}, "http://127.0.0.1:9", "http://192.168.1.20:9"),
        ({"lan": True}, "http://den.local:8000", "http://den.local:8000"),
    ],
)
def test_on_a_home_network_the_shared_link_is_not_localhost(monkeypatch, settings, used, shared):
    monkeypatch.setattr("stonefall.web.addresses.home_network_address", lambda: "192.168.1.20")
    assert shared_origin(Settings(**settings), URL(used)) == shared


async def test_health_readiness_and_metrics(serve, redis_url):
    async with relay_to(redis_url) as line:
        site = await serve(redis_url=f"redis://127.0.0.1:{line.port}")
        assert await site.get("/readyz") == "ok\n"
    assert (await site.call("GET", "/readyz"))[0] == 503
    assert (await site.call("POST", "/api/rooms"))[0] == 503
    assert await site.get("/healthz") == "ok\n"
    assert "stonefall_strokes_total" in await site.get("/metrics")


@pytest.mark.parametrize("path", ["/", "/daily", "/nowhere"])
async def test_a_form_that_another_site_posts_leaves_the_cookie_alone(site, http, path):
    async with http.post(site.url + path, headers={"Origin": "http://elsewhere.test"}) as response:
        assert (response.status, "Set-Cookie" in response.headers) == (403, False)


async def test_each_shortcut_of_the_manifest_leads_to_a_page(site, http):
    async with http.get(f"{site.url}/manifest.webmanifest") as answer:
        shortcuts = (await answer.json(content_type="application/manifest+json"))["shortcuts"]
    assert [(await site.call("GET", each["url"]))[0] for each in shortcuts] == [200, 200, 200]
