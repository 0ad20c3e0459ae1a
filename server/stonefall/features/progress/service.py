"""Works a player's progress out from their history when they ask, so it follows verdicts and deletions."""

import asyncio
from collections import Counter, defaultdict

from stonefall.features.analysis.service import Analyses
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.players.store import Played
from stonefall.features.progress.bodies import (
    Friends,
    HeadToHead,
    PaceHistory,
    PacePoint,
    RatingHistory,
    RatingPoint,
)
from stonefall.features.progress.head_to_head import Meeting, meetings
from stonefall.features.progress.store import SpeedStore
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.standings import Sheet
from stonefall.live.engine import Engine
from stonefall.race.refusal import Refusal
from stonefall.race.scoring.rating import shown_rating
from stonefall.race.state.results import Outcome, Result
from stonefall.race.state.room import race_id

RACES_PLOTTED = 100
SOLVES_PLOTTED = 30
MEASURED_AT_ONCE = 4
RACES_COUNTED = 200
FRIENDS_SHOWN = 30


class Progress:
    def __init__(self, engine: Engine) -> None:
        self._speeds, self._results = SpeedStore(engine.store.pipeline), engine.store.results
        self._players, self._holds = engine.service(Players), engine.service(Holds)
        self._analyses, self._ranking = engine.service(Analyses), engine.service(Ranking)
        self._players.kept.append(Kept("progress", ("speeds",), export=self._export))

    async def ratings(self, player: str) -> RatingHistory:
        changes = await self._players.store.rating_changes(player)
        rated = [game for game in await self._players.store.history(player) if _race_of(game) in changes]
        points = []
        # Backwards from the present, so that the line ends at the rating that the profile shows.
        for game in rated[:RACES_PLOTTED]:
            points.append(RatingPoint(at=game.at, rating=shown_rating(changes.values())))
            del changes[_race_of(game)]
        return RatingHistory(before=shown_rating(changes.values()), points=tuple(reversed(points)))

    async def pace(self, player: str) -> PaceHistory:
        """Measures a few solves at most, the latest first, since each par takes a worker."""
        speeds, allowance = await self._speeds.of(player), MEASURED_AT_ONCE
        solves = [game for game in await self._players.store.history(player) if _is_timed(game)]
        solves, complete = solves[:SOLVES_PLOTTED], True
        for game in (game for game in solves if _race_of(game) not in speeds):
            if not allowance:
                complete = False
                break
            try:
                speed = await self._analyses.speed(game.code, game.round, player)
            except Refusal as refusal:
                if refusal.code != "not-found":
                    # A contest that is still open, say. It is tried again on the next visit.
                    continue
                speed = None
            allowance -= 1
            speeds[_race_of(game)] = speed
            await self._speeds.note(player, _race_of(game), speed)
        points = (
            PacePoint(at=game.at, speed=speed)
            for game in reversed(solves)
            if (speed := speeds.get(_race_of(game)))
        )
        return PaceHistory(points=tuple(points), complete=complete)

    async def friends(self, player: str) -> Friends:
        history = await self._players.store.history(player)
        races = [game for game in history if game.racers > 1 and not game.review_state][:RACES_COUNTED]
        counted = set(map(_race_of, races))
        records: defaultdict[str, Counter[Meeting]] = defaultdict(Counter)
        for code in dict.fromkeys(game.code for game in races):
            for outcome in await self._results.of_room(code):
                if race_id(code, outcome.round) in counted:
                    met = list(meetings(outcome, player))
                    doubts = await asyncio.gather(
                        *(self._is_doubted(code, outcome, rival) for rival, _ in met)
                    )
                    for (rival, meeting), is_doubted in zip(met, doubts, strict=True):
                        if not is_doubted:
                            records[rival.player][meeting] += 1
        most_raced = Sheet({rival: -records[rival].total() for rival in sorted(records)})
        table = await self._ranking.best_of(most_raced, FRIENDS_SHOWN)
        friends = (_head_to_head(entry.player, entry.name, records[entry.player]) for entry in table.top)
        return Friends(friends=tuple(friends), left_out=table.left_out)

    async def _export(self, player: str) -> dict[str, object]:
        shown = {"ratings": self.ratings, "pace": self.pace, "friends": self.friends}
        return {name: await read(player) for name, read in shown.items()}

    async def _is_doubted(self, code: str, outcome: Outcome, result: Result) -> bool:
        return result.rated and bool(await self._holds.state_of(SolveId(code, outcome.round, result.player)))


def _head_to_head(rival: str, name: str, record: Counter[Meeting]) -> HeadToHead:
    return HeadToHead(player=rival, name=name, won=record["won"], lost=record["lost"], drawn=record["drawn"])


def _race_of(game: Played) -> str:
    return race_id(game.code, game.round)


def _is_timed(game: Played) -> bool:
    """Whoever pastes a chart has had it for as long as they liked."""
    return game.time_ms is not None and not game.review_state and game.kind != "own"
