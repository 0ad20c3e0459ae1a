"""Works a player's progress out from their history when they ask, so it follows verdicts and deletions."""

from collections import Counter, defaultdict

from stonefall.features.analysis.service import Analyses
from stonefall.features.holds.service import Holds
from stonefall.features.holds.store import SolveId
from stonefall.features.players.kept import Kept, dropped
from stonefall.features.players.service import Players
from stonefall.features.players.store import Glance
from stonefall.features.progress.bodies import (
    Friends,
    HeadToHead,
    KindOfChart,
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
from stonefall.live.merged import under_present_ids
from stonefall.race.refusal import Refusal
from stonefall.race.scoring.rating import shown_ratings_back
from stonefall.race.state.pick import Billing
from stonefall.store.living import present_ids

RACES_PLOTTED = 100
SOLVES_PLOTTED = 30
MEASURED_AT_ONCE = 4
RACES_COUNTED = 200
FRIENDS_SHOWN = 30


class Progress:
    def __init__(self, engine: Engine) -> None:
        self._speeds, self._results = SpeedStore(engine.store.pipeline), engine.store.results
        self._players, self._holds = engine.service(Players), engine.service(Holds)
        self._pipeline = engine.store.pipeline
        self._analyses, self._ranking = engine.service(Analyses), engine.service(Ranking)
        self._players.kept.append(Kept("progress", ("speeds",), export=self._export, merge=dropped))

    async def ratings(self, player: str) -> RatingHistory:
        changes = await self._players.store.rating_changes(player)
        most = min(RACES_PLOTTED, len(changes))
        rated = await self._players.store.latest(player, most, lambda game: game.race in changes)
        # Backwards from the present, so that the line ends at the rating that the profile shows.
        *after, before = shown_ratings_back(changes.values(), (changes[game.race] for game in rated))
        points = [RatingPoint(at=game.at, rating=rating) for game, rating in zip(rated, after, strict=True)]
        return RatingHistory(before=before, points=tuple(reversed(points)))

    async def pace(self, player: str) -> PaceHistory:
        """Measures a few solves at most, the latest first, since each par takes a worker."""
        solves = await self._players.store.latest(player, SOLVES_PLOTTED, _is_timed)
        speeds = await self._speeds.of(player, [game.race for game in solves])
        allowance, complete = MEASURED_AT_ONCE, True
        for game in (game for game in solves if game.race not in speeds):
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
            speeds[game.race] = speed
            await self._speeds.note(player, game.race, speed)
        points = (
            PacePoint(at=game.at, speed=speed)
            for game in reversed(solves)
            if (speed := speeds.get(game.race))
        )
        return PaceHistory(points=tuple(points), complete=complete)

    async def friends(self, player: str) -> Friends:
        rounds = defaultdict[str, list[int]](list)
        for game in await self._players.store.latest(player, RACES_COUNTED, _is_meeting):
            rounds[game.code].append(game.round)
        raced = sorted(await self._results.of_rounds(rounds), key=lambda found: found[1].starts_at)
        present = await present_ids(
            self._pipeline, (each.player for _, outcome in raced for each in outcome.results)
        )
        merged = {old: new for old, new in present.items() if old != new}
        met = {
            (code, outcome.round): list(meetings(under_present_ids(outcome, merged), player))
            for code, outcome in raced
        }
        last = {rival.player: each.billing for code, each in raced for rival, _ in met[code, each.round]}
        doubted = await self._holds.doubted_among(
            {race: [rival.player for rival, _ in rivals if rival.rated] for race, rivals in met.items()}
        )
        records: defaultdict[str, Counter[Meeting]] = defaultdict(Counter)
        for race, rivals in met.items():
            for rival, meeting in rivals:
                if not (doubted and SolveId(*race, rival.player) in doubted):
                    records[rival.player][meeting] += 1
        most_raced = Sheet({rival: -records[rival].total() for rival in sorted(records)})
        table = await self._ranking.best_of(most_raced, FRIENDS_SHOWN)
        friends = (
            _head_to_head(entry.player, entry.name, records[entry.player], last[entry.player])
            for entry in table.top
        )
        return Friends(friends=tuple(friends), left_out=table.left_out)

    async def _export(self, player: str) -> dict[str, object]:
        shown = {"ratings": self.ratings, "pace": self.pace, "friends": self.friends}
        return {name: await read(player) for name, read in shown.items()}


def _head_to_head(rival: str, name: str, record: Counter[Meeting], last: Billing) -> HeadToHead:
    return HeadToHead(
        player=rival,
        name=name,
        won=record["won"],
        lost=record["lost"],
        drawn=record["drawn"],
        last_chart=KindOfChart(genre=last.genre, size=last.size, difficulty=last.difficulty),
    )


def _is_meeting(game: Glance) -> bool:
    return game.racers > 1 and not game.review_state


def _is_timed(game: Glance) -> bool:
    """Whoever pastes a chart has had it for as long as they liked."""
    return game.time_ms is not None and not game.review_state and game.kind != "own"
