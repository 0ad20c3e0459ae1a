"""Messages from a client."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from pydantic import BaseModel, BeforeValidator, ConfigDict, FailFast, Field

from stonefall.puzzle.chart import MAX_CREDIT_LENGTH
from stonefall.puzzle.marks import Changes
from stonefall.race import commands as cmd
from stonefall.race.state.board import Action
from stonefall.race.state.options import BOT_LEVELS, MOST_BOTS, MOST_TEAMS, TeamMode, Visibility

# With the same bounds for pydantic and for msgspec.
_Count = Annotated[int, Field(ge=1, lt=2**31), Meta(ge=1, lt=2**31)]
_Version = Annotated[int, Field(ge=0, lt=2**31), Meta(ge=0, lt=2**31)]
_Pen = Annotated[str, Field(min_length=1, max_length=16), Meta(min_length=1, max_length=16)]
_Team = Annotated[int, Field(ge=1, le=MOST_TEAMS)]
_Level = Annotated[int, Field(ge=1, le=BOT_LEVELS)]
_Word = Annotated[str, Field(max_length=80)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class FreshChart(Message):
    source: Literal["fresh"]
    genre: _Word | None = None
    size: _Word | None = None
    difficulty: _Word | None = None


class BuiltInChart(Message):
    source: Literal["collection"]
    id: _Word


class Credits(Message):
    title: Annotated[str, Field(max_length=MAX_CREDIT_LENGTH)] | None = None
    author: Annotated[str, Field(max_length=MAX_CREDIT_LENGTH)] | None = None


class OwnChart(Credits):
    source: Literal["text"]
    text: str
    accept_variant: bool = False


OR_TEXT = BeforeValidator(
    lambda chart: {"source": "text", "text": chart} if isinstance(chart, str) else chart
)
"""Lets a body's chart be just its link or its file's text."""

ChartChoice = Annotated[FreshChart | BuiltInChart | OwnChart, Field(discriminator="source")]


class Ping(Message):
    type: Literal["ping"]
    sent: float = Field(0, allow_inf_nan=False)


class Join(Message):
    type: Literal["join"]
    name: str
    racing: bool = True
    team: _Team | None = None

    def command(self, player: str) -> cmd.Command:
        return cmd.Join(player, self.name, self.racing, self.team)


class Leave(Message):
    type: Literal["leave"]

    def command(self, player: str) -> cmd.Command:
        return cmd.Leave(player)


class Ready(Message):
    type: Literal["ready"]
    ready: bool = True

    def command(self, player: str) -> cmd.Command:
        return cmd.SetReady(player, self.ready)


class ShowBoard(Message):
    type: Literal["show_board"]
    shown: bool = True

    def command(self, player: str) -> cmd.Command:
        return cmd.ShowBoard(player, self.shown)


class Chat(Message):
    type: Literal["chat"]
    text: str
    team: bool = False

    def command(self, player: str) -> cmd.Command:
        return cmd.Say(player, self.text, self.team)


class DeleteLine(Message):
    type: Literal["delete_line"]
    line: _Count

    def command(self, player: str) -> cmd.Command:
        return cmd.DeleteLine(player, self.line)


class AllowChat(Message):
    type: Literal["allow_chat"]
    allowed: bool

    def command(self, player: str) -> cmd.Command:
        return cmd.AllowChat(player, self.allowed)


class Active(Message):
    type: Literal["active"]

    def command(self, player: str) -> cmd.Command:
        return cmd.ReportActivity(player)


class OptionChanges(Message):
    time_limit_s: Annotated[int, Field(ge=1, le=24 * 3600)] | None = None
    visibility: Visibility | None = None
    delay_s: Annotated[int, Field(ge=1, le=600)] | None = None
    public: bool | None = None
    rated: bool | None = None
    rotate: bool | None = None
    rounds: Annotated[int, Field(ge=1, le=50)] | None = None
    bots: Annotated[tuple[_Level, ...], Field(max_length=MOST_BOTS, strict=False)] | None = None
    teams: TeamMode | None = None
    aids: bool | None = None

    def changes(self) -> dict[str, Any]:
        return self.model_dump(include=set(OptionChanges.model_fields), exclude_none=True)


class Configure(OptionChanges):
    type: Literal["configure"]
    chart: ChartChoice | None = None


class Start(Message):
    type: Literal["start"]


class AskHint(Message):
    type: Literal["hint"]
    round: _Count


class AboutPlayer(Message):
    type: Literal["remove", "hand_over"]
    player: _Word

    def command(self, player: str) -> cmd.Command:
        return (cmd.Remove if self.type == "remove" else cmd.HandOver)(player, self.player)


class Shuffle(Message):
    type: Literal["shuffle"]
    teams: _Team = 2

    def command(self, player: str) -> cmd.Command:
        return cmd.Shuffle(player, self.teams)


class HeadStart(Message):
    type: Literal["head_start"]
    player: _Word
    seconds: Annotated[int, Field(ge=0, le=3600)]

    def command(self, player: str) -> cmd.Command:
        return cmd.GiveHeadStart(player, self.player, self.seconds)


class PointAt(Message):
    type: Literal["point"]
    round: _Count
    cell: Annotated[int, Field(ge=0, lt=2**31)] | None

    def command(self, player: str) -> cmd.Command:
        return cmd.Point(player, self.round, self.cell)


class Restart(Message):
    type: Literal["restart"]
    round: _Count
    agree: bool = True

    def command(self, player: str) -> cmd.Command:
        return cmd.VoteOnRestart(player, self.round, self.agree)


class Stroke(Message):
    type: Literal["stroke"]
    round: _Count
    pen: _Pen
    seq: _Count
    action: Action = "mark"
    changes: Annotated[Changes, FailFast()] = ()
    own: bool = False
    seen: _Version | None = None

    def command(self, player: str) -> cmd.Command:
        return cmd.Stroke(
            player, self.round, self.pen, self.seq, self.action, self.changes, self.own, self.seen
        )


class StrokeCommand(cmd.Stroke, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A well-formed `Stroke` is decoded straight to this. `Stroke` is the schema, and explains errors."""

    type: Literal["stroke"]
    player: Annotated[str, Meta(pattern="(?!)")] = ""
    """No frame can set it. The socket does."""
    round: _Count
    pen: _Pen
    seq: _Count
    seen: _Version | None = None


_ROUND_COMMANDS: dict[str, type[cmd.Drop | cmd.GiveUp | cmd.End | cmd.Rematch]] = {
    "drop": cmd.Drop,
    "give_up": cmd.GiveUp,
    "end": cmd.End,
    "rematch": cmd.Rematch,
}


class AboutRound(Message):
    type: Literal["drop", "give_up", "end", "rematch"]
    round: _Count

    def command(self, player: str) -> cmd.Command:
        return _ROUND_COMMANDS[self.type](player, self.round)


ClientMessage = Annotated[
    Ping
    | Join
    | Leave
    | Ready
    | ShowBoard
    | Chat
    | DeleteLine
    | AllowChat
    | Active
    | Configure
    | Start
    | AskHint
    | AboutPlayer
    | Shuffle
    | HeadStart
    | PointAt
    | Restart
    | Stroke
    | AboutRound,
    Field(discriminator="type"),
]
