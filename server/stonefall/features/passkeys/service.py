"""Adds passkeys, and finds whose one is. py_webauthn does the checking.

A passkey holds its player's id as its user handle, so it is looked up among that player's own.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import webauthn
from webauthn.helpers import (
    base64url_to_bytes,
    bytes_to_base64url,
    options_to_json_dict,
    parse_authentication_credential_json,
    structs,
)

from stonefall.features.passkeys.bodies import PasskeyAnswer, PasskeyInfo, PasskeyOptions
from stonefall.features.passkeys.relying_party import RelyingParty
from stonefall.features.passkeys.store import (
    CHALLENGE_LIFE_MS,
    PART,
    PASSING,
    Passkey,
    PasskeyStore,
    digest,
)
from stonefall.features.players.kept import Kept, dropped
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.refusal import Refusal

MOST_PASSKEYS = 20
LONGEST_ANSWER = 8000
_PLAYER_ID = re.compile(r"[a-z2-7]{16}")
_Options = structs.PublicKeyCredentialCreationOptions | structs.PublicKeyCredentialRequestOptions


class Passkeys:
    def __init__(self, engine: Engine) -> None:
        self._now, self._site_name = engine.store.clock.now, engine.settings.site_name
        self._store, self._players = PasskeyStore(engine.store.pipeline, self._now), engine.service(Players)
        # In a merge they are dropped, or whoever held one would get the other profile.
        self._players.kept.append(Kept("passkeys", (PART,), export=self.listed, merge=dropped))
        engine.store.backups.leave_out(PASSING)

    async def listed(self, player: str) -> tuple[PasskeyInfo, ...]:
        return tuple(
            PasskeyInfo(id=name, label=key.label, host=key.host, added_at=key.added_at, used_at=key.used_at)
            for name, key in (await self._store.of(player)).items()
        )

    async def options_to_add(self, site: RelyingParty, player: str) -> PasskeyOptions:
        held = await self._with_room_for_another(player)
        options = webauthn.generate_registration_options(
            rp_id=site.host,
            rp_name=self._site_name,
            user_id=player.encode(),
            user_name=await self._players.store.name(player) or NAMELESS,
            timeout=CHALLENGE_LIFE_MS,
            # A resident key is found with no user name to go by.
            authenticator_selection=structs.AuthenticatorSelectionCriteria(
                resident_key=structs.ResidentKeyRequirement.REQUIRED
            ),
            exclude_credentials=[
                structs.PublicKeyCredentialDescriptor(base64url_to_bytes(key.credential_id)) for key in held
            ],
        )
        return await self._ask(options, player)

    async def add(self, site: RelyingParty, player: str, answer: PasskeyAnswer, label: str) -> None:
        challenge = await self._challenge_of(answer, player)
        await self._with_room_for_another(player)
        with _checking():
            made = webauthn.verify_registration_response(
                credential=answer.credential,
                expected_challenge=challenge,
                expected_rp_id=site.host,
                expected_origin=site.origin,
            )
        credential_id, public_key = map(bytes_to_base64url, (made.credential_id, made.credential_public_key))
        await self._players.store.tenure.keep(player)
        await self._store.add(
            player, Passkey(credential_id, public_key, made.sign_count, site.host, label, self._now())
        )

    async def remove(self, player: str, name: str) -> None:
        if name not in await self._store.of(player):
            raise Refusal("not-found", "You have no such passkey. It may have been removed already.")
        await self._store.remove(player, name)

    async def options_to_sign_in(self, site: RelyingParty, device: str) -> PasskeyOptions:
        options = webauthn.generate_authentication_options(rp_id=site.host, timeout=CHALLENGE_LIFE_MS)
        return await self._ask(options, device)

    async def owner_of(self, site: RelyingParty, device: str, answer: PasskeyAnswer) -> str:
        """The player whose passkey signed the challenge that `device` was given."""
        challenge = await self._challenge_of(answer, device)
        with _checking():
            credential = parse_authentication_credential_json(answer.credential)
            player, name = (credential.response.user_handle or b"").decode("latin-1"), digest(credential.id)
        while _PLAYER_ID.fullmatch(player) and (passkey := (await self._store.of(player)).get(name)):
            with _checking():
                signed = webauthn.verify_authentication_response(
                    credential=credential,
                    expected_challenge=challenge,
                    expected_rp_id=site.host,
                    expected_origin=site.origin,
                    credential_public_key=base64url_to_bytes(passkey.public_key),
                    credential_current_sign_count=passkey.sign_count,
                )
            used = replace(passkey, sign_count=signed.new_sign_count, used_at=self._now())
            if await self._store.replace(player, passkey, used):
                return player
        raise Refusal(
            "not-found",
            "This passkey belongs to no player here. It was removed, or its profile was deleted or "
            "joined to another.",
        )

    async def _with_room_for_another(self, player: str) -> list[Passkey]:
        held = list((await self._store.of(player)).values())
        if len(held) >= MOST_PASSKEYS:
            raise Refusal("limit", f"A player can have {MOST_PASSKEYS} passkeys. Remove one first.")
        return held

    async def _ask(self, options: _Options, asker: str) -> PasskeyOptions:
        await self._store.note_challenge(bytes_to_base64url(options.challenge), asker)
        return PasskeyOptions(options=options_to_json_dict(options))

    async def _challenge_of(self, answer: PasskeyAnswer, asker: str) -> bytes:
        if len(json.dumps(answer.credential)) > LONGEST_ANSWER:
            raise Refusal("limit", f"A passkey's answer can have {LONGEST_ANSWER:,} characters.")
        if not await self._store.take_challenge(answer.challenge, asker):
            raise Refusal("wrong-phase", "That took too long, or has been answered already. Try again.")
        return base64url_to_bytes(answer.challenge)


@contextmanager
def _checking() -> Iterator[None]:
    """For a malformed key, py_webauthn also lets out the errors of the libraries under it."""
    try:
        yield
    except Exception as error:
        raise Refusal("bad-message", f"This site cannot accept that passkey: {str(error)[:200]}") from None
