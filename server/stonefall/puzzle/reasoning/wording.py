"""Pieces of sentences."""

from collections.abc import Iterable

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def spelled(count: int) -> str:
    """Counts are words, so that they are not taken for clues."""
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{spelled(count)} {noun}{'s' * (count != 1)}"


def only(count: int, noun: str) -> str:
    return "only " * bool(count) + counted(count, noun)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object], last_word: str = "or") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {last_word} {last}" if first else last


def a_digit(digit: int) -> str:
    return f"{'an' if digit == 8 else 'a'} {digit}"
