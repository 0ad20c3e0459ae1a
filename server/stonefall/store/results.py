"""Results, which outlive their rooms' logs, and the list of races that still owe one."""

from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter

from stonefall.race.record.erasure import outcome_without
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import race_id
from stonefall.store import keys
from stonefall.store.codec import pack_value, unpack_value
from stonefall.store.living import holding
from stonefall.store.reading import Unpacker, ask_each
from stonefall.store.redis.pipeline import Pipeline

_OUTCOME = TypeAdapter(Outcome)
_OUTCOMES = Unpacker(Outcome)
_OVERDUE_AT_ONCE = 100


class Results:
    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline

    async def expect(self, code: str, round_number: int, by: int) -> None:
        await self._pipeline.call("ZADD", keys.DUE, by, race_id(code, round_number))

    async def overdue(self, now: int) -> list[tuple[str, int]]:
        due = await self._pipeline.call("ZRANGEBYSCORE", keys.DUE, 0, now, "LIMIT", 0, _OVERDUE_AT_ONCE)
        return [(code, int(number)) for code, number in (race.decode().split(":") for race in due)]

    async def is_expected(self, code: str, round_number: int) -> bool:
        return await self._pipeline.call("ZSCORE", keys.DUE, race_id(code, round_number)) is not None

    async def expected_among(self, races: Sequence[str]) -> set[str]:
        due = await self._pipeline.call("ZMSCORE", keys.DUE, *races) if races else []
        return {race for race, by in zip(races, due, strict=True) if by is not None}

    async def stop_expecting(self, code: str, round_number: int) -> None:
        await self._pipeline.call("ZREM", keys.DUE, race_id(code, round_number))
        self._pipeline.changed(keys.settling(code, round_number))

    async def record(self, code: str, outcome: Outcome) -> None:
        """Recording twice is harmless. `outcome` may have been read before a player in it was deleted."""
        named = [result.player for result in outcome.results if not result.bot]
        named += [score.player for score in outcome.series.scores] if outcome.series else []
        async with holding(self._pipeline, named) as deleted:
            for player in deleted:
                outcome = outcome_without(player, outcome)
            packed = pack_value(_OUTCOME, outcome)
            await self._pipeline.call("HSET", keys.room_results(code), outcome.round, packed)

    async def of_rounds(self, rounds: Mapping[str, Sequence[int]]) -> list[tuple[str, Outcome]]:
        """`rounds` is by room. Each that has a result comes with its room's code."""
        replies = await ask_each(
            self._pipeline, (("HMGET", keys.room_results(code), *each) for code, each in rounds.items())
        )
        found = [(code, data) for code, reply in zip(rounds, replies, strict=True) for data in reply if data]
        outcomes = _OUTCOMES.all([data for _, data in found])
        return [(code, outcome) for (code, _), outcome in zip(found, outcomes, strict=True)]

    async def of_room(self, code: str) -> list[Outcome]:
        packed = await self._pipeline.call("HVALS", keys.room_results(code))
        return sorted((unpack_value(_OUTCOME, data) for data in packed), key=lambda outcome: outcome.round)
