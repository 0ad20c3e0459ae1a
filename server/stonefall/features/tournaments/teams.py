"""Teams, and who is in which. An entry holds its team's id, so the list of teams can change. Pure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from itertools import count

from stonefall.features.tournaments.state import Tournament
from stonefall.race.refusal import Refusal


def with_teams(
    tournament: Tournament, names: Sequence[str], ids: Sequence[int | None] | None = None
) -> Tournament:
    """`ids` has each name's team, or None for a new one. Whoever loses their team goes to the smallest."""
    old = tournament.teams
    ids = _recognised(names, old) if ids is None else ids
    kept = [team for team in ids if team is not None]
    if len(ids) != len(names) or len(set(kept)) < len(kept):
        raise Refusal("bad-message", "Give one of `team_ids` for each of `teams`, and none twice.")
    if not old.keys() >= set(kept):
        raise Refusal("wrong-phase", "Someone else has changed the teams. Reload, and try again.")
    if tournament.has_begun and not len(old) == len(kept) == len(names):
        raise Refusal("wrong-phase", "Teams can be renamed, but not added or taken away, after the start.")
    unused = count(max(tournament.heading.last_team_id, *old, 0) + 1)
    team_ids = tuple(team or next(unused) for team in ids)
    tournament = tournament.with_heading(teams=tuple(names), team_ids=team_ids, last_team_id=next(unused) - 1)
    for player, entrant in tournament.entrants.items():
        if entrant.team not in kept:
            tournament = tournament.with_entrant(player, team=smallest(tournament))
    return tournament


def _recognised(names: Sequence[str], old: Mapping[int, str]) -> list[int | None]:
    """A team is known by its name. The other names go to the other teams in order, as their new names."""
    left = {name: team for team, name in old.items()}
    found = {name: left.pop(name) for name in names if name in left}
    # Where a team was added or taken out as well, the order says little.
    for name in names if len(names) != len(old) else ():
        if name not in found and (close := get_close_matches(name, left, 1)):
            found[name] = left.pop(close[0])
    rest = iter(left.values())
    return [found.get(name) or next(rest, None) for name in names]


def smallest(tournament: Tournament) -> int | None:
    sizes = Counter(entrant.team for entrant in tournament.entrants.values() if entrant.presence == "in")
    return min(tournament.teams, key=sizes.__getitem__, default=None)


def chosen(tournament: Tournament, number: int | None, team_id: int | None) -> int | None:
    """The id of the team that is asked for, by its id or else by its place in the list."""
    if team_id and team_id not in tournament.teams:
        raise Refusal("not-found", "That team has been taken out, or never was one. Choose another.")
    if team_id or not number:
        return team_id
    if number > len(tournament.teams):
        raise Refusal("bad-message", f"There is no team {number}.")
    return list(tournament.teams)[number - 1]


def is_tied_to_team(tournament: Tournament, player: str) -> bool:
    """They have raced for it, or are racing. Only a host can then change it."""
    running = tournament.running
    return player in tournament.on_record or bool(
        running and running.counts and player in tournament.seats_in(running)
    )
