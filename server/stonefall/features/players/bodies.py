"""The JSON bodies of this feature's routes."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from stonefall.features.players.devices import Device
from stonefall.features.players.store import Played
from stonefall.web.bodies import Message


class Guest(BaseModel):
    id: str
    token: str


class Named(Message):
    name: str | None = None


class Link(BaseModel):
    url: str


class Recovery(Message):
    token: str


class LinkOwner(BaseModel):
    """Whom a recovery link would make you."""

    name: str | None
    games: int
    is_you: bool


class DeviceInfo(BaseModel):
    id: str
    label: str
    since: int | None
    """When a recovery link added it. None for your first."""
    has_link: bool
    """Signing it out also ends a recovery link."""
    is_link: bool
    """Its own secret is a recovery link, so replacing the links signs it out, with any that share it."""

    @classmethod
    def of(cls, credential: str, device: Device) -> "DeviceInfo":
        has_link = device.is_link or bool(device.link)
        return cls(
            id=credential, label=device.label, since=device.since, has_link=has_link, is_link=device.is_link
        )


class DeviceList(BaseModel):
    devices: tuple[DeviceInfo, ...]
    """The oldest first."""
    this: str
    """The id of the one that asked."""


class Game(BaseModel):
    played: Played
    rating_change: int | None


class Profile(BaseModel):
    id: str
    name: str | None
    rating: int
    rated_races: int
    races_until_listed: int
    """In the table of ratings. Only races against an experienced opponent count."""
    streak: int
    """Days with a timed solve of either daily."""
    streaks: Mapping[str, int]
    """Of each daily alone."""
    longest_streak: int
    games: int
    records: Mapping[str, int]
    history: tuple[Game, ...]
    groups: tuple[str, ...]
    ghosts: tuple[str, ...]
    links: tuple[str, ...]


class EarlierPlayer(BaseModel):
    """Whom a device was before it came back to a profile."""

    name: str | None
    games: int
    is_sanctioned: bool
    """An operator's sanctions would pass to the profile."""


class Returned(Profile):
    merged: bool
    """The games that this device played before have joined the profile."""
    earlier: EarlierPlayer | None
    """They have not, and do so only if the device asks."""


class Export(Profile):
    """With every game."""

    details: Mapping[str, Any]
    """The rest of what is kept, by feature. Each part is as the route that shows it gives it."""
