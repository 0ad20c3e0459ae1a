"""Makes one person's two ids one in a tournament, after their profiles were merged. Pure."""

from dataclasses import replace

from stonefall.features.tournaments import bracket
from stonefall.features.tournaments.entrants import removed, withdrawn
from stonefall.features.tournaments.state import Entrant, Tournament

_STRICTNESS = {"withdrawn": 0, "in": 1, "removed": 2}


def merged(tournament: Tournament, old: str, new: str) -> Tournament:
    tournament = _with_hosting_passed(tournament, old, new)
    for player in tournament.entries_of(old):
        if player != old:
            tournament = tournament.with_entrant(player, merged_into=new)
    theirs, own = tournament.entrants.get(old), tournament.entrants.get(new)
    if theirs is None or theirs.merged_into:
        return tournament
    if tournament.current_id(new) not in (old, new) or (own and _are_both_in_bracket(tournament, old, new)):
        return _kept_apart(tournament, old, new)
    entry = _joined(theirs, own) if own else theirs
    entry = replace(entry, earlier_ids=tuple(each for each in (*entry.earlier_ids, old) if each != new))
    entrants = {player: each for player, each in tournament.entrants.items() if player != old} | {new: entry}
    return replace(tournament, entrants=dict(sorted(entrants.items(), key=lambda each: each[1].number)))


def _joined(one: Entrant, other: Entrant) -> Entrant:
    """The first entry goes on, with the first attempt that opened a chart, and with any host's removal."""
    first, second = sorted((one, other), key=lambda each: each.number)
    attempts = filter(None, (first.attempt, second.attempt))
    stricter = max(first, second, key=lambda each: (each.is_disqualified, _STRICTNESS[each.presence]))
    return replace(
        stricter,
        name=first.name,
        number=first.number,
        team=first.team,
        earlier_ids=(*first.earlier_ids, *second.earlier_ids),
        attempt=min(attempts, key=lambda each: (not each.rooms, each.started_at), default=None),
        is_name_hidden=first.is_name_hidden or second.is_name_hidden,
    )


def _are_both_in_bracket(tournament: Tournament, old: str, new: str) -> bool:
    fields = (tournament.field_of(each.run) for each in bracket.played_rounds(tournament) if each.run)
    return any(old in field and new in field for field in fields)


def _kept_apart(tournament: Tournament, old: str, new: str) -> Tournament:
    """Two places in a bracket cannot be made one. The entry that raced first stays in the table."""
    runs = [each.run for each in tournament.rounds if each.run and not each.void]

    def order(player: str) -> tuple[int, int]:
        raced = (index for index, run in enumerate(runs) if player in tournament.times_in(run))
        return next(raced, len(runs)), tournament.entrants[player].number

    later = max(old, tournament.current_id(new), key=order)
    tournament = removed(tournament.with_entrant(old, merged_into=new), later, disqualify=True)
    return tournament if tournament.upcoming is None else withdrawn(tournament, old)


def _with_hosting_passed(tournament: Tournament, old: str, new: str) -> Tournament:
    """The charts that either has looked at are known to both."""

    def now(player: str) -> str:
        return new if player == old else player

    heading = tournament.heading
    rounds = (
        replace(each, suppliers=tuple(dict.fromkeys(map(now, each.suppliers)))) for each in tournament.rounds
    )
    return replace(tournament, rounds=tuple(rounds)).with_heading(
        hosts=tuple(dict.fromkeys(map(now, heading.hosts))),
        typed_by={text: now(author) for text, author in heading.typed_by.items()},
        announcements=tuple(replace(each, player=now(each.player)) for each in heading.announcements),
        rulings=tuple(replace(each, host=now(each.host)) for each in heading.rulings),
    )
