"""Races Sto-stone. Usage: .venv/bin/python examples/bot.py http://127.0.0.1:8000/r/KM4R7X"""

import asyncio
import sys
from itertools import combinations
from typing import Any

import aiohttp
import msgpack


def solve(drawing: dict[str, Any]) -> list[tuple[int, int]]:
    def flood(area: set[int], within: set[int]) -> set[int]:
        new = {c for pair in wall if not wall[pair] and area & set(pair) for c in pair} & within
        return flood(area | new, within) if new - area else area

    cells, lines = dict(enumerate(map(set, drawing["cells"]))), list(map(set, drawing["walls"]))
    # Neighbours share two vertices, and that same pair names the wall between them, if there is one.
    wall = {(a, b): s in lines for a, b in combinations(cells, 2) if len(s := cells[a] & cells[b]) == 2}
    rooms, todo = [flood({c}, set(cells)) for c in cells], set(cells)  # A drawing has walls but no rooms.
    clues = [(rooms[g["cell"]], int(g["text"])) for g in drawing["glyphs"] if g["text"] != "?"]
    fits: list[dict[int, int]] = [{}]  # Dark cell -> White cells under it: a stone's cells all fall as far.
    for col in zip(*reversed(drawing["rows"]), strict=True):  # Each column must be exactly half Dark.
        todo -= set(col)
        picks = [{c: col.index(c) - i for i, c in enumerate(p)} for p in combinations(col, len(col) // 2)]
        fits = [f | pick for f in fits for pick in picks]
        fits = [f for f in fits if all(0 <= n - len(r & f.keys()) <= len(r & todo) for r, n in clues)]
        fits = [f for f in fits if not any(wall[a, b] or f[a] != f[b] for a, b in wall if a in f and b in f)]
    dark = next(f for f in fits if all((s := r & f.keys()) and flood({min(s)}, s) == s for r in rooms))
    return [(c, 1 if c in dark else 2) for c in cells]  # White counts too: every cell must be decided.


async def play(url: str) -> str:
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        me = await (await http.post(url.split("/r/")[0] + "/api/guests")).json()
        http.headers["Authorization"] = f"Bearer {me['token']}"
        ws = await http.ws_connect(url.replace("/r/", "/api/rooms/") + "/socket?v=1")
        await ws.send_bytes(msgpack.packb({"type": "join", "name": "Bot", "racing": True}))
        await ws.send_bytes(msgpack.packb({"type": "ready", "ready": True}))
        while (message := msgpack.unpackb(await ws.receive_bytes()))["type"] != "error":
            if message.get("room") and message["room"]["chart"]["genre"] != "stostone":
                sys.exit("This bot solves only Sto-stone.")
            if message.get("drawing"):  # It arrives at the start. One stroke can mark the whole board.
                stroke = {"type": "stroke", "round": message["room"]["round"], "pen": "bot", "seq": 1}
                await ws.send_bytes(msgpack.packb(stroke | {"changes": solve(message["drawing"])}))
            for result in (message.get("room") or {}).get("results", []):  # The room is null if unchanged.
                if result["player"] == me["id"]:
                    return f"Place {result['place']}, time {result['time_ms']} ms"
    sys.exit(message["message"])


print(asyncio.run(play(sys.argv[1] if sys.argv[1:] else sys.exit(__doc__))))
