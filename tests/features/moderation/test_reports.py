"""Reports, and a host's say over the chat."""

from tests.support import days
from tests.support.console import operator_of


async def report(site, reporter, target, kind, **where):
    body = {"kind": kind, "player": target, "reason": "spam"} | where
    return (await site.call("POST", "/api/reports", reporter, json=body))[0]


async def queue(operator):
    return [each["report"] for each in (await operator.get("/reports"))["oldest"]]


async def room_with_a_line(site):
    code = await site.new_room()
    ana, troll = await site.join(code, "Ana"), await site.join(code, "Troll")
    await troll.send("chat", text="Buy gold")
    await ana.until(lambda: ana.chat)
    return code, ana, troll


async def test_a_host_deletes_a_line_on_every_process_and_turns_chat_off_in_a_race(site, serve):
    code, ana, troll = await room_with_a_line(site)
    far = await (await serve()).visit(code)
    assert (await troll.refusal("delete_line", line=1))["code"] == "not-host"
    assert (await troll.refusal("allow_chat", allowed=False))["code"] == "not-host"
    assert (await ana.refusal("delete_line", line=2))["code"] == "not-found"
    await ana.send("start")
    await ana.seated()
    await ana.send("delete_line", line=1)
    await ana.send("allow_chat", allowed=False)
    for bot in (ana, troll, far, await site.visit(code)):
        await bot.until(lambda bot=bot: bot.chat == ["(removed)"] and not bot.room["options"]["chat"])
    assert (await troll.refusal("chat", text="Again"))["message"] == "The host has turned chat off."
    await ana.stroke([[0, 1]])
    await ana.send("allow_chat", allowed=True)
    await ana.send("chat", text="Behave")
    await far.until(lambda: far.chat == ["(removed)", "Behave"])


async def test_reports_of_one_line_merge_and_an_operator_deletes_it(site):
    code, ana, troll = await room_with_a_line(site)
    maria, ben = await operator_of(site), await site.visit(code)
    for reporter in (ana, ana, ben):
        assert await report(site, reporter.token, troll.id, "line", room=code, line=1) == 200
    (only,) = await queue(maria)
    assert (only["evidence"]["text"], only["reasons"]) == ("Buy gold", {"spam": 2})
    assert (await maria.call("POST", f"/reports/{only['id']}", action="reject"))[0] == 400
    await maria.post(f"/reports/{only['id']}", action="delete-line")
    await ben.until(lambda: ben.chat == ["(removed)"])
    assert (await maria.call("POST", f"/reports/{only['id']}", action="dismiss"))[0] == 404
    assert (await maria.logged())[-1] == f"Deleted a chat line in room {code}"


async def test_only_what_is_there_and_could_be_seen_can_be_reported_and_not_too_often(serve):
    site = await serve(max_reports_per_hour=4)
    code, ana, troll = await site.race("Ana", "Troll", visibility="live")
    ben = await site.join(code, "Ben", racing=False)
    await ben.send("chat", text="The corner is dark")
    await ben.until(lambda: ben.chat)
    assert [
        await report(site, ana.token, ben.id, "line", room=code, line=1, text="Forged"),
        await report(site, ana.token, ana.id, "name"),
        await report(site, ana.token, ben.id, "line", room=code, line=1),
        await report(site, ben.token, troll.id, "line", room=code, line=1),
        await report(site, ana.token, "a" * 16, "name"),
        await report(site, ana.token, troll.id, "result", room=code, round=1),
        await report(site, ana.token, troll.id, "name", room=code),
        await report(site, ana.token, ben.id, "name", room=code),
    ] == [400, 400, 404, 404, 404, 409, 200, 429]


async def test_a_leaderboards_result_is_rejected_and_its_name_removed(site, clock):
    clock.set("2040-03-05T12:00")
    await days.pin(site, "2040-03-05")
    troll, maria = await days.play(site, clock, "Troll", 3), await operator_of(site)
    (row,) = (await site.get("/api/daily/leaderboard"))["top"]
    assert await report(site, maria.token, troll["id"], "result", room=row["code"], round=1) == 200
    assert await report(site, maria.token, troll["id"], "name", room=row["code"]) == 200
    reports = {each["evidence"]["kind"]: each for each in await queue(maria)}
    assert (reports["result"]["evidence"]["time_ms"], reports["name"]["evidence"]["text"]) == (
        row["time_ms"],
        "Troll",
    )
    await maria.post(f"/reports/{reports['name']['id']}", action="remove-name")
    assert (await site.get("/api/daily/leaderboard"))["top"][0]["name"] == "Anonymous"
    await maria.post(f"/reports/{reports['result']['id']}", action="reject")
    assert ((await site.get("/api/daily/leaderboard"))["top"], await queue(maria)) == ([], [])


async def test_deleting_a_profile_takes_its_reports_along(site, redis):
    code, ana, troll = await room_with_a_line(site)
    maria = await operator_of(site)
    await report(site, ana.token, troll.id, "line", room=code, line=1)
    await report(site, troll.token, ana.id, "name")
    assert len(await queue(maria)) == 2
    await site.post("/api/me/delete", troll.token)
    assert await redis.keys("*report*") == []
