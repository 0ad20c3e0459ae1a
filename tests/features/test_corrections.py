"""A maker corrects a chart at its link, and times stay with their revision."""

import asyncio
import gzip
import json
from dataclasses import replace

import pytest

from stonefall.features.challenges import correcting
from stonefall.features.challenges.revisions import Correction, correction_between
from stonefall.features.challenges.service import Challenges
from stonefall.genres import GENRES
from stonefall.setter.formats.chart_file import read_chart_file, write_chart_file
from stonefall.setter.formats.puzzlink import write_link
from tests.support import days, links
from tests.support.challenges import challenge_from, info, start, take
from tests.support.charts import SMALL, built_in, chart_of
from tests.support.merging import merge
from tests.support.published import FIXED, MIRRORED, comment, correct, publish, refusal
from tests.support.sealing import settled
from tests.support.waiting import eventually


async def tables(site, challenge):
    """The names in each revision's."""
    revisions = (await info(site, challenge))["published"]["revisions"]
    shown = [await site.get(f"/api/challenges/{challenge}?revision={each['number']}") for each in revisions]
    return [[row["name"] for row in each["table"]["top"]] for each in shown]


async def solo_of(site, bot):
    return (await site.registry.state_of(bot.room["code"])).solo


async def test_times_stay_with_their_revision_and_the_page_says_what_was_corrected(site, clock):
    challenge, maker = await publish(site)
    ana = await take(site, clock, challenge, "Ana")
    await correct(site, challenge, maker, note="  A clue was\nmissing. ")
    ben = await take(site, clock, challenge, "Ben")
    assert await tables(site, challenge) == [["Ana"], ["Ben"]]

    shown = await info(site, challenge)
    first, second = shown["published"]["revisions"]
    assert (first["correction"], second["note"]) == (None, "A clue was missing.")
    assert Correction(**second["correction"]) == Correction(clues_added=1, same_answer=True)
    assert FIXED.chart.fingerprint() not in json.dumps(shown)
    for query, known in (("", FIXED), ("?revision=1", SMALL)):
        file = await site.get(f"/api/challenges/{challenge}/chart{query}", maker["token"])
        assert read_chart_file(json.dumps(file), 100).fingerprint() == known.chart.fingerprint()
    for form in ("chart", "drawing"):
        assert await refusal(site, f"challenges/{challenge}/{form}", ana.token) == "not-host"
    assert await refusal(site, f"rooms/{ben.room['code']}/1/replay", ana.token) == "wrong-phase"
    assert await challenge_from(site, ana) == await challenge_from(site, ben) == challenge
    await start(site, challenge, "Cy")
    await comment(site, challenge, ana, text="Neat")
    (listed,) = (await site.get("/api/challenges", maker["token"]))["challenges"]
    assert (listed["attempts"], listed["solvers"], listed["comments"]) == (3, 2, 1)

    again = await take(site, clock, challenge, "Ana", guest=vars(ana))
    assert (await solo_of(site, again)).why_practice == "seen"
    await site.service(Challenges).remove_time(challenge, ana.id)
    assert await tables(site, challenge) == [[], ["Ben"]]


async def test_a_game_under_way_goes_on_at_its_revision_and_is_resumed_first(site, clock):
    challenge, maker = await publish(site)
    await take(site, clock, challenge, "Ben")
    ana = await start(site, challenge, "Ana")
    await correct(site, challenge, maker, MIRRORED)
    shown = await info(site, challenge, vars(ana))
    assert (shown["resumes"], shown["published"]["attempt_revision"]) == (True, 1)
    assert (await start(site, challenge, "Ana", vars(ana))).room["code"] == ana.room["code"]
    (rival,) = (await site.get(f"/api/challenges/{challenge}/rivals?revision=1", ana.token))["rivals"]
    assert (rival["name"], rival["trail"][-1]["progress"]) == ("Ben", 1)
    clock.shift_ms += 60_000
    await days.finish(site, ana)
    assert await tables(site, challenge) == [["Ben", "Ana"], []]


