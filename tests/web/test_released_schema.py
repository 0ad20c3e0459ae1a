"""`/api/schema` as each release served it. Later schemas may only add, so these files never change."""

import json
from pathlib import Path

import pytest

RELEASED = sorted((Path(__file__).parent / "released").glob("schema-*.json"))
_WORDING = ("description", "title")
_BY_NAME = ("$defs", "properties", "mapping")
_CHOICES = ("anyOf", "oneOf", "enum")


def losses(now, then, place=""):
    """The places at which `now` no longer has what `then` had."""
    if not (isinstance(then, dict) and isinstance(now, dict)):
        return [] if now == then else [place]
    found = []
    for key, old in then.items():
        new, where = now.get(key), f"{place}/{key}"
        if key in _BY_NAME:
            for name, part in old.items():
                found += losses((new or {}).get(name), part, f"{where}/{name}")
        elif key in (*_CHOICES, "required"):
            found += [f"{where}/{one}" for one in old if all(losses(other, one) for other in new or ())]
        elif key not in _WORDING:
            found += losses(new, old, where)
    # Only requests forbid unknown fields, and a request must not be asked for more.
    if then.get("additionalProperties") is False:
        found += [
            f"{place}/+{name}" for name in now.get("required", ()) if name not in then.get("required", ())
        ]
    return found


@pytest.mark.parametrize("file", RELEASED, ids=lambda file: file.stem)
async def test_the_schema_only_adds_to_a_released_one(site, file):
    assert losses(await site.get("/api/schema"), json.loads(file.read_text())) == []


def test_a_lost_field_value_or_message_and_a_new_demand_are_all_noticed():
    then, now = (json.loads(RELEASED[0].read_text()) for _ in range(2))
    types = now["$defs"]
    del types["Lesson"]["properties"]["credit"], types["Pong"]
    types["Solo"]["properties"]["kind"]["enum"][0] = "other"
    types["Join"]["required"].append("racing")
    types["Result"]["properties"]["added"] = {"type": "string"}
    assert losses(now, then) == [
        "/$defs/Join/+racing",
        "/$defs/Lesson/properties/credit",
        "/$defs/Pong",
        "/$defs/Solo/properties/kind/enum/collection",
    ]
