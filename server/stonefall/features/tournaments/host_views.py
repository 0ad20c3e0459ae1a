"""What only a tournament's hosts are told. Pure."""

from collections.abc import Mapping
from dataclasses import fields, replace

from stonefall.features.tournaments import bodies
from stonefall.features.tournaments.programme import count_fixed
from stonefall.features.tournaments.state import Ruling, Tournament
from stonefall.features.tournaments.views import Views
from stonefall.race.record.erasure import NAMELESS


def programme_for(
    tournament: Tournament,
    host: str,
    names: Mapping[str, str],
    url: str,
    reviews: tuple[bodies.ReviewedSolve, ...],
) -> bodies.Programme:
    """`names` are those of the hosts, and of the former hosts in the log."""
    heading, fixed = tournament.heading, count_fixed(tournament)
    rounds = []
    for each, shown in zip(tournament.rounds, Views(tournament).rounds, strict=True):
        is_own = host in tournament.suppliers_of(each)
        shown_to_host = replace(shown, chart=each.billing) if is_own else shown
        rounds.append(
            bodies.PlannedRound(
                **{part.name: getattr(shown_to_host, part.name) for part in fields(shown)},
                id=each.id,
                key=each.key,
                title=each.title,
                is_fixed=shown.number <= fixed,
                supplied_by_you=is_own,
                collection_id=each.collection_id if is_own else None,
            )
        )
    return bodies.Programme(
        revision=heading.revision,
        title=heading.title,
        about=heading.about,
        public=heading.public,
        group=heading.group,
        boards=heading.boards,
        teams=heading.teams,
        starts_at=heading.starts_at,
        window=heading.window,
        has_begun=tournament.has_begun,
        rounds=tuple(rounds),
        hosts=tuple(bodies.TournamentHost(player, names[player]) for player in heading.hosts),
        is_organiser=host == heading.hosts[0],
        host_url=host_url(url, tournament),
        open_to_bots=heading.open_to_bots,
        reviews=reviews,
        team_ids=tuple(tournament.teams),
        log=tuple(_logged(tournament, each, names[each.host]) for each in reversed(heading.rulings)),
    )


def _logged(tournament: Tournament, ruling: Ruling, hosts_name: str) -> bodies.LoggedRuling:
    player, host = tournament.current_id(ruling.player), bodies.TournamentHost(ruling.host, hosts_name)
    entrant = tournament.entrants.get(player)
    return bodies.LoggedRuling(ruling.at, host, ruling.act, player, entrant.name if entrant else NAMELESS)


def host_url(url: str, tournament: Tournament) -> str:
    """The key is in the fragment, which reaches no log and no link preview."""
    return f"{url}/manage#{tournament.heading.host_key}"
