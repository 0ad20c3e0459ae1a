"""A group, and each way in which it can change. Pure."""

import secrets
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from stonefall.features.daily.calendar import monday_of
from stonefall.features.groups.roster import Spell
from stonefall.features.ranking.standings import Sheet

Tie = Literal["member", "invited", "mentioned"]
"""How a group holds a player's id."""
NewsKind = Literal["renamed", "new-link", "removed", "new-owner", "place-given", "merged"]

_NEWS_OF_A_KIND = 5
"""So that no amount of renaming pushes out the news that a place was given away."""
_MOST_REMOVED = 200


@dataclass(frozen=True, slots=True)
class News:
    kind: NewsKind
    at: int
    players: tuple[str, ...] = ()
    """Whom it is about. For a place, who had it and who has it."""


@dataclass(frozen=True, slots=True)
class Pass:
    """What `lost` did up to and including that day counts for `to`."""

    lost: str
    to: str
    day: date


@dataclass(frozen=True, slots=True)
class Group:
    id: str
    title: str
    owner: str = ""
    members: Mapping[str, date] = field(default_factory=dict)
    """The Monday of each one's joining, the longest-standing first. Without any, the group has ended."""
    former: frozenset[Spell] = frozenset()
    secret: str = ""
    """Of the link, once that has been replaced."""
    invited: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    passes: tuple[Pass, ...] = ()
    news: tuple[News, ...] = ()
    """The latest first."""
    version: int = 0

    @property
    def link(self) -> str:
        """The last part of its address. Only members may be told it."""
        return f"{self.id}.{self.secret}" if self.secret else self.id

    @property
    def spells(self) -> list[Spell]:
        return [*map(Spell, self.members, self.members.values()), *self.former]

    def opens_to(self, player: str, link: str) -> bool:
        """Whether someone who comes by `link` may know of the group, and be in it."""
        if player in self.members or player in self.invited:
            return True
        return player not in self.removed and secrets.compare_digest(link, self.link)

    def ties(self) -> dict[str, Tie]:
        mentioned = (
            *(spell.player for spell in self.former),
            *self.removed,
            *(player for each in self.passes for player in (each.lost, each.to)),
            *(player for each in self.news for player in each.players),
        )
        ties: dict[str, Tie] = dict.fromkeys(mentioned, "mentioned")
        ties.update(dict.fromkeys(self.invited, "invited"))
        ties.update(dict.fromkeys(self.members, "member"))
        return ties if self.members else {}

    def holder(self, player: str, day: date) -> str:
        """For whom a result that `player` made on that day counts."""
        return next((each.to for each in self.passes if each.lost == player and day <= each.day), player)

    def shared_places(self, day: date) -> dict[str, list[str]]:
        """By holder, all whose results of that day count for one place, the earliest first."""
        places = dict[str, list[str]]()
        for lost in dict.fromkeys(each.lost for each in self.passes):
            if (holder := self.holder(lost, day)) != lost:
                places.setdefault(holder, []).append(lost)
        return {
            holder: [*earlier, holder] if self.holder(holder, day) == holder else earlier
            for holder, earlier in places.items()
        }

    def fold(self, sheet: Sheet, day: date, disqualified: Collection[str] = ()) -> Sheet:
        """One chart's results, by the places that they count for. The earlier id's result stands."""
        if not self.passes:
            return sheet
        sources = dict[str, str]()
        for player in (*(each.lost for each in self.passes), *sheet.scores):
            holder = self.holder(player, day)
            if player in sheet.scores and (holder == player or player not in disqualified):
                sources.setdefault(holder, player)
        return Sheet(
            {holder: sheet.scores[player] for holder, player in sources.items()},
            frozenset(self.holder(player, day) for player in sheet.removed),
            {holder: sheet.notes[player] for holder, player in sources.items() if player in sheet.notes},
        )

    def joined_by(self, player: str, today: date) -> "Group":
        members = {**self.members, player: self.members.get(player, monday_of(today))}
        return replace(self, members=members, owner=self.owner or player, invited=_but(self.invited, player))

    def inviting(self, players: Iterable[str]) -> "Group":
        new = (player for player in players if player not in self.members and player not in self.removed)
        return replace(self, invited=tuple(dict.fromkeys((*self.invited, *new))))

    def left_by(self, player: str, today: date, now: int) -> "Group":
        """Finished weeks keep the player. For someone who is only invited, it declines."""
        members = {each: since for each, since in self.members.items() if each != player}
        former, monday = self.former, monday_of(today)
        if self.members.get(player, monday) < monday:
            former |= {Spell(player, self.members[player], monday)}
        group = replace(self, members=members, former=former, invited=_but(self.invited, player))
        return group.owned_by(next(iter(members)), now) if members and player == self.owner else group

    def removing(self, player: str, secret: str, today: date, now: int) -> "Group":
        """The link goes too, or they would come back by it as a new player."""
        group = self.left_by(player, today, now).with_link(secret, now)
        group = replace(group, removed=(*self.removed, player)[-_MOST_REMOVED:])
        return group._telling("removed", now, player) if player in self.members else group

    def asking_back(self, player: str) -> "Group":
        return replace(self, removed=_but(self.removed, player)).inviting([player])

    def renamed(self, title: str, now: int) -> "Group":
        return self if title == self.title else replace(self, title=title)._telling("renamed", now)

    def with_link(self, secret: str, now: int) -> "Group":
        news = tuple(each for each in self.news if each.kind != "new-link")
        return replace(self, secret=secret, news=news)._telling("new-link", now)

    def owned_by(self, player: str, now: int) -> "Group":
        if player == self.owner:
            return self
        return replace(self, owner=player)._telling("new-owner", now, player)

    def giving_place(self, lost: str, to: str, today: date, now: int) -> "Group":
        """`lost` is still a player, whose results stay under that id."""
        group = self._moving_place(lost, to)
        passes = (*group.passes, Pass(lost, to, today))
        return replace(group, passes=passes)._telling("place-given", now, lost, to)

    def merging(self, old: str, new: str, now: int) -> "Group":
        """`old` is no more, and its results have become those of `new`."""

        def swapped(players: Iterable[str]) -> tuple[str, ...]:
            return tuple(new if player == old else player for player in players)

        group = self._moving_place(old, new)
        removed = tuple(
            player for player in dict.fromkeys(swapped(self.removed)) if player not in group.members
        )
        passes = (replace(each, lost=new) if each.lost == old else each for each in group.passes)
        group = replace(
            group,
            removed=removed,
            invited=(),
            passes=tuple(each for each in passes if each.lost != each.to),
            news=tuple(replace(each, players=swapped(each.players)) for each in self.news),
        ).inviting(swapped(self.invited))
        return group._telling("merged", now, new) if old in self.members else group

    def forgetting(self, player: str, now: int) -> "Group":
        # As of a week before any, so that no finished week keeps them.
        group = self.left_by(player, date.min, now)
        return replace(
            group,
            former=frozenset(spell for spell in group.former if spell.player != player),
            removed=_but(group.removed, player),
            passes=tuple(each for each in group.passes if player not in (each.lost, each.to)),
            news=tuple(each for each in group.news if player not in each.players),
        )

    def _moving_place(self, old: str, new: str) -> "Group":
        """A place is a standing among the members, the weeks that it counts in, and maybe the ownership."""
        members = dict[str, date]()
        for player, since in self.members.items():
            holder = new if player == old else player
            members[holder] = min(since, members.get(holder, since))
        passes = (replace(each, to=new) if each.to == old else each for each in self.passes)
        return replace(
            self,
            owner=new if self.owner == old else self.owner,
            members=members,
            former=frozenset(
                each._replace(player=new) if each.player == old else each for each in self.former
            ),
            passes=tuple(each for each in passes if each.lost != each.to),
        )

    def _telling(self, kind: NewsKind, now: int, *players: str) -> "Group":
        oldest = [each for each in self.news if each.kind == kind][_NEWS_OF_A_KIND - 1 :]
        kept = (each for each in self.news if not any(each is gone for gone in oldest))
        return replace(self, news=(News(kind, now, players), *kept))


def id_in(link: str) -> str:
    return link.partition(".")[0]


def _but(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    return tuple(each for each in players if each != player)
