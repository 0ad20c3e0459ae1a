"""A host's requests that cross."""

import asyncio

from stonefall.live.room import LiveRoom
from stonefall.race.commands import Configure, Start
from stonefall.race.picks import fresh_pick
from tests.support.charts import SMALL


async def test_an_imported_chart_never_runs_as_fresh_and_rated(site, monkeypatch):
    code = await site.new_room()
    ana, _ = await site.join(code, "Ana"), await site.join(code, "Ben")
    async with site.registry.open(code) as room:
        perform, billing = LiveRoom.perform, room.state.pick.billing

        async def after_the_other_tab(room, command=None):
            if isinstance(command, Start):
                await perform(
                    room,
                    Configure(ana.id, fresh_pick(size="4x4", difficulty=billing.difficulty), {"rated": True}),
                )
            await perform(room, command)

        with monkeypatch.context() as patch:
            patch.setattr(LiveRoom, "perform", after_the_other_tab)
            assert "has just changed" in (await ana.refusal("start"))["message"]
        await ana.send("start")
        await ana.seated()
        assert room.state.options.rated
        assert room.state.race.chart.fingerprint() != SMALL.chart.fingerprint()


async def test_starting_twice_or_from_two_tabs_is_one_start_and_no_error(serve):
    site = await serve(countdown_ms=600_000)
    code = await site.new_room()
    ana = await site.join(code, "Ana")
    tabs = [ana, await site.visit(code, like=ana)]
    await asyncio.gather(*(tab.send("start") for tab in tabs * 2))
    for tab in tabs:
        # A socket's slow requests are answered in order, so this one shows that the starts are through.
        assert (await tab.refusal("configure", rounds=2))["request"] == "configure"
    assert ana.phase == "countdown"
