"""What a feature says about one kind of topic."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass

PEOPLE = "people"
"""Changes when someone is sanctioned or deleted, or an operator takes their name or a time away."""
NAMES = "names"
"""Changes when someone who may be in a table takes another name."""
TODAY = "today"
"""Changes at the site's midnight."""
FOR_OPERATORS = "for operators"
"""Changes with anything that only the console shows."""


Admit = Callable[[str, str | None], Awaitable[Iterable[str]]]


def following(*names: str) -> Admit:
    """Admits anyone."""

    async def admit(_id: str, _player: str | None) -> Iterable[str]:
        return names

    return admit


_ANYONE = following()


@dataclass(frozen=True, slots=True)
class Kind:
    """Its topics are called `name` or `name:id`."""

    name: str
    admit: Admit = _ANYONE
    """Of an id and a player. It refuses, or gives further names whose changes this subscriber hears of."""
    gap_s: float = 1
    """The least time between two notices. A change after a quiet time is told at once."""
    reads_per_second: float | None = 50
    """A crowd is told so seldom, and spreads its reads so widely, that it asks a process no more often."""
    rooms: Callable[[str, set[str]], Awaitable[Mapping[str, str]]] | None = None
    """Of an id and some players: the room to which each should go, if any. `gap_s` does not delay it."""
    arrived: Callable[[str, str], Awaitable[None]] | None = None
    """Of an id and a player, at their first subscription in this process. It may refuse."""
    left: Callable[[str, str], Awaitable[None]] | None = None
    """After their last one here. A process that stops or dies does not call it."""
