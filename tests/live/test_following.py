"""A viewer who applies what they are sent ends with what the server has."""

import asyncio
import base64
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import msgpack
import pytest

from stonefall.race import commands as cmd
from stonefall.race.state.plan import PlannedMove
from stonefall.race.views.stage import Stage
from stonefall.setter.par import workload_of
from tests.support.charts import SMALL, built_in
from tests.support.client_module import call_in_node
from tests.support.table import SPARE, Table
from tests.support.theatre import Screen, Theatre

PLAYERS = ("ana", "ben", "cy", "dee", "fan")
VISIBILITIES = ("chosen", "live", "delayed", "open", "after")
TEAMS = ("off", "shared")
# Shading, lines and digits.
GENRES = ("stostone", "omni-yajilin", "sum-star")


@pytest.fixture(autouse=True)
def crowded(monkeypatch):
    """Three spectators are a crowd, whose frames wait in line."""
    monkeypatch.setattr("stonefall.live.viewing.fan_out.AT_ONCE", 2)
    monkeypatch.setattr("stonefall.live.viewing.workloads._PAUSES_S", (0,))


@cache
def chart_and_workload(genre):
    chart = built_in(genre, 0)[1]
    return chart, workload_of(chart)


def stroke(table, player, changes=(), action="mark"):
    seat = table.room.seat(player)
    seq = 1 + (seat.pens.get("pen", 0) if seat else 0)
    return cmd.Stroke(player, table.room.round, "pen", seq, action, tuple(changes))


def any_command(random, table, chart):
    room, player = table.room, random.choice(PLAYERS)
    answer, number = tuple(enumerate(chart.answer)), room.round
    if room.race is None and random.random() < 0.5:
        moves = tuple(PlannedMove(700 * n, (change,)) for n, change in enumerate(answer[:20], 1))
        plans = ((*moves, PlannedMove(40_000, answer)),) * len(room.options.bots)
        return cmd.Start(room.host, SPARE, cmd.Plans(chart, room.options.bots, plans))
    if room.phase(table.now) == "finished" and random.random() < 0.3:
        return cmd.Rematch(player, number)
    if room.race and random.random() < 0.8:
        highest = room.race.drawing.slots
        slots = random.sample(range(len(highest)), random.choice((1, 1, 1, 1, 3, min(40, len(highest)))))
        right = dict(answer) if random.random() < 0.6 else {}
        changes = [(slot, right.get(slot, random.randint(0, highest[slot]))) for slot in slots]
        action = random.choice(("undo", "redo", *["mark"] * 8))
        return stroke(table, player, changes if action == "mark" else (), action)
    return random.choice(
        (
            *[cmd.ShowBoard(player, random.random() < 0.8)] * 4,
            cmd.Join(player, "Sam", racing=random.random() < 0.7, team=random.randint(1, 2)),
            cmd.Leave(player),
            cmd.Say(player, "hello"),
            cmd.SetReady(player, True),
            cmd.ReportPresence("node", frozenset(random.sample(PLAYERS, 4)), random.randrange(9)),
            cmd.Drop(player, number),
            cmd.GiveUp(player, number),
            cmd.VoteOnRestart(player, number, True),
            cmd.DeleteLine(room.host or player, room.chat[-1].line.id if room.chat else 0),
            stroke(table, player, answer),
        )
    )


def any_screen(random):
    player = random.choice((None, None, *PLAYERS))
    return Screen(stage=Stage(player, random.random() < 0.7)) if random.random() < 0.3 else Screen(player)


async def evening(seed, visibility, teams):
    """Gives every screen that came, with the truth at some of its counts of messages."""
    random = Random(f"{seed} {visibility} {teams}")
    chart, workload = chart_and_workload(GENRES[seed % len(GENRES)])
    options = {"visibility": visibility, "teams": teams, "bots": (1,) * (seed % 2), "delay_s": 2}
    table = Table(*PLAYERS[:4], chart=chart, time_limit_s=20, **options)
    theatre = Theatre(table, workload)
    theatre.do(cmd.Join("fan", "Fan", racing=False), *(cmd.ShowBoard(player, True) for player in PLAYERS))
    screens = [theatre.seat(Screen(player)) for player in (None, None, *PLAYERS)]
    truths = {screen: [] for screen in screens}
    for step in range(1, 241):
        theatre.do(*(any_command(random, table, chart) for _ in range(random.choice((1, 1, 3)))))
        await theatre.wait(random.choice((0, 7, 30, 90, 500)), passes=random.choice((0, 1, 5)))
        if random.random() < 0.1:
            theatre.broadcast.discard(screens.pop(random.randrange(len(screens))))
            screens.append(theatre.seat(any_screen(random)))
            truths[screens[-1]] = []
        if step % 20 == 0:
            await theatre.settle()
            for screen in screens:
                truth = theatre.truth_for(screen)
                assert screen.has() == truth
                truths[screen].append((len(screen.messages), truth))
    theatre.broadcast.release()
    return truths


@pytest.mark.parametrize("teams", TEAMS)
@pytest.mark.parametrize("visibility", VISIBILITIES)
@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 15), marks=pytest.mark.slow)])
async def test_a_viewer_ends_with_the_servers_room_racers_and_boards(seeds, visibility, teams):
    met = Counter()
    for seed in seeds:
        for screen in await evening(seed, visibility, teams):
            met["moves"] += len(screen.heard("moves"))
            met["rematches"] += bool(screen.room and screen.room["round"] > 1)
            met["watchers"] += any(
                update.get("watchers", {}).get("left") for update in screen.heard("update")
            )
    assert min(met.values()) > 0, met


