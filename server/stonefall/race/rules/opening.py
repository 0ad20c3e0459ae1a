"""The first events of a log."""

from collections.abc import Iterable, Mapping, Sequence

from stonefall.puzzle.marks import Changes
from stonefall.race import events as ev
from stonefall.race.state.options import Options
from stonefall.race.state.origin import Club, Managed, Solo
from stonefall.race.state.packing import packed
from stonefall.race.state.pick import Pick

_OPENING_PEN = "opening"


def race_opening(
    code: str, now: int, maker: str | None, pick: Pick, options: Options, coming: Sequence[Pick] = ()
) -> list[ev.Event]:
    """The rounds after the first take their charts from `coming`, for as long as it lasts."""
    return [ev.Created(now, code, maker, pick, options, coming=tuple(coming))]


def club_opening(
    code: str, now: int, club: Club, pick: Pick, options: Options, showing: Iterable[str]
) -> list[ev.Event]:
    """Those in `showing` have chosen to show their boards. The first to join is the host."""
    shown = (ev.BoardShown(now, player, True) for player in showing)
    return [ev.Created(now, code, None, pick, options, club=club), *shown]


def managed_opening(
    code: str,
    now: int,
    managed: Managed,
    pick: Pick,
    options: Options,
    racers: Mapping[str, str],
    club: Club | None = None,
) -> list[ev.Event]:
    """`racers` has each one's name."""
    joined = (ev.Joined(now, player, name, racing=True) for player, name in racers.items())
    return [ev.Created(now, code, None, pick, options, managed=managed, club=club), *joined]


def solo_opening(
    code: str, now: int, player: str, pick: Pick, solo: Solo, marks: Changes = ()
) -> list[ev.Event]:
    """There is no lobby, no countdown and no time limit. Any `marks` are its first stroke."""
    assert pick.chart is not None
    return [
        ev.Created(now, code, None, Pick(pick.billing), Options(visibility="after"), solo),
        ev.Joined(now, player, "You", racing=True),
        ev.Started(now, pick.chart, starts_at=now, deadline=None, racers=(player,), awaits_delivery=True),
        *([ev.Stroked(now, player, _OPENING_PEN, 1, "mark", packed(marks))] if marks else []),
    ]
