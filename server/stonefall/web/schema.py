"""The whole wire format as one JSON Schema. `make lint` checks the browser client against it."""

import inspect
import json
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

import msgspec
from aiohttp import web
from pydantic import Field, create_model

from stonefall.web.bodies import Message
from stonefall.web.feature import Feature
from stonefall.web.socket.incoming import COMMANDS, Configure
from stonefall.web.socket.outgoing import ServerMessage
from stonefall.web.topics.messages import TopicMessage, TopicRequest


def _client_message() -> Any:
    """The commands as pydantic models, only to be described. msgspec adds the bounds that it checks."""
    models: list[type[Message]] = [Configure]
    for tag, (kind, given) in COMMANDS.items():
        fields: dict[str, Any] = {"type": (Literal[tag], ...)}
        for field in given:
            default = ... if field.required else field.default
            bounds = msgspec.json.schema(field.type)
            fields[field.encode_name] = (field.type, Field(default, json_schema_extra=bounds))
        models.append(create_model(kind.__name__, __base__=Message, **fields))
    return Annotated[reduce(or_, models), Field(discriminator="type")]


def wire_schema(features: tuple[Feature, ...]) -> dict[str, Any]:
    messages = {
        "ClientMessage": _client_message(),
        "ServerMessage": ServerMessage,
        "TopicRequest": TopicRequest,
        "TopicMessage": TopicMessage,
    }
    parts: dict[str, Any] = dict(messages)
    for module in (feature.bodies for feature in features):
        classes = inspect.getmembers(module, inspect.isclass)
        # A body that a worker makes is defined below the features, and named in `__all__`.
        exported = getattr(module, "__all__", ())
        parts |= {n: body for n, body in classes if body.__module__ == module.__name__ or n in exported}
    fields: dict[str, Any] = {name: (kind, ...) for name, kind in parts.items()}
    wire = create_model("Wire", **fields)
    schema = wire.model_json_schema()
    for name in messages:
        schema["properties"][name]["title"] = name
    solo_kinds = [kind for feature in features for kind in feature.solo_kinds]
    schema["$defs"]["Solo"]["properties"]["kind"]["enum"] = solo_kinds
    for definition in schema["$defs"].values():
        # A default makes `type` look optional, yet every message carries it.
        if "type" in definition.get("properties", ()):
            definition["required"] = sorted({"type", *definition["required"]})
    return schema


def schema_route(features: tuple[Feature, ...]) -> web.RouteDef:
    @cache
    def encoded() -> bytes:
        return json.dumps(wire_schema(features)).encode()

    async def schema(_: web.Request) -> web.Response:
        return web.json_response(body=encoded())

    return web.get("/api/schema", schema)