# The page's own connection, on a socket and timers of the test's. Some moves still wait when a message comes.
_IN_THE_PAGE = """({ connectToRoom }, screens) => screens.map(({ frames, stops }) => {
  let [socket, now, timer] = [null, 0, null];
  Object.assign(globalThis, {
    location: { origin: "http://test" },
    addEventListener() {},
    setInterval() {},
    setTimeout(run, ms) { timer = { run, at: now + ms } },
    clearTimeout() { timer = null },
    WebSocket: class { constructor() { socket = this } },
  });
  performance.now = () => now;
  function pass(ms) {
    for (const end = now + ms; timer && timer.at <= end; ) {
      const { run, at } = timer;
      [now, timer] = [at, null];
      run();
    }
  }
  const { model } = connectToRoom("CODE");
  return frames.flatMap((frame, place) => {
    socket.onmessage({ data: Buffer.from(frame, "base64") });
    const here = stops.filter((stop) => stop === place + 1);
    pass(here.length ? 300 : (place % 3) * 40);
    const { room, racers, boards } = model.value ?? {};
    return here.map(() => ({ room, racers, boards }));
  });
})"""


@pytest.mark.slow
async def test_so_does_the_page():
    truths = {}
    for seed, visibility in enumerate(VISIBILITIES * 2):
        truths |= await evening(seed, visibility, TEAMS[seed % 2])
    screens = [
        {
            "frames": [base64.b64encode(msgpack.packb(message)).decode() for message in screen.messages],
            "stops": [count for count, _ in stops],
        }
        for screen, stops in truths.items()
    ]
    models = call_in_node("net/room_connection", _IN_THE_PAGE, screens)
    for stops, seen in zip(truths.values(), models, strict=True):
        assert seen == [truth for _, truth in stops]


async def watched(**options):
    table = Table("ana", "ben", chart=replace(SMALL.chart, answer=SMALL.answer), **options).start()
    theatre = Theatre(table)
    screens = [theatre.seat(Screen(player)) for player in (None, "ben")]
    theatre.do(cmd.ShowBoard("ana", True))
    await theatre.settle()
    return table, theatre, *screens


@pytest.mark.parametrize("visibility", ["chosen", "live", "delayed"])
async def test_a_spectator_gets_strokes_with_their_times_and_a_rival_gets_whole_entries(visibility):
    table, theatre, fan, ben = await watched(visibility=visibility, delay_s=1)
    theatre.do(stroke(table, "ana", [(15, 1)]))
    for _ in range(2):
        await theatre.settle()
    fan.messages.clear()
    for slot in (1, 2):
        table.now += 45
        theatre.do(
            cmd.ReportPresence("node", frozenset(("ana", "ben")), slot), stroke(table, "ana", [(slot, 2)])
        )
    for _ in range(2):
        await theatre.settle()
    (told,) = fan.heard("moves")
    assert [told["of"][place] for place in (0, 1, 3, 4, 5, 6, 8, 9)] == [0, 1845, 1, 2, 0, 45, 2, 2]
    assert not any(update["boards"] or update["racers"] or update["room"] for update in fan.heard("update"))
    assert (ben.heard("moves"), ben.racers["ana"]["decided"]) == ([], 3)


async def test_marks_that_came_and_went_while_a_board_was_hidden_are_never_sent():
    table, theatre, fan, _ = await watched()
    table.do(cmd.ShowBoard("ana", False))
    table.stroke("ana", [(5, 1)])
    table.now += 45
    table.stroke("ana", action="undo")
    theatre.do(cmd.ShowBoard("ana", True))
    await theatre.settle()
    assert (fan.heard("moves"), any(fan.boards["ana"]["marks"])) == ([], False)


async def test_a_crowd_is_told_a_few_at_a_time_and_holds_up_no_racer():
    table, theatre, fan, ben = await watched(visibility="live")
    crowd = [fan, *(theatre.seat(Screen()) for _ in range(9))]
    await theatre.settle()
    theatre.do(stroke(table, "ana", [(0, 1)]))
    await theatre.wait(300, passes=0)
    theatre.do(stroke(table, "ben", [(0, 1)]))
    assert (ben.racers["ana"]["decided"], len(ben.heard("ack"))) == (1, 1)
    told = []
    for _ in range(5):
        await asyncio.sleep(0)
        told.append(sum(screen.racers["ana"]["decided"] for screen in crowd))
    assert told == [2, 4, 6, 8, 10]


async def test_a_stream_of_newcomers_holds_back_nobodys_moves():
    table, theatre, fan, _ = await watched(visibility="live")
    theatre.do(stroke(table, "ana", [(0, 1)]))
    for _ in range(20):
        theatre.seat(Screen())
        await theatre.wait(20)
    assert fan.racers["ana"]["decided"] == 1


async def test_a_watcher_who_comes_costs_the_others_only_that_person():
    theatre = Theatre(Table("ana"))
    theatre.do(*(cmd.Join(f"fan{number}", "Fan", racing=False) for number in range(50)))
    ana = theatre.seat(Screen("ana"))
    theatre.do(cmd.Join("late", "Late", racing=False))
    await theatre.settle()
    assert (len(ana.room["people"]), len(ana.watchers)) == (1, 51)
    last = ana.messages[-1]
    assert (last["room"], [person["name"] for person in last["watchers"]["changed"]]) == (None, ["Late"])
