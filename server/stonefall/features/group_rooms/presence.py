"""Who of a group has the site open, and who is in its room.

Each process posts signs for the pages and rooms that it serves. A page's sign is left to lapse, so that going
from one page to the next is no news. A change is told only to the members who are around.
"""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from stonefall.features.group_rooms.bodies import Around, Company, GroupNow
from stonefall.features.group_rooms.signs import IN_ROOM, LIFE_MS, ON_SITE, PREFIX, RACING, SignStore
from stonefall.features.group_rooms.store import group_of
from stonefall.features.groups.service import Groups
from stonefall.features.players.service import Players
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import PEOPLE, Kind
from stonefall.race.state.room import Room
from stonefall.store import keys

TOPIC = "around"
NAMED = 3
_LOOK_EVERY_S = 0.5
_RENEW_MS = LIFE_MS // 3
_FORGOTTEN_TAB_MS = 30 * 60_000


class Presence:
    def __init__(self, engine: Engine) -> None:
        self._engine, self._now = engine, engine.store.clock.now
        self._groups, self._players = engine.service(Groups), engine.service(Players)
        self._store = SignStore(engine.store.pipeline)
        self._groups_of: dict[str, tuple[list[str], int]] = {}
        """For each player who listens here, with when they were read."""
        self._posted: dict[str, tuple[set[str], int]] = {}
        engine.store.backups.leave_out(PREFIX)
        engine.topics.declare(Kind(TOPIC, _admit, gap_s=0.5, reads_per_second=100, arrived=self._arrived))
        engine.background.repeat("Saying who is around", self._post, _LOOK_EVERY_S)

    async def seen_by(self, player: str) -> Around:
        titles = (await self._groups.of_player(player)).groups
        found = await self._store.read(list(titles), self._now())
        others = [signs.without(player) for signs in found]
        named = [signs.in_room[:NAMED] + signs.around[:NAMED] for signs in others]
        names = await self._players.shown_names_in(named)
        groups = (
            GroupNow(
                id=group,
                title=title,
                around=_company(signs.around, known),
                in_room=_company(signs.in_room, known),
                is_racing=signs.is_racing,
                you_are_in=player in everyone.in_room,
            )
            for (group, title), everyone, signs, known in zip(
                titles.items(), found, others, names, strict=True
            )
        )
        return Around(groups=tuple(groups))

    async def forget(self, group: str, player: str) -> None:
        # Their pages subscribe again, and so every process reads their groups afresh.
        self._engine.topics.readmit(TOPIC, player)
        self._groups_of.pop(player, None)
        await self._change(group, (), (ON_SITE + player, IN_ROOM + player))

    async def _arrived(self, _: str, player: str) -> None:
        self._groups_of.pop(player, None)

    async def _post(self) -> None:
        now = self._now()
        signs = await self._signs_of_pages(now)
        of_rooms = self._signs_of_rooms(now)
        posts, posted = [], {}
        for group in signs.keys() | of_rooms.keys() | self._posted.keys():
            here = signs[group] | of_rooms.get(group, set())
            before, at = self._posted.get(group, (set(), now))
            # A room that has closed in this process may go on in another.
            gone = [sign for sign in before - here if group in of_rooms and not sign.startswith(ON_SITE)]
            if gone or here - before or now - at > _RENEW_MS:
                posts.append(self._change(group, here, gone))
                at = now
            if here:
                posted[group] = here, at
        await asyncio.gather(*posts)
        self._posted = posted

    async def _signs_of_pages(self, now: int) -> defaultdict[str, set[str]]:
        listening = set[str]().union(*self._engine.topics.present(TOPIC).values())
        known = self._groups_of = {
            player: (groups, at)
            for player, (groups, at) in self._groups_of.items()
            if player in listening and now - at <= _RENEW_MS
        }
        unknown = list(listening - known.keys())
        found = await asyncio.gather(*map(self._groups.ids_of, unknown))
        known |= {player: (groups, now) for player, groups in zip(unknown, found, strict=True)}
        signs = defaultdict[str, set[str]](set)
        for player, (groups, _) in known.items():
            for group in groups:
                signs[group].add(ON_SITE + player)
        return signs

    def _signs_of_rooms(self, now: int) -> dict[str, set[str]]:
        signs: dict[str, set[str]] = {}
        for room in self._engine.registry.open_rooms():
            if group := group_of(room):
                here = signs.setdefault(group, set())
                here.update(IN_ROOM + player for player in _waiting_in(room, now))
                if room.under_way(now):
                    here.add(RACING)
        return signs

    async def _change(self, group: str, signs: Collection[str], gone: Collection[str]) -> None:
        if await self._store.post(group, signs, gone, self._now()):
            (now,) = await self._store.read([group], self._now())
            self._engine.topics.changed(*map(_news_for, now.around))


def _waiting_in(room: Room, now: int) -> list[str]:
    """A tab that was left open must not call the others for ever."""
    awake = (player for player, member in room.members.items() if now - member.active_at < _FORGOTTEN_TAB_MS)
    return list(filter(room.online, room.members if room.under_way(now) else awake))


async def _admit(_: str, player: str | None) -> list[str]:
    return [_news_for(player), keys.anything_of(player), PEOPLE] if player else []


def _news_for(player: str) -> str:
    return f"{TOPIC} {player}"


def _company(players: Sequence[str], names: Mapping[str, str]) -> Company:
    return Company(players=tuple(players), names=tuple(names[player] for player in players[:NAMED]))
