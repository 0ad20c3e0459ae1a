"""What a feature says about one kind of topic."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass

PEOPLE = "people"
"""Changes when someone is sanctioned, loses their name or is deleted, which any list of people may show."""


async def _anyone(_id: str, _player: str | None) -> Iterable[str]:
    return ()


@dataclass(frozen=True, slots=True)
class Kind:
    """Its topics are called `name` or `name:id`."""

    name: str
    admit: Callable[[str, str | None], Awaitable[Iterable[str]]] = _anyone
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
