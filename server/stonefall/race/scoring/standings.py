"""Places and times."""

from stonefall.race.scoring.ranking import places
from stonefall.race.state.race import Race, Seat
from stonefall.race.state.results import Reason, Result, Status


def status_of(seat: Seat, over: bool) -> Status:
    if seat.solved_at is not None:
        return "solved"
    if seat.gave_up_at is not None:
        return "gave-up"
    return "timed-out" if over else "solving"


def reason_of(race: Race, seat: Seat, over: bool) -> Reason | None:
    if not seat.has_chart and (over or not seat.solving):
        return "absent"
    # A computer goes on to the time limit, unless the race was cut short for people too.
    is_cut_short = race.ended_at is not None and not race.past_deadline(race.ended_at)
    if (
        is_cut_short
        and seat.solving
        and any(race.seats[player].has_chart for player in race.people_solving())
    ):
        return "stopped"
    return seat.reason


def rated_players(race: Race) -> frozenset[str]:
    """Those who were there for the start of a rated race, and got the chart, if there are two."""
    players = frozenset(player for player, seat in race.seats.items() if seat.has_chart and seat.knows_rated)
    return players if len(players) > 1 else frozenset()


def standings(race: Race, over: bool) -> tuple[Result, ...]:
    """The finishers so far, and once the race is over everyone else.

    Equal times share a place. So do all who did not finish: progress is no merit, since it
    cannot tell right marks from wrong ones.
    """
    times = {
        player: race.on_clock(seat.solved_at) - race.starts_at
        for player, seat in race.seats.items()
        if seat.solved_at is not None
    }
    # A shared board takes one place, however many solved it.
    board_of = {p: race.seats[p].team if race.teams == "shared" else p for p in times}
    place_of, rated = places({board_of[p]: time for p, time in times.items()}), rated_players(race)
    results = (
        Result(
            player=player,
            name=seat.name,
            place=place_of[board_of[player]] if player in times else 1 + len(place_of),
            time_ms=times.get(player),
            status=status_of(seat, over),
            reason=reason_of(race, seat, over),
            rated=player in rated,
            bot=seat.bot,
            team=seat.team,
            head_start_s=seat.head_start_s,
            look=seat.look,
            progress=race.progress(seat) if seat.has_chart and player not in times else None,
        )
        for player, seat in race.seats.items()
        if over or player in times
    )
    return tuple(sorted(results, key=lambda result: result.place))
