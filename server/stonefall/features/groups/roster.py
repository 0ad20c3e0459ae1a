"""Who counts in which week of a group: whoever was a member when the week ended."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple


class Spell(NamedTuple):
    """One stretch of membership, between the Mondays of the weeks of joining and of leaving."""

    player: str
    since: date = date.min
    """Format 1 did not keep it."""
    until: date = date.max

    def __str__(self) -> str:
        return f"{self.player} {self.since} {self.until}"

    @classmethod
    def parse(cls, text: str) -> "Spell":
        player, since, until = text.split()
        return cls(player, date.fromisoformat(since), date.fromisoformat(until))


def roster(spells: Iterable[Spell], monday: date) -> list[str]:
    return sorted({spell.player for spell in spells if spell.since <= monday < spell.until})
