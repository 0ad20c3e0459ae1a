"""The sizes of a genre."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Protocol

from stonefall.puzzle.chart import ChartError, is_own_outline
from stonefall.puzzle.outline_sizes import DAMAGED, read_size, write_size
from stonefall.puzzle.outlines import Lattice, Outline, Position
from stonefall.puzzle.tiling import TILINGS_KEPT, Point, Tiling

_NOT_ON_OFFER = "tiny"


class Boards(Hashable, Protocol):
    """Each method raises ChartError for a size that it cannot take."""

    offered: tuple[str, ...]
    """An imported chart may have another size."""
    default: str

    def tiling(self, size: str) -> Tiling: ...

    def count_cells(self, size: str) -> int:
        """Is cheap, however large the size."""

    def require_generated(self, size: str) -> None: ...

    def position(self, point: Point) -> Position:
        """Of a cell's centre, an edge's middle or a vertex."""


@dataclass(frozen=True, slots=True)
class Shapes:
    """The boards that a genre can have."""

    lattice: Lattice
    named: Mapping[str, Callable[[], Tiling]]
    """The first is the default. `tiny` is for tests by enumeration, and for lessons."""
    regular: Sequence[Callable[[], Tiling]] = ()
    """Further outlines that a setter may start from."""
    positions: Mapping[str, Callable[[Tiling], Sequence[Position]]] = field(default_factory=dict)
    """Of the places of each kind of clue that is not in a cell, on an edge or at a vertex."""
    pointers: Mapping[str, int] = field(default_factory=dict)
    """For each kind of clue that has a cell among its values, which value that is."""


class NamedBoards:
    """A few boards by name, and any other outline on their lattice."""

    def __init__(self, genre_name: str, shapes: Shapes) -> None:
        self.offered = tuple(size for size in shapes.named if size != _NOT_ON_OFFER)
        self.default = self.offered[0]
        self.shapes = shapes
        self.lattice = shapes.lattice
        self._name = genre_name
        self._builders = {size: cache(build) for size, build in shapes.named.items()}

    def tiling(self, size: str) -> Tiling:
        return self._builders[size]() if size in self._builders else self._own_tiling(size)

    def count_cells(self, size: str) -> int:
        return len(self.tiling(size).cells)

    def require_generated(self, size: str) -> None:
        if size not in self.offered:
            raise ChartError(f"{self._name} is generated in the sizes {', '.join(self.offered)}.")

    def position(self, point: Point) -> Position:
        return self.lattice.position(point)

    @lru_cache(maxsize=TILINGS_KEPT)  # noqa: B019 - a genre lasts as long as the process
    def outline(self, size: str) -> Outline:
        if size in self._builders:
            return self.lattice.outline_of(self.tiling(size))
        if not is_own_outline(size):
            raise ChartError(f"{self._name} has the sizes {', '.join(self.offered)}, and not {size[:40]!r}.")
        outline = read_size(self.lattice, size)
        if outline in self._names:
            raise ChartError(DAMAGED)
        return outline

    def size_of(self, outline: Outline) -> str:
        """Its name, if it has one. Raises ChartError for one that the rules cannot take."""
        self.lattice.require_allowed(outline)
        return self._names.get(outline) or write_size(self.lattice, outline)

    @cached_property
    def to_start_from(self) -> tuple[str, ...]:
        """The sizes that a setter is offered, smallest first."""
        regular = (self.lattice.outline_of(build()) for build in self.shapes.regular)
        return tuple(map(self.size_of, sorted({*map(self.outline, self.offered), *regular}, key=len)))

    @cached_property
    def _names(self) -> dict[Outline, str]:
        return {self.outline(size): size for size in reversed(self._builders)}

    @lru_cache(maxsize=TILINGS_KEPT)  # noqa: B019
    def _own_tiling(self, size: str) -> Tiling:
        return self.lattice.tiling(self.outline(size))