async def test_one_correction_sent_twice_is_one_and_two_at_once_are_both_kept(site):
    challenge, maker = await publish(site)
    await asyncio.gather(*(correct(site, challenge, maker, note="Oops", revision=1) for _ in range(3)))
    assert (
        len((await correct(site, challenge, maker, note="Oops", revision=1))["published"]["revisions"]) == 2
    )
    path = f"challenges/{challenge}/revisions"
    assert await refusal(site, path, maker["token"], text=MIRRORED.link, revision=1) == "wrong-phase"
    assert await refusal(site, path, maker["token"], text=FIXED.link, note="Other") == "bad-chart"

    await asyncio.gather(*(correct(site, challenge, maker, each) for each in (SMALL, MIRRORED)))
    revisions = (await info(site, challenge))["published"]["revisions"]
    assert [each["number"] for each in revisions] == [1, 2, 3, 4]
    assert [each["id"] for each in (await site.get("/api/challenges", maker["token"]))["challenges"]] == [
        challenge
    ]

    text = write_chart_file(replace(FIXED.chart, title="Scree"))
    await correct(site, challenge, maker)
    renamed = await site.post(f"/api/{path}", maker["token"], text=text, note="A title")
    assert (renamed["chart"]["title"], len(renamed["published"]["revisions"])) == ("Scree", 5)


async def test_going_back_brings_the_table_back_and_a_paste_finds_only_the_present_chart(site, clock):
    challenge, maker = await publish(site)
    await take(site, clock, challenge, "Ana")
    await correct(site, challenge, maker)
    assert (await publish(site, FIXED, maker))[0] == challenge
    other, _ = await publish(site, SMALL, maker)
    assert other != challenge
    await correct(site, challenge, maker, SMALL)
    await take(site, clock, challenge, "Ben", 60)
    assert await tables(site, challenge) == [["Ana", "Ben"], [], ["Ana", "Ben"]]
    await site.post(f"/api/challenges/{challenge}/delete", maker["token"])
    assert [each["id"] for each in (await site.get("/api/challenges", maker["token"]))["challenges"]] == [
        other
    ]


async def test_what_is_no_correction_is_refused_and_changes_nothing(site, clock, monkeypatch):
    challenge, maker = await publish(site)
    ana, path, token = (
        await take(site, clock, challenge, "Ana"),
        f"challenges/{challenge}/revisions",
        maker["token"],
    )
    assert await refusal(site, path, ana.token, text=FIXED.link) == "not-host"
    unsolvable, other_genre = chart_of("aa aa", {"a": 1}), built_in("kurotto")[1]
    for chart in (SMALL.chart, unsolvable, other_genre, built_in("stostone", 2)[1]):
        assert await refusal(site, path, token, text=write_chart_file(chart)) == "bad-chart"
    assert await refusal(site, path, token, text=FIXED.link, note="x" * 301) == "limit"
    monkeypatch.setattr(correcting, "MOST_REVISIONS", 1)
    assert await refusal(site, path, token, text=FIXED.link) == "limit"
    assert await tables(site, challenge) == [["Ana"]]
    for query, code in (("2", "not-found"), ("0", "bad-message"), ("²", "bad-message")):
        assert await refusal(site, f"challenges/{challenge}?revision={query}", None) == code

    ghost = (await site.post(f"/api/rooms/{ana.room['code']}/1/ghost", ana.token))["id"]
    built = (await site.post("/api/challenges", ana.token, chart=write_link(built_in("stostone", 2)[1])))[
        "id"
    ]
    for each in (ghost, built):
        assert (
            await refusal(site, f"challenges/{each}/revisions", ana.token, text=FIXED.link) == "wrong-phase"
        )


