"""The whole wire format as one JSON Schema. `make lint` checks the browser client against it."""

import inspect
import json
from functools import cache
from typing import Any

from pydantic import BaseModel, create_model

from stonefall.web.socket.incoming import ClientMessage
from stonefall.web.socket.outgoing import ServerMessage
from stonefall.web.wire import bodies


def _everything() -> type[BaseModel]:
    models = inspect.getmembers(bodies, lambda member: getattr(member, "__module__", "") == bodies.__name__)
    parts: dict[str, Any] = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage, **dict(models)}
    fields: dict[str, Any] = {name: (kind, ...) for name, kind in parts.items()}
    return create_model("Wire", **fields)


@cache
def wire_schema() -> dict[str, Any]:
    schema = _everything().model_json_schema()
    for name in ("ClientMessage", "ServerMessage"):
        schema["properties"][name]["title"] = name
    for definition in schema["$defs"].values():
        # A default makes `type` look optional, yet every message carries it.
        if "type" in definition.get("properties", ()):
            definition["required"] = sorted({"type", *definition["required"]})
    return schema


if __name__ == "__main__":
    # The tool that makes TypeScript of this knows tuples only by their name in older drafts.
    print(json.dumps(wire_schema()).replace('"prefixItems"', '"items"'))
