"""Where the editor, corrections, sets and booklets meet timed play and merging."""

from random import Random

import pytest

from stonefall.features.players.chart_lists import MOST_UNUSUAL_CELLS
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.sets.service import Sets
from stonefall.genres import GENRES
from stonefall.puzzle.reshaping import reshape
from stonefall.race.refusal import Refusal
from stonefall.setter.formats.chart_file import write_chart_file
from stonefall.setter.generating import generate
from stonefall.store import backup
from tests.features.test_editor_custody import check, mirror_of, pin, why_practice
from tests.features.test_uses_of_sets import can_start
from tests.support import challenges, days
from tests.support.alterations import in_another_outline
from tests.support.charts import built_in
from tests.support.links import begin, make_link, pasted
from tests.support.merging import merge
from tests.support.nodes import cluster_of, redis_nodes
from tests.support.published import comment, correct, publish
from tests.support.sets import OwnSet, files_of, small_chart


@pytest.fixture(scope="module")
def chart():
    return generate("stostone", "6x6", "easy", "at stake")


@pytest.fixture
async def ana(site):
    return await site.post("/api/guests")


@pytest.mark.parametrize("has_begun", [True, False])
async def test_the_answer_of_a_mirrored_copy_is_the_answer_of_the_original(site, ana, chart, has_begun):
    await pin(site, chart)
    daily = await days.begin(site, ana, "Ana") if has_begun else None
    text = write_chart_file(mirror_of(chart))
    stake = await site.get(f"/api/rooms/{await site.new_room(chart=text)}/stake", ana["token"])
    own = await begin(site, ana, pasted(text))
    await own.act("give_up")
    await site.get(f"/api/rooms/{own.room['code']}/1/analysis", ana["token"])
    daily = daily or await days.begin(site, ana, "Ana")
    assert await why_practice(site, daily) == ("shown" if has_begun else "seen")
    assert stake == {"kind": "daily", "under_way": has_begun}


async def test_a_challenge_that_is_nearly_the_daily_says_so_to_anyone_who_could_lose_it(site, ana, chart):
    link, _ = await make_link(site, text=write_chart_file(mirror_of(chart)))
    assert (await site.get(f"/api/challenges/{link}", ana["token"]))["stake"] is None
    await pin(site, chart)
    for token in (None, ana["token"]):
        assert (await site.get(f"/api/challenges/{link}", token))["stake"] == "daily"
    await days.finish(site, await days.begin(site, ana, "Ana"))
    assert (await site.get(f"/api/challenges/{link}", ana["token"]))["stake"] is None


async def test_a_check_is_a_hint_in_an_endless_game_whose_time_can_be_sent_to_friends(site, ana):
    game = await begin(site, ana, {"source": "fresh", "size": "4x4", "difficulty": "easy"})
    chart = (await site.registry.state_of(game.room["code"])).race.chart
    assert (await check(site, chart, ana, as_hint=False))[1]["code"] == "at-stake"
    await check(site, chart, ana)
    assert await why_practice(site, game) == "hint"


@pytest.mark.parametrize("checker_stays", [True, False])
@pytest.mark.parametrize("checks_first", [True, False])
async def test_a_merge_drops_a_time_that_followed_a_check(site, clock, ana, checker_stays, checks_first):
    link, _ = await make_link(site, text=files_of(small_chart(0)))
    checker = await site.post("/api/guests")
    if checks_first:
        await check(site, small_chart(0), checker)
    clock.shift_ms += 1000
    await challenges.take(site, clock, link, "Ana", 30, ana)
    await check(site, small_chart(0), checker)
    assert await challenges.names(site, link) == ["Ana"]
    await merge(site, *((ana, checker) if checker_stays else (checker, ana)))
    assert await challenges.names(site, link) == ([] if checks_first else ["Ana"])


async def test_printing_a_correction_ends_the_timing_at_the_revision_before(site, ana, chart):
    link, maker = await make_link(site, text=files_of(small_chart(0)))
    attempt = await challenges.start(site, link, "Ana", ana)
    await site.post(f"/api/challenges/{link}/revisions", maker["token"], text=files_of(chart))
    path, headers = f"/api/challenges/{link}/booklet", {"Authorization": f"Bearer {ana['token']}"}
    _, asked = await site.call("POST", path, ana["token"], json={})
    async with site.http.post(site.url + path, json={"as_hint": True}, headers=headers) as response:
        assert response.ok
    assert await why_practice(site, attempt) == "shown"
    assert (asked["code"], asked["about"]) == ("at-stake", {"kind": "link", "under_way": True})


