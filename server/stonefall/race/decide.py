"""A command in, events out."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from stonefall.race import commands as cmd
from stonefall.race.apply import apply
from stonefall.race.events import Ended, Event
from stonefall.race.limits import Limits
from stonefall.race.refusal import Refusal
from stonefall.race.rules import chat, club, hosting, membership, pausing, play, reactions, teams, upkeep
from stonefall.race.rules.opponents import with_plans_played_out
from stonefall.race.state.room import Room

_RULES: dict[type, Callable[[Room, Any, int, Limits], list[Event]]] = {
    cmd.Join: membership.join,
    cmd.Leave: membership.leave,
    cmd.SetReady: membership.set_ready,
    cmd.ShowBoard: membership.show_board,
    cmd.Say: chat.say,
    cmd.React: reactions.react,
    cmd.AllowChat: chat.allow,
    cmd.DeleteLine: chat.delete_line,
    cmd.StrikeLine: chat.strike_line,
    cmd.ReportActivity: membership.report_activity,
    cmd.Configure: hosting.configure,
    cmd.Start: hosting.start,
    cmd.End: hosting.end,
    cmd.Remove: hosting.remove,
    cmd.PassOn: membership.pass_on,
    cmd.Reseat: hosting.reseat,
    cmd.HandOver: hosting.hand_over,
    cmd.Rematch: hosting.rematch,
    cmd.Shuffle: teams.shuffle,
    cmd.GiveHeadStart: teams.give_head_start,
    cmd.Point: teams.point,
    cmd.VoteOnRestart: teams.vote_on_restart,
    cmd.Stroke: play.stroke,
    cmd.Drop: play.drop,
    cmd.TakeHint: play.take_hint,
    cmd.Pause: pausing.pause,
    cmd.GiveUp: play.give_up,
    cmd.ReportPresence: upkeep.report_presence,
    cmd.Deliver: play.deliver,
    cmd.MakePractice: play.make_practice,
    cmd.ChooseRival: play.choose_rival,
    cmd.Welcome: club.welcome,
    cmd.ShowOut: club.show_out,
    cmd.Erase: upkeep.erase,
    cmd.Tick: upkeep.tick,
}
_PLAYERS_ALONE_MAY = (
    cmd.PassOn,
    cmd.Stroke,
    cmd.Drop,
    cmd.TakeHint,
    cmd.Pause,
    cmd.GiveUp,
    cmd.ReportActivity,
)


def decide(room: Room, command: cmd.Command, now: int, limits: Limits) -> list[Event]:
    """Raises Refusal. No events means that the command has nothing (more) to change."""
    if room.solo and isinstance(command, cmd.ByPlayer) and not isinstance(command, _PLAYERS_ALONE_MAY):
        raise Refusal("wrong-phase", "That has no place in solo play.")
    rule, race = _RULES[type(command)], room.race
    if race and race.ended_at is None and race.deadline is not None and now >= race.deadline:
        ending = with_plans_played_out(room, [Ended(race.deadline)])
        return [*ending, *rule(reduce(apply, ending, room), command, now, limits)]
    events = rule(room, command, now, limits)
    return with_plans_played_out(room, events) if race and race.has_bots else events
