"""The size of a sealed daily and of a sealed race, and the time to rejoin after many rounds."""

import argparse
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

REJOINS = 101
_AT_ONCE = 20
_REDIS_SETTLES_S = 3
_DAY_MS = 86_400_000


async def redis_bytes(host: Server) -> int:
    """`used_memory`, less the buffers of connections, which come and go whatever is stored."""
    # Redis counts those buffers, and finishes resizing its tables, a little at a time.
    await asyncio.sleep(_REDIS_SETTLES_S)
    memory = await host.call("INFO", "memory")
    return int(memory["used_memory"] - memory["mem_clients_normal"] - memory["mem_aof_buffer"])


async def play_daily(host: Server, token: str, rng: Random) -> None:
    made = await host.post("/api/daily/start", token, name=f"Player {rng.randrange(1000)}")
    player = await host.visit(made["code"], token)
    await player.solve(rng)
    await player.socket.close()


async def play_a_day(host: Server, tokens: list[str], seed: int) -> None:
    MovableClock.shift_ms += _DAY_MS - host.engine.store.clock.now() % _DAY_MS
    today = datetime.fromtimestamp(host.engine.store.clock.now() / 1000 + 1, UTC).date()
    rng, chart = Random(seed), verify(generate("stostone", "8x8", "easy", seed))
    await host.engine.service(Daily).stores["daily"].offer(today, chart, pin=True)
    for first in range(0, len(tokens), _AT_ONCE):
        await asyncio.gather(*(play_daily(host, t, rng) for t in tokens[first : first + _AT_ONCE]))
    await host.seal_everything()


async def dailies(solvers: int) -> None:
    tokens = [new_token() for _ in range(solvers)]
    async with server() as host:
        # Redis keeps about 25 KiB of statistics for each kind of command, from its first use.
        await play_a_day(host, [new_token() for _ in range(_AT_ONCE)], seed=2)
        for seed, who in enumerate(("new players, with their profiles", "players who come back")):
            before = await redis_bytes(host)
            await play_a_day(host, tokens, seed)
            kib = (await redis_bytes(host) - before) / solvers / 1024
            print(f"A sealed 8x8 daily, over {solvers:,} {who}: {kib:.2f} KiB", flush=True)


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--solvers", type=int, nargs="+", default=[100, 1000])
    for count in parser.parse_args().solvers:
        asyncio.run(dailies(count))
    asyncio.run(rejoining())
