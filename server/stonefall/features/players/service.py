"""A player's name and profile, and erasing them."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence

from stonefall.features.players.bodies import Game, Profile
from stonefall.features.players.records import Records
from stonefall.features.players.store import Played, PlayerStore
from stonefall.live import erasure
from stonefall.live.engine import Engine
from stonefall.live.hooks import Delivery, Hook
from stonefall.lookalikes import likeness
from stonefall.race.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.scoring.rating import races_until_listed, shown_points, shown_rating
from stonefall.race.state.room import race_id
from stonefall.race.text import all_told_apart, tidy_name, without_twin_number

_HISTORY_SHOWN = 50


class Players:
    def __init__(self, engine: Engine) -> None:
        self.store = PlayerStore(engine.store.pipeline, engine.store.clock.now)
        self.profile_parts: list[Callable[[str], Awaitable[Mapping[str, object]]]] = []
        """Other features add the fields of `Profile` that are theirs."""
        self.seen_again = Hook[Delivery, str]()
        """Runs before a chart goes to someone who first met it in another room, with that room's code."""
        self.name_removed = Hook[str]()
        """For features that keep a copy of a name, when an operator takes it away."""
        self.banned: Callable[[], Awaitable[frozenset[str]]] = _nobody
        """Those to leave out of every table. One feature sets it."""
        self.is_sanctioned: Callable[[str], Awaitable[bool]] = _never
        """Such a player keeps their id when their data is deleted. The same feature sets it."""
        self.newly_banned = Hook[str]()
        self.rating_changed = Hook[str]()
        """Runs after a player's rating may have moved, or gone."""
        self._engine = engine
        engine.hooks.chart_delivered.add(self._note_seen)
        Records(self.store, self.rating_changed).attach_to(engine.hooks)

    async def shown_name(self, player: str) -> str:
        name = await self.store.name(player)
        return name if name and self._engine.hooks.screen.allows_name(name) else NAMELESS

    async def shown_names(self, players: Sequence[str]) -> dict[str, str]:
        """For one list. Of names that look alike, the one that was taken first stays as it is."""
        held = await self._held_names(players)
        numbers = Counter[str]()
        shown = {}
        for player, (name, _) in sorted(held.items(), key=lambda entry: entry[1][1]):
            numbers[look := likeness(without_twin_number(name))] += 1
            shown[player] = _numbered(name, numbers[look])
        apart = dict(zip(shown, all_told_apart(shown.values()), strict=True))
        return {player: apart[player] for player in players}

    async def public_names(self, players: Sequence[str]) -> dict[str, str]:
        """For a table of the whole site, where a copy is numbered even if the original is not in it."""
        held = await self._held_names(players)
        names = all_told_apart(_numbered(name, earlier + 1) for name, earlier in held.values())
        return dict(zip(held, names, strict=True))

    async def _held_names(self, players: Sequence[str]) -> dict[str, tuple[str, int]]:
        """Each name, and how many others took one like it earlier."""
        names = await asyncio.gather(*map(self.shown_name, players))
        earlier = await asyncio.gather(*map(self.store.namesakes.count_before, players, names))
        return dict(zip(players, zip(names, earlier, strict=True), strict=True))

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
        changes, history = await self.store.rating_changes(player), await self.store.history(player)
        games = []
        for game in history[:most_games]:
            change = changes.get(race_id(game.code, game.round))
            games.append(Game(played=game, rating_change=shown_points([change]) if change else None))
        fields: dict[str, object] = {
            "id": player,
            "name": await self.store.name(player),
            "rating": shown_rating(changes.values()),
            "rated_races": len(changes),
            "races_until_listed": races_until_listed(changes, _starts_of(history)),
            "games": len(history),
            "history": games,
        }
        for part in self.profile_parts:
            fields |= await part(player)
        return Profile.model_validate(fields)

    async def races_until_listed(self, player: str) -> int:
        changes = await self.store.rating_changes(player)
        # The history is needed only to date what earlier releases stored.
        is_old = any(change.was_test is None for change in changes.values())
        return races_until_listed(changes, _starts_of(await self.store.history(player) if is_old else []))

    async def recover(self, player: str) -> Profile:
        """Any token names some player, so one with a wrong character would pass for a new and empty one."""
        profile = await self.profile(player)
        if not (profile.groups or await self.store.exists(player)):
            raise Refusal(
                "not-found",
                "This recovery link belongs to no player. It has a mistake, or they were deleted.",
            )
        return profile

    async def remove_name(self, player: str) -> None:
        """From leaderboards, results and replays, along with their chat."""
        if await self.store.name(player) is None:
            raise Refusal(
                "not-found",
                f"No named player has the id {player!r}. Ids are in the results at /api/rooms/CODE.",
            )
        await self.store.set_name(player, NAMELESS)
        await self.name_removed.run(player)
        for code in await self.store.rooms.of(player):
            await erasure.remove_words(self._engine, code, player)
        await erasure.note_erasure(self._engine)

    async def erase(self, player: str) -> None:
        """The player's own keys go last, so that an interrupted deletion can be asked for again."""
        for code in await self.store.rooms.of(player):
            await erasure.delete_if_solo(self._engine, code, player)
            await erasure.remove_words(self._engine, code, player, leaving=True)
        await self._engine.hooks.player_erased.run(player)
        await self.store.forget(player)
        await self.rating_changed.run(player)
        await erasure.note_erasure(self._engine)

    async def _note_seen(self, delivery: Delivery) -> None:
        here = race_id(delivery.code, delivery.round)
        first = await self.store.note_seen(delivery.player, delivery.chart.fingerprint(), here)
        if first != here:
            await self.seen_again.run(delivery, first.partition(":")[0])


def _starts_of(history: Sequence[Played]) -> dict[str, int]:
    return {race_id(game.code, game.round): game.at for game in history}


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{without_twin_number(name)} ({number})"


async def _nobody() -> frozenset[str]:
    return frozenset()


async def _never(_: str) -> bool:
    return False
