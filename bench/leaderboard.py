"""Times reading the leaderboard and one's own rank, in a small field and a large one."""

import asyncio
import statistics
import tempfile
import time
from datetime import date
from pathlib import Path
from random import Random

from stonefall.app import open_engine
from stonefall.features.daily.schedule import origin_of
from stonefall.features.daily.service import Daily
from stonefall.features.moderation.service import Moderation
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.features.ranking.table import Score
from stonefall.live.engine import Engine
from stonefall.settings import Settings
from stonefall.store.redis.managed import managed_redis

FIELDS = {date(2030, 1, 1): 1_000, date(2030, 1, 2): 100_000}
READS = 500
SANCTIONED = 20
"""So many are disqualified, and as many are banned."""


async def fill(engine: Engine, day: date, solvers: int, rng: Random) -> None:
    table, players = engine.service(Ranking).times(origin_of("daily", day)), engine.service(Players)
    for first in range(0, solvers, 1000):
        times = {f"p{number}": int(rng.lognormvariate(12, 0.6)) for number in range(first, first + 1000)}
        await asyncio.gather(*(table.put(player, Score(ms, "ACDEFH")) for player, ms in times.items()))
        await asyncio.gather(*(players.rename(player, player) for player in times))


async def main(folder: Path) -> None:
    rng = Random(0)
    taken: dict[date, list[float]] = {day: [] for day in FIELDS}
    async with managed_redis(folder) as url, open_engine(Settings(redis_url=url)) as engine:
        for day, solvers in FIELDS.items():
            await fill(engine, day, solvers, rng)
        for number in range(SANCTIONED):
            await engine.service(Moderation).impose(f"p{number}", "disqualification", None)
            await engine.service(Moderation).impose(f"p{SANCTIONED + number}", "ban", None)
        # In turns, so that both meet the same noise.
        for day in list(FIELDS) * READS:
            began = time.perf_counter()
            board = await engine.service(Daily).leaderboard(
                f"p{rng.randrange(SANCTIONED, FIELDS[day])}", "daily", day
            )
            taken[day].append(time.perf_counter() - began)
            assert board.you is not None
            assert board.solvers == sum(board.histogram) == FIELDS[day] - SANCTIONED
    small, large = (1000 * statistics.median(seconds) for seconds in taken.values())
    print(
        f"Leaderboard and rank: {small:.2f} ms at 1,000, {large:.2f} ms at 100,000; ratio {large / small:.2f}"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
