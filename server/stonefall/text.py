"""Users' words: kept as typed, less whatever could disturb the text around them."""

import re
import unicodedata
from itertools import islice

# Controls and direction overrides. Joiners stay, because emoji and Persian need them.
_DISTURBING = "\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069"
_WORD = re.compile(f"[^\\s{_DISTURBING}]+")
# Blank letters, and the marks that Unicode says to show as nothing, such as variation selectors.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
_CHAT_SIGN = re.compile(r"[@*_~`|<>\[\]\\#&]|[.:](?=[^\s\d.])|(?<!\d):(?=\d)")
_TO_FULL_WIDTH = 0xFEE0


def first_words(text: str, most: int) -> str:
    """On one line, parted by single spaces."""
    return " ".join(word[0] for word in islice(_WORD.finditer(text), most))


def is_blank(text: str) -> bool:
    return all(unicodedata.category(sign).startswith("M") for sign in appearance(text))


def is_invisible(sign: str) -> bool:
    return unicodedata.category(sign) == "Cf" or _INVISIBLE.match(sign) is not None


def appearance(text: str) -> str:
    visible = (sign for sign in text if not is_invisible(sign))
    return "".join(unicodedata.normalize("NFKC", "".join(visible)).casefold().split())


def for_spreadsheet(text: str) -> str:
    """An apostrophe keeps a cell from being read as a formula, a number or a date."""
    first = unicodedata.normalize("NFKC", text)[:1]
    return text if first.isalpha() or unicodedata.category(first or " ") == "So" else f"'{text}"


def for_chat(text: str) -> str:
    """Signs that a chat would take for a mention, markup or a link become their full-width twins."""
    return _CHAT_SIGN.sub(lambda sign: chr(ord(sign[0]) + _TO_FULL_WIDTH), text)
