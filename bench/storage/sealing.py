"""The size of a sealed daily and of a sealed race, and the time to rejoin after many rounds."""

import asyncio
import statistics
import time
from datetime import UTC, datetime
from random import Random

from bench.storage.playing import MovableClock, Server, new_token, server
from stonefall.app import open_engine
from stonefall.features.daily.service import Daily
from stonefall.setter.formats.puzzlink import write_link
from stonefall.setter.generating import generate
from stonefall.setter.solving import verify
from stonefall.settings import Settings

SOLVERS = 100
REJOINS = 101
_AT_ONCE = 20
_DAY_MS = 86_400_000


async def redis_bytes(host: Server) -> int:
    sizes = [await host.call("MEMORY", "USAGE", key, "SAMPLES", 0) for key in await host.call("KEYS", "*")]
    return sum(size or 0 for size in sizes)


async def play_daily(host: Server, token: str, rng: Random) -> None:
    made = await host.post("/api/daily/start", token, name=f"Player {rng.randrange(1000)}")
    player = await host.visit(made["code"], token)
    await player.solve(rng)
    await player.socket.close()


async def dailies() -> None:
    rng, tokens = Random(0), [new_token() for _ in range(SOLVERS)]
    async with server() as host:
        for seed, who in enumerate(("new players, with their profiles", "players who come back")):
            MovableClock.shift_ms += _DAY_MS - host.engine.store.clock.now() % _DAY_MS
            today = datetime.fromtimestamp(host.engine.store.clock.now() / 1000 + 1, UTC).date()
            before = await redis_bytes(host)
            chart = verify(generate("stostone", "8x8", "easy", seed))
            await host.engine.service(Daily).stores["daily"].offer(today, chart, pin=True)
            for first in range(0, SOLVERS, _AT_ONCE):
                await asyncio.gather(*(play_daily(host, t, rng) for t in tokens[first : first + _AT_ONCE]))
            await host.seal_everything()
            print(
                f"A sealed 8x8 daily of {who}: {(await redis_bytes(host) - before) / SOLVERS / 1024:.2f} KiB"
            )


async def play_rounds(host: Server, rounds: int, rng: Random) -> str:
    """Eight racers, and a new chart each round. The room is left in the lobby of the round after."""
    tokens = [new_token() for _ in range(8)]
    code: str = (await host.post("/api/rooms", tokens[0]))["code"]
    players = [await host.visit(code, token) for token in tokens]
    for number, player in enumerate(players):
        await player.send("join", name=f"Racer {number}")
    await players[0].hear("update", lambda m: m["room"] and len(m["room"]["people"]) == len(players))
    for number in range(1, rounds + 1):
        link = write_link(generate("stostone", "8x8", "easy", number))
        await players[0].send("configure", chart={"source": "text", "text": link}, time_limit_s=3600)
        await players[0].hear("update", lambda m: m["room"] and m["room"]["chart"]["source"] == "text")
        await players[0].send("start")
        await asyncio.gather(*(player.solve(rng) for player in players))
        await players[0].send("rematch", round=number)
        await players[0].hear("update", lambda m: m["room"] and m["room"]["phase"] == "lobby")
    for player in players:
        await player.socket.close()
    await host.seal_everything()
    return code


async def rejoining() -> None:
    async with server() as host:
        early = await play_rounds(host, 1, Random(0))
        before = await redis_bytes(host)
        late = await play_rounds(host, 49, Random(0))
        kib = (await redis_bytes(host) - before) / 49 / 1024
        print(f"A sealed race of eight, with its chart: {kib:.1f} KiB")
        taken: dict[str, list[float]] = {early: [], late: []}
        # In turns, and each time in an engine that has not read the room.
        for code in [early, late] * REJOINS:
            async with open_engine(Settings(redis_url=host.redis_url), MovableClock) as engine:
                began = time.perf_counter()
                async with engine.registry.open(code):
                    taken[code].append(time.perf_counter() - began)
    second, fiftieth = (1000 * statistics.median(seconds) for seconds in taken.values())
    print(
        f"Rejoining: {second:.2f} ms in round 2, {fiftieth:.2f} ms in round 50; ratio {fiftieth / second:.2f}"
    )


if __name__ == "__main__":
    asyncio.run(dailies())
    asyncio.run(rejoining())
