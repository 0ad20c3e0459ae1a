"""What a member is shown of who is in their group, and what a player's export has of it."""

from collections.abc import Iterable, Mapping
from datetime import date

from stonefall.features.groups.bodies import GroupMember, GroupNews, Membership
from stonefall.features.groups.group import Group
from stonefall.features.players.service import Players

NEWS_LIFE_MS = 30 * 86_400_000


async def membership(group: Group, viewer: str, urls: str, players: Players, now: int) -> Membership:
    news = [each for each in group.news if each.at > now - NEWS_LIFE_MS]
    removed = group.removed if viewer == group.owner else ()
    # Members are named among themselves, so that one is never numbered after a namesake who has gone.
    others = [*group.invited, *removed, *(player for each in news for player in each.players)]
    among_all, among_members = await players.shown_names_in(
        [list(dict.fromkeys([*group.members, *others])) if others else [], list(group.members)]
    )
    names = among_all | among_members

    def named(ids: Iterable[str]) -> tuple[GroupMember, ...]:
        return tuple(GroupMember(player, names[player]) for player in ids)

    return Membership(
        title=group.title,
        url=urls + group.link,
        owner=group.owner,
        members=named(group.members),
        invited=named(group.invited),
        removed=named(removed),
        news=tuple(GroupNews(each.kind, each.at, named(each.players)) for each in news),
    )


def traces_of(group: Group, player: str) -> Mapping[str, object]:
    """It names nobody else, and tells someone who is out nothing of the group as it is now."""
    return {
        "group": group.id,
        "is_owner": player == group.owner,
        "is_invited": player in group.invited,
        "is_removed": player in group.removed,
        "weeks": [
            {"from": None if since == date.min else since, "until": None if until == date.max else until}
            for who, since, until in sorted(group.spells)
            if who == player
        ],
        "place_given_away": [each.day for each in group.passes if each.lost == player],
        "place_received": [each.day for each in group.passes if each.to == player],
        "news": [{"kind": each.kind, "at": each.at} for each in group.news if player in each.players],
    }
