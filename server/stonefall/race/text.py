"""Names and chat lines: bounded, never blank, and told apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import chain, count, groupby

from stonefall.lookalikes import in_latin, likeness
from stonefall.race.refusal import Refusal
from stonefall.text import appearance, first_words, is_blank

_TWIN_NUMBER = re.compile(r" \([0-9]{1,4}\)$")
# Normalising makes one character of at most this many: a letter and three accents.
_MOST_COMPOSED = 4


def tidy(text: str, what: str, max_length: int) -> str:
    text = first_words(text, max_length + 1)
    if _cannot_fit(text, max_length) or len(text := unicodedata.normalize("NFC", text)) > max_length:
        raise Refusal("limit", f"A {what} can have at most {max_length} characters.")
    if is_blank(text):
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
    return _first_free(name, {look for other in others for look in _looks(other)})


def all_told_apart(names: Iterable[str]) -> list[str]:
    """Of names that look alike, the first stays as it is."""
    shown: list[str] = []
    taken: set[str] = set()
    for name in names:
        shown.append(_first_free(name, taken))
        taken.update(_looks(shown[-1]))
    return shown


def easily_confused(names: Collection[str]) -> set[str]:
    """Those that could pass for another of them, with or without a twin's number."""
    signs = [(name, {likeness(without_twin_number(name)), *_looks(name)}) for name in names]
    counts = Counter(chain.from_iterable(each for _, each in signs))
    shared = {sign for sign, times in counts.items() if times > 1}
    return {name for name, each in signs if not shared.isdisjoint(each)}


def _first_free(name: str, taken: set[str]) -> str:
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if taken.isdisjoint(_looks(candidate)))


# Each join asks this of every name in the room.
@lru_cache(maxsize=2**14)
def _looks(name: str) -> tuple[str, str]:
    """Two, since a letter's capital and its small form can look like different Latin letters."""
    return appearance(name), appearance(in_latin(name))
