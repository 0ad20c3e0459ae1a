"""Room codes, made to be read aloud and typed."""

from collections.abc import Callable

# Of each set of look-alikes (0 O Q, 1 I L, 2 Z, 5 S, 8 B, 6 G, U V) at most one is here.
ALPHABET = "ACDEFHJKMNPRTUWXY34679"
LENGTH = 6
CODE_RULE = f"A code has {LENGTH} of these letters and digits: {' '.join(ALPHABET)}."


def new_code(choose: Callable[[str], str], length: int = LENGTH) -> str:
    return "".join(choose(ALPHABET) for _ in range(length))


def parse_code(typed: str, length: int = LENGTH) -> str | None:
    code = "".join(typed.upper().replace("-", " ").split())
    return code if len(code) == length and all(sign in ALPHABET for sign in code) else None
