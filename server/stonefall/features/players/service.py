"""A player's name and profile, and the list of what is kept about them."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

from stonefall.features.players.bodies import DeviceInfo, Export, Game, Profile
from stonefall.features.players.checked import IN_A_CHECK, Checked
from stonefall.features.players.deletion import Deletion
from stonefall.features.players.devices import Devices
from stonefall.features.players.kept import Kept
from stonefall.features.players.merging import Merging
from stonefall.features.players.records import Records
from stonefall.features.players.sanctions import Sanctions
from stonefall.features.players.store import PARTS, Glance, Played, PlayerStore
from stonefall.live import erasure
from stonefall.live.engine import Engine
from stonefall.live.hooks import Delivery, Hook
from stonefall.live.topics.kind import PEOPLE, Kind
from stonefall.lookalikes import likeness
from stonefall.puzzle.chart import Chart
from stonefall.race.events import Joined
from stonefall.race.record.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.scoring.rating import Change, races_until_listed, shown_points, shown_rating
from stonefall.race.state.room import Room, race_id
from stonefall.race.text import all_told_apart, easily_confused, tidy_name, without_twin_number
from stonefall.store import keys
from stonefall.store.living import PlayerDeleted, earlier_ids, present_id
from stonefall.web.identity import player_id

NO_SUCH_LINK = (
    "This recovery link belongs to no player. It has a mistake, it was replaced, the device that made it "
    "was signed out, or its player was deleted."
)
SIGNED_OUT = "This device has been signed out of that profile."
_HISTORY_SHOWN = 50


class Players:
    def __init__(self, engine: Engine) -> None:
        self.store = PlayerStore(engine.store.pipeline, engine.store.clock.now)
        self.checked = Checked(engine.store.pipeline, engine.store.clock.now, self.store)
        self.kept = [
            Kept("devices", PARTS, export=self._export_devices, erase=self._erase, merge=self.store.merge),
            self.checked.kept,
        ]
        """Each feature adds what it keeps about a player."""
        self.sanctions = Sanctions(engine.store)
        self.devices = Devices(engine.store)
        self.deletion = Deletion(engine, self.kept, self.devices, self.sanctions)
        self.merging = Merging(engine, self.kept, self.store, self.devices, self.sanctions)
        self.second_try = self.merging.second_tries.found
        """For features that keep a timed result, to drop it. It runs before any `Kept` is merged."""
        self.seen_again = Hook[Delivery, str]()
        """Runs before a chart goes to someone who first met it in another room, with that room's code."""
        self.name_removed = Hook[str]()
        """For features that keep a copy of a name, when an operator takes it away."""
        self.newly_banned = Hook[str]()
        self._engine = engine
        engine.hooks.chart_delivered.add(self._note_seen)
        Records(self.store).attach_to(engine.hooks)
        engine.hooks.before_append(Joined).add(self._note_room)
        engine.topics.declare(Kind("me", _own_changes, gap_s=0.2, reads_per_second=200))

    async def banned(self) -> frozenset[str]:
        """Their names are hidden."""
        return await self.sanctions.players_under("ban")

    async def is_sanctioned(self, player: str) -> bool:
        return bool(await self.sanctions.of_player(player))

    async def has_anything(self, player: str) -> bool:
        store = self.store
        return (
            await store.exists(player)
            or await store.tenure.is_kept(player)
            or await self.is_sanctioned(player)
        )

    async def has_seen(self, player: str, chart: Chart) -> bool:
        """They have met it, or have had it solved for them."""
        return any(
            await asyncio.gather(
                self.store.sighting(player, chart.fingerprint()), self.checked.has(player, chart)
            )
        )

    async def present_id(self, player: str) -> str:
        """For an id from a room or its results, whose player may since have been merged into another."""
        return await present_id(self._engine.store.pipeline, player)

    async def shown_name(self, player: str) -> str:
        return NAMELESS if player in await self.banned() else await self.allowed_name(player)

    async def allowed_name(self, player: str) -> str:
        """For an operator, from whom a ban hides nothing."""
        return self._if_allowed(await self.store.name(player))

    async def allowed_names(self, players: Sequence[str]) -> dict[str, str]:
        return await self._held_names(players, for_operator=True)

    async def shown_names(self, players: Sequence[str]) -> dict[str, str]:
        """For one list. Of names that look alike, the one that was taken first stays as it is."""
        (names,) = await self.shown_names_in([players])
        return names

    async def shown_names_in(self, lists: Sequence[Sequence[str]]) -> list[dict[str, str]]:
        """As `shown_names` for each list, but a player who is in several is read once."""
        held = await self._held_names(list(dict.fromkeys(chain(*lists))))
        named = [{player: held[player] for player in players} for players in lists]
        confused = [easily_confused(names.values()) for names in named]
        twins = {
            player: name
            for names, alike in zip(named, confused, strict=True)
            for player, name in names.items()
            if name in alike
        }
        earlier = await self.store.namesakes.counts_before(twins)
        return [
            _told_apart(names, earlier) if alike else names
            for names, alike in zip(named, confused, strict=True)
        ]

    async def public_names(self, players: Sequence[str], for_operator: bool = False) -> dict[str, str]:
        """For a table of the whole site, where a copy is numbered even if the original is not in it."""
        held = await self._held_names(players, for_operator)
        earlier = await self.store.namesakes.counts_before(held)
        names = all_told_apart(_numbered(name, earlier[player] + 1) for player, name in held.items())
        return dict(zip(held, names, strict=True))

    async def _held_names(self, players: Sequence[str], for_operator: bool = False) -> dict[str, str]:
        hidden, names = await asyncio.gather(self.banned(), self.store.names(players))
        return {
            player: NAMELESS if player in hidden and not for_operator else self._if_allowed(names.get(player))
            for player in players
        }

    def _if_allowed(self, name: str | None) -> str:
        return name if name and self._engine.hooks.screen.allows_name(name) else NAMELESS

    async def rename(self, player: str, name: str | None) -> None:
        """With None, the name stays."""
        if name is not None:
            name = tidy_name(name, self._engine.settings.max_name_length)
            given = self._engine.hooks.screen.name(player, name)
            # Someone who has no name is asked for one before they play, and could not guess this one.
            if given != name and await self.store.name(player):
                raise Refusal("bad-text", f"An operator has locked your name to “{given}”.")
            await self.store.set_name(player, given)

    async def profile(self, player: str, most_games: int | None = _HISTORY_SHOWN) -> Profile:
        store = self.store
        changes, games = await store.rating_changes(player), []
        if most_games is None:
            shown = await store.history(player)
        else:
            shown = await store.games(player, [game.race for game in await store.latest(player, most_games)])
        for game in shown:
            change = changes.get(race_id(game.code, game.round))
            games.append(
                Game(played=_as_shown(game), rating_change=shown_points([change]) if change else None)
            )
        fields: dict[str, object] = {
            "id": player,
            "name": await self.store.name(player),
            "rating": shown_rating(changes.values()),
            "rated_races": len(changes),
            "races_until_listed": await self.races_until_listed(player, changes),
            "games": await store.count_games(player) if len(games) == most_games else len(games),
            "history": games,
        }
        for kept in self.kept:
            if kept.profile:
                fields |= await kept.profile(player)
        return Profile.model_validate(fields)

    async def export(self, player: str) -> Export:
        details = {kept.name: await kept.export(player) for kept in self.kept if kept.export}
        details["earlier ids"] = await earlier_ids(self._engine.store.pipeline, player)
        return Export(**dict(await self.profile(player, None)), details=details)

    async def races_until_listed(self, player: str, changes: Mapping[str, Change] | None = None) -> int:
        """`changes` are the player's, if the caller has read them."""
        changes = await self.store.rating_changes(player) if changes is None else changes
        history = await self.store.glances(player) if _any_undated(changes) else []
        return races_until_listed(changes, _starts_of(history))

    async def owner_of_link(self, link: str) -> str:
        """A player's first secret serves too, as it did in earlier releases."""
        if player := await self.devices.owner_of(link):
            return player
        # Any secret names some player, so one with a wrong character would pass for a new and empty one.
        player = player_id(link)
        is_theirs = await self._engine.store.credentials.player_of(player) == player
        if not (is_theirs and (await self.store.exists(player) or (await self.profile(player)).groups)):
            raise Refusal("not-found", NO_SUCH_LINK)
        return player

    async def use_link(self, link: str) -> str:
        """Gives its owner, before a device is added by it."""
        player = await self.owner_of_link(link)
        if player == player_id(link):
            await self.devices.note_used_as_link(player, link)
        return player

    async def remove_name(self, player: str) -> None:
        """From leaderboards, results and replays, along with their chat."""
        player = await self.present_id(player)
        if await self.store.name(player) is None:
            raise Refusal(
                "not-found",
                f"No named player has the id {player!r}. Ids are in the results at /api/rooms/CODE.",
            )
        await self.store.set_name(player, NAMELESS)
        await self.name_removed.run(player)
        self._engine.topics.changed(PEOPLE)
        for each in (player, *await earlier_ids(self._engine.store.pipeline, player)):
            for code in await self.store.rooms.of(each):
                await erasure.remove_words(self._engine, code, each)
        await erasure.note_erasure(self._engine)

    async def _export_devices(self, player: str) -> list[DeviceInfo]:
        return [DeviceInfo.of(*entry) for entry in (await self.devices.listed(player)).items()]

    async def _erase(self, player: str) -> None:
        for code in await self.store.rooms.of(player):
            await erasure.delete_if_solo(self._engine, code, player)
            await erasure.remove_words(self._engine, code, player, leaving=True)
        await self.store.forget_name(player)

    async def _note_room(self, event: Joined, room: Room) -> None:
        """Erasure appends to each room that is noted, so a join that it overtakes is decided again."""
        if not await self.store.rooms.add(event.player, room.code) and event.name != NAMELESS:
            raise PlayerDeleted(event.player)

    async def _note_seen(self, delivery: Delivery) -> None:
        here = race_id(delivery.code, delivery.round)
        # A process of an earlier release would take the time for part of the place.
        at = None if self._engine.store.shares_with_older else self._engine.store.clock.now()
        where = IN_A_CHECK if await self.checked.has(delivery.player, delivery.chart) else here
        first = await self.store.note_seen(delivery.player, delivery.chart.fingerprint(), where, at)
        if first != here:
            await self.seen_again.run(delivery, first.partition(":")[0])


async def _own_changes(_: str, player: str | None) -> list[str]:
    return [keys.anything_of(player)] if player else []


def _as_shown(game: Played) -> Played:
    """Those who did not solve it share the place after the last solver, which is first if there was none."""
    return replace(game, place=0) if game.status != "solved" and game.place == 1 else game


def _any_undated(changes: Mapping[str, Change]) -> bool:
    """The history is needed only to date what earlier releases stored."""
    return any(change.was_test is None for change in changes.values())


def _starts_of(history: Sequence[Glance]) -> dict[str, int]:
    return {game.race: game.at for game in history}


def _told_apart(names: Mapping[str, str], earlier: Mapping[str, int]) -> dict[str, str]:
    numbers = Counter[str]()
    shown = {}
    for player in sorted(names, key=lambda player: earlier.get(player, 0)):
        numbers[look := likeness(without_twin_number(names[player]))] += 1
        shown[player] = _numbered(names[player], numbers[look])
    apart = dict(zip(shown, all_told_apart(shown.values()), strict=True))
    return {player: apart[player] for player in names}


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{without_twin_number(name)} ({number})"