async def test_a_run_at_a_closed_chart_is_closed_with_it(site, clock, ana):
    own = await OwnSet.create(site, "A")
    run = await challenges.take(site, clock, own.links[0], "Ana", 30, ana)
    ghost = (await site.post(f"/api/rooms/{run.room['code']}/1/ghost", ana["token"]))["id"]
    await own.do("/contest")
    assert not await can_start(site, ghost)
    await own.do("/reopen")
    assert await can_start(site, ghost)


async def test_a_contest_that_was_cut_short_closes_its_charts_at_the_next_press(site, monkeypatch):
    async def fail(*_):
        raise Refusal("unavailable", "Cut short.")

    own = await OwnSet.create(site, "A")
    with monkeypatch.context() as patch:
        patch.setattr(site.service(Sets).reserving, "reserve", fail)
        assert (await site.call("POST", f"{own.path}/contest", own.maker["token"], json={}))[0] == 503
    await own.do("/contest")
    assert await own.closed() == [True]
    await own.do("/reopen")
    await own.do("/contest")
    assert await own.closed() == [False]


async def test_a_closed_chart_stays_closed_at_every_step_of_its_makers_merge(site, ana):
    own, kept, opened = await OwnSet.create(site, "A"), site.service(Players).kept, []
    await own.do("/contest")

    async def look(_old, _new):
        opened.append((await site.call("GET", f"/api/challenges/{own.links[0]}"))[0] == 200)

    kept[:] = [step for each in kept for step in (each, Kept("a look", merge=look))]
    await merge(site, own.maker, ana)
    assert set(opened) == {False}


async def test_shaping_a_chart_takes_one_place_among_the_checked(site, ana):
    checked, chart, random = site.service(Players).checked, built_in("kurotto")[1], Random(0)
    for _ in range(5):
        await checked.note(ana["id"], chart := in_another_outline(chart, random))
    (kept,) = await checked.kept.export(ana["id"])
    assert kept["chart"].size == chart.size


async def test_the_boards_that_a_comparison_lays_out_are_bounded(site, ana, chart):
    players, genre = site.service(Players), GENRES["stostone"]
    await players.checked.note(ana["id"], chart)
    for seed, width in enumerate(range(20, 30)):
        await players.checked.note(ana["id"], last := reshape(genre, small_chart(seed), f"{width}x10"))
    sizes = {each["chart"].size for each in await players.checked.kept.export(ana["id"])}
    assert {chart.size, last.size} < sizes
    assert sum(map(genre.count_cells, sizes - {chart.size})) <= MOST_UNUSUAL_CELLS


async def test_a_backup_during_corrections_has_the_chart_of_each_revision(site, tmp_path, monkeypatch):
    made, dump_key = dict([await publish(site) for _ in range(6)]), backup.dump_key
    for link, maker in made.items():
        await site.post(f"/api/challenges/{link}/revisions", maker["token"], text=files_of(small_chart(0)))

    async def correct_first(pipeline, key, *more):
        if key.endswith("}:revisions"):
            link = key.removeprefix("sf:{link:").partition("}")[0]
            await correct(site, link, made[link])
        await dump_key(pipeline, key, *more)

    monkeypatch.setattr(backup, "dump_key", correct_first)
    await site.store.backups.write(tmp_path / "backup")
    await site.store.backups.restore(tmp_path / "backup", replace=True)
    for link in made:
        assert (await challenges.info(site, link))["published"]["revision"] == 3


@pytest.mark.slow
async def test_a_setters_work_outlasts_a_backup_and_a_merge_on_a_cluster(serve, clock, tmp_path, chart):
    async with redis_nodes(tmp_path) as start_node:
        site = await serve(redis_url=f"redis+cluster://127.0.0.1:{(await cluster_of(start_node, 3))[0].port}")
        own, heir = await OwnSet.create(site, "A", "B"), await site.post("/api/guests")
        link, maker = own.links[0], own.maker
        path = f"/api/challenges/{link}"
        await comment(site, link, await challenges.take(site, clock, link, "Ana", 30), stars=4, text="Neat")
        await correct(site, link, maker)
        await site.post(f"{path}/embedding", maker["token"], is_on=True)
        await check(site, chart, maker)
        await own.do("/contest")

        async def work_of(guest):
            pages = ("/comments", "/attempts?revision=1", "/heat?revision=1", "/chart", "/embedding")
            details = (await site.get("/api/me/export", guest["token"]))["details"]
            shown = [await site.get(path + page, guest["token"]) for page in pages]
            return shown, await own.info(guest), details["checked charts"], details["sets"]

        before = await work_of(maker)
        await site.store.backups.write(tmp_path / "backup")
        await site.store.backups.restore(tmp_path / "backup", replace=True)
        assert await work_of(maker) == before
        await merge(site, maker, heir)
        assert await work_of(heir) == before
