"""Closes a challenge to all but its maker, while its chart is reserved for a contest or a daily.

An embargo does not reach back to a challenge, or anyone could shut it. A maker may shut their own. A
reservation has no end of its own: it stands while its contest is not over, or its day is pinned and not past.
"""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from pydantic import TypeAdapter

from stonefall.features.challenges.challenge import Challenge
from stonefall.features.challenges.service import Challenges
from stonefall.features.daily.schedule import Track
from stonefall.features.daily.service import Daily
from stonefall.features.players.store import copy_fields
from stonefall.features.tournaments import notices
from stonefall.features.tournaments.service import Tournaments
from stonefall.features.tournaments.state import phase_of
from stonefall.live.engine import Engine
from stonefall.live.topics.kind import TODAY
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.living import write_own

PART = "reserved"


@dataclass(frozen=True, slots=True)
class ForContest:
    code: str

    def __str__(self) -> str:
        return f"It is reserved for the contest {self.code}, which is not over."


@dataclass(frozen=True, slots=True)
class ForDaily:
    track: Track
    day: str
    fingerprint: str

    def __str__(self) -> str:
        return f"It is reserved for a daily, on {self.day}."


Reservation = ForContest | ForDaily
_RESERVATION = TypeAdapter[Reservation](Reservation)


class Reserving:
    def __init__(self, engine: Engine) -> None:
        self._pipeline, self._now, self._topics = engine.store.pipeline, engine.store.clock.now, engine.topics
        self._daily, self._tournaments = engine.service(Daily), engine.service(Tournaments)
        engine.service(Challenges).finder.checks.append(self._refuse_if_reserved)

    async def reserve(self, maker: str, reservations: Mapping[str, Reservation]) -> None:
        """By the challenge's id."""
        fields = [
            part for link, each in reservations.items() for part in (link, pack_value(_RESERVATION, each))
        ]
        if fields:
            await write_own(self._pipeline, "HSET", maker, PART, *fields)
            self._announce(list(reservations))

    async def release(self, maker: str, challenges: Sequence[str]) -> None:
        if challenges:
            await self._pipeline.call("HDEL", keys.player(maker, PART), *challenges)
            self._announce(challenges)

    async def among(self, maker: str, challenges: Sequence[str]) -> dict[str, Reservation]:
        """Those that stand."""
        stored = await self._stored(maker, challenges)
        kinds = list(set(stored.values()))
        stands = dict(zip(kinds, await asyncio.gather(*map(self._stands, kinds)), strict=True))
        return {link: each for link, each in stored.items() if stands[each]}

    async def names_to_follow(self, maker: str, challenges: Sequence[str]) -> set[str]:
        """One of them changes when a reservation ends."""
        return {TODAY} | {
            notices.summary(each.code) if isinstance(each, ForContest) else f"day:{each.track}:{each.day}"
            for each in (await self._stored(maker, challenges)).values()
        }

    async def is_on(self, contest: str) -> bool:
        with suppress(Refusal):
            return phase_of(await self._tournaments.store.get(contest), self._now()) != "finished"
        return False

    async def merge(self, old: str, new: str) -> None:
        await copy_fields(self._pipeline, PART, old, new)

    async def _stored(self, maker: str, challenges: Sequence[str]) -> dict[str, Reservation]:
        found = (
            await self._pipeline.call("HMGET", keys.player(maker, PART), *challenges) if challenges else []
        )
        stored = zip(challenges, found, strict=True)
        return {link: unpack_value(_RESERVATION, packed) for link, packed in stored if packed}

    async def _stands(self, reservation: Reservation) -> bool:
        if isinstance(reservation, ForContest):
            return await self.is_on(reservation.code)
        day, store = date.fromisoformat(reservation.day), self._daily.stores[reservation.track]
        return day >= self._daily.today() and await store.pinned_to(day) == reservation.fingerprint

    async def _refuse_if_reserved(self, challenge: Challenge, viewer: str | None) -> None:
        """A run at it closes too. It does not say what for, since which chart is coming is also a secret."""
        makers = {each.id: each.maker for each in (challenge, challenge.published) if each and each.maker}
        if viewer not in makers.values():
            for link, maker in makers.items():
                if await self.among(maker, [link]):
                    raise Refusal(
                        "wrong-phase", "This chart is closed for now. It will open again at this link."
                    )

    def _announce(self, challenges: Sequence[str]) -> None:
        self._topics.changed(*(f"challenge:{link}" for link in challenges))
