"""A player's devices, each with a credential of its own, and the recovery links that add one.

The list is stored only once it matters. Until then a player has one device, the one that is asking.

A link is the player's id and a code that follows from the secret of the device that made it. So that device
can show it again, although only its hash is stored. It stops working when that device is signed out.
"""

import base64
import hmac
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from stonefall.features.players.store import read_hash
from stonefall.features.players.tenure import Tenure
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.credentials import new_id
from stonefall.store.functions import call_function
from stonefall.store.store import Store
from stonefall.web.identity import is_from_earlier_release, new_secret, player_id

MOST_DEVICES = 50
_PART = "devices"
_ID_LENGTH, _CODE_LENGTH = 16, 27


@dataclass(frozen=True, slots=True)
class Device:
    label: str
    since: int | None = None
    """When a recovery link added it. None for the player's first."""
    is_link: bool = False
    """Its own secret serves as a recovery link, as in earlier releases. Several devices may share it."""
    salt: str = ""
    link: str = ""
    """The hash of the link that it has made."""


_DEVICE = TypeAdapter(Device)


class Devices:
    def __init__(self, store: Store) -> None:
        self._pipeline, self._credentials, self._now = store.pipeline, store.credentials, store.clock.now
        self._tenure = Tenure(store.pipeline)

    async def listed(self, player: str) -> dict[str, Device]:
        """By credential, the oldest first."""
        fields = await read_hash(self._pipeline, player, _PART)
        found = ((credential, unpack_value(_DEVICE, packed)) for credential, packed in fields)
        return dict(sorted(found, key=lambda entry: entry[1].since or 0))

    async def seen_from(self, player: str, secret: str, label: str) -> dict[str, Device]:
        return await self.listed(player) or {player_id(secret): _first(player, secret, label)}

    async def begin_list(self, player: str, secret: str, label: str) -> None:
        if not await self.listed(player):
            await self._put(player, player_id(secret), _first(player, secret, label))

    async def link(self, player: str, secret: str) -> str:
        """The same each time, until it is replaced."""

        def link_with(salt: str) -> str:
            code = base64.urlsafe_b64encode(hmac.digest(secret.encode(), salt.encode(), "sha256"))
            return player + code.decode()[:_CODE_LENGTH]

        def with_link(device: Device) -> Device:
            salt = device.salt or secrets.token_hex(8)
            return replace(device, salt=salt, link=player_id(link_with(salt)))

        device = await self._change(player, player_id(secret), with_link)
        if device is None:
            raise Refusal("no-identity", "This device has been signed out.")
        return link_with(device.salt)

    async def end_links(self, player: str) -> None:
        """A secret that is itself a link can be ended only by signing out those who use it."""
        for credential, device in (await self.listed(player)).items():
            if device.is_link:
                await self._remove(player, credential, device)
            else:
                await self._change(player, credential, lambda each: replace(each, salt="", link=""))

    async def owner_of(self, link: str) -> str | None:
        """Of a link that is no device's own secret."""
        player, wanted = link[:_ID_LENGTH], player_id(link)
        return player if any(each.link == wanted for each in (await self.listed(player)).values()) else None

    async def note_used_as_link(self, player: str, secret: str) -> None:
        await self.begin_list(player, secret, "Your first device")
        await self._change(player, player_id(secret), lambda device: replace(device, is_link=True))

    async def add(self, player: str, label: str) -> str:
        """Gives the new device's secret. In a full list the oldest without a link makes way."""
        listed = await self.listed(player)
        if len(listed) >= MOST_DEVICES:
            spare = next((each for each in listed.items() if not (each[1].link or each[1].is_link)), None)
            if spare is None:
                raise Refusal("limit", f"A player can have {MOST_DEVICES} devices. Sign one out first.")
            await self._remove(player, *spare)
        secret = new_secret()
        await self._put(player, player_id(secret), Device(label, self._now()))
        await self._tenure.keep(player)
        await self._credentials.point(player_id(secret), player)
        return secret

    async def sign_out(self, player: str, credential: str) -> None:
        listed = await self.listed(player)
        if credential not in listed:
            raise Refusal("not-found", "You have no such device. It may have been signed out already.")
        if len(listed) == 1:
            raise Refusal("wrong-phase", "This is your only device, so your profile would be lost.")
        await self._remove(player, credential, listed[credential])

    async def disown(self, player: str, heir: str, *, all_to_heir: bool) -> None:
        """For a deleted player. The first device goes to the heir, and each other to a new player."""
        await self._credentials.announce(player, self._now())
        for credential, device in (await self.listed(player)).items():
            if all_to_heir:
                await self._put(heir, credential, Device(device.label, device.since))
                await self._tenure.keep(heir)
            await self._lead_away(player, credential, heir if all_to_heir or not device.since else None)

    async def sign_all_out(self, player: str) -> None:
        """For a merged player, whose devices and links must not lead to the profile that took them in."""
        await self._lead_away(player, player, new_id())
        for credential, device in (await self.listed(player)).items():
            await self._remove(player, credential, device)

    async def _remove(self, player: str, credential: str, device: Device) -> None:
        """The entry goes last, so that an interrupted removal can be asked for again."""
        await self._lead_away(player, credential, None if device.since else new_id())
        await self._pipeline.call("HDEL", keys.player(player, _PART), credential)

    async def _lead_away(self, player: str, credential: str, to: str | None) -> None:
        await self._credentials.announce(credential, self._now())
        # If it has gone already, it may be someone's new profile by now.
        if await self._credentials.player_of(credential) == player:
            await (self._credentials.point(credential, to) if to else self._credentials.release(credential))

    async def _put(self, player: str, credential: str, device: Device) -> None:
        await self._tenure.write("HSETNX", player, _PART, credential, pack_value(_DEVICE, device))

    async def _change(self, player: str, credential: str, rule: Callable[[Device], Device]) -> Device | None:
        """Never brings back one that has just been signed out."""
        key = keys.player(player, _PART)
        while old := await self._pipeline.call("HGET", key, credential):
            device = rule(unpack_value(_DEVICE, old))
            new = pack_value(_DEVICE, device)
            if new == old or await call_function(self._pipeline, "replace_field", key, credential, old, new):
                return device
        return None


def _first(player: str, secret: str, label: str) -> Device:
    return Device(label, is_link=player == player_id(secret) and is_from_earlier_release(secret))
