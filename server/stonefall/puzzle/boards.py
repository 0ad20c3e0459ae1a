"""The sizes of a genre."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Protocol

from stonefall.puzzle.chart import ChartError
from stonefall.puzzle.tiling import Tiling

_NOT_ON_OFFER = "tiny"


class Boards(Protocol):
    """Each method raises ChartError for a size that it cannot take."""

    offered: tuple[str, ...]
    """An imported chart may have another size."""
    default: str

    def tiling(self, size: str) -> Tiling: ...

    def count_cells(self, size: str) -> int:
        """Is cheap, however large the size."""

    def require_generated(self, size: str) -> None: ...


class NamedBoards:
    """A few boards by name. The first is the default. `tiny` is for tests by enumeration, and for lessons."""

    def __init__(self, genre_name: str, builders: Mapping[str, Callable[[], Tiling]]) -> None:
        self.offered = tuple(size for size in builders if size != _NOT_ON_OFFER)
        self.default = self.offered[0]
        self._name = genre_name
        self._builders = {size: cache(build) for size, build in builders.items()}

    def tiling(self, size: str) -> Tiling:
        if size not in self._builders:
            raise ChartError(f"{self._name} has the sizes {', '.join(self.offered)}, and not {size[:40]!r}.")
        return self._builders[size]()

    def count_cells(self, size: str) -> int:
        return len(self.tiling(size).cells)

    def require_generated(self, size: str) -> None:
        if size not in self.offered:
            raise ChartError(f"{self._name} is generated in the sizes {', '.join(self.offered)}.")
