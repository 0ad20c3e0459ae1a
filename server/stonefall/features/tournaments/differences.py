"""What differs between two versions of a tournament. Pure.

A change copies nothing that it leaves alone, so nearly every part is the very same object in both.
"""

from collections.abc import Mapping

from stonefall.features.tournaments.state import Tournament


def changed_keys(before: Mapping[str, object], after: Mapping[str, object]) -> list[str]:
    """Those that were added or given another value, and then those that were taken out."""
    if before is after:
        return []
    old = before.get
    changed = [key for key, value in after.items() if value is not old(key) and value != old(key)]
    added = sum(key not in before for key in changed)
    return changed if len(before) + added == len(after) else [*changed, *(before.keys() - after.keys())]


def touched_players(before: Tournament, after: Tournament) -> set[str]:
    """Those whose entry differs, or the review of one of whose solves does."""
    rooms = changed_keys(before.reviews, after.reviews)
    racers = [racer for each in (before, after) for room in rooms for racer in each.reviews.get(room, ())]
    return {*changed_keys(before.entrants, after.entrants), *map(after.current_id, racers)}
