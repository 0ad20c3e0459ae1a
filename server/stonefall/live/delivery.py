"""Tells the features who has been sent a chart."""

from stonefall.live.hooks import Delivery, Hooks
from stonefall.race.state.room import Room, race_id


async def note_watched(hooks: Hooks, room: Room, viewer: str, since_round: int) -> None:
    """Spectators and latecomers have seen the charts too. Fresh ones they will not meet again."""
    rounds = {past.round: (past.chart, past.billing) for past in room.outcomes[since_round - 1 :]}
    if room.seat(viewer):
        rounds.pop(room.round, None)
    elif room.race:
        rounds[room.round] = (room.race.chart, room.pick.billing)
    for number, (chart, billing) in rounds.items():
        if billing.source != "fresh":
            await hooks.chart_delivered.run(Delivery(viewer, chart, race_id(room.code, number)))
