"""What really goes over the wire."""

import json
import re

import pytest

from stonefall.race.state.plan import PlannedMove
from stonefall.setter.formats.puzzlink import write_link
from tests.support.bot import start
from tests.support.charts import SMALL, chart_of

TWIN = write_link(chart_of("bbba bcca dddd dddd", {"a": 2, "c": 1}))
TIMES = {"now", "at", "active_at", "starts_at", "deadline"}


def without_times(value):
    if isinstance(value, dict) and value.get("type") == "moves":
        # These tests wait for each move, so it is the only row, and its time is the second number.
        return [value["of"][0], *value["of"][2:]]
    if isinstance(value, dict):
        return {key: without_times(item) for key, item in value.items() if key not in TIMES}
    return [without_times(item) for item in value] if isinstance(value, list) else value


async def transcript(site, guests, options, viewer, strokes):
    """All that a viewer is sent while a rival marks, drops and fills the board wrongly."""
    code = await site.new_room(delay_s=1, **options)
    ana = await site.join(code, "A", like=guests[0], racing=viewer != "spectator")
    ben = await site.join(code, "B", like=guests[1])
    await ana.send("start")
    await ben.seated()
    await ana.until(lambda: ana.drawing and all(racer["has_chart"] for racer in ana.racers.values()))
    if viewer == "quitter":
        await ana.act("give_up")
        await ana.until(lambda: ana.racers[ana.id]["status"] == "gave-up")
    ana.messages.clear()

    async def step(sending):
        before = ana.racers[ben.id]
        await sending
        await ana.until(lambda: ana.racers[ben.id] != before)

    await step(ben.stroke(strokes[0]))
    await step(ben.act("drop"))
    await step(ben.stroke(strokes[1]))
    assert (ana.racers[ben.id]["decided"], ana.racers[ben.id]["progress"]) == (16, 0.62)
    await step(ben.stroke(action="undo"))
    second_tab = await site.visit(code, like=ana)
    await second_tab.until(lambda: second_tab.seat or viewer == "spectator")
    # The count of spectators is reported once a second.
    told = json.dumps(without_times(ana.messages + second_tab.messages))
    return re.sub(r'"spectators": \d', "", told).replace(code, "CODE")


@pytest.mark.parametrize(
    ("visibility", "viewer"),
    [
        *((visibility, "racer") for visibility in (None, "live", "delayed", "after")),
        *((visibility, viewer) for visibility in (None, "after") for viewer in ("spectator", "quitter")),
    ],
)
async def test_races_that_differ_in_a_rivals_cells_look_the_same(site, visibility, viewer):
    options = {"visibility": visibility} if visibility else {}
    guests = [await site.post("/api/guests") for _ in range(2)]
    all_but_one_right = [*SMALL.changes[:-1], (15, 2)]
    right = await transcript(site, guests, options, viewer, [[(0, 1), (4, 1), (1, 2)], all_but_one_right])
    # Progress counts Dark cells, so there are as many.
    half_wrong = [(cell, 1 if cell in (2, 7, 8, 12, 13, 14, 15) else 2) for cell in range(16)]
    wrong = await transcript(site, guests, options, viewer, [[(2, 1), (7, 1), (15, 2)], half_wrong])
    assert right == wrong
    assert '"drops": 1' in right


async def team_transcript(site, guests, mode, cells):
    """All that a racer is sent while another team and a computer mark `cells`."""

    async def plan_opponents(*_):
        return ((PlannedMove(0, tuple((cell, 1) for cell in cells)), PlannedMove(10**7, SMALL.changes)),)

    site.registry.context.hooks.plan_opponents = plan_opponents
    code = await site.new_room(teams=mode, bots=[3])
    ana, ben, cy = [
        await site.join(code, name, like=guest, team=team)
        for name, guest, team in zip("ABC", guests, (1, 2, 2), strict=True)
    ]
    await start(ana, ben, cy)
    await ana.until(
        lambda: ana.racers["bot-3"]["decided"] and all(r["has_chart"] for r in ana.racers.values())
    )
    ana.messages.clear()
    await ben.send("point", round=1, cell=cells[0])
    await ben.send("chat", text=str(cells), team=True)
    await ben.stroke([[cell, 1] for cell in cells])
    await ana.until(lambda: ana.racers[ben.id]["decided"])
    second_tab = await site.visit(code, like=ana)
    await second_tab.until(lambda: second_tab.seat and second_tab.heard("team"))
    return json.dumps(without_times(ana.messages + second_tab.messages)).replace(code, "CODE")


