"""Times a round for a whole field, the hosts' actions, a change in a contest, and the standings."""

import argparse
import asyncio
import statistics
import time
from dataclasses import replace
from random import Random

from bench.hall import Hall, Player, open_hall
from stonefall.features.tournaments.draw import draw_next
from stonefall.features.tournaments.standings import standings_of
from stonefall.features.tournaments.state import Entrant, Heading, Heat, Round, Tournament
from stonefall.features.tournaments.views import Views
from stonefall.race.picks import fresh_pick

FIELDS = (50, 125, 250, 500)
ROUNDS = 6
WINDOW_S = 6
CHANGES = 40
CAIRN = {"chart": {"source": "collection", "id": "cairn"}}


async def round_figures(hall: Hall, field: int) -> dict[str, float]:
    await hall.create(field, rounds=[CAIRN])
    players = [Player(hall, token) for token in hall.tokens]
    for player in players:
        await player.follow()
    await asyncio.sleep(1)
    pressed = time.perf_counter()
    await hall.ask(hall.host, "/next", {"round": 1})
    heard = await asyncio.gather(*(player.called for player in players))
    charts = await asyncio.gather(*(player.seated for player in players))
    figures = {
        "From the host's press until the last player hears, ms": 1000 * (max(heard) - pressed),
        "From the first player's chart to the last, ms": 1000 * (max(charts) - min(charts)),
        "With everyone thinking, % of a core": await core_share(hall, []),
    }
    # The same strokes twice, so the difference is what the tournament adds to its rooms.
    solving, done = players[::2], players[1::2]
    for player in done:
        player.room.send({"type": "give_up", "round": 1})
    rooms_alone = await core_share(hall, solving)
    for player in done:
        await player.subscribe("tournament-live")
    figures["With half following the live ranking, % more"] = await core_share(hall, solving) - rooms_alone
    for player in players:
        await player.leave()
    return figures


async def core_share(hall: Hall, solving: list[Player]) -> float:
    """Of the server and Redis together, while each of those makes one stroke."""
    await asyncio.sleep(2)
    began, before = time.perf_counter(), hall.server.cpu_seconds()
    for player in solving:
        player.stroke()
        await asyncio.sleep(WINDOW_S / len(solving))
    await asyncio.sleep(began + WINDOW_S - time.perf_counter())
    return 100 * (hall.server.cpu_seconds() - before) / (time.perf_counter() - began)


async def action_figures(hall: Hall, field: int) -> dict[str, float]:
    await hall.create(field, rounds=[CAIRN] * ROUNDS)
    taken: dict[str, list[float]] = {"next": [], "end": [], "void": []}
    for number in range(1, ROUNDS + 1):
        for action, times in taken.items():
            times.append(await hall.ms_to_answer(hall.host, f"/{action}", {"round": number}))
            await asyncio.sleep(0.3)
    return {f"To answer {action}, ms": statistics.median(times) for action, times in taken.items()}


async def contest_figures(hall: Hall, field: int) -> dict[str, float]:
    window = {"closes_at": int(1000 * (time.time() + 3600)), "duration_s": 600}
    await hall.create(field, rounds=[CAIRN], window=window)
    for token in hall.tokens[CHANGES:]:
        await hall.ask(token, "/start-clock", {})
    changes, reads = [], []
    for token in hall.tokens[:CHANGES]:
        changes.append(await hall.ms_to_answer(token, "/start-clock", {}))
        reads.append(await hall.ms_to_answer(token, "?top"))
    return {
        f"A change in a contest of {field}, ms": statistics.median(changes),
        f"Its page's next read in a contest of {field}, ms": statistics.median(reads),
        f"That read in a contest of {field}, bytes before gzip": len(await hall.read(token, "?top")),
    }


async def one_run(players: int) -> dict[str, float]:
    async with open_hall() as hall:
        figures = await contest_figures(hall, FIELDS[0]) | await contest_figures(hall, players)
        return figures | await action_figures(hall, players) | await round_figures(hall, players)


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
    results = [await asyncio.wait_for(one_run(players), 300) for _ in range(runs)]
    print(f"With {players} players; the median of {runs} runs, and their range:")
    for name in results[0]:
        values = sorted(each[name] for each in results)
        print(f"{name}: {statistics.median(values):.1f} ({values[0]:.1f} to {values[-1]:.1f})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--runs", type=int, default=3)
    asyncio.run(main(**vars(parser.parse_args())))
