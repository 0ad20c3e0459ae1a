"""What a tournament keeps about a player: for their export, and for when they are deleted. Pure."""

from dataclasses import replace

from stonefall.features.tournaments.entrants import withdrawn
from stonefall.features.tournaments.programme import without_the_rest
from stonefall.features.tournaments.state import Tournament
from stonefall.features.tournaments.views import Views
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.text import all_told_apart


def kept_about(tournament: Tournament, player: str, now: int) -> dict[str, object]:
    views, heading, own = Views(tournament), tournament.heading, tournament.current_id(player)
    return {
        **views.summary(now),
        "is_host": player in heading.hosts,
        "entry": views.own_entry(own, now),
        "standing": next((row for row in views.standings if row.player == own), None),
        "earlier_entries": [
            views.own_entry(each, now) for each in tournament.entries_of(player) if each != own
        ],
        "typed": _typed_by(tournament, player),
        "pasted_charts": [each.billing for each in tournament.rounds if each.pasted_by == player],
        "announcements": [each for each in heading.announcements if each.player == player],
    }


def with_author(before: Tournament, after: Tournament, host: str) -> Tournament:
    """Notes that `host` typed the words that are new."""
    old = _authors(before)
    authors = {text: old.get(text, host) for text in _authors(after)}
    return after.with_heading(
        typed_by={t: by for t, by in authors.items() if by not in after.heading.hosts[:1]}
    )


def _typed_by(tournament: Tournament, player: str) -> list[str]:
    return [text for text, author in _authors(tournament).items() if author == player]


def _authors(tournament: Tournament) -> dict[str, str]:
    heading = tournament.heading
    texts = (heading.title, heading.about, *heading.teams, *(each.title for each in tournament.rounds))
    organiser = heading.hosts[0] if heading.hosts else ""
    return {text: heading.typed_by.get(text, organiser) for text in texts if text}


def without_name(tournament: Tournament, player: str) -> Tournament:
    """Their announcements go too."""
    said = tuple(each for each in tournament.heading.announcements if each.player != player)
    tournament, player = tournament.with_heading(announcements=said), tournament.current_id(player)
    for entry in tournament.entries_of(player):
        tournament = tournament.with_entrant(entry, name=NAMELESS)
    return tournament


def goes_with(tournament: Tournament, player: str) -> bool:
    """Whether it is deleted along with the player."""
    return tournament.heading.hosts == (player,) and not tournament.has_begun


def without_player(tournament: Tournament, player: str) -> Tournament:
    """Their results stand, and the next host takes over. With none, no more rounds can start."""
    tournament = _without_credits(_without_titles(tournament, player), player)
    tournament = withdrawn(without_name(tournament, player), player)
    for entry in tournament.entries_of(player):
        tournament = tournament.with_entrant(entry, is_deleted=True, merged_into=None)
    hosts = tournament.heading.hosts
    if hosts == (player,):
        # A contest needs no host to run to its close.
        tournament = tournament if tournament.heading.window else without_the_rest(tournament)
        tournament = tournament.with_heading(is_abandoned=True, public=False)
    return tournament.with_heading(hosts=tuple(host for host in hosts if host != player))


def _without_credits(tournament: Tournament, player: str) -> Tournament:
    rounds = tuple(
        replace(each, billing=replace(each.billing, title=None, author=None))
        if each.pasted_by == player
        else each
        for each in tournament.rounds
    )
    return tournament if rounds == tournament.rounds else tournament.with_rounds(rounds)


def _without_titles(tournament: Tournament, player: str) -> Tournament:
    heading, theirs = tournament.heading, _typed_by(tournament, player)
    if not theirs:
        return tournament
    teams = (f"Team {number}" if name in theirs else name for number, name in enumerate(heading.teams, 1))
    rounds = tuple(replace(each, title=None) if each.title in theirs else each for each in tournament.rounds)
    return tournament.with_rounds(rounds).with_heading(
        title=("Contest" if heading.window else "Tournament") if heading.title in theirs else heading.title,
        about=None if heading.about in theirs else heading.about,
        teams=tuple(all_told_apart(teams)),
        typed_by={text: author for text, author in heading.typed_by.items() if author != player},
    )
