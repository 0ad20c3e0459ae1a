"""Makes a race of computers that no room holds. It is pure and seeded, and runs in a worker."""

from collections.abc import Iterator

from stonefall.genres import genre_named
from stonefall.puzzle.chart import Chart
from stonefall.race import events as ev
from stonefall.race.picks import fresh_pick
from stonefall.race.record.replay import Replay, replay_of
from stonefall.race.record.sealed import RoundSealer
from stonefall.race.rules.opponents import with_plans_played_out
from stonefall.race.state.options import Options
from stonefall.race.state.pick import Billing, Pick
from stonefall.race.state.plan import Plan, PlannedMove
from stonefall.setter import planning
from stonefall.setter.generating import generate

_RACERS, _ENTRANTS = 4, 16
_LEVELS = (3, 4, 5)
_LONGEST_WIN_MS = 100_000
_TIME_LIMIT_MS = 3_600_000


def exhibition(genre: str, seed: str) -> tuple[Chart, Billing, Replay]:
    pick = fresh_pick(genre, genre_named(genre).first_size)
    chart = generate(genre, pick.billing.size, pick.billing.difficulty or "", seed)
    fields = ((level, _closest_plans(chart, level, seed)) for level in _LEVELS)
    # The lowest level that is quick enough, since it makes the most mistakes.
    level, plans = next(
        (level, plans)
        for level, plans in fields
        if level == _LEVELS[-1] or min(map(_time_of, plans)) <= _LONGEST_WIN_MS
    )
    return chart, pick.billing, _raced(pick, chart, level, plans)


def _closest_plans(chart: Chart, level: int, seed: str) -> tuple[Plan, ...]:
    """Those of the entrants whose times are nearest to each other, in no telling order."""
    made = planning.plans(chart, (level,) * _ENTRANTS, seed)
    plans = [tuple(PlannedMove(*move) for move in plan) for plan in made]
    by_time = sorted(plans, key=_time_of)
    fields = (by_time[first : first + _RACERS] for first in range(_ENTRANTS - _RACERS + 1))
    closest = min(fields, key=lambda field: _time_of(field[-1]) - _time_of(field[0]))
    return tuple(sorted(closest, key=plans.index))


def _time_of(plan: Plan) -> int:
    return plan[-1].ms


def _raced(pick: Pick, chart: Chart, level: int, plans: tuple[Plan, ...]) -> Replay:
    """By the rules of any room."""
    sealer = RoundSealer()

    def events() -> Iterator[ev.Event]:
        yield ev.Created(0, "", None, pick, Options(bots=(level,) * len(plans)))
        yield ev.Started(0, chart, starts_at=0, deadline=_TIME_LIMIT_MS, racers=(), plans=plans)
        assert sealer.room is not None
        yield from with_plans_played_out(sealer.room, [ev.Ended(0)])

    (sealed,) = filter(None, map(sealer.take, events()))
    assert sealer.room is not None
    return replay_of(sealed, chart, sealer.room.outcomes[-1].results)
