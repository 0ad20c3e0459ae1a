"""Each message takes just what /api/schema says that it does, and comes from whoever holds the socket."""

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import fields

from stonefall.app import FEATURES
from stonefall.race import commands as cmd
from stonefall.race.refusal import Refusal
from stonefall.web.schema import wire_schema
from stonefall.web.socket.codec import decode
from stonefall.web.socket.incoming import COMMANDS

SCHEMA = wire_schema(FEATURES)
DESCRIBED = {
    kind: SCHEMA["$defs"][reference.rpartition("/")[2]]
    for kind, reference in SCHEMA["properties"]["ClientMessage"]["discriminator"]["mapping"].items()
}
SAMPLES = {"integer": 1, "string": "ben", "boolean": True}
NOT_A_CLIENTS = ("sender", "player", "target", "is_invited", "spare", "plans", "at", "deadline", "pick")


def rule_for(kind, name):
    """For a field that may be null, the rule for when it is not."""
    rule = DESCRIBED[kind]["properties"][name]
    return rule.get("anyOf", [rule])[0]


def least(kind):
    needed = set(DESCRIBED[kind]["required"]) - {"type"}
    rules = {name: rule_for(kind, name) for name in needed}
    return {"type": kind} | {
        name: rule.get("enum", [SAMPLES[rule["type"]]])[0] for name, rule in rules.items()
    }


def edges_of(rule):
    """Pairs of a value that is just allowed and one that is not."""
    for key, inside, outside in (("minimum", 0, -1), ("maximum", 0, 1), ("exclusiveMaximum", -1, 0)):
        if key in rule and rule["type"] == "integer":
            yield rule[key] + inside, rule[key] + outside
    for key, outside in (("minLength", -1), ("maxLength", 1)):
        if key in rule:
            yield "é" * rule[key], "é" * (rule[key] + outside)
    yield from ((word, "other") for word in rule.get("enum", ()))


def from_ana(message):
    return decode(msgpack.packb(message), "ana")


def refusal_of(message):
    with pytest.raises(Refusal) as refused:
        from_ana(message)
    assert refused.value.code == "bad-message"
    return refused.value.message


@pytest.mark.parametrize(
    ("message", "command"),
    [
        ({"type": "join", "name": "Ana", "team": 2}, cmd.Join("ana", "Ana", True, 2, is_invited=False)),
        ({"type": "chat", "text": "hi", "team": True}, cmd.Say("ana", "hi", to_team=True)),
        ({"seconds": 5, "player": "ben", "type": "head_start"}, cmd.GiveHeadStart("ana", "ben", 5)),
        ({"type": "remove", "player": "ben"}, cmd.Remove("ana", "ben")),
        ({"type": "start"}, cmd.Start("ana")),
        (
            least("stroke") | {"changes": [[3, 1]], "seen": 0},
            cmd.Stroke("ana", 1, "ben", 1, "mark", ((3, 1),), seen=0),
        ),
    ],
)
def test_a_frame_is_the_rooms_command(message, command):
    assert from_ana(message) == command


@pytest.mark.parametrize("kind", DESCRIBED)
def test_no_frame_sets_its_sender_or_a_field_that_is_the_servers(kind):
    declared = fields(COMMANDS[kind][0]) if kind in COMMANDS else ()
    names = {*NOT_A_CLIENTS, *(name for field in declared for name in (field.name, field.encode_name))}
    offered = set(DESCRIBED[kind]["properties"])
    assert offered.intersection(NOT_A_CLIENTS) == (
        {"player"} if kind in ("remove", "hand_over", "head_start") else set()
    )
    for name in names - offered:
        for value in (None, *SAMPLES.values()):
            assert f"unknown field `{name}`" in refusal_of(least(kind) | {name: value})
    if declared:
        assert from_ana(least(kind)).player == "ana"


@pytest.mark.parametrize("kind", COMMANDS)
def test_the_schema_has_each_field_that_is_taken_and_its_default(kind):
    described, command = DESCRIBED[kind]["properties"], from_ana(least(kind))
    taken = {field.encode_name: getattr(command, field.name) for field in COMMANDS[kind][1]}
    defaults = {name: rule["default"] for name, rule in described.items() if "default" in rule}
    assert msgpack.unpackb(msgpack.packb(taken | {"type": command.type})) == least(kind) | defaults


@pytest.mark.parametrize("kind", DESCRIBED)
def test_a_missing_field_a_wrong_type_and_a_value_just_out_of_bounds_are_named(kind):
    for name in least(kind):
        assert f"`{name}`" in refusal_of({key: value for key, value in least(kind).items() if key != name})
    for name in DESCRIBED[kind]["properties"]:
        assert refusal_of(least(kind) | {name: b"1"}).startswith(f"{name}: ")
        for allowed, refused in edges_of(rule_for(kind, name)):
            assert from_ana(least(kind) | {name: allowed})
            assert refusal_of(least(kind) | {name: refused}).startswith(f"{name}: ")


@pytest.mark.parametrize("sent", [float("nan"), float("inf"), float("-inf")])
def test_a_ping_carries_a_finite_number(sent):
    assert refusal_of({"type": "ping", "sent": sent}).startswith("sent: ")


def test_a_long_wrong_value_leaves_room_for_the_name_of_its_field():
    message = refusal_of(least("stroke") | {"action": "x" * 60_000})
    assert (message.startswith("action: Invalid enum value"), len(message)) == (True, 300)


values = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**63), 2**64 - 1) | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text() | st.integers(0, 9), inner),
    max_leaves=6,
)


@st.composite
def near_messages(draw):
    kind = draw(st.sampled_from(list(DESCRIBED)))
    changed = draw(st.dictionaries(st.sampled_from(list(DESCRIBED[kind]["properties"])), values, max_size=2))
    return msgpack.packb(least(kind) | changed)


@settings(max_examples=300)
@given(st.binary() | near_messages())
def test_any_frame_gives_a_message_or_a_refusal(frame):
    try:
        outcome = decode(frame, "ana").type
    except Refusal as refusal:
        outcome = refusal.code
    assert outcome in (*DESCRIBED, "bad-message")
