"""The JSON bodies of this feature's routes."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from stonefall.web.bodies import Message

_Short = Annotated[str, Field(max_length=100)]


class PasskeyInfo(BaseModel):
    id: str
    label: str
    """The browser and the system on which it was added."""
    host: str
    """The only one at which it works."""
    added_at: int
    used_at: int | None


class PasskeyList(BaseModel):
    origin: str | None
    """The address at which this site takes passkeys, if there is one."""
    passkeys: tuple[PasskeyInfo, ...]
    """The oldest first."""


class PasskeyOptions(BaseModel):
    options: dict[str, Any]
    """For the browser, in WebAuthn's JSON form."""


class PasskeyAnswer(Message):
    challenge: _Short
    """That of the options."""
    credential: dict[str, Any]
    """From the browser, in WebAuthn's JSON form."""


class SignInCode(BaseModel):
    code: str
    url: str
    """It does what the code does. Using either ends both."""
    qr: tuple[str, ...]
    """The `url` as a QR code: rows in which 1 is dark."""
    expires_at: int
    life_ms: int


class SignInCodeState(BaseModel):
    expires_at: int | None
    """Of your code, while it can still be used."""


class GivenCode(Message):
    token: _Short
    """The code, or what follows the # in its `url`."""
