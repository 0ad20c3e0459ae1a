"""A stored table without those who are disqualified. No read grows faster than the logarithm of its size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from stonefall.features.ranking.table import Table


@dataclass(frozen=True, slots=True)
class Field:
    table: Table
    out: Mapping[str, float]
    """The scores that it has of the disqualified."""

    async def size(self) -> int:
        return await self.table.size() - len(self.out)

    async def between(self, first: int, last: int) -> dict[str, float]:
        """By position, counted from 0."""
        found = list((await self.table.between(first, last + len(self.out))).items())
        if not found:
            return {}
        leader, best = found[0]
        above = sum((score, player) < (best, leader) for player, score in self.out.items())
        return dict([entry for entry in found if entry[0] not in self.out][above:][: last - first + 1])

    async def score_of(self, player: str | None) -> float | None:
        return (await self.table.scores([player])).get(player) if player and player not in self.out else None

    async def count_between(self, edges: Sequence[float]) -> list[int]:
        """How many scores lie from each edge to just below the next."""
        counts = await self.table.count_between(edges)
        return [
            count - sum(low <= score < high for score in self.out.values())
            for count, (low, high) in zip(counts, pairwise(edges), strict=True)
        ]
