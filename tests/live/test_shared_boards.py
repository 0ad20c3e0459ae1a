"""Shared boards, cursors and head starts, over sockets and through two processes."""

import asyncio
import random

import pytest

from tests.support.bot import start
from tests.support.charts import SMALL


def marks_of(bot):
    """From its last seat and the acknowledgements since, as a page keeps them."""
    since = bot.messages[max(place for place, m in enumerate(bot.messages) if m["type"] == "seat") :]
    marks = list(since[0]["board"]["marks"])
    for slot, value in (change for m in since if m["type"] == "ack" for change in m["changes"]):
        marks[slot] = value
    return marks


async def test_teammates_see_strokes_cursors_chat_and_a_vote_and_rivals_do_not(serve):
    one, other = await serve(), await serve()
    code = await one.new_room(teams="shared")
    ana, cy = await one.join(code, "Ana", team=1), await one.join(code, "Cy", team=2)
    ben = await other.join(code, "Ben", team=1)
    await start(ana, ben, cy)
    assert "by" not in await ana.stroke([[0, 1]])
    await ana.send("point", round=1, cell=5)
    await ana.send("chat", text="secret", team=True)
    await ana.send("restart", round=1)
    await ben.until(lambda: ben.heard("team")[-1]["restart"])
    news = ben.heard("team")[-1]
    assert ([line["text"] for line in news["chat"]], news["authors"][:2]) == (["secret"], [ana.id, None])
    assert [(ack["by"], ack["changes"]) for ack in ben.heard("ack")] == [(ana.id, [[0, 1]])]
    assert [cursor["cell"] for cursor in ben.heard("cursor")] == [5]
    await ben.send("restart", round=1)
    await ana.until(lambda: not any(marks_of(ana)) and not ana.heard("team")[-1]["restart"])
    await cy.stroke([[1, 1]])
    assert (len(cy.heard("ack")), cy.heard("cursor"), "secret" in str(cy.messages)) == (1, [], False)


@pytest.mark.parametrize("seed", range(4))
async def test_concurrent_strokes_undos_and_reconnections_converge_and_lose_nothing(serve, seed):
    sites = await serve(), await serve()
    code = await sites[0].new_room(teams="shared")
    bots = [await sites[place % 2].join(code, name, team=1) for place, name in enumerate("ABC")]
    await start(*bots)
    witness = await sites[1].visit(code, like=bots[0])
    await witness.seated()
    acknowledged = []

    async def play(bot, rng):
        for _ in range(30):
            action = rng.choice(["mark", "mark", "undo", "redo"])
            changes = [[slot, rng.randrange(3)] for slot in rng.sample(range(6), 2)] * (action == "mark")
            await bot.post(changes, action)
            if rng.random() < 0.2:
                old = bot
                await old.socket.close()
                bot = await rng.choice(sites).visit(code, like=old)
                await bot.seated()
                bot.pen, bot.seq = old.pen, old.seq - 1
                await bot.post(changes, action)
            await bot.acked()
            acknowledged.append((bot.pen, bot.seq))
        return bot

    ends = await asyncio.gather(*(play(bot, random.Random(f"{seed} {i}")) for i, bot in enumerate(bots)))
    await ends[0].stroke([[15, 1]])
    for bot in (*ends, witness):
        await bot.until(lambda bot=bot: marks_of(bot)[15])
    stored = await sites[0].visit(code, like=bots[1])
    await stored.seated()
    assert [marks_of(bot) for bot in (*ends, witness)] == [stored.seat["board"]["marks"]] * 4
    assert set(acknowledged) <= {(ack["pen"].split()[-1], ack["seq"]) for ack in witness.heard("ack")}


async def test_the_chart_reaches_a_waiting_racer_only_when_the_head_start_is_over(site, clock):
    code = await site.new_room(visibility="open")
    child, parent = await site.join(code, "Child"), await site.join(code, "Parent")
    await child.send("head_start", player=child.id, seconds=300)
    await start(child)
    await child.stroke([[0, 1]])
    await parent.until(lambda: parent.racers.get(child.id, {}).get("decided"))
    assert (parent.drawing, parent.boards, parent.seat) == (None, {}, None)
    clock.shift_ms += 299_900
    await parent.send("chat", text="nearly")
    await parent.seated()
    assert (await parent.stroke([[0, 1]]))["changes"] == [[0, 1]]


async def test_a_rooms_summary_has_the_teams_results_once_the_round_is_over(site):
    code = await site.new_room(teams="shared")
    ana, ben = await site.join(code, "Ana", team=2), await site.join(code, "Ben", team=1)
    await start(ana, ben)
    await ana.stroke(SMALL.changes)
    assert (await site.get(f"/api/rooms/{code}"))["team_results"] == []
    await ben.act("give_up")
    await ana.until(lambda: ana.phase == "finished")
    summary = await site.get(f"/api/rooms/{code}")
    assert summary["team_results"] == [
        {
            "team": 2,
            "place": 1,
            "points": 100,
            "time_ms": summary["results"][0]["time_ms"],
            "exact_points": None,
        },
        {"team": 1, "place": 2, "points": 0, "time_ms": None, "exact_points": None},
    ]
    await ana.act("rematch")
    await ana.until(lambda: ana.phase == "lobby")
    later = await site.get(f"/api/rooms/{code}")
    assert (later["team_results"], later["rounds"][0]["team_results"]) == ([], summary["team_results"])
