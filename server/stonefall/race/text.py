"""Names and chat lines: kept as typed, less whatever could disturb the text around them."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from stonefall.race.refusal import Refusal

# Controls and direction overrides. Joiners stay, because emoji and Persian need them.
_DISTURBING = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(text: str, what: str, max_length: int) -> str:
    text = " ".join(_DISTURBING.sub(" ", unicodedata.normalize("NFC", text)).split())
    if len(text) > max_length:
        raise Refusal("limit", f"A {what} can have at most {max_length} characters.")
    if not _appearance(text):
        raise Refusal("bad-text", f"A {what} cannot be empty.")
    return text


def told_apart(name: str, others: Iterable[str]) -> str:
    taken = {_appearance(other) for other in others}
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if _appearance(candidate) not in taken)


def _appearance(text: str) -> str:
    return "".join(
        sign
        for sign in unicodedata.normalize("NFKC", text).casefold()
        if unicodedata.category(sign) not in ("Cf", "Zs") and sign not in _BLANK_LETTERS
    )
