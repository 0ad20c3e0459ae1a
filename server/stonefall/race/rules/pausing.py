"""Stopping the clock of a game that counts for nothing.

Strokes are taken during a pause as ever, since they may have been made before it, on a tab that was offline.
"""

from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.rules.play import require_moves_left, require_solving, seated
from stonefall.race.state.room import Room


def pause(room: Room, command: cmd.Pause, now: int, limits: Limits) -> list[ev.Event]:
    race, seat = seated(room, command)
    require_solving(room, seat, now)
    # Practice never becomes timed again, so no time that counts has a pause in it.
    if not (room.solo and room.solo.practice):
        raise Refusal("wrong-phase", "Only practice can be paused.")
    if command.paused == (race.paused_at is not None):
        return []
    if not command.paused:
        return [ev.Unpaused(now)]
    require_moves_left(race, seat, limits)
    return [ev.Paused(now, command.player)]
