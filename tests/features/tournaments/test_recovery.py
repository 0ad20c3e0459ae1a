"""A round starts and counts once, whichever process acts or dies."""

import asyncio
import re
from itertools import count

from stonefall.features.tournaments.service import Tournaments
from stonefall.store.errors import StoreFault, StoreUnavailable
from tests.support.charts import SMALL
from tests.support.tournament import OWN, QUICK, Event


async def test_two_co_hosts_on_two_processes_start_one_round(serve, site):
    event = await Event.create(site, OWN, OWN)
    (ann,) = await event.enter("Ann")
    other, co_host = event.through(await serve(**QUICK)), await event.co_host()
    answers = await asyncio.gather(
        *(e.do("next", who, round=1) for e, who in [(event, None), (other, co_host)] * 2)
    )
    assert len({tuple(answer["round"]["rooms"]) for answer in answers}) == 1
    await (await event.seat(ann)).stroke(SMALL.changes)
    await event.ended()
    await other.do("next", co_host, round=1)
    assert [each["state"] for each in (await event.page())["rounds"]] == ["ended", "ahead"]


async def dies_during(site, monkeypatch, work, last_call):
    """Whether the work needed more than so many calls about rooms and tournaments, the rest of which fail."""
    calls, call_near = count(1), site.store.pipeline.call_near

    async def dying(*arguments, **options):
        if (
            re.search(r"sf:{(t:|.*log)", str(arguments[:4]))
            and arguments[0][0] != "X"
            and next(calls) > last_call
        ):
            raise StoreFault("killed")
        return await call_near(*arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(site.store.pipeline, "call_near", dying)
        (outcome,) = await asyncio.gather(work, return_exceptions=True)
    assert outcome is None or next(calls) > last_call + 1, outcome
    return outcome is not None


async def test_a_round_starts_and_counts_once_whichever_write_is_the_last(serve, clock, monkeypatch):
    dying, heir = await serve(max_racers=1, **QUICK), await serve(max_racers=1, **QUICK)
    drawn_before_dying = set()
    for last_call in count():
        event = await Event.create(heir, OWN, OWN)
        guests = await event.enter("Ann", "Bob")
        died = await dies_during(
            dying, monkeypatch, dying.service(Tournaments).rounds.start(event.code, 1), last_call
        )
        drawn = (await event.status())["phase"] == "racing"
        if not drawn:
            await event.next()
        for guest in guests:
            clock.shift_ms += 1000
            await (await event.seat(guest)).stroke(SMALL.changes)
        await event.ended()
        for code in (await event.status())["round"]["rooms"]:
            room = await dying.registry.state_of(code)
            await dying.registry.settlement.record(room, room.outcomes[0])
        assert await event.table() == [(1, "Ann", 2), (2, "Bob", 1)]
        assert (await event.status())["next_round"]["number"] == 2
        if not died:
            break
        drawn_before_dying.add(drawn)
    assert drawn_before_dying == {False, True}


async def test_a_result_that_its_process_never_wrote_is_taken_up_by_another(serve, site, clock, monkeypatch):
    event = await Event.create(site, OWN)
    (ann,) = await event.enter("Ann")
    await event.next()
    lost = asyncio.Event()

    async def die(*_):
        lost.set()
        raise StoreUnavailable("killed")

    monkeypatch.setattr(site.service(Tournaments).verdicts, "reviews_in", die)
    await (await event.seat(ann)).stroke(SMALL.changes)
    await lost.wait()
    assert await event.table() == [(1, "Ann", 0)]
    await event.through(await serve(**QUICK)).ended()
    assert await event.table() == [(1, "Ann", 1)]