@pytest.mark.parametrize("mode", ["shared", "scored"])
async def test_races_that_differ_in_the_cells_of_another_team_and_a_computer_look_the_same(site, mode):
    guests = [await site.post("/api/guests") for _ in range(3)]
    right, wrong = [await team_transcript(site, guests, mode, cells) for cells in ((0, 4), (2, 7))]
    assert right == wrong
    assert '"decided": 2' in right


@pytest.mark.parametrize("source", ["text", "collection"])
async def test_two_charts_of_one_size_look_the_same_by_every_route_until_the_start(serve, source):
    site = await serve(countdown_ms=600_000)
    guest = await site.post("/api/guests")
    listed = (await site.get("/api/catalogue"))["charts"]
    twins = [
        chart for chart in listed if (chart["size"], chart["difficulty"]) == ("4x4", listed[0]["difficulty"])
    ]
    choices = {
        "text": [SMALL.link, TWIN],
        "collection": [{"source": "collection", "id": chart["id"]} for chart in twins[:2]],
    }
    seen = []
    for chart in choices[source]:
        code = await site.new_room(chart=chart, visibility="open")
        host = await site.join(code, "Ana", like=guest)
        pages = [await site.get(f"/api/rooms/{code}")]
        await host.send("start")
        await host.until(lambda host=host: host.phase == "countdown")
        pages += [await site.get(path) for path in (f"/api/rooms/{code}", f"/r/{code}", f"/r/{code}/watch")]
        again = await site.visit(code, like=guest)
        assert not any(message.get("drawing") or message["type"] == "seat" for message in host.messages)
        seen.append(re.sub(code, "CODE", json.dumps(without_times([pages, again.messages]))))
    assert seen[0] == seen[1]


async def test_a_delayed_spectator_gets_no_board_early_even_on_joining_late(site):
    code, ana, _ = await site.race("Ana", "Ben", visibility="delayed", delay_s=1)
    early = await site.visit(code)
    await ana.stroke([[3, 1]])
    late = await site.visit(code)
    for spectator in (early, late):
        await spectator.until(lambda s=spectator: s.boards.get(ana.id, {}).get("marks", [0] * 4)[3])
        assert site.store.clock.now() >= spectator.racers[ana.id]["active_at"] + 1000


async def test_a_racer_who_gave_up_is_not_ahead_of_the_delay(site):
    _, ana, ben = await site.race("Ana", "Ben", visibility="delayed", delay_s=60)
    await ben.act("give_up")
    await ben.until(lambda: ben.racers[ben.id]["status"] == "gave-up")
    await ana.stroke([[3, 1]])
    await ben.until(lambda: ben.racers[ana.id]["decided"])
    assert [update for update in ben.heard("update") if update["boards"]] == []
    await ana.act("give_up")
    await ben.until(lambda: ben.boards)


async def test_a_board_comes_when_its_racer_shows_it_on_any_process_and_goes_when_they_hide_it(site, serve):
    code, ana, ben = await site.race("Ana", "Ben")
    other = await serve()
    screens = [await other.visit(code), await other.connect(code, query="&stage=boards")]
    await ana.stroke([(1, 1)])
    for racer, shown, boards, wrong in (
        (ana, True, {ana.id}, None),
        (ben, True, {ana.id, ben.id}, [1]),
        (ben, False, {ana.id}, None),
        (ana, False, set(), None),
    ):
        await racer.send("show_board", shown=shown)
        for screen in screens:
            await screen.until(lambda screen=screen, boards=boards: screen.boards.keys() == boards)
            assert screen.boards.get(ana.id, {}).get("wrong") == wrong
    assert (ana.boards, ben.boards) == ({}, {})


async def test_boards_are_closed_again_in_the_next_round(site):
    _, ana, ben = await site.race("Ana", "Ben")
    await ana.stroke(SMALL.changes)
    await ana.until(lambda: ben.id in ana.boards)
    await ben.act("give_up")
    await ben.act("rematch")
    await ana.until(lambda: ana.phase == "lobby")
    await start(ana, ben)
    await ben.stroke([[0, 1]])
    await ana.until(lambda: ana.racers[ben.id]["decided"])
    assert ana.boards == {}


