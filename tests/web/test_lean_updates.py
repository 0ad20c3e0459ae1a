"""A change to one person need not send everyone to everyone."""

import msgpack
from hypothesis import given
from hypothesis import strategies as st

from stonefall.race.picks import fresh_pick
from stonefall.race.state.members import Member
from stonefall.race.state.room import Room
from stonefall.race.views.messages import Update, lean_update
from stonefall.race.views.view import room_view
from tests.support.bot import start

RELEASED_FIELDS = ["now", "reset", "room", "drawing", "racers", "boards", "chat", "feed", "type"]
crowds = st.lists(st.tuples(st.sampled_from("abcde"), st.booleans()), unique_by=lambda one: one[0])


@given(crowds, crowds)
def test_the_changes_lead_to_the_same_people_in_the_same_order(then, now):
    before, after = (
        room_view(Room("AAAAAA", fresh_pick(), members={p: Member(p, True, r, 0, 0) for p, r in crowd}), 0)
        for crowd in (then, now)
    )
    lean = lean_update(Update(0, False, after, None, {}, {}, (), ()), before)
    known = {person.id: person for person in before.people if person.id not in lean.people.left}
    known |= {person.id: person for person in lean.people.changed}
    assert (tuple(known.values()), lean.room) == (after.people, None)


async def test_only_a_socket_that_asks_gets_lean_updates_and_both_see_the_same_room(site):
    code = await site.new_room()
    ana, lean = await site.join(code, "Ana"), await site.connect(code, query="&lean=1")
    crowd = [await site.join(code, "Watcher", racing=False) for _ in range(5)]
    await lean.until(lambda: lean.people.get(crowd[-1].id, {}).get("online") and lean.room["spectators"] == 6)
    await ana.send("ready")
    await lean.until(lambda: lean.people[ana.id]["ready"])
    await ana.until(lambda: ana.people[ana.id]["ready"])
    assert lean.messages[-1]["people"]["changed"] == [ana.people[ana.id]]
    assert len(msgpack.packb(lean.messages[-1])) < 220
    assert len(ana.messages[-1]["room"]["people"]) == 6

    await crowd[0].send("leave")
    await ana.send("configure", rounds=3)
    await start(ana)
    await ana.act("give_up")
    await ana.act("rematch")
    await ana.until(lambda: ana.room["round"] == 2 and crowd[0].id not in ana.people)
    await lean.until(lambda: lean.room == ana.room)
    assert {tuple(update) for update in ana.heard("update")} == {tuple(RELEASED_FIELDS)}


async def test_in_a_crowd_the_others_get_the_room_a_few_at_a_time_but_a_start_at_once(serve, monkeypatch):
    site = await serve(countdown_ms=600_000)
    code = await site.new_room()
    crowd = [await site.visit(code) for _ in range(4)]
    ana = await site.join(code, "Ana")
    for bot in (ana, *crowd):
        await bot.until(
            lambda bot=bot: bot.room["spectators"] == 4 and bot.people.get(ana.id, {}).get("online")
        )
    monkeypatch.setattr("stonefall.live.viewing.audience.MAX_ROOM_BYTES_AT_ONCE", 1)

    async def times_told(condition):
        def first(bot):
            return next((u["now"] for u in bot.heard("update") if u["room"] and condition(u["room"])), None)

        return [await bot.until(lambda bot=bot: first(bot)) for bot in (ana, *crowd)]

    await ana.send("ready")
    times = await times_told(lambda room: any(person["ready"] for person in room["people"]))
    assert (len(set(times)), min(times)) == (5, times[0])
    await ana.send("start")
    assert len(set(await times_told(lambda room: room["phase"] == "countdown"))) == 1
