"""Reads text as an eye does, through case, accents, look-alike letters, and digits that stand for letters."""

import re
import unicodedata
from functools import lru_cache

from stonefall.text import is_invisible

STROKE = "1"
"""Stands for any sign that could be an i or an l."""

_STAND_INS = dict(zip("0345789@$I|!", "oeastbgas" + 3 * STROKE, strict=True))
# Only the accents that any letter can take. In Hindi or Japanese, a mark makes another letter.
_ACCENTS = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]")
_DRESSED_LATIN = re.compile(r"(?:LATIN|REGIONAL).* (?:LETTER|CAPITAL|DOTLESS) ([A-Z])(?: WITH .*)?$")
_TO_STROKES = str.maketrans("il", 2 * STROKE)


def plain(text: str) -> str:
    """Less accents, invisible signs and fancy forms. Case and spaces stay."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", "".join(sign for sign in bare if not is_invisible(sign)))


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


@lru_cache(maxsize=2**12)
def _read(sign: str) -> str:
    if not sign.isascii():
        sign = _latin_twin(sign) or sign
    return _STAND_INS.get(sign) or sign.casefold()


def _latin_twin(sign: str) -> str | None:
    dressed = _DRESSED_LATIN.search(unicodedata.name(sign, ""))
    return dressed[1].lower() if dressed else None
