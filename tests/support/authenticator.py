"""A passkey in software, with the browser's part, and the requests that use it."""

import hashlib
import json
import secrets

import cbor2
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from webauthn.helpers import bytes_to_base64url as encoded

_PRESENT, _HAS_KEY = 0x01, 0x40


class Authenticator:
    def __init__(self, origin, host):
        self.origin, self.host, self.count, self.step = origin, host, 0, 1
        self.id, self.key, self.user = secrets.token_bytes(16), ec.generate_private_key(ec.SECP256R1()), None

    def create(self, options):
        self.user, point = options["user"]["id"], self.key.public_key().public_numbers()
        cose = {1: 2, 3: -7, -1: 1, -2: point.x.to_bytes(32), -3: point.y.to_bytes(32)}
        data = self._data(_HAS_KEY) + bytes(16) + len(self.id).to_bytes(2) + self.id + cbor2.dumps(cose)
        attestation = cbor2.dumps({"fmt": "none", "attStmt": {}, "authData": data})
        return self._answer(options, self._client("create", options), attestationObject=encoded(attestation))

    def get(self, options):
        self.count += self.step
        data, client = self._data(), self._client("get", options)
        signature = self.key.sign(data + hashlib.sha256(client).digest(), ec.ECDSA(SHA256()))
        return self._answer(
            options,
            client,
            authenticatorData=encoded(data),
            signature=encoded(signature),
            userHandle=self.user,
        )

    def _data(self, flags=0):
        return (
            hashlib.sha256(self.host.encode()).digest() + bytes([_PRESENT | flags]) + self.count.to_bytes(4)
        )

    def _client(self, action, options):
        said = {"type": f"webauthn.{action}", "challenge": options["challenge"], "origin": self.origin}
        return json.dumps(said).encode()

    def _answer(self, options, client, **response):
        response["clientDataJSON"] = encoded(client)
        credential = {"id": encoded(self.id), "rawId": encoded(self.id), "type": "public-key"}
        return {"challenge": options["challenge"], "credential": credential | {"response": response}}


async def new_passkey(site, token):
    """An authenticator, and its answer that is yet to be posted."""
    options = (await site.post("/api/me/passkeys/options", token))["options"]
    passkey = Authenticator((await site.get("/api/me/passkeys", token))["origin"], options["rp"]["id"])
    return passkey, passkey.create(options)


async def add_passkey(site, token):
    passkey, answer = await new_passkey(site, token)
    await site.post("/api/me/passkeys", token, **answer)
    return passkey


async def signed_by(site, passkey, token):
    return passkey.get((await site.post("/api/sign-in/passkey/options", token))["options"])