@pytest.mark.slow
async def test_a_ghost_keeps_its_revision_and_is_no_second_timed_attempt(site, clock):
    challenge, maker = await publish(site)
    ana = await take(site, clock, challenge, "Ana")
    ghost = (await site.post(f"/api/rooms/{ana.room['code']}/1/ghost", ana.token))["id"]
    await correct(site, challenge, maker)
    ben, cy = await take(site, clock, ghost, "Ben", 60), await take(site, clock, challenge, "Cy")
    await take(site, clock, challenge, "Ben", guest=vars(ben))
    await take(site, clock, ghost, "Cy", guest=vars(cy))
    assert await tables(site, challenge) == [["Ana", "Ben"], ["Cy"]]
    assert (await info(site, ghost))["maker_sees"]


async def test_a_daily_keeps_the_old_chart_and_the_corrected_one_is_no_way_to_rehearse_it(site, clock):
    challenge, maker = await publish(site)
    await days.pin(site, (await site.get("/api/daily"))["date"])
    await correct(site, challenge, maker)
    ana, ben = await site.post("/api/guests"), await site.post("/api/guests")
    running = await days.begin(site, ben, "Ben")
    assert (await site.registry.state_of(running.room["code"])).race.chart.clues == SMALL.chart.clues
    assert [(await info(site, challenge, each))["stake"] for each in (ana, ben)] == ["daily", "daily"]
    for guest in (ana, ben):
        await start(site, challenge, "Someone", guest)
        assert (await site.get("/api/daily", guest["token"]))["practice"]


@pytest.mark.slow
async def test_a_merge_keeps_the_first_of_two_revisions_times_and_passes_the_chart_on(site, clock):
    challenge, maker = await publish(site)
    ana = await take(site, clock, challenge, "Ana")
    await correct(site, challenge, maker)
    second = await take(site, clock, challenge, "Ana too")
    await settled(site)
    await merge(site, vars(second), vars(ana))
    assert await tables(site, challenge) == [["Ana"], []]
    attempts = (await site.get(f"/api/challenges/{challenge}/attempts", maker["token"]))["attempts"]
    assert [(each["name"], each["attempt"]["why_practice"]) for each in attempts] == [("Ana", "seen")]

    await merge(site, maker, heir := await site.post("/api/guests"))
    assert (await publish(site, FIXED, heir))[0] == challenge
    assert (await correct(site, challenge, heir, MIRRORED))["published"]["revision"] == 3


@pytest.mark.parametrize("leaves", ["challenges/{}/delete", "me/delete"])
async def test_it_is_exported_and_backed_up_whole_and_removed_whole(site, clock, redis, tmp_path, leaves):
    challenge, maker = await publish(site)
    await take(site, clock, challenge, "Ana")
    await correct(site, challenge, maker, note="Oops")
    await comment(site, challenge, await take(site, clock, challenge, "Ben"), stars=4, text="Neat")
    late = await links.begin(site, await site.post("/api/guests"), {"source": "link", "id": f"{challenge}.2"})
    kept = (await site.get("/api/me/export", maker["token"]))["details"]["links"]
    assert [len(chart["clues"]) for chart in kept["revisions"][challenge]["charts"]] == [2, 3]
    assert len(kept["charts"][challenge]["clues"]) == 3
    await site.store.backups.write(tmp_path / "backup")
    backup = gzip.decompress((tmp_path / "backup").read_bytes())
    assert [key for key in await redis.keys(f"*{challenge}*") if key not in backup] == []

    await site.post(f"/api/{leaves.format(challenge)}", maker["token"])
    await days.finish(site, late)

    async def is_gone():
        return not await redis.keys(f"*{challenge}*")

    await eventually(is_gone)


@pytest.mark.parametrize("genre", GENRES)
def test_the_summary_counts_what_changed(genre):
    old = built_in(genre)[1]
    _, second, *rest = old.clues
    new = replace(old, clues=(replace(second, values=(*second.values, 1)), *rest), answer=None)
    assert correction_between(old, new) == Correction(clues_removed=1, clues_changed=1)
    assert correction_between(new, old) == Correction(clues_added=1, clues_changed=1)
    assert correction_between(old, replace(old, size="other")) == Correction(board_changed=True)
