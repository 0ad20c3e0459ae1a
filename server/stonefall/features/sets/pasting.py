"""Publishes the charts that are pasted into a set."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

from stonefall.features.challenges.service import Challenges
from stonefall.features.sets.chart_set import ChartSet, require_room_for
from stonefall.live.engine import Engine
from stonefall.puzzle.chart import ChartError
from stonefall.race.refusal import Refusal
from stonefall.setter.batches import split_charts
from stonefall.web.bodies import OwnChart


class Pasting:
    def __init__(self, engine: Engine) -> None:
        challenges = engine.service(Challenges)
        self._making, self._links = challenges.making, challenges.finder.links

    async def publish(self, into: ChartSet, address: str, pasted: OwnChart) -> AsyncIterator[str]:
        """Gives each challenge as it is made. If one chart is bad, or they would not all fit, none is."""
        texts, picks, fingerprints = split_charts(pasted.text), [], set()
        require_room_for(len(texts))
        for number, text in enumerate(texts, 1):
            with about_chart(number if len(texts) > 1 else None):
                picks.append(await self._making.pasted(pasted.model_copy(update={"text": text})))
                fingerprints.add((await self._making.publishable(picks[-1])).fingerprint())
        made = await self._links.made_by(into.maker)
        require_room_for(len({*into.challenges, *(made.get(each, each) for each in fingerprints)}))
        for number, pick in enumerate(picks, 1):
            with about_chart(number if len(texts) > 1 else None):
                link = await self._making.of_chart(
                    into.maker, address, pick, await self._making.home_for(pick)
                )
            yield link


@contextmanager
def about_chart(number: int | None) -> Iterator[None]:
    """A refusal then says which of several charts it is for."""
    try:
        yield
    except (ChartError, Refusal) as error:
        if number is None:
            raise
        code = error.code if isinstance(error, Refusal) else "bad-chart"
        raise Refusal(code, f"Chart {number}: {error}") from None
