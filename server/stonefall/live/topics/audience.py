"""One topic's subscribers in this process, and the pace at which they are told."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextvars import Context
from dataclasses import dataclass
from typing import Protocol

from stonefall.live.topics.kind import Kind
from stonefall.live.topics.messages import GoToRoom, Notice, TopicChanged, TopicNews
from stonefall.race.refusal import Refusal
from stonefall.store.errors import StoreUnavailable

_log = logging.getLogger(__name__)

_RETRY_S = 1

EncodeNotice = Callable[[Notice], bytes]


class Subscriber(Protocol):
    @property
    def player(self) -> str | None: ...

    def send(self, frame: bytes) -> None:
        """Never waits."""

    def dismiss(self, why: Refusal) -> None: ...


@dataclass(eq=False, slots=True)
class Subscription:
    subscriber: Subscriber
    audience: "Audience"
    digests: frozenset[bytes]
    """Of the names whose changes it hears of."""
    readmissions: frozenset[bytes]
    """Those of them that end it."""
    since: int
    """It has read all that changed up to this version."""
    room: str | None = None
    """Where it was last sent."""
    news: bytes | None = None
    """The last that it was sent."""


class Audience:
    def __init__(self, topic: str, kind: Kind, encode: EncodeNotice) -> None:
        self.topic, self.kind, self.id = topic, kind, topic.partition(":")[2]
        self.subscriptions: set[Subscription] = set()
        self._encode = encode
        self._version = self._crowd = 0
        self._untold: set[Subscription] = set()
        self._gap: asyncio.Handle | None = None
        self._undirected: set[Subscription] = set()
        self._directing: asyncio.Task[None] | None = None

    def remove(self, subscription: Subscription) -> None:
        for subscriptions in (self.subscriptions, self._untold, self._undirected):
            subscriptions.discard(subscription)
        if not self.subscriptions:
            for work in (self._gap, self._directing):
                if work:
                    work.cancel()

    def hear(
        self, subscriptions: Collection[Subscription], version: int, crowd: int, is_urgent: bool = False
    ) -> None:
        """`crowd` is how many hear of this change, through this topic or any other."""
        if not subscriptions:
            return
        self._version, self._crowd = max(self._version, version), max(self._crowd, crowd)
        self._untold.update(subscriptions)
        if is_urgent and self._gap:
            self._gap.cancel()
            self._gap = None
        if self._gap is None:
            self._gap = asyncio.get_running_loop().call_soon(self._tell)
        self.direct(subscriptions)

    def catch_up(self, subscription: Subscription, version: int) -> None:
        """For a newcomer who is behind. It starts no gap, which would hold up the others' next notice."""
        self._version = max(self._version, version)
        if self._gap:
            self._untold.add(subscription)
        else:
            subscription.subscriber.send(self._notice(len(self.subscriptions)))

    def direct(self, subscriptions: Collection[Subscription]) -> None:
        """Sends each to their room, if they have a new one."""
        if self.kind.rooms:
            self._undirected.update(subscriptions)
            if self._directing is None or self._directing.done():
                self._directing = asyncio.create_task(self._keep_directing(), context=Context())

    def send_news(self, news_for: Callable[[str | None], object]) -> None:
        for each in self.subscriptions:
            if (data := news_for(each.subscriber.player)) is not None:
                frame = self._encode(TopicNews(self.topic, data))
                if frame != each.news:
                    each.news = frame
                    each.subscriber.send(frame)

    def _tell(self) -> None:
        untold, self._untold, self._gap = self._untold, set(), None
        readers, self._crowd = max(len(untold), self._crowd), 0
        if untold:
            notice = self._notice(readers)
            for subscription in untold:
                subscription.subscriber.send(notice)
            gap_s = max(self.kind.gap_s, self._reading_s(readers))
            self._gap = asyncio.get_running_loop().call_later(gap_s, self._tell)

    def _notice(self, readers: int) -> bytes:
        return self._encode(TopicChanged(self.topic, self._version, int(1000 * self._reading_s(readers))))

    def _reading_s(self, readers: int) -> float:
        rate = self.kind.reads_per_second
        return (readers - 1) / rate if rate else 0

    async def _keep_directing(self) -> None:
        assert self.kind.rooms is not None
        while self._undirected:
            asked, self._undirected = self._undirected, set()
            players = {player for each in asked if (player := each.subscriber.player)}
            try:
                rooms = await self.kind.rooms(self.id, players) if players else {}
            except StoreUnavailable:
                self._undirected |= asked & self.subscriptions
                await asyncio.sleep(_RETRY_S)
                continue
            except Refusal:
                continue
            except Exception:
                _log.exception("Finding the rooms of a %s topic failed", self.kind.name)
                continue
            for each in asked & self.subscriptions:
                room, each.room = each.room, rooms.get(each.subscriber.player or "")
                if each.room and each.room != room:
                    each.subscriber.send(self._encode(GoToRoom(self.topic, each.room)))
