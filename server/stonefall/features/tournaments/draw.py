"""Who is in the next round, and in which heat. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from stonefall.features.tournaments import bracket
from stonefall.features.tournaments.standings import Standing
from stonefall.features.tournaments.state import Round, Run, Tournament
from stonefall.race.picks import pick_after
from stonefall.race.refusal import Refusal
from stonefall.race.state.pick import Pick


class Draw(NamedTuple):
    rounds: tuple[Round, ...]
    """The programme, with as many knockout rounds as the field needs."""
    index_of_round: int
    run: Run
    """With no heats yet."""
    heats: tuple[tuple[str, ...], ...]


def still_in(tournament: Tournament, standings: Sequence[Standing]) -> tuple[tuple[str, ...], bool]:
    """Best first, and whether the field is closed to latecomers."""
    last = None if tournament.latest is None else tournament.rounds[tournament.latest]
    if last is None or last.run is None:
        return tuple(row.player for row in standings), False
    field = tournament.field_of(last.run)
    if played := bracket.played_rounds(tournament):
        winners = None if last.void else bracket.winners_of(tournament, played[-1])
        going_on = frozenset(winners or field)
        return tuple(player for player in field if player in going_on), True
    closed = frozenset(field) if last.run.is_closed else None
    rows = [row for row in standings if closed is None or row.player in closed]
    if last.cut is None or not tournament.has_ended(last):
        return tuple(row.player for row in rows), last.run.is_closed
    if tournament.undecided:
        return tuple(row.player for row in rows), True
    # Someone who has withdrawn leaves their place to the next.
    rows = [row for row in rows if tournament.entrants[row.player].presence == "in"]
    return tuple(row.player for row in _through(last.cut, rows)), True


def _through(cut: int, rows: Sequence[Standing]) -> Sequence[Standing]:
    """All who are level with the last place go on, but a no-show only if there is room for them all."""
    lowest = rows[:cut][-1].place if rows else 0
    within = [row for row in rows if row.place <= lowest]
    came = [row for row in within if row.place < lowest or not _missed_the_latest(row)]
    return came if came and len(within) > cut else within


def _missed_the_latest(row: Standing) -> bool:
    latest = next(filter(None, reversed(row.cells)), None)
    return latest is not None and latest.status == "absent"


def draw_next(tournament: Tournament, standings: Sequence[Standing], most_in_a_room: int) -> Draw:
    index, rounds = tournament.upcoming, tournament.rounds
    assert index is not None
    if tournament.draw_waits:
        raise Refusal(
            "wrong-phase",
            "Who goes on depends on a solve that a host has yet to accept or reject.",
        )
    field, is_closed = still_in(tournament, standings)
    present = {player for player in field if tournament.entrants[player].presence == "in"}
    if not rounds[index].knockout:
        run = Run(field, is_closed)
        groups: Sequence[tuple[str, ...]] = [(player,) for player in field]
    else:
        run = _knockout_run(tournament, field, present)
        rounds, index = _fitted(tournament, index, bracket.rounds_needed(len(run.field)))
        groups = [(a, b) for a, b in run.pairs if b]
    racing = present - tournament.suppliers_of(rounds[index])
    if not racing and not run.pairs:
        why = "Whoever supplied a chart does not race it, and nobody else" if present else "Nobody"
        raise Refusal("not-seated", f"{why} is in the tournament.")
    seated = [group for whole in groups if (group := tuple(filter(racing.__contains__, whole)))]
    return Draw(rounds, index, run, _dealt(seated, most_in_a_room))


def _knockout_run(tournament: Tournament, field: tuple[str, ...], present: set[str]) -> Run:
    if played := bracket.played_rounds(tournament):
        return Run(field, True, bracket.next_pairs(bracket.winners_of(tournament, played[-1]) or ()))
    seeds = tuple(player for player in field if player in present)
    if len(seeds) < 2:
        raise Refusal("not-seated", "A knockout needs at least two players.")
    return Run(seeds, True, bracket.first_pairs(seeds))


def _fitted(tournament: Tournament, index: int, needed: int) -> tuple[tuple[Round, ...], int]:
    """The last rounds stay the last, so a chart that was meant for the final is raced there."""
    before, ahead = tournament.rounds[:index], tournament.rounds[index:]
    spare = len(ahead) - needed
    if spare >= 0:
        skipped = (replace(each, skipped=True) for each in ahead[:spare])
        return (*before, *skipped, *ahead[spare:]), index + spare
    added = (fresh_like(ahead[0], tournament, count) for count in range(-spare))
    return (*before, *added, *ahead), index


def fresh_like(model: Round, tournament: Tournament, count: int = 0) -> Round:
    """Its id is the same on any process, so all of them find the chart that one has made for it."""
    return Round(
        f"{tournament.heading.revision}-{count}",
        pick_after(Pick(model.billing), rotate=False).billing,
        time_limit_s=model.time_limit_s,
        weight=model.weight,
        cut=model.cut,
        knockout=model.knockout,
    )


def _dealt(groups: Sequence[tuple[str, ...]], most_in_a_room: int) -> tuple[tuple[str, ...], ...]:
    """Into as few heats as will hold them, of even size and strength. A group stays together."""
    most_groups = max(1, most_in_a_room // max(map(len, groups), default=1))
    count = -(-len(groups) // most_groups)
    return tuple(
        tuple(player for group in groups[first::count] for player in group) for first in range(count)
    )
