"""Who is in a group, who may join it, and what its owner may do."""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from datetime import date

from stonefall.features.daily.schedule import Track, daily_of
from stonefall.features.daily.service import Daily
from stonefall.features.groups.bodies import GroupList, GroupTable, Membership
from stonefall.features.groups.changes import Changes
from stonefall.features.groups.group import Group, id_in
from stonefall.features.groups.membership import membership, traces_of
from stonefall.features.groups.store import PARTS, GroupStore
from stonefall.features.groups.tables import Tables
from stonefall.features.players.kept import Kept
from stonefall.features.players.service import Players
from stonefall.features.ranking.service import Ranking
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import NAMES, PEOPLE, TODAY, Kind
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Origin
from stonefall.race.text import tidy

MOST_PASSES = 200
"""Each is kept for good, and read with every table."""
_NO_GROUP = "This link opens no group for you. It may have been replaced, or the last member may have left."
_NOT_A_MEMBER = "Only the group's members can do that."


class Groups:
    def __init__(self, engine: Engine) -> None:
        self._store = GroupStore(engine.store.pipeline)
        self._changes, self._tables = Changes(engine, self._store), Tables(engine)
        self.left = self._changes.left
        """Of a group and a player who is no longer in it, for whatever reason."""
        self.ended = self._changes.ended
        """After its last member has gone."""
        self.announce = self._changes.announce
        self.members_topics = ["group"]
        """The kinds of topic whose id is a group's, and which a member loses on leaving."""
        self._settings, self._hooks, self._topics = engine.settings, engine.hooks, engine.topics
        self._players, self._today = engine.service(Players), engine.service(Daily).today
        self._now = engine.store.clock.now
        self._players.kept += [
            Kept("groups", PARTS, self._profile_part, self.of_player, self._forget, self._merge),
            Kept("places_in_groups", export=self._export_places),
        ]
        self._topics.declare(Kind("group", self._admit_to_topic, reads_per_second=20))
        self.left.add(self._end_subscriptions)
        engine.service(Ranking).time_changed.add(self._announce_time)

    async def is_member(self, group: str, player: str | None) -> bool:
        return player is not None and await self._store.has(group, player)

    async def require_member(self, group: str, player: str | None) -> None:
        """The refusal does not say whether there is such a group."""
        if not await self.is_member(group, player):
            raise Refusal("not-joined", _NOT_A_MEMBER)

    async def require_owner(self, group: str, player: str) -> Group:
        return _owned(await self.find(group), player)

    async def find(self, group: str) -> Group | None:
        """For anyone, so the caller checks who asks."""
        return await self._store.read(group)

    async def read(self, group: str) -> Group:
        if found := await self.find(group):
            return found
        raise Refusal("not-found", _NO_GROUP)

    async def ids_of(self, player: str) -> list[str]:
        return await self._store.ids_of(player)

    async def counting(self, player: str) -> list[str]:
        """The groups whose tables may have their times, also for a place that they once had."""
        lists = await asyncio.gather(*(self._store.lists[tie].of(player) for tie in ("member", "mentioned")))
        return list(set().union(*lists))

    async def of_player(self, player: str) -> GroupList:
        own, offered = await asyncio.gather(self.ids_of(player), self._store.lists["invited"].of(player))
        inviting = filter(None, await asyncio.gather(*map(self.find, offered)))
        return GroupList(
            groups=await self._store.titles(own),
            invitations={group.id: group.title for group in inviting if player in group.invited},
        )

    async def table(self, player: str, link: str, urls: str, track: Track, day: date) -> GroupTable:
        """`urls` is what the address of any group begins with."""
        group = _opened(await self.find(id_in(link)), player, link)
        url = urls + (group.link if player in group.members else link)
        return await self._tables.of(group, player, url, track, day)

    async def membership(self, player: str, group: str, urls: str) -> Membership:
        await self.require_member(group, player)
        return await membership(await self.read(group), player, urls, self._players, self._now())

    async def create(self, player: str, title: str, name: str | None) -> str:
        group, title = new_id(), self.checked_title(title)
        await self._players.rename(player, name)
        await self.gather(player, group, [], title)
        return group

    async def gather(self, player: str, group: str, others: Sequence[str], title: str | None = None) -> None:
        """For a member or someone invited, who joins and invites `others`. A title makes a missing group."""

        def decide(found: Group | None) -> Group:
            if found is None and title:
                return self._admitted(Group(group, title), player).inviting(others)
            joined = self._admitted(_opened(found, player, ""), player)
            # So that the invitations cannot grow without end.
            is_full = len(joined.invited) >= self._settings.max_group_members
            return joined if is_full else joined.inviting(others)

        await self._changes.make(group, decide, joiner=player)

    async def join(self, player: str, link: str, name: str | None) -> None:
        def decide(found: Group | None) -> Group:
            return self._admitted(_opened(found, player, link), player)

        if name is not None:
            # Someone who is refused keeps their name.
            decide(await self.find(id_in(link)))
            await self._players.rename(player, name)
        await self._changes.make(id_in(link), decide, joiner=player)

    async def leave(self, player: str, group: str) -> None:
        await self._changes.make(
            group, lambda found: found and found.left_by(player, self._today(), self._now())
        )

    async def rename(self, owner: str, group: str, title: str) -> None:
        await self._manage(owner, group, lambda found: found.renamed(self.checked_title(title), self._now()))

    async def replace_link(self, owner: str, group: str) -> None:
        await self._manage(owner, group, lambda found: found.with_link(_new_secret(), self._now()))

    async def hand_over(self, owner: str, group: str, player: str) -> None:
        await self._manage(owner, group, lambda found: _having(found, player).owned_by(player, self._now()))

    async def remove(self, owner: str, group: str, player: str) -> None:
        def decide(found: Group) -> Group:
            if player == owner:
                raise Refusal("bad-message", "You cannot remove yourself. Leave the group instead.")
            if player in found.removed:
                return found
            if player not in found.invited:
                _having(found, player)
            return found.removing(player, _new_secret(), self._today(), self._now())

        await self._manage(owner, group, decide)

    async def ask_back(self, owner: str, group: str, player: str) -> None:
        def decide(found: Group) -> Group:
            if player not in (*found.removed, *found.invited, *found.members):
                raise Refusal("not-found", "That player was not removed from this group. Send them its link.")
            return found.asking_back(player)

        await self._manage(owner, group, decide)

    async def give_place(self, owner: str, group: str, lost: str, to: str) -> None:
        sanctions = self._players.sanctions
        barred = await sanctions.players_under("ban") | await sanctions.players_under("disqualification")

        def decide(found: Group) -> Group:
            if lost in (to, owner):
                raise Refusal("bad-message", "A place must be someone else's, and go to another player.")
            if lost not in found.members and found.holder(lost, date.min) == to:
                return found
            # In a full group, the lost player has to be removed before the new one can join.
            if lost not in found.removed or found.holder(lost, date.min) != lost:
                _having(found, lost)
            _having(found, to)
            if lost in barred:
                raise Refusal(
                    "wrong-phase", "The place of a banned or disqualified player cannot be passed on."
                )
            if len(found.passes) >= MOST_PASSES:
                raise Refusal("limit", f"A group can give away {MOST_PASSES} places, and this one has.")
            return found.giving_place(lost, to, self._today(), self._now())

        await self._manage(owner, group, decide)

    def checked_title(self, title: str) -> str:
        title = tidy(title, "name", self._settings.max_name_length)
        self._hooks.screen.title(title)
        return title

    def _admitted(self, group: Group, player: str) -> Group:
        most = self._settings.max_group_members
        if player not in group.members and len(group.members) >= most:
            raise Refusal("limit", f"This group is full at {most} members. Its owner can make room.")
        return group.joined_by(player, self._today())

    async def _manage(self, owner: str, group: str, decide: Callable[[Group], Group]) -> None:
        await self._changes.make(group, lambda found: decide(_owned(found, owner)))

    async def _change_all_of(self, player: str, decide: Callable[[Group], Group]) -> None:
        for group in await self._store.holding_id_of(player):
            await self._changes.make(group, lambda found: found and decide(found))

    async def _forget(self, player: str) -> None:
        await self._change_all_of(player, lambda group: group.forgetting(player, self._now()))

    async def _merge(self, old: str, new: str) -> None:
        await self._change_all_of(old, lambda group: group.merging(old, new, self._now()))

    async def _admit_to_topic(self, group: str, player: str | None) -> tuple[str, ...]:
        await self.require_member(group, player)
        return PEOPLE, NAMES, TODAY

    async def _end_subscriptions(self, group: str, player: str) -> None:
        for kind in self.members_topics:
            self._topics.readmit(f"{kind}:{group}", player)

    async def _announce_time(self, origin: Origin, player: str) -> None:
        for group in await self.counting(player) if daily_of(origin) else ():
            self.announce(group)

    async def _profile_part(self, player: str) -> Mapping[str, object]:
        return {"groups": await self.ids_of(player)}

    async def _export_places(self, player: str) -> list[Mapping[str, object]]:
        groups = await asyncio.gather(*map(self.find, await self._store.holding_id_of(player)))
        return [traces_of(group, player) for group in groups if group and player in group.ties()]


def new_id() -> str:
    return secrets.token_urlsafe(12)


def _new_secret() -> str:
    return secrets.token_hex(10)


def _opened(group: Group | None, player: str, link: str) -> Group:
    if group and group.opens_to(player, link):
        return group
    raise Refusal("not-found", _NO_GROUP)


def _owned(group: Group | None, player: str) -> Group:
    if not (group and player in group.members):
        raise Refusal("not-joined", _NOT_A_MEMBER)
    if group.owner != player:
        raise Refusal("not-host", "Only the group's owner can do that.")
    return group


def _having(group: Group, player: str) -> Group:
    if player not in group.members:
        raise Refusal("not-found", "That player is not a member of this group.")
    return group
