"""The JSON bodies of this feature's routes."""

from typing import Annotated, Literal

from pydantic import Field

from stonefall.web.bodies import Message

ReportKind = Literal["name", "line", "result", "comment"]
ReportReason = Literal["offensive", "spam", "impersonation", "cheating", "other"]
_Code = Annotated[str, Field(pattern="^[A-Z0-9]{1,16}$")]
_Number = Annotated[int, Field(ge=1, lt=2**31)]


class SetReport(Message):
    reason: ReportReason = "other"


class NewReport(Message):
    """It only points at something. The server makes the copy."""

    kind: ReportKind
    player: Annotated[str, Field(pattern="^[a-z2-7]{16}$")]
    reason: ReportReason = "other"
    room: _Code | None = None
    round: _Number | None = None
    line: _Number | None = None
    tournament: _Code | None = None
    challenge: Annotated[str, Field(max_length=80)] | None = None
