import asyncio

from tests.support.charts import SMALL
from tests.support.console import Operator, enter
from tests.support.days import begin, finish


async def test_the_commands_open_the_console_and_do_its_work(stonefall, serve, redis_url):
    async def operate(*arguments, stdin=None):
        return await asyncio.to_thread(stonefall, *arguments, "--redis-url", redis_url, stdin=stdin)

    site = await serve(hold_fast_solves=True)
    made = await operate("admin", "link", "--name", "Maria", "--public-url", "https://race.example/")
    address, _, link = made.stdout.strip().partition("#")
    assert address == "https://race.example/enter-console"
    maria = Operator(site, await enter(site, link), None)

    today = (await site.get("/api/daily"))["date"]
    batch = await operate("daily", "pin-batch", "-", "--first", today, stdin=f"\ufeff{SMALL.link}\r\n")
    assert batch.stdout == f"{today} daily pinned\n"
    await finish(site, await begin(site, await site.post("/api/guests"), "Script"))
    assert "already started" in (await operate("daily", "unpin", today)).stderr
    solve = (await operate("admin", "held")).stdout.split()[0]
    assert "CODE:ROUND:PLAYER" in (await operate("admin", "accept", "Script")).stderr
    for verdict, solvers in (("accept", 1), ("reject", 0)):
        assert (await operate("admin", verdict, solve)).exit_code == 0
        assert (await site.get("/api/daily/leaderboard"))["solvers"] == solvers
    assert "The command line: Rejected a solve" in (await operate("admin", "log", "--lines", 1)).stdout

    session = (await operate("admin", "sessions")).stdout.split()[0]
    assert [(await operate("admin", "revoke", session)).exit_code for _ in range(2)] == [0, 2]
    assert (await maria.call("GET", "/log"))[0] == 401


async def test_the_commands_deal_with_a_report_and_a_player(stonefall, site, redis_url):
    async def operate(*arguments):
        result = await asyncio.to_thread(stonefall, "admin", *arguments, "--redis-url", redis_url)
        return result.stdout + result.stderr

    troll, ana = await site.join(await site.new_room(), "Troll"), await site.post("/api/guests")
    await site.post("/api/reports", ana["token"], kind="name", player=troll.id, reason="spam")
    listed = await operate("reports")
    assert listed.endswith(f"spam (1)  {troll.id} Troll\n  name: Troll\n")
    assert await operate("settle", listed.split()[0], "dismiss") == "Closed.\n"
    assert await operate("people", "tröl") == f"{troll.id} Troll\n"
    assert "such as 12h" in await operate("ban", troll.id, "--for", "3m")
    assert "No player has" in await operate("ban", "Troll")
    await operate("lock", troll.id)
    await operate("ban", troll.id, "--for", "2w")
    assert await troll.closed() == 4403
    await operate("lift", "ban", troll.id)
    assert await operate("disqualify", troll.id) == "Disqualified.\n"
    assert "[disqualification for good]" in await operate("people")
    await operate("lift", "disqualification", troll.id)
    assert await operate("people") == f"{troll.id} Troll  [lock for good]\n"
    assert "Banned for 14 days" in await operate("log")
