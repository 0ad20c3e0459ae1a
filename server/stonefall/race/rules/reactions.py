"""Reactions. Unlike a finisher's chat they reach solvers at once, so they must be too few to spell an answer.

They have no words, and point at no racer and no cell. Spectators have none, since anyone can open more.
"""

from stonefall.race import commands as cmd
from stonefall.race import events as ev
from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.rules.guards import require_member
from stonefall.race.rules.play import seated
from stonefall.race.state.room import Room

REACTIONS_A_RACE = 5
REACTION_GAP_MS = 3000


def react(room: Room, command: cmd.React, now: int, _: Limits) -> list[ev.Event]:
    require_member(room, command.player)
    seat = seated(room, command)[1]
    if seat.solved_at is None or not room.under_way(now):
        raise Refusal("wrong-phase", "Reactions are for those who have finished, while others still solve.")
    if not room.options.chat:
        raise Refusal("muted", "The host has turned chat off, and reactions with it.")
    last = seat.reaction
    if last and not last.left:
        raise Refusal("limit", f"A finisher has {REACTIONS_A_RACE} reactions in a race.")
    if last and now - last.at < REACTION_GAP_MS:
        raise Refusal("too-fast", f"Reactions have to be {REACTION_GAP_MS // 1000} seconds apart.")
    return [ev.Reacted(now, command.player, command.sign, (last.left if last else REACTIONS_A_RACE) - 1)]
