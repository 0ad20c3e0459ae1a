"""A group's keys, which one step changes together, and each player's lists of groups."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from pydantic import TypeAdapter

from stonefall.features.groups.group import Group, News, Pass, Tie
from stonefall.features.groups.roster import Spell
from stonefall.features.players.store import PlayerLinks
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.functions import call_function
from stonefall.store.reading import ask_each, get_each
from stonefall.store.redis.pipeline import Argument, Pipeline

_LISTS: dict[Tie, str] = {"member": "groups", "invited": "groups-invited", "mentioned": "groups-left"}
PARTS = tuple(_LISTS.values())
_KEYS = ("name", "heading", "members", "since", "former")


@dataclass(frozen=True, slots=True)
class _Heading:
    """What formats 1 and 2 did not keep. One of their groups gets it at its first change."""

    owner: str = ""
    order: tuple[str, ...] = ()
    secret: str = ""
    invited: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    passes: tuple[tuple[str, str, str], ...] = ()
    news: tuple[News, ...] = ()


_HEADING = TypeAdapter(_Heading)


class GroupStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self.lists = {tie: PlayerLinks(pipeline, part) for tie, part in _LISTS.items()}
        self.joined = self.lists["member"]

    async def has(self, group: str, player: str) -> bool:
        return bool(await self._pipeline.call("SISMEMBER", _key(group, "members"), player))

    async def ids_of(self, player: str) -> list[str]:
        """A player's list is written first, so it may name a group that has not let them in."""
        listed = await self.joined.of(player)
        found = await ask_each(
            self._pipeline, (("SISMEMBER", _key(each, "members"), player) for each in listed)
        )
        return [group for group, is_in in zip(listed, found, strict=True) if is_in]

    async def titles(self, groups: Sequence[str]) -> dict[str, str]:
        """Of those that exist."""
        titles = await get_each(self._pipeline, [_key(group, "name") for group in groups])
        return {group: title.decode() for group, title in zip(groups, titles, strict=True) if title}

    async def read(self, group: str) -> Group | None:
        # The version comes first, so that `save` refuses whatever was read across a write.
        (version, packed), title, members, mondays, former = await ask_each(
            self._pipeline,
            [
                ("HMGET", _key(group, "heading"), "version", "heading"),
                ("GET", _key(group, "name")),
                ("SMEMBERS", _key(group, "members")),
                ("HGETALL", _key(group, "since")),
                ("SMEMBERS", _key(group, "former")),
            ],
        )
        if not (title and members):
            return None
        heading = unpack_value(_HEADING, packed) if packed else _Heading()
        since = {
            player.decode(): date.fromisoformat(mondays[player].decode()) if player in mondays else date.min
            for player in members
        }
        unordered = sorted(since.keys() - heading.order, key=lambda player: (since[player], player))
        ordered = {player: since[player] for player in (*heading.order, *unordered) if player in since}
        return Group(
            group,
            title.decode(),
            heading.owner if heading.owner in since else next(iter(ordered)),
            ordered,
            frozenset(Spell.parse(spell.decode()) for spell in former),
            heading.secret,
            heading.invited,
            heading.removed,
            tuple(Pass(lost, to, date.fromisoformat(day)) for lost, to, day in heading.passes),
            heading.news,
            int(version or 0),
        )

    async def is_current(self, group: str, read: Group | None) -> bool:
        version = await self._pipeline.call("HGET", _key(group, "heading"), "version")
        return int(version or 0) == (read.version if read else 0)

    async def save(self, before: Group | None, after: Group) -> Group | None:
        """Gives what it stored. That is nothing, unless the group is still as `before` was read."""
        old, arguments = before or Group(after.id, ""), list[Argument]()
        for command, part, *rest in _writes(old, after):
            arguments += [len(rest), command, _KEYS.index(str(part)) + 1, *rest]
        on, exists = [_key(after.id, part) for part in _KEYS], int(before is not None)
        is_saved = await call_function(
            self._pipeline, "write_at_version", on, exists, old.version, *arguments
        )
        return replace(after, version=old.version + 1) if is_saved else None

    async def list_for(self, player: str, group: str, tie: Tie | None) -> None:
        """Leaves the group in just that list of the player's."""
        others = (each.remove(player, group) for other, each in self.lists.items() if other != tie)
        is_listed, *_ = await asyncio.gather(self.lists[tie or "member"].has(player, group), *others)
        if tie and not is_listed:
            await self.lists[tie].add(player, group)

    async def holding_id_of(self, player: str) -> list[str]:
        lists = await asyncio.gather(*(each.of(player) for each in self.lists.values()))
        return sorted({group for groups in lists for group in groups})


def _writes(old: Group, new: Group) -> Iterator[tuple[Argument, ...]]:
    if not new.members:
        yield from (("DEL", part) for part in _KEYS)
        return
    passes = tuple((each.lost, each.to, each.day.isoformat()) for each in new.passes)
    heading = _Heading(new.owner, tuple(new.members), new.secret, new.invited, new.removed, passes, new.news)
    yield (
        "HSET",
        "heading",
        "version",
        old.version + 1,
        "heading",
        pack_value(_HEADING, heading, tersely=True),
    )
    yield "SET", "name", new.title
    for player in old.members.keys() - new.members.keys():
        yield from (("SREM", "members", player), ("HDEL", "since", player))
    for player, monday in new.members.items():
        if old.members.get(player) != monday:
            yield from (("SADD", "members", player), ("HSET", "since", player, monday.isoformat()))
    yield from (("SREM", "former", str(spell)) for spell in old.former - new.former)
    yield from (("SADD", "former", str(spell)) for spell in new.former - old.former)


def _key(group: str, part: str) -> str:
    return f"sf:{{g:{group}}}:{part}"
