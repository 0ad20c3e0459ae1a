"""How a feature says what it keeps about a player. The profile, export, erasure and merging go by it."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Kept:
    name: str
    """What the export calls it."""
    parts: tuple[str, ...] = ()
    """The player's own keys, as `keys.player` names them. They go last, so `erase` can still read them."""
    profile: Callable[[str], Awaitable[Mapping[str, object]]] | None = None
    """Gives the fields of `Profile` that are this feature's."""
    export: Callable[[str], Awaitable[object]] | None = None
    """Gives whatever else the player has, in a form that pydantic can write as JSON."""
    erase: Callable[[str], Awaitable[None]] | None = None
    """Takes the player out of all other keys. By then nothing else writes about them. It can run again."""
    merge: Callable[[str, str], Awaitable[None]] | None = None
    """Moves what the first player has to the second, and leaves nothing that names the first. Their `parts`
    can be read, and go last. Nothing else writes about them by then. It can run again."""


async def dropped(_old: str, _new: str) -> None:
    """The `merge` of `parts` that the profile has no use for."""
