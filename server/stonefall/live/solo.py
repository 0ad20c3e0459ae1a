"""Playing alone: a room with one seat, which starts as it is made."""

from dataclasses import replace

from stonefall.live.charts import Charts
from stonefall.live.hub import Hub
from stonefall.race.opening import solo_opening
from stonefall.race.refusal import Refusal
from stonefall.race.state import Pick, Solo


async def play_endless(hub: Hub, charts: Charts, player: str, pick: Pick) -> str:
    pick = replace(pick, chart=await charts.chart_for(pick))
    return await _open(hub, player, pick, Solo("endless"))


async def play_collection(hub: Hub, charts: Charts, player: str, chart_id: str) -> str:
    """Resumes the attempt under way, or begins one. Only a first sight of the chart is timed."""
    players, pick = hub.context.store.players, charts.built_in(chart_id)
    assert pick.chart is not None
    solo = Solo("collection", chart_id)
    code = (await players.attempts(player)).get(solo.occasion)
    if code is None or not await _is_running(hub, code):
        practice = code is not None or pick.chart.fingerprint() in await players.seen(player)
        made = await _open(hub, player, pick, replace(solo, practice=practice))
        code = await players.begin_attempt(player, solo.occasion, made, first=code is None)
    await players.note_seen(player, pick.chart.fingerprint())
    return code


async def _open(hub: Hub, player: str, pick: Pick, solo: Solo) -> str:
    return await hub.create(lambda code, now: solo_opening(code, now, player, pick, solo))


async def _is_running(hub: Hub, code: str) -> bool:
    try:
        async with hub.open(code) as room:
            return not room.state.outcomes
    except Refusal as refusal:
        if refusal.code != "not-found":
            raise
        return False
