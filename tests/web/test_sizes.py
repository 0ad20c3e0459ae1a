"""A size is checked before any work is done on it."""

import json
import re
import sys
import tracemalloc
import unicodedata
from types import SimpleNamespace

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stonefall.features.players.service import Players
from stonefall.features.players.store import Played
from stonefall.race import text
from stonefall.race.picks import fresh_pick
from stonefall.race.refusal import Refusal
from stonefall.web.socket.codec import decode
from tests.support.table import Table

STROKE = {"type": "stroke", "round": 1, "pen": "p", "seq": 1}
KEYS = {f"{number:x}": 0 for number in range(7000)}


def nested(depth):
    return [nested(depth - 1)] if depth else 0


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (STROKE | {"changes": [0] * 65_000}, "changes["),
        (STROKE | {"changes": [{}] * 65_000}, "changes["),
        (STROKE | {"changes": [nested(300)] * 200}, "changes["),
        (STROKE | {"round": 2, "changes": [0] * 65_000}, "changes[0]"),
        (STROKE | {"round": 2, "changes": [[0, 1]] * 50 + [[0, True]]}, "changes[50][1]"),
        (STROKE | {"seq": 0, "changes": [[0, 1]] * 21_000}, "seq: "),
        (STROKE | KEYS, "64 values"),
        ({"type": "ready", "changes": [[0, 1]] * 21_000}, "unknown field `changes`"),
        ({"type": [[[[]] * 40] * 40] * 40}, "type: Expected `str`"),
        ({"type": [0] * 65_000}, "type: Expected `str`"),
        ({"type": "configure", "chart": KEYS}, "chart: Expected `object` of length <= 64"),
        ({"type": "configure", "bots": [1] * 65_000}, "bots: Expected `array` of length <= 64"),
        ({"type": "configure", "bots": [[[0] * 40] * 40] * 40}, "bots[0]"),
        ([0] * 65_000, "Expected `object`, got `array`"),
    ],
)
def test_a_large_malformed_frame_is_refused_by_name_without_being_built(message, cause):
    frame, room = msgpack.packb(message), Table("ana").start().room
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=re.escape(cause)) as refused:
            decode(frame, "ana", room)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (refused.value.code, peak < 2**20) == ("bad-message", True)


@given(
    st.binary(min_size=129, max_size=400) | st.binary().map(lambda tail: b"\x81\xa1a" + b"\x91" * 3000 + tail)
)
def test_large_noise_is_refused(frame):
    with pytest.raises(Refusal):
        decode(frame, "ana", Table("ana").start().room)


def test_a_large_frame_gives_what_a_small_one_would():
    changes = tuple((slot, 1) for slot in range(10_000))
    assert decode(msgpack.packb(STROKE | {"changes": changes}), "ana").changes == changes
    chart = {"source": "text", "text": "x" * 60_000}
    assert decode(msgpack.packb({"type": "configure", "chart": chart}), "ana").chart.text == chart["text"]


async def test_a_body_has_few_values_whatever_its_strings_hold(site):
    for body in (KEYS, {"chart": [nested(150)] * 150}, {"chart": "\\", "rounds": [0] * 100}):
        status, answer = await site.call("POST", "/api/rooms", data=json.dumps(body, separators=(",", ":")))
        assert (status, answer["code"], "64 values" in answer["message"]) == (400, "bad-message", True)
    guest = await site.post("/api/guests")
    _, answer = await site.call("POST", "/api/me", guest["token"], json={"name": '\\",[{' * 100})
    assert "32 characters" in answer["message"]


@pytest.mark.parametrize("typed", ["\u0301\u0316" * 16_000, "a" + "\u0f73" * 1000, "a " * 32_000])
def test_a_text_that_cannot_fit_is_never_normalised(typed, monkeypatch):
    lengths = [0]

    def normalize(form, signs):
        lengths.append(len(signs))
        return unicodedata.normalize(form, signs)

    monkeypatch.setattr(text, "unicodedata", SimpleNamespace(**vars(unicodedata) | {"normalize": normalize}))
    with pytest.raises(Refusal, match="300 characters"):
        text.tidy(typed, "chat line", 300)
    assert max(lengths) <= 601


@given(
    st.lists(st.sampled_from([*"ab \t\0\u2000\u202e\u0301\u0316\u0f73\u0344", "\u03b1\u0313\u0300\u0345"]))
)
def test_whatever_fits_once_it_is_tidied_is_taken(signs):
    typed = "a" + "".join(signs)
    tidied = " ".join(re.sub("[\0\u202e]", " ", unicodedata.normalize("NFC", typed)).split())
    assert text.tidy(typed + " " * 1000, "name", len(tidied)) == tidied
    with pytest.raises(Refusal):
        text.tidy(typed, "name", len(tidied) - 1)


def test_no_character_is_composed_of_more_than_is_allowed_for():
    longest = max(len(unicodedata.normalize("NFD", chr(point))) for point in range(sys.maxunicode))
    assert longest == text._MOST_COMPOSED


async def test_a_host_name_longer_than_any_makes_no_qr_code(site):
    for length, expected in ((50, 200), (1000, 400)):
        status, _ = await site.call("GET", "/r/AAAAAA/qr.svg", headers={"Host": "host." * length})
        assert status == expected


async def test_a_history_of_many_pages_is_read_whole(site):
    guest, store = await site.post("/api/guests"), site.service(Players).store
    for number in range(1500):
        played = Played("AAAAAA", number, "race", number, fresh_pick().billing, 1, 1, 1000, "solved")
        await store.note_played(guest["id"], f"AAAAAA:{number}", played)
    profile = await site.get("/api/me", guest["token"])
    assert (profile["games"], profile["history"][0]["played"]["round"]) == (1500, 1499)


async def test_more_changes_than_slots_are_refused_from_the_first_few(site):
    code, ana = await site.race("Ana")
    stroke = STROKE | {"changes": [[slot, 1] for slot in range(12_000)]}
    room = await site.registry.state_of(code)
    assert len(decode(msgpack.packb(stroke), "ana", room).changes) == 17
    assert len(decode(msgpack.packb(stroke | {"round": 2}), "ana", room).changes) == 12_000
    assert (
        "no slot 16" in (await ana.answer(ana.socket.send_bytes(msgpack.packb(stroke)), "error"))["message"]
    )
