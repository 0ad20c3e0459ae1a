"""The points at which features attach to the engine."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, TypeVarTuple

from msgspec import structs

from stonefall.live.merged import terms_now, under_present_ids
from stonefall.live.screen import Screen
from stonefall.puzzle.chart import Chart
from stonefall.puzzle.workload import Workload
from stonefall.race.events import Event
from stonefall.race.refusal import Refusal
from stonefall.race.state.origin import Solo
from stonefall.race.state.plan import Plan
from stonefall.race.state.results import Outcome
from stonefall.race.state.room import Room
from stonefall.store.living import holding_present
from stonefall.store.redis.pipeline import Pipeline

_Arguments = TypeVarTuple("_Arguments")
_Event = TypeVar("_Event", bound=Event)


class Hook(Generic[*_Arguments]):
    """Handlers run one by one, the last added first, so a feature acts before those that it is built on.

    A process can die between any two writes, and the hook then runs again. So every write must be repeatable.
    """

    def __init__(self) -> None:
        self._handlers: list[Callable[[*_Arguments], Awaitable[None]]] = []

    def add(self, handler: Callable[[*_Arguments], Awaitable[None]]) -> None:
        self._handlers.insert(0, handler)

    async def run(self, *arguments: *_Arguments) -> None:
        for handler in self._handlers:
            await handler(*arguments)


class _RoundSettled(Hook[Room, Outcome]):
    """Holds the round's players while features hear of it. A deleted player's solo game is dropped.

    Features hear of a merged player under their present id, unless they ask for the round `as_raced`.
    """

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__()
        self._pipeline = pipeline
        self._as_raced: list[object] = []

    def add(self, handler: Callable[[Room, Outcome], Awaitable[None]], *, as_raced: bool = False) -> None:
        super().add(handler)
        self._as_raced += [handler] if as_raced else []

    async def run(self, room: Room, outcome: Outcome) -> None:
        async with holding_present(self._pipeline, (result.player for result in outcome.people)) as present:
            if room.solo and len(present) < len(outcome.people):
                return
            now = under_present_ids(outcome, present)
            solo = (
                await terms_now(self._pipeline, room.code, room.solo, now.results[0].player)
                if present
                else room.solo
            )
            if solo != room.solo:
                # Nobody examines practice.
                room = structs.replace(room, solo=solo)
                now = replace(now, results=(replace(now.results[0], review_state=None),))
            for handler in self._handlers:
                await handler(room, outcome if handler in self._as_raced else now)


@dataclass(frozen=True, slots=True)
class Delivery:
    player: str
    chart: Chart
    code: str
    round: int
    reveals_answer: bool
    """Boards, a replay or a hint come with it."""
    may_be_a_copy: bool


async def _no_opponents(_chart: Chart, _levels: tuple[int, ...]) -> tuple[Plan, ...]:
    raise Refusal("unavailable", "This server has no computer opponents.")


async def _no_workload(_chart: Chart) -> Workload | None:
    return None


async def _stored_author(_solo: Solo | None, stored: str | None) -> str | None:
    return stored


class Hooks:
    def __init__(self, pipeline: Pipeline) -> None:
        self.by_event: defaultdict[type, Hook[Any, Room]] = defaultdict(Hook)
        self.opened = Hook[()]()
        """Before anything uses the engine, an operator's command included. A handler only reads."""
        self.starting = Hook[()]()
        """Before a server's first request. If Redis is away, the server starts without it."""
        self.chart_delivered = Hook[Delivery]()
        """Nothing is sent until it has run to the end."""
        self.chart_reused = Hook[Chart]()
        """Before a chart that was pasted, or taken from a round, is offered to others."""
        self.review_round: Callable[[Room, Outcome], Awaitable[int | None]] = self._unreviewed
        """Runs `round_settled` with each `review_state`. While any is pending, it gives the time at which
        to settle the round again. One feature sets it."""
        self.round_settled = _RoundSettled(pipeline)
        """Runs again from the top, on any process, until it has run to the end, and if a review changes."""
        self.screen = Screen()
        """One feature sets it."""
        self.find_author: Callable[[Solo | None, str | None], Awaitable[str | None]] = _stored_author
        """Of a game's chart, given the one that is stored with the game. One feature sets it."""
        self.plan_opponents: Callable[[Chart, tuple[int, ...]], Awaitable[tuple[Plan, ...]]] = _no_opponents
        """Gives a plan for each level. One feature sets it."""
        self.find_workload: Callable[[Chart], Awaitable[Workload | None]] = _no_workload
        """For a chart with a known answer, whose race is being watched. One feature sets it."""

    def before_append(self, kind: type[_Event]) -> Hook[_Event, Room]:
        """Gets the room as the event would leave it. The append can still lose to another writer."""
        return self.by_event[kind]

    async def _unreviewed(self, room: Room, outcome: Outcome) -> None:
        await self.round_settled.run(room, outcome)