async def test_a_delayed_spectator_learns_of_the_finish_by_no_route_before_its_time(site, clock):
    code, ana = await site.race("Ana", visibility="delayed", delay_s=60, public=True)
    fan = await site.visit(code)
    await ana.act("drop")
    await ana.stroke(SMALL.changes)
    await ana.until(lambda: ana.phase == "finished")

    async def over_http(token):
        summary = await site.get(f"/api/rooms/{code}", token)
        parts = [await site.call("GET", f"/api/rooms/{code}/1/{part}", token) for part in ("replay", "chart")]
        return (
            summary["phase"],
            len(summary["results"]),
            len(summary["rounds"]),
            [status for status, _ in parts],
        )

    assert await over_http(ana.token) == ("finished", 1, 1, [200, 200])
    assert await over_http(fan.token) == await over_http(None) == ("racing", 0, 0, [409, 409])
    for spectator in (fan, await site.visit(code)):
        assert (spectator.phase, spectator.racers[ana.id]["drops"], spectator.room["delay_ms"]) == (
            "racing",
            0,
            60_000,
        )
        assert "solved" not in json.dumps(spectator.messages)
    clock.shift_ms += 60_000
    await fan.until(lambda: fan.phase == "finished")
    assert (fan.boards[ana.id]["correct"], fan.room["delay_ms"]) == (16, 0)
    assert await over_http(None) == ("finished", 1, 1, [200, 200])


def judgements(bot):
    """Every `wrong` and `left` that it was ever sent."""
    boards = (board for update in bot.heard("update") for board in update["boards"].values())
    return [board[part] for board in boards for part in ("wrong", "left") if part in board]


@pytest.mark.slow
async def test_wrong_marks_and_the_reasoning_left_go_only_to_those_who_see_boards(site):
    code, ana, ben, cy = await site.race("Ana", "Ben", "Cy")
    for racer in (ana, ben):
        await racer.send("show_board", shown=True)
    fan = await site.visit(code)
    stages = [
        await site.connect(code, query="&stage=standings"),
        await site.connect(code, like=ana, query="&stage=boards"),
    ]
    await cy.act("give_up")
    await fan.until(lambda: "left" in fan.boards.get(ben.id, {}))
    await ben.stroke([(0, 1), (1, 1)])
    for watcher in (fan, cy):
        await watcher.until(lambda watcher=watcher: watcher.boards.get(ben.id, {}).get("wrong") == [1])
    for viewer in (ana, ben, await site.visit(code, like=ben), *stages):
        await viewer.until(lambda viewer=viewer: viewer.racers.get(ben.id, {}).get("decided"))
        assert judgements(viewer) == []


@pytest.mark.parametrize("visibility", ["open", "after"])
async def test_no_board_is_judged_before_the_end_if_boards_are_open_or_come_after(site, visibility):
    code, ana, ben = await site.race("Ana", "Ben", visibility=visibility)
    fan = await site.visit(code)
    await ben.stroke([(1, 1)])
    for viewer in (ana, ben, fan):
        await viewer.until(lambda viewer=viewer: viewer.racers[ben.id]["decided"])
        assert judgements(viewer) == []
    for racer in (ana, ben):
        await racer.act("give_up")
    await fan.until(lambda: fan.boards.get(ben.id, {}).get("wrong") == [1])


@pytest.mark.slow
async def test_a_delayed_spectator_gets_wrong_marks_and_the_reasoning_left_as_late_as_the_board(site, clock):
    code, ana, _ = await site.race("Ana", "Ben", visibility="delayed", delay_s=60)
    clock.shift_ms += 1000
    await ana.stroke(SMALL.changes[:12])
    clock.shift_ms += 100_000
    await ana.stroke([(1, 1), (0, 0), (4, 0)])
    fan = await site.visit(code)
    await fan.until(lambda: "left" in fan.boards[ana.id])
    before = fan.boards[ana.id]
    assert (before["marks"][:2], before["wrong"]) == ([1, 2], [])
    clock.shift_ms += 60_000
    await fan.until(lambda: fan.boards[ana.id] != before)
    after = fan.boards[ana.id]
    assert (after["marks"][:2], after["wrong"]) == ([0, 1], [1])
    assert after["left"] > before["left"]
