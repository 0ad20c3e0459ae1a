"""A tournament as a value, raced with no server."""

from dataclasses import replace
from types import SimpleNamespace

from stonefall.features.tournaments.draw import draw_next
from stonefall.features.tournaments.rounds import with_heats_result
from stonefall.features.tournaments.standings import standings_of
from stonefall.features.tournaments.state import Entrant, Heading, Heat, Round, Tournament
from stonefall.race.picks import fresh_pick

ABSENT = "absent"


def tournament_of(players, *rounds, teams=()):
    names = [f"p{number}" for number in range(players)] if isinstance(players, int) else players
    return Tournament(
        "TACDEFH",
        Heading("Test", 0, "key", teams=teams),
        tuple(
            Round(f"r{at}", fresh_pick().billing, time_limit_s=10, **each) for at, each in enumerate(rounds)
        ),
        {name: Entrant(name, at, 1 + at % len(teams) if teams else None) for at, name in enumerate(names)},
    )


def started(tournament, room_size=64, drawn_from=None):
    drawn_from = drawn_from or tournament
    draw = draw_next(drawn_from, standings_of(drawn_from), room_size)
    heats = tuple(Heat(f"{draw.index_of_round}.{at}", players) for at, players in enumerate(draw.heats))
    run = replace(draw.run, heats=heats)
    return tournament.with_rounds(draw.rounds).with_round(draw.index_of_round, run=run)


def ended(tournament, outcome_of):
    """`outcome_of` gives a racer's time, None if they fail, or ABSENT."""
    for heat in tournament.rounds[tournament.latest].run.heats:
        outcomes = {player: outcome_of(player) for player in heat.players}
        results = [SimpleNamespace(player=p, time_ms=ms) for p, ms in outcomes.items() if ms != ABSENT]
        tournament = with_heats_result(tournament, heat.code, results)
    return tournament


def raced(tournament, outcome_of, room_size=64):
    return ended(started(tournament, room_size), outcome_of)
