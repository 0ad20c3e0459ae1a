"""One post through Apprise, kept from what it would do in silence. Only the posting process loads this."""

import hashlib
import logging
import re
import smtplib
from collections.abc import Callable, Collection, Sequence
from email.utils import parseaddr
from typing import Any
from urllib.parse import quote, unquote

import apprise
from apprise.plugins.email import NotifyEmail
from apprise.plugins.matrix import NotifyMatrix

from stonefall.jobs.posting import Post

_Reply = tuple[bool, dict[str, Any], int]
_CODE = r"([a-z][a-z_]{2,40}|M_[A-Z_]{2,40})"
_CODE_IN_LOG = re.compile(rf"""Response Details:\s+b'(?:{_CODE}'|.*?"(?:errcode|error)": ?"{_CODE}")""")


def why_not_sent(
    address: str, post: Post | None, reached: Collection[str], note_reached: Callable[[str], None]
) -> str | None:
    """Skips the recipients who were reached before. A recipient is known by a hash, as it may be a secret."""
    # With no pictures of Apprise's, a webhook keeps the avatar that its owner gave it.
    asset = apprise.AppriseAsset(image_url_mask="", image_url_logo="", interpret_emojis=False)
    if post:
        asset.app_id = asset.app_desc = post.sender
    service: Any = apprise.Apprise.instantiate(address, asset=asset)
    if service is None:
        return "Apprise does not understand it"
    if post is None:
        return None
    guard = _Matrix if isinstance(service, NotifyMatrix) else _Once
    service.__class__ = type(type(service).__name__, (guard, type(service)), {})
    service.reached, service.note_reached, service.causes = set(reached), note_reached, []
    if isinstance(service, NotifyEmail):
        _mail_once(service)
    with apprise.LogCapture(level=logging.DEBUG) as log:  # type: ignore[no-untyped-call]
        if apprise.Apprise(service).notify(post.body, post.title, body_format=apprise.NotifyFormat.TEXT):
            return None
        return "; ".join(dict.fromkeys(service.causes)) or _cause_in(log.getvalue(), address)


def _cause_in(log: str, address: str) -> str:
    """The log quotes secrets, so only a status and a word that is not in the address are taken from it."""
    if mail := re.search(r"Socket Exception: \((\d{3}), b", log):
        return f"the mail server answered with status {mail[1]}"
    codes = (match[1] or match[2] for match in _CODE_IN_LOG.finditer(log))
    code = next((code for code in codes if code.lower() not in unquote(address).lower()), None)
    # Slack refuses with a status of 200.
    if status := re.search(r"error=([3-5]\d\d)\b", log):
        return f"it answered with status {status[1]}" + (f" ({code})" if code else "")
    return f"it refused the post ({code})" if code else "it could not be reached, or refused the post"


class _Once:
    """Apprise's services ask these two about each recipient. Its own memory ends with the process."""

    reached: set[str]
    note_reached: Callable[[str], None]
    causes: list[str]
    _slot: Callable[[object, bool], object]

    def is_delivered(self, key: object, per_message: bool = False) -> bool:
        return self._hash(key, per_message) in self.reached

    def mark_delivered(self, key: object, per_message: bool = False) -> None:
        self.reached.add(recipient := self._hash(key, per_message))
        self.note_reached(recipient)

    def _hash(self, key: object, per_message: bool) -> str:
        return hashlib.sha256(repr(self._slot(key, per_message)).encode()).hexdigest()[:12]


def _mail_once(service: Any) -> None:
    """Apprise takes a mail to have failed if one of its copies is refused, though the others have gone."""
    send = smtplib.SMTP.sendmail

    def sendmail(smtp: smtplib.SMTP, sender: str, to: Sequence[str], message: str) -> object:
        keys = {each: ("copy", parseaddr(each)[1]) for each in to}
        owed = [each for each in to if not service.is_delivered(keys[each])]
        try:
            refused = send(smtp, sender, owed, message) if owed else {}
        except smtplib.SMTPRecipientsRefused as error:
            # A server that hangs up half way has taken none, and names only those that it answered.
            refused, owed = error.recipients, []
        for each in set(owed).difference(refused):
            service.mark_delivered(keys[each])
        service.causes += (
            f"the mail server refused a recipient with status {c}" for c, _ in refused.values()
        )
        return refused

    smtplib.SMTP.sendmail = sendmail  # type: ignore[method-assign, assignment]


class _Matrix(_Once):
    """Left alone, Apprise makes the account or the room that it cannot find, and posts in the clear."""

    def _fetch(self, path: str, payload: Any = None, *args: Any, **options: Any) -> _Reply:
        if cause := self._objection(path or "", payload or {}):
            self.causes.append(cause)
            return False, {}, 403
        reply: _Reply = super()._fetch(path, payload, *args, **options)  # type: ignore[misc]
        return reply

    def _objection(self, path: str, payload: dict[str, Any]) -> str | None:
        if path == "/register":
            return "it could not sign in to Matrix"
        if path == "/createRoom" and not payload.get("is_direct"):
            return "no Matrix room has that alias"
        if path == "/createRoom" and self._look_up(f"/profile/{quote(payload['invite'][0], safe='')}") == 404:
            return "no Matrix user has that name"
        if room := re.match(r"(/rooms/[^/]+)/send/m\.room\.message/", path):
            status = self._look_up(f"{room[1]}/state/m.room.encryption")
            if status == 200:
                return "the Matrix room is encrypted, and the post would have been in the clear"
            if status != 404:
                return "Matrix did not say whether the room is encrypted"
        return None

    def _look_up(self, path: str) -> int | None:
        found, _, status = self._fetch(path, method="GET", ok_status={404})
        return status if found or status == 404 else None
