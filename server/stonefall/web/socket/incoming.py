"""Messages from a client."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from pydantic import BaseModel, ConfigDict, FailFast, Field

from stonefall.puzzle.chart import MAX_CREDIT_LENGTH
from stonefall.puzzle.marks import Changes
from stonefall.race import commands as cmd
from stonefall.race.state.board import Action
from stonefall.race.state.options import Visibility

# With the same bounds for pydantic and for msgspec.
_Count = Annotated[int, Field(ge=1, lt=2**31), Meta(ge=1, lt=2**31)]
_Pen = Annotated[str, Field(min_length=1, max_length=16), Meta(min_length=1, max_length=16)]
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


ChartChoice = Annotated[FreshChart | BuiltInChart | OwnChart, Field(discriminator="source")]


class Ping(Message):
    type: Literal["ping"]
    sent: float = Field(0, allow_inf_nan=False)


class Join(Message):
    type: Literal["join"]
    name: str
    racing: bool = True

    def command(self, player: str) -> cmd.Command:
        return cmd.Join(player, self.name, self.racing)


class Leave(Message):
    type: Literal["leave"]

    def command(self, player: str) -> cmd.Command:
        return cmd.Leave(player)


class Ready(Message):
    type: Literal["ready"]
    ready: bool = True

    def command(self, player: str) -> cmd.Command:
        return cmd.SetReady(player, self.ready)


class Chat(Message):
    type: Literal["chat"]
    text: str

    def command(self, player: str) -> cmd.Command:
        return cmd.Say(player, self.text)


class Active(Message):
    type: Literal["active"]

    def command(self, player: str) -> cmd.Command:
        return cmd.Stir(player)


class OptionChanges(Message):
    time_limit_s: Annotated[int, Field(ge=1, le=24 * 3600)] | None = None
    visibility: Visibility | None = None
    delay_s: Annotated[int, Field(ge=1, le=600)] | None = None
    public: bool | None = None
    rated: bool | None = None
    rotate: bool | None = None
    rounds: Annotated[int, Field(ge=1, le=50)] | None = None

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


class Stroke(Message):
    type: Literal["stroke"]
    round: _Count
    pen: _Pen
    seq: _Count
    action: Action = "mark"
    changes: Annotated[Changes, FailFast()] = ()

    def command(self, player: str) -> cmd.Command:
        return cmd.Stroke(player, self.round, self.pen, self.seq, self.action, self.changes)


class StrokeCommand(cmd.Stroke, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A well-formed `Stroke` is decoded straight to this. `Stroke` is the schema, and explains errors."""

    type: Literal["stroke"]
    player: Annotated[str, Meta(pattern="(?!)")] = ""
    """No frame can set it. The socket does."""
    round: _Count
    pen: _Pen
    seq: _Count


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
    | Chat
    | Active
    | Configure
    | Start
    | AskHint
    | AboutPlayer
    | Stroke
    | AboutRound,
    Field(discriminator="type"),
]
