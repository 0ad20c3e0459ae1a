"""Only an operator's session opens the console."""

import asyncio
import re

from stonefall.app import make_app
from stonefall.features.admin import routes
from stonefall.features.admin.guard import COOKIE
from stonefall.features.admin.service import Console
from stonefall.settings import Settings
from tests.support.console import enter, new_link, operator_of

EXAMPLES = {"code": "AAAAAA", "round": "1", "player": "a" * 16, "track": "daily", "date": "2040-01-01"}


def console_routes():
    """All that the feature serves, wherever they are, but for the two that use a link."""
    own = {route.handler for route in routes.routes}
    served = [
        (route.method, re.sub(r"{(\w+)}", lambda name: EXAMPLES.get(name[1], "1"), route.resource.canonical))
        for route in make_app(Settings()).router.routes()
        if route.handler in own or "admin" in route.resource.canonical
    ]
    return [(method, path) for method, path in served if not path.endswith("/enter-console")]


async def test_every_console_route_refuses_a_guest_a_player_a_used_link_and_another_origin(site):
    player, used = await site.post("/api/guests"), await new_link(site)
    session, unused = await enter(site, used), await new_link(site)
    outsiders = {
        "guest": {},
        "player": {"Cookie": f"stonefall={player['token']}"},
        "player's token as a session": {"Cookie": f"{COOKIE}={player['token']}"},
        "session as a player's token": {"Authorization": f"Bearer {session}"},
        "used link": {"Cookie": f"{COOKIE}={used}"},
        "unused link": {"Cookie": f"{COOKIE}={unused}"},
        "nonsense": {"Cookie": f"{COOKIE}=é"},
    }
    own = {"Cookie": f"{COOKIE}={session}; stonefall={player['token']}"}
    assert {("GET", "/admin"), ("POST", "/api/admin/calendar")} < set(console_routes())
    for method, path in console_routes():

        async def status(headers, method=method, path=path):
            async with site.http.request(method, site.url + path, headers=headers) as response:
                return response.status

        assert {who: await status(headers) for who, headers in outsiders.items()} == dict.fromkeys(
            outsiders, 401
        )
        assert await status(own | {"Origin": "http://elsewhere.test"}) == 403, path
        assert await status(own) in (200, 400, 404, 409), path


async def test_with_no_link_issued_nobody_gets_in(site):
    assert [await enter(site, token) for token in ("", "a" * 43, "é")] == [None] * 3
    status, page = await site.call("GET", "/admin", headers={"Cookie": f"{COOKIE}="})
    assert (status, "stonefall admin link" in page) == (401, True)


async def test_a_link_lets_in_one_of_two_and_nobody_after_a_quarter_of_an_hour(site, serve, clock):
    other, link, late = await serve(), await new_link(site), await new_link(site)
    assert sorted(map(bool, await asyncio.gather(enter(site, link), enter(other, link)))) == [False, True]
    clock.shift_ms += 15 * 60_000
    assert await enter(site, late) is None


async def test_a_session_ends_after_its_time_or_when_it_is_revoked(serve, clock, redis):
    site = await serve(admin_session_hours=2)
    early = await operator_of(site, "Early")
    clock.shift_ms += 3_600_000
    maria, noor = await operator_of(site), await operator_of(site, "Noor")
    assert [each["name"] for each in (await maria.get("/sessions"))["sessions"]] == ["Early", "Maria", "Noor"]
    assert maria.headers["Cookie"][-43:].encode() not in await redis.dump("sf:admin:sessions")
    await maria.post(f"/sessions/{(await noor.get('/sessions'))['yours']}/revoke")
    clock.shift_ms += 3_600_000

    async def statuses():
        return [(await operator.call("GET", "/log"))[0] for operator in (early, maria, noor)]

    assert await statuses() == [401, 200, 401]
    unused = await new_link(site)
    await site.service(Console).revoke_all("Maria")
    assert (await statuses(), await enter(site, unused)) == ([401] * 3, None)


async def test_a_restore_brings_back_the_log_and_no_revoked_session(site, tmp_path):
    maria = await operator_of(site)
    await site.store.backups.write(tmp_path / "backup")
    await site.service(Console).revoke_all("Maria")
    await site.store.backups.restore(tmp_path / "backup", replace=True)
    assert (await maria.call("GET", "/log"))[0] == 401
    assert (await (await operator_of(site)).logged()).count("Entered the console") == 2
