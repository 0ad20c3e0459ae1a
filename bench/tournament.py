"""Times the start of a round for a whole field, and the standings for fields of growing size."""

import argparse
import asyncio
import secrets
import statistics
import time
from dataclasses import replace
from random import Random
from typing import Any

import aiohttp
import msgpack

from bench.load.client import Client
from bench.load.servers import stonefall
from stonefall.features.tournaments.draw import draw_next
from stonefall.features.tournaments.standings import standings_of
from stonefall.features.tournaments.state import Entrant, Heading, Heat, Round, Tournament
from stonefall.features.tournaments.views import Views
from stonefall.race.picks import fresh_pick

FIELDS = (50, 125, 250, 500)
ROUNDS = 6


class Hall:
    """Players behind one address, who do what their pages do: ask for the status, and go to their heat."""

    def __init__(self, http: aiohttp.ClientSession, port: int) -> None:
        self._http, self._port, self.path = http, port, "/api/tournaments"

    async def ask(self, token: str, action: str, body: object = None) -> Any:
        url, headers = (
            f"http://127.0.0.1:{self._port}{self.path}{action}",
            {"Authorization": f"Bearer {token}"},
        )
        async with self._http.request(
            "GET" if body is None else "POST", url, headers=headers, json=body
        ) as answer:
            answer.raise_for_status()
            return await answer.json()

    async def seated_at(self, token: str, first_pause_s: float) -> float:
        """When the player gets their seat, which follows the chart."""
        await asyncio.sleep(first_pause_s)
        while not (status := await self.ask(token, "/status"))["you"]["room"]:  # noqa: ASYNC110
            await asyncio.sleep(status["poll_ms"] / 1000)
        seated: asyncio.Future[float] = asyncio.get_running_loop().create_future()

        def hear(frame: bytes) -> None:
            # Only a seat is decoded, so that the one client process adds little to what it measures.
            if b"\xa4pens" in frame and msgpack.unpackb(frame)["type"] == "seat":
                seated.set_result(time.perf_counter())

        client = await Client.connect(self._port, status["you"]["room"], hear, token)
        while not seated.done():
            await self.ask(token, "/status")
            await asyncio.sleep(status["poll_ms"] / 1000)
        client.transport.close()
        return seated.result()


async def start_spread_ms(players: int) -> float:
    session = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
    )
    async with stonefall(COUNTDOWN_MS="3000") as server, session as http:
        hall, random = Hall(http, server.port), Random(0)
        host, *tokens = (secrets.token_urlsafe(32) for _ in range(players + 1))
        rounds = [{"chart": {"source": "collection", "id": "cairn"}}]
        hall.path += "/" + (await hall.ask(host, "", {"title": "Benchmark", "rounds": rounds}))["code"]
        for number, token in enumerate(tokens):
            await hall.ask(token, "/enter", {"name": f"Player {number}"})
        waiting = asyncio.gather(*(hall.seated_at(token, random.uniform(0, 2)) for token in tokens))
        await asyncio.sleep(2)
        await hall.ask(host, "/next", {"round": 1})
        times = await asyncio.wait_for(waiting, 60)
    return 1000 * (max(times) - min(times))


def played(players: int) -> Tournament:
    random = Random(players)
    tournament = Tournament(
        "TACDEFH",
        Heading("Benchmark", 0, "", teams=("A", "B", "C", "D")),
        tuple(Round(str(number), fresh_pick().billing) for number in range(ROUNDS)),
        {f"p{number}": Entrant(f"Player {number}", number, 1 + number % 4) for number in range(players)},
    )
    for number in range(ROUNDS):
        draw = draw_next(tournament, standings_of(tournament), 64)
        heats = tuple(Heat(f"{number}-{at}", heat) for at, heat in enumerate(draw.heats))
        times = {heat.code: {p: random.randrange(30_000, 600_000) for p in heat.players} for heat in heats}
        tournament = tournament.with_round(number, run=replace(draw.run, heats=heats))
        tournament = replace(tournament, results={**tournament.results, **times})
    return tournament


def standings_ms() -> dict[int, float]:
    """All that a process does after a result: both tables, and the page as it is sent."""
    tournaments = {players: played(players) for players in FIELDS}
    taken: dict[int, list[float]] = {players: [] for players in FIELDS}
    # In turns, so that all meet the same noise.
    for players in FIELDS * 21:
        began = time.process_time()
        Views(tournaments[players]).compressed_page(0, is_closed=False)
        taken[players].append(1000 * (time.process_time() - began))
    return {players: statistics.median(times) for players, times in taken.items()}


async def main(players: int, runs: int) -> None:
    costs = standings_ms()
    for field, ms in costs.items():
        ratio = (ms / field) / (costs[FIELDS[0]] / FIELDS[0])
        print(f"Standings of {field}: {ms:.1f} ms; for each player, {ratio:.2f} times the smallest field's")
    spreads = sorted([await start_spread_ms(players) for _ in range(runs)])
    print(
        f"From the first of {players} players' charts to the last: {statistics.median(spreads):.0f} ms, "
        f"from {spreads[0]:.0f} to {spreads[-1]:.0f} over {runs} runs"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--runs", type=int, default=5)
    asyncio.run(main(**vars(parser.parse_args())))
