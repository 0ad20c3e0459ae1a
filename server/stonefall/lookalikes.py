"""Reads text as an eye does, through case, accents, look-alike letters, and digits that stand for letters."""

import re
import unicodedata
from functools import lru_cache

from confusable_homoglyphs.confusables import confusables_data

from stonefall.text import is_invisible

STROKE = "1"
"""Stands for any sign that could be an i or an l."""

_STAND_INS = dict(zip("0345789@$I|!", "oeastbgas" + 3 * STROKE, strict=True))
# Only the accents that any letter can take. In Hindi or Japanese, a mark makes another letter.
_ACCENTS = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]")
_DRESSED_LATIN = re.compile(r"(?:LATIN|REGIONAL).* (?:LETTER|CAPITAL|DOTLESS) ([A-Z])$")
_LATIN_WITH_MARK = re.compile(r"(LATIN (?:SMALL|CAPITAL) LETTER [A-Z]) WITH ")
_TO_STROKES = str.maketrans("il", 2 * STROKE)


def visible(text: str) -> str:
    """Less invisible signs and fancy forms. Accents, case and spaces stay."""
    return unicodedata.normalize("NFKC", "".join(sign for sign in text if not is_invisible(sign)))


def plain(text: str) -> str:
    """Less accents too."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", visible(text)))
    return unicodedata.normalize("NFC", bare if bare.isascii() else "".join(map(_unmarked, bare)))


def in_latin(text: str) -> str:
    """With Latin letters for those of other scripts that look just like them."""
    return text if text.isascii() else "".join(map(_latin_twin, text))


def reading(plain_text: str) -> str:
    """In lower case, with Latin letters for whatever looks like them."""
    return "".join(map(_read, plain_text))


def blurred(read_text: str) -> str:
    """Also confuses what only a careful eye tells apart: i with l, and rn with m."""
    return read_text.translate(_TO_STROKES).replace("rn", "m")


def is_word_sign(sign: str) -> bool:
    return unicodedata.category(sign)[0] in "LMN" or _read(sign).isalnum()


@lru_cache(maxsize=2**14)
def likeness(name: str) -> str:
    """The same for two names of which one could pass for the other."""
    signs = plain(name)
    kept = (sign for sign in signs if unicodedata.category(sign)[0] not in "PZ")
    return blurred(reading("".join(kept) or signs))


def _read(sign: str) -> str:
    sign = in_latin(sign)
    return _STAND_INS.get(sign) or sign.casefold()


@lru_cache(maxsize=2**12)
def _latin_twin(sign: str) -> str:
    """By Unicode's table of confusables. A letter with no twin of its own takes that of its other case."""
    if sign.isascii():
        return sign
    alike = (twin["c"] for form in (sign, sign.swapcase()) for twin in confusables_data.get(form, ()))
    for each in (sign, *alike):
        if each.isascii() and each.isalpha():
            # The table has one entry for I and l.
            return "I" if each == "l" and sign.isupper() else each
        if len(each) == 1 and (dressed := _DRESSED_LATIN.search(unicodedata.name(each, ""))):
            return dressed[1].lower()
    return sign


@lru_cache(maxsize=2**12)
def _unmarked(sign: str) -> str:
    """Some letters, such as ø and ł, have a mark that Unicode does not split off."""
    marked = _LATIN_WITH_MARK.match(unicodedata.name(sign, ""))
    return unicodedata.lookup(marked[1]) if marked else sign
