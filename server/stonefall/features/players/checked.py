"""The charts that a player has had solved for them. Whoever meets one of those, or nearly one, has seen it.

The two are compared only at the meeting. So a check looks at no chart that is still to come, and can give no
sign of one.
"""

from collections.abc import Callable

from stonefall.features.players.chart_lists import MOST_LISTED, ChartList
from stonefall.features.players.kept import Kept
from stonefall.features.players.store import PlayerStore, Sighting
from stonefall.puzzle.chart import Chart
from stonefall.race.state.room import race_id
from stonefall.setter.nearness.evidence import copies_of, stands_for
from stonefall.setter.nearness.views import core_of, signs_of
from stonefall.store.redis.pipeline import Pipeline

IN_A_CHECK = race_id("editor", 0)
"""Where such a chart was first met. No room has this code."""
_SAME_DRAFT = 0.85
"""The share of their clues and walls that two drafts of one chart have in common."""
_A_FEW = 3


class Checked:
    def __init__(self, pipeline: Pipeline, now: Callable[[], int], players: PlayerStore) -> None:
        self._list, self._players = ChartList(pipeline, now, "checked"), players
        self.kept = Kept("checked charts", export=self._export, merge=self._list.merge)

    async def note(self, player: str, chart: Chart) -> None:
        """Keeps few of the drafts of one chart, or each edit would push another chart out of the list."""
        parts, listed = _parts(chart), await self._list.of(player, chart.genre)
        drafts = {entry: _parts(each) for entry, each in listed.items() if each.size == chart.size}
        if not parts or parts in drafts.values():
            return
        outgrown = [
            entry
            for entry, its in drafts.items()
            if its < parts and (len(parts - its) > _A_FEW or stands_for(chart, listed[entry], MOST_LISTED))
        ]
        outgrown += [
            entry for entry, each in listed.items() if entry not in drafts and _is_reshaped(each, chart)
        ]
        is_covered = any(
            len(its & parts) >= _SAME_DRAFT * len(its | parts)
            and stands_for(listed[entry], chart, MOST_LISTED)
            for entry, its in drafts.items()
        )
        if outgrown or not is_covered:
            await self._list.add(player, chart.fingerprint(), chart, outgrown)

    async def has(self, player: str, chart: Chart) -> bool:
        """For a chart that they have not met. One that they have met stays as it was first seen."""
        drafts = await self._list.of(player, chart.genre)
        if not drafts or await self._players.sighting(player, chart.fingerprint()):
            return False
        return bool(copies_of(chart, drafts.values()))

    async def as_sightings(self, player: str) -> dict[str, Sighting]:
        """By fingerprint."""
        return {name: Sighting(IN_A_CHECK, at) for at, _, name in await self._list.of(player)}

    async def _export(self, player: str) -> list[dict[str, object]]:
        return [
            {"at": at, "chart": chart} for (at, *_), chart in sorted((await self._list.of(player)).items())
        ]


def _is_reshaped(draft: Chart, chart: Chart) -> bool:
    """Its clues and walls lie where they did, on another board."""
    signs = (
        {(sort, round(at.real, 2), round(at.imag, 2)) for sort, at, _ in signs_of(each)}
        for each in (draft, chart)
    )
    return len(_parts(draft)) == len(_parts(chart)) and next(signs) == next(signs)


def _parts(chart: Chart) -> frozenset[object]:
    core = core_of(chart)
    return frozenset((*core.walls, *core.clues))
