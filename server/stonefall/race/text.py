"""Names and chat lines: kept as typed, less whatever could disturb the text around them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count, groupby, islice

from stonefall.race.refusal import Refusal

# Controls and direction overrides. Joiners stay, because emoji and Persian need them.
_DISTURBING = "\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069"
_WORD = re.compile(f"[^\\s{_DISTURBING}]+")
# Blank letters, and the marks that Unicode says to show as nothing, such as variation selectors.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
_TWIN_NUMBER = re.compile(r" \([0-9]{1,4}\)$")
# Normalising makes one character of at most this many: a letter and three accents.
_MOST_COMPOSED = 4


def tidy(text: str, what: str, max_length: int) -> str:
    text = " ".join(word[0] for word in islice(_WORD.finditer(text), max_length + 1))
    if _cannot_fit(text, max_length) or len(text := unicodedata.normalize("NFC", text)) > max_length:
        raise Refusal("limit", f"A {what} can have at most {max_length} characters.")
    if all(unicodedata.category(sign).startswith("M") for sign in _appearance(text)):
        raise Refusal("bad-text", f"A {what} cannot be empty.")
    return text


def _cannot_fit(text: str, max_length: int) -> bool:
    """Is asked before normalising, whose time grows with the square of a run of accents."""
    if len(text) > _MOST_COMPOSED * max_length:
        return True
    runs = groupby(text, lambda sign: unicodedata.combining(unicodedata.normalize("NFD", sign)[0]) > 0)
    return any(accents and len(list(run)) >= max_length + _MOST_COMPOSED for accents, run in runs)


def tidy_name(name: str, max_length: int) -> str:
    """A twin's number does not count towards the length, so a name that was shown can be sent back."""
    return tidy(without_twin_number(name) if len(name) > max_length else name, "name", max_length)


def without_twin_number(name: str) -> str:
    return _TWIN_NUMBER.sub("", name)


def told_apart(name: str, others: Iterable[str]) -> str:
    return _first_free(name, set(map(_appearance, others)))


def all_told_apart(names: Iterable[str]) -> list[str]:
    """Of names that look alike, the first stays as it is."""
    shown: list[str] = []
    taken: set[str] = set()
    for name in names:
        shown.append(_first_free(name, taken))
        taken.add(_appearance(shown[-1]))
    return shown


def _first_free(name: str, taken: set[str]) -> str:
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if _appearance(candidate) not in taken)


# Each join asks this of every name in the room.
@lru_cache(maxsize=2**14)
def _appearance(text: str) -> str:
    visible = (sign for sign in _INVISIBLE.sub("", text) if unicodedata.category(sign) != "Cf")
    return "".join(unicodedata.normalize("NFKC", "".join(visible)).casefold().split())
