"""Ratings and comments on a published chart: one each, for finishers and the maker, and moderated."""

import json

import pytest

from tests.support.challenges import info, start, take
from tests.support.console import operator_of
from tests.support.merging import merge
from tests.support.published import comment, correct, publish, refusal
from tests.support.sealing import settled
from tests.support.topics import Subscriber
from tests.support.waiting import eventually


async def read(site, challenge, guest):
    listed = (await site.get(f"/api/challenges/{challenge}/comments", guest["token"]))["comments"]
    return [(each["name"], each["comment"]["stars"], each["comment"]["text"]) for each in listed]


async def test_a_finisher_has_one_which_only_finishers_and_the_maker_see(site, clock):
    challenge, maker = await publish(site)
    path = f"challenges/{challenge}/comments"
    ana, ben = await take(site, clock, challenge, "Ana"), await take(site, clock, challenge, "Ben")
    solving, quitter = await start(site, challenge, "Cy"), await start(site, challenge, "Dee")
    await quitter.act("give_up")
    await comment(site, challenge, ana, stars=2, text="The corner is dark")
    await comment(site, challenge, ana, stars=5, text=" <b>Lovely</b>\u202e ")
    clock.shift_ms += 1000
    answer = await comment(site, challenge, ben, stars=3)
    assert (answer["count"], answer["stars"], answer["yours"]["stars"]) == (2, [0, 0, 1, 0, 1], 3)
    await correct(site, challenge, maker)
    for reader in (maker, vars(ben)):
        assert await read(site, challenge, reader) == [("Ben", 3, ""), ("Ana", 5, "<b>Lovely</b>")]

    for bot in (solving, quitter):
        assert (
            await refusal(site, path, bot.token)
            == await refusal(site, path, bot.token, stars=1)
            == "wrong-phase"
        )
        assert "Lovely" not in json.dumps(await info(site, challenge, vars(bot)))
        subscriber = await Subscriber.connect(site, bot.token)
        assert (await subscriber.subscribe(f"comments:{challenge}"))["code"] == "wrong-phase"
    assert await refusal(site, path, maker["token"], stars=5) == "wrong-phase"
    for body, code in (
        ({"stars": 6}, "bad-message"),
        ({"text": " "}, "bad-message"),
        ({"text": "x" * 501}, "limit"),
    ):
        assert await refusal(site, path, ana.token, **body) == code
    assert await refusal(site, f"{path}/delete", ben.token, player=ana.id) == "not-host"

    await site.post(f"/api/{path}/delete", maker["token"], player=ana.id)
    for _ in range(2):
        assert (await site.post(f"/api/{path}/delete", ben.token))["stars"] == [0, 0, 0, 0, 1]
    assert await read(site, challenge, maker) == [("Ana", 5, "")]


async def test_words_are_screened_reported_and_deleted_as_chat_is(serve, clock, tmp_path):
    (tmp_path / "words").write_text("rude\n")
    site = await serve(word_list=str(tmp_path / "words"))
    (challenge, maker), operator = await publish(site), await operator_of(site)
    ana, path = await take(site, clock, challenge, "Ana"), f"challenges/{challenge}/comments"
    assert await refusal(site, path, ana.token, text="How RUDE") == "bad-text"
    assert (
        await refusal(site, f"challenges/{challenge}/revisions", maker["token"], text="", note="rude")
        == "bad-text"
    )
    await comment(site, challenge, ana, stars=1, text="Buy hats")

    report = {"kind": "comment", "player": ana.id, "challenge": challenge}
    assert await refusal(site, "reports", operator.token, **report) == "wrong-phase"
    await site.post("/api/reports", maker["token"], **report)
    await comment(site, challenge, ana, stars=1, text="Buy more hats")
    (queued,) = (await operator.get("/reports"))["oldest"]
    assert queued["report"]["evidence"]["text"] == "Buy hats"
    await operator.post(f"/reports/{queued['report']['id']}", action="delete-comment")
    assert await read(site, challenge, maker) == [("Ana", 1, "")]

    await comment(site, challenge, ana, text="Hats")
    await operator.post(f"/people/{ana.id}/impose", kind="ban")
    assert await refusal(site, path, ana.token, stars=2) == "banned"
    assert await read(site, challenge, maker) == [("Anonymous", None, "")]
    await operator.post(f"/people/{ana.id}/lift", kind="ban")
    assert await read(site, challenge, maker) == [("Ana", None, "Hats")]
    await operator.post(f"/people/{ana.id}/impose", kind="lock", anonymous=True)
    assert await read(site, challenge, maker) == []
    await operator.post(f"/people/{ana.id}/impose", kind="mute")
    assert await refusal(site, path, ana.token, text="Hats") == "muted"
    await comment(site, challenge, ana, stars=2)


@pytest.mark.slow
async def test_they_are_exported_merged_and_erased(site, clock):
    challenge, maker = await publish(site)
    ana, twin, own, ben = bots = [
        await take(site, clock, challenge, name) for name in ("Ana", "Twin", "Own", "Ben")
    ]
    for stars, bot in enumerate(bots, 1):
        clock.shift_ms += 1000
        await comment(site, challenge, bot, stars=stars, text=f"Said {stars}")
    assert (await site.get("/api/me/export", ana.token))["details"]["comments"][challenge]["text"] == "Said 1"
    await settled(site)
    await merge(site, vars(twin), vars(ana))
    await merge(site, vars(own), maker)
    await site.post("/api/me/delete", ben.token)

    async def one_is_left():
        return await read(site, challenge, maker) == [("Ana", 2, "Said 2")]

    await eventually(one_is_left)
    assert (await site.get(f"/api/challenges/{challenge}/comments", ana.token))["stars"] == [0, 1, 0, 0, 0]
