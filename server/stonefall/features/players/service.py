"""A player's name and profile, and erasing them."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence

from stonefall.features.players.bodies import Game, Profile
from stonefall.features.players.records import Records
from stonefall.features.players.store import PlayerStore
from stonefall.live import erasure
from stonefall.live.engine import Engine
from stonefall.live.hooks import Delivery, Hook
from stonefall.race.erasure import NAMELESS
from stonefall.race.refusal import Refusal
from stonefall.race.scoring.rating import shown_points, shown_rating
from stonefall.race.state.room import race_id
from stonefall.race.text import all_told_apart, tidy_name

_HISTORY_SHOWN = 50


class Players:
    def __init__(self, engine: Engine) -> None:
        self.store = PlayerStore(engine.store.pipeline)
        self.profile_parts: list[Callable[[str], Awaitable[Mapping[str, object]]]] = []
        """Other features add the fields of `Profile` that are theirs."""
        self.seen_again = Hook[Delivery, str]()
        """Runs before a chart goes to someone who first met it in another room, with that room's code."""
        self.name_removed = Hook[str]()
        """For features that keep a copy of a name, when an operator takes it away."""
        self._engine = engine
        engine.hooks.chart_delivered.add(self._note_seen)
        Records(self.store).attach_to(engine.hooks)

    async def shown_name(self, player: str) -> str:
        return await self.store.name(player) or NAMELESS

    async def shown_names(self, players: Sequence[str]) -> dict[str, str]:
        """For one list, in which names that look alike are numbered in this order."""
        return dict(
            zip(players, all_told_apart(await asyncio.gather(*map(self.shown_name, players))), strict=True)
        )

    async def rename(self, player: str, name: str | None) -> None:
        """With None, the name stays."""
        if name is not None:
            await self.store.set_name(player, tidy_name(name, self._engine.settings.max_name_length))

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
            "games": len(history),
            "history": games,
        }
        for part in self.profile_parts:
            fields |= await part(player)
        return Profile.model_validate(fields)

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
        await erasure.note_erasure(self._engine)

    async def _note_seen(self, delivery: Delivery) -> None:
        here = race_id(delivery.code, delivery.round)
        first = await self.store.note_seen(delivery.player, delivery.chart.fingerprint(), here)
        if first != here:
            await self.seen_again.run(delivery, first.partition(":")[0])
