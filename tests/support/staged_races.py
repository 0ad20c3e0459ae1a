"""Races of eight computers as a stage receives them, and what the stage's director makes of them."""

from dataclasses import dataclass
from itertools import product

import msgspec

from stonefall.race import commands as cmd
from stonefall.race.state.plan import PlannedMove
from stonefall.race.views.messages import update_between
from stonefall.race.views.sight import shows_judgement
from stonefall.race.views.stage import Stage, sight_of_stage
from stonefall.race.views.view import view_of
from stonefall.setter.par import workload_of
from stonefall.setter.planning import plans
from tests.support.charts import built_in
from tests.support.client_module import call_in_node
from tests.support.table import Table

MIXES = ((1, 1, 2, 2, 3, 3, 4, 5), (3, 3, 3, 3, 4, 4, 4, 4), (1,) * 8, (3,) * 8, (5,) * 8)
VISIBILITIES = ("live", "open")
"""With the reasoning left, and with nothing but `progress`."""
LOOK_EVERY_MS = 200
# The server's coalescing, the network and a slow projector.
_LATE_MS = 300

_WATCH = """({ updated, ranking, direct }, { races, every }) => races.map((updates) => {
  let [model, shot, next] = [null, null, 0];
  const shots = [];
  for (let ms = 0; next < updates.length; ms += every) {
    while (updates[next]?.[0] <= ms) model = updated(model, updates[next++][1], null);
    const { cells } = model.room;
    shot = direct(shot, ranking(model).filter(({ player }) => model.boards[player]), { ms, cells });
    if (String(shot.players) !== String(shots.at(-1)?.[1])) shots.push([ms, shot.players]);
  }
  return shots;
})"""


@dataclass
class StagedRace:
    updates: list
    """Each with the ms at which the stage has it."""
    finishes: list
    """Each is a time and a racer, and the first is the winner's."""
    shots: list | None = None
    """Each is a time, and who is on the screen from then on."""

    def lead_in_ms(self, place=0):
        """For how long a finisher had been on the screen without a break."""
        time, racer = self.finishes[place]
        since = time
        for ms, players in reversed([shot for shot in self.shots if shot[0] <= time + _LATE_MS]):
            if racer not in players:
                break
            since = ms
        return time - since


def staged_race(chart, levels, seed, visibility):
    """A person who makes no mark keeps the race open until the last computer has finished."""
    table = Table("ana", chart=chart, bots=levels, visibility=visibility, time_limit_s=7200)
    planned = tuple(tuple(PlannedMove(*move) for move in plan) for plan in plans(chart, levels, seed))
    table.start(cmd.Plans(chart, levels, planned))
    start, workload, before, updates = table.now, workload_of(chart), None, []
    # A stage gets the workload a second or two into the race.
    for ms in sorted({0, 2000, *(-(-move.ms // 100) * 100 for plan in planned for move in plan)}):
        table.wait(start + ms - table.now)
        sight = sight_of_stage(table.room, Stage(None, wants_boards=True), table.now)
        is_measured = ms >= 2000 and shows_judgement(table.room, sight, "racing")
        view = view_of(table.room, sight, table.now, workload=workload if is_measured else None)
        if update := update_between(before, view, table.now):
            updates.append((ms and ms + _LATE_MS, msgspec.to_builtins(update)))
        before = view
    return StagedRace(updates, [(time, racer) for racer, _, time in table.places() if time])


def watch(races):
    modules = "net/room_model parts/race/ranking pages/stage/director"
    watched = call_in_node(
        modules, _WATCH, {"races": [race.updates for race in races], "every": LOOK_EVERY_MS}
    )
    for race, shots in zip(races, watched, strict=True):
        race.shots = shots
    return races


def races_in(genre, seed, charts=(0, -1), mixes=MIXES):
    """`charts` are places in the genre's collection, which begins small and easy, and ends large and hard."""
    return [
        staged_race(
            built_in(genre, index)[1], levels, f"{seed}:{genre}:{index}:{levels}:{visibility}", visibility
        )
        for index, levels, visibility in product(charts, mixes, VISIBILITIES)
    ]


def cuts_a_minute(races):
    """Until the last finish. The first shot is no cut."""
    return 60_000 * sum(len(race.shots) - 1 for race in races) / sum(race.finishes[-1][0] for race in races)


def mean_boards(races):
    """On the screen, until the win."""
    counts = [
        len(next(players for since, players in reversed(race.shots) if since <= ms))
        for race in races
        for ms in range(0, race.finishes[0][0], 1000)
    ]
    return sum(counts) / len(counts)
