"""Finds reserved names and listed words as they look, but not inside a longer word. Pure."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from stonefall.lookalikes import STROKE, blurred, is_word_sign, plain, reading, visible

RESERVED = (
    "Admin", "Administrator", "Computer", "Mod", "Moderator", "Official", "Operator", "Staff", "Stonefall",
    "Support", "System",
)  # fmt: skip
_FILLERS = ("the", "site", "team", "bot", "level")
"""Beside a reserved name, they make no other name."""
_COMMENT = re.compile(r"^[\s\"]*(?:#|//|sep=).*|\s#.*")
_BETWEEN_ENTRIES = re.compile(r"[,;\t，、]")
_BULLET = re.compile(r"^(?:[-*•]|\d+[.)])\s+")
_BETWEEN_WORDS = re.compile(r"[\s'’]+")
_BEFORE_CAPITAL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_TRIMMINGS = "0123456789!|@$"
_TO_STROKES = str.maketrans("il", 2 * STROKE)


class _Piece(NamedTuple):
    text: str
    after_space: bool


class ReservedNames:
    def __init__(self, names: Iterable[str]) -> None:
        self._keys = {blurred(_letters_of(name)) for name in names} - {""}
        self._parts = self._keys | {blurred(filler) for filler in _FILLERS}

    def has(self, name: str) -> bool:
        """Whether it is made of nothing but reserved names, fillers, numbers and punctuation."""
        signs = "".join(filter(is_word_sign, plain(name)))
        forms = (signs, signs.rstrip(_TRIMMINGS), signs.strip(_TRIMMINGS))
        return any(self._spells(blurred(read)) for form in forms for read in _readings(form))

    def _spells(self, text: str) -> bool:
        # For each end of a run of parts from the start, whether one of those parts is a reserved name.
        ends = {0: False}
        for start in range(len(text)):
            for part in self._parts if start in ends else ():
                if text.startswith(part, start):
                    end = start + len(part)
                    ends[end] = ends.get(end, False) or ends[start] or part in self._keys
        return ends.get(len(text), False)


def entries_in(text: str) -> list[str]:
    """Of a word list, in lines or parted by commas, semicolons or tabs."""
    lines = (_COMMENT.sub("", line) for line in text.replace("\ufeff", "").splitlines())
    cells = (cell.strip().strip("\"'“”‘’[]") for line in lines for cell in _BETWEEN_ENTRIES.split(line))
    entries = (" ".join(_BULLET.sub("", unicodedata.normalize("NFC", cell)).split()) for cell in cells)
    return list(dict.fromkeys(entry for entry in entries if _letters_of(entry)))


class WordList:
    """An entry's own accents count, since they can make another word. A plain entry sees through any."""

    def __init__(self, entries: Iterable[str]) -> None:
        listed = list(entries)
        self._matchers = (
            _Matcher((entry for entry in listed if plain(entry) == visible(entry)), plain),
            _Matcher((entry for entry in listed if plain(entry) != visible(entry)), visible),
        )

    def is_in(self, text: str, *, is_name: bool = False) -> bool:
        """A name is also read whole, whatever spaces it has."""
        return any(matcher.finds(text, is_name) for matcher in self._matchers)


class _Matcher:
    def __init__(self, entries: Iterable[str], tidied: Callable[[str], str]) -> None:
        self._tidied = tidied
        self._words: dict[str, list[tuple[str, bool]]] = {}
        """By their strokes, each reading and whether it has several words."""
        patterns = []
        for entry in entries:
            read = _letters_of(entry, tidied)
            # Such scripts put no space between words.
            first = next(filter(is_word_sign, tidied(entry)))
            runs_on = unicodedata.east_asian_width(first) == "W" or "THAI" in unicodedata.name(first, "")
            before, after = runs_on or entry.startswith("*"), runs_on or entry.endswith("*")
            if before or after:
                letters = (f"[{sign}{STROKE}]" if sign in "il" else re.escape(sign) for sign in read)
                patterns.append(("" if before else r"\b") + "".join(letters) + ("" if after else r"\b"))
            is_phrase = _BETWEEN_WORDS.search(entry) is not None or "-" in entry
            self._words.setdefault(read.translate(_TO_STROKES), []).append((read, is_phrase))
        self._beginnings = {key[:end] for key in self._words for end in range(1, len(key) + 1)}
        self._inside = re.compile("|".join(patterns)) if patterns else None

    def finds(self, text: str, is_name: bool) -> bool:
        if not self._words:
            return False
        pieces = list(_pieces(self._tidied(text)))
        spaced = " ".join(piece.text.rstrip("!") for piece in pieces)
        if self._inside and any(map(self._inside.search, _readings(spaced))):
            return True
        return any(self._begins_at(pieces, start, is_name) for start in range(len(pieces)))

    def _begins_at(self, pieces: list[_Piece], start: int, is_name: bool) -> bool:
        for joined in {pieces[start].text, pieces[start].text.lstrip(_TRIMMINGS)} - {""}:
            has_spaces, is_spelt_out = False, len(joined) == 1
            for end in range(start + 1, len(pieces) + 1):
                is_whole_name = is_name and (start, end) == (0, len(pieces))
                if self._is_listed(joined, only_phrases=has_spaces and not (is_spelt_out or is_whole_name)):
                    return True
                if end == len(pieces) or not self._could_grow(joined):
                    break
                joined += pieces[end].text
                has_spaces |= pieces[end].after_space
                is_spelt_out &= len(pieces[end].text.rstrip("!")) <= 1
        return False

    def _could_grow(self, text: str) -> bool:
        return any(read.translate(_TO_STROKES) in self._beginnings for read in _readings(text))

    def _is_listed(self, text: str, only_phrases: bool) -> bool:
        forms = {text, text.rstrip("!"), text.rstrip(_TRIMMINGS)}
        for read in {read for form in forms for read in _readings(form)}:
            for word, is_phrase in self._words.get(read.translate(_TO_STROKES), ()):
                fits = all(a == b or STROKE in (a, b) for a, b in zip(read, word, strict=True))
                if fits and (is_phrase or not only_phrases):
                    return True
        return False


def _readings(text: str) -> set[str]:
    """A capital can look like one letter, and its small form like another. Digits alone stay digits."""
    if not text.strip("0123456789!"):
        return {text}
    # Among capitals, an I passes for nothing else.
    return {reading(text.replace("I", "i") if text.isupper() else text), reading(text.casefold())}


def _letters_of(entry: str, tidied: Callable[[str], str] = plain) -> str:
    signs = "".join(filter(is_word_sign, tidied(entry).casefold().rstrip("!")))
    return signs if signs.isdigit() else reading(signs)


def _pieces(text: str) -> Iterator[_Piece]:
    for word in _BETWEEN_WORDS.split(text):
        runs = ("".join(run) for is_letters, run in groupby(word, is_word_sign) if is_letters)
        for place, piece in enumerate(piece for run in runs for piece in _BEFORE_CAPITAL.split(run)):
            yield _Piece(piece, after_space=place == 0)
