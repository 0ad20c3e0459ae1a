"""A tournament's code is a T and then a room's, so the two can be typed into one field."""

import re
import secrets

from stonefall.race.codes import new_code, parse_code

_LINK = re.compile(r"/t/([^/?#]+)", re.IGNORECASE)


def new_tournament_code() -> str:
    return "T" + new_code(secrets.choice)


def parse_tournament_code(typed: str) -> str | None:
    typed = typed.strip()
    rest = parse_code(typed[1:]) if typed.upper().startswith("T") else None
    return rest and f"T{rest}"


def tournament_path(typed: str) -> str | None:
    """Where a tournament's code or link leads."""
    link = _LINK.search(typed)
    code = parse_tournament_code(link[1] if link else typed)
    return code and f"/t/{code}"
