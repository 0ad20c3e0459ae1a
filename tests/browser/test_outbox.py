"""Strokes that had not reached the server when their tab was closed."""

import json
import time

import pytest

from tests.support.player import Player, race_against_bot
from tests.support.relay import relay_to
from tests.support.waiting import eventually

KEYS = "[localStorage, sessionStorage].flatMap(Object.keys).filter(key => key.includes('outbox'))"


async def new_tab(ana, url):
    tab = Player(await ana.page.context.new_page(), ana.phone)
    await tab.page.goto(url)
    return tab


async def moves_stored(site, code, tab, keys_left=()):
    async def emptied():
        return await tab.page.evaluate(KEYS) == list(keys_left)

    await eventually(emptied)
    async with site.registry.open(code) as room:
        return sum(seat.moves for seat in room.state.race.seats.values())


def stroke(cell, seq=1, round=1, pen="old"):
    return {
        "type": "stroke",
        "round": round,
        "pen": pen,
        "seq": seq,
        "action": "mark",
        "changes": [[cell, 1]],
    }


def versioned(**value):
    return json.dumps({"format": 1, "value": value})


@pytest.mark.parametrize("both_close", [True, False])
async def test_marks_made_offline_in_two_tabs_arrive_once_each(site, player, both_close):
    ana = await player(phone=True)
    async with relay_to(site.url) as line:
        code, _ = await race_against_bot(site, ana, url=f"http://127.0.0.1:{line.port}")
        other = await new_tab(ana, url := ana.page.url)
        await other.has_board()
        line.go_silent()
        await other.mark(0, 1)
        await other.press("Undo")
        await other.page.close()
        await ana.mark(2, 3)
        if both_close:
            await ana.page.close()
        line.cut()
        line.refusing = False
        again = await new_tab(ana, url)
        for tab in [again] if both_close else [again, ana]:
            await tab.shows("#?## ???? ???? ????")
        assert await moves_stored(site, code, again) == 5


async def test_what_an_earlier_release_left_is_sent_and_what_is_too_old_is_cleared(site, player):
    ana = await player()
    code, _ = await race_against_bot(site, ana)
    now, elsewhere = time.time() * 1000, "stonefall.outbox.OTHER2.old.1"
    left = {
        "sessionStorage": {f"stonefall.outbox.{code}": versioned(strokes=[stroke(0), stroke(1, seq=2)])},
        "localStorage": {
            f"stonefall.outbox.{code}.gap.2": versioned(at=now, stroke=stroke(2, seq=2, pen="gap")),
            f"stonefall.outbox.{code}.past.1": versioned(at=now, stroke=stroke(5, round=0, pen="past")),
            "stonefall.outbox.OTHER1.old.1": versioned(at=now - 91 * 86_400_000, stroke=stroke(6)),
            elsewhere: versioned(at=now, stroke=stroke(7)),
        },
    }
    await ana.page.evaluate(
        "left => { for (const area in left) Object.assign(window[area], left[area]) }", left
    )
    await ana.page.reload()
    await ana.shows("###? ???? ???? ????")
    assert await moves_stored(site, code, ana, [elsewhere]) == 3
