import asyncio
import sys

from tests.support.charts import ROOT


async def test_the_example_bot_wins_a_race(site):
    code = await site.new_room(chart={"source": "collection", "id": "landslide"})
    host = await site.join(code, "Host", racing=False)
    bot = await asyncio.create_subprocess_exec(
        sys.executable, ROOT / "examples/bot.py", f"{site.url}/r/{code}", stdout=asyncio.subprocess.PIPE
    )
    try:
        await host.until(lambda: any(person["ready"] for person in host.people.values()))
        await host.send("start")
        await host.until(lambda: host.phase == "finished")
        assert await bot.wait() == 0
    finally:
        if bot.returncode is None:
            bot.kill()
    assert [(result["name"], result["status"]) for result in host.room["results"]] == [("Bot", "solved")]
