"""The costliest frame of each type, and the costliest request to each route, that are refused."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgpack

from stonefall.app import make_app
from stonefall.settings import Settings
from stonefall.web.socket.incoming import COMMANDS

ACCENTS = "\u0301" * 16_000 + "\u0316" * 16_000
STROKE = {"type": "stroke", "round": 1, "pen": "p", "seq": 1}
MALFORMED = STROKE | {"changes": [0] * 65_000}
UNKNOWN_FIELDS = {f"{number:x}": 0 for number in range(7000)}


class Request(NamedTuple):
    method: str
    path: str
    body: bytes | None = None


def as_json(body: object) -> bytes:
    return json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()


def frames() -> Iterator[tuple[str, bytes]]:
    messages: list[dict[str, Any]] = [
        {"type": "join", "name": ACCENTS},
        {"type": "join", "name": "\0" * 65_000},
        {"type": "chat", "text": ACCENTS},
        {"type": "chat", "text": ("a" + "\u0f73" * 299) * 4},
        {"type": "configure", "chart": {"source": "\0" * 65_000}},
        MALFORMED,
        STROKE | {"changes": [[0, 1]] * 21_000},
        STROKE | {"changes": [[0, 1]] * 21_000 + [0]},
        STROKE | {"changes": [_nested(300)] * 200},
        *({"type": kind} | UNKNOWN_FIELDS for kind in (*COMMANDS, "configure")),
    ]
    return ((message["type"], msgpack.packb(message)) for message in messages)


def requests(code: str) -> Iterator[tuple[str, Request]]:
    """Every route, with a long value in each place of its address in turn, and with each bad body."""
    usual = {"code": code, "round": "999", "mode": "watch"}
    bodies = [
        *map(as_json, (UNKNOWN_FIELDS, [_nested(150)] * 200, {"name": ACCENTS}, {"title": ACCENTS})),
        b'{"rounds":' + b"9" * 65_000 + b"}",
    ]
    query = "&".join(f"{name}={'9' * 1900}" for name in ("date", "track", "genre", "code"))
    for route in make_app(Settings()).router.routes():
        if route.method == "HEAD" or route.resource is None:
            continue
        pattern = route.resource.canonical
        name = f"{route.method} {pattern}"
        for filler in (usual, {}):
            path = pattern.format_map(_Filled(filler))
            yield name, Request(route.method, f"{path}?{query}" if filler else path)
        if route.method == "POST":
            yield from ((name, Request("POST", pattern.format_map(_Filled(usual)), body)) for body in bodies)


class _Filled(dict[str, str]):
    def __missing__(self, key: str) -> str:
        return "9" * (4000 if key != "round" else 6) if "code" not in self else "a"


def _nested(depth: int) -> object:
    return [_nested(depth - 1)] if depth else 0
