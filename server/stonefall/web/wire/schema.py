"""The whole wire format as one JSON Schema. `make lint` checks the browser client against it."""

import json
from functools import cache
from typing import Any

from pydantic import BaseModel

from stonefall.web.wire import bodies
from stonefall.web.wire.incoming import ClientMessage
from stonefall.web.wire.outgoing import ServerMessage


class Wire(BaseModel):
    client_message: ClientMessage
    server_message: ServerMessage
    new_room: bodies.NewRoom
    room_made: bodies.RoomMade
    room_summary: bodies.RoomSummary
    guest: bodies.Guest
    catalogue: bodies.Catalogue


@cache
def wire_schema() -> dict[str, Any]:
    schema = Wire.model_json_schema()
    for definition in schema["$defs"].values():
        # A default makes `type` look optional, yet every message carries it.
        if "type" in definition["properties"]:
            definition["required"] = sorted({"type", *definition["required"]})
    return schema


if __name__ == "__main__":
    # The tool that makes TypeScript of this knows tuples only by their name in older drafts.
    print(json.dumps(wire_schema()).replace('"prefixItems"', '"items"'))
