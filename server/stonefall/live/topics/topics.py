"""The kinds of topic, and who is subscribed to what in this process."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from weakref import WeakValueDictionary

from stonefall.live.background import Background
from stonefall.live.topics.audience import Audience, EncodeNotice, Subscriber, Subscription
from stonefall.live.topics.feed import LOOK_EVERY_S, Announcer, Listener
from stonefall.live.topics.kind import Kind
from stonefall.live.topics.messages import Subscribed
from stonefall.race.refusal import Refusal
from stonefall.store import keys
from stonefall.store.changes import KEPT_MS, digest_of
from stonefall.store.errors import StoreUnavailable
from stonefall.store.store import Store

_CLOCKS_DIFFER_MS = 100
"""More than two processes' readings of Redis's clock do."""
_URGENT = "!"
_READMIT = "?"
_RESTARTING = "The server is restarting."


def readmission(topic: str, player: str | None) -> str:
    """The name of a `readmit`. An `admit` that gives it ends its own subscription with that topic's."""
    return f"{_READMIT}{player or ''} {topic}"


class Topics:
    def __init__(self, store: Store, background: Background, encode: EncodeNotice) -> None:
        self._store, self._encode = store, encode
        self._kinds: dict[str, Kind] = {}
        self._subscribers: set[Subscriber] = set()
        self._audiences: dict[str, Audience] = {}
        self._hearing: dict[bytes, dict[Audience, set[Subscription]]] = {}
        self._present: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        self._doorways: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._doubted_at = store.clock.now()
        """What was read before this may be wrong with no change to show for it, as after a restore."""
        self._is_closed = False
        self._announcer = Announcer(store)
        self._listener = Listener(store, self._hear, self._doubt)
        store.pipeline.changed = self.changed
        store.backups.leave_out(keys.CHANGES)
        store.pubsub.on_message(keys.CHANGES, self._nudge)
        background.repeat("Hearing of changed topics", self._listener.run, LOOK_EVERY_S)

    def declare(self, kind: Kind) -> None:
        assert kind.name not in self._kinds
        self._kinds[kind.name] = kind

    def changed(self, *names: str) -> None:
        """Call it after the write. A name is a topic's, or one that a kind's `admit` gives."""
        self._announcer.announce(names)

    def changed_urgently(self, topic: str) -> None:
        """For a rare change, whose notice does not wait for the topic's gap to end."""
        self._announcer.announce([_URGENT + topic])

    def readmit(self, topic: str, player: str | None = None) -> None:
        """When `admit` may now answer otherwise, for one player or for all. Their sockets must reconnect."""
        self._announcer.announce([readmission(topic, player)])

    def followed(self, kind: str) -> list[str]:
        """The ids that have a subscriber in this process."""
        return [audience.id for audience in self._audiences.values() if audience.kind.name == kind]

    def count_subscribers(self, topic: str) -> int:
        """In this process."""
        return len(self._audiences[topic].subscriptions) if topic in self._audiences else 0

    def send_news(self, topic: str, news_for: Callable[[str | None], object]) -> None:
        """Sends each subscriber in this process what is given for their player, unless None or a repeat."""
        if audience := self._audiences.get(topic):
            audience.send_news(news_for)

    def present(self, kind: str) -> dict[str, set[str]]:
        """For each id, the players who are subscribed in this process."""
        players = defaultdict(set)
        for topic_id, player in self._present[kind]:
            players[topic_id].add(player)
        return dict(players)

    async def close(self) -> None:
        self._is_closed = True
        for subscriber in self._subscribers:
            subscriber.dismiss(Refusal("unavailable", _RESTARTING))
        await self._announcer.finish()

    @contextmanager
    def serving(self, subscriber: Subscriber) -> Iterator[None]:
        if self._is_closed:
            raise Refusal("unavailable", _RESTARTING)
        self._subscribers.add(subscriber)
        try:
            yield
        finally:
            self._subscribers.discard(subscriber)

    @asynccontextmanager
    async def subscribed(self, subscriber: Subscriber, topic: str) -> AsyncIterator[Subscription]:
        """Call `confirm` next."""
        name, _, topic_id = topic.partition(":")
        if (kind := self._kinds.get(name)) is None:
            raise Refusal("not-found", "There is no such topic.")
        since = self._store.clock.now() - _CLOCKS_DIFFER_MS
        names = (topic, _URGENT + topic, *await kind.admit(topic_id, subscriber.player))
        names += (readmission(topic, None), readmission(topic, subscriber.player))
        readmissions = frozenset(digest_of(each) for each in names if each.startswith(_READMIT))
        digests = frozenset(map(digest_of, names))
        async with self._attending(kind, topic_id, subscriber.player):
            if (audience := self._audiences.get(topic)) is None:
                audience = self._audiences[topic] = Audience(topic, kind, self._encode)
            subscription = Subscription(subscriber, audience, digests, readmissions, since)
            self._add(subscription)
            try:
                yield subscription
            finally:
                self._remove(subscription)

    async def confirm(self, subscription: Subscription, since: int | None) -> None:
        """Says so, and whether the topic has changed since a time. It can be asked again."""
        audience, version = subscription.audience, 0
        if since is not None:
            forgotten = self._store.clock.now() - KEPT_MS // 2
            version = max(
                await self._store.changes.latest_of(subscription.digests), self._doubted_at, forgotten
            )
        subscription.subscriber.send(self._encode(Subscribed(audience.topic)))
        if since is not None and version > since - _CLOCKS_DIFFER_MS:
            audience.catch_up(subscription, version)
        subscription.room = subscription.news = None
        audience.direct([subscription])

    @asynccontextmanager
    async def _attending(self, kind: Kind, topic_id: str, player: str | None) -> AsyncIterator[None]:
        if player is None:
            yield
            return
        present, who = self._present[kind.name], (topic_id, player)
        # Or a page that reloads could arrive before the old one has finished leaving.
        doorway = self._doorways.setdefault((kind.name, player), asyncio.Lock())
        async with doorway:
            if kind.arrived and who not in present:
                await kind.arrived(topic_id, player)
            present[who] += 1
        try:
            yield
        finally:
            async with doorway:
                present[who] -= 1
                if not present[who]:
                    del present[who]
                    if kind.left and not self._is_closed:
                        with suppress(StoreUnavailable, Refusal):
                            await kind.left(topic_id, player)

    def _add(self, subscription: Subscription) -> None:
        audience = subscription.audience
        audience.subscriptions.add(subscription)
        for digest in subscription.digests:
            self._hearing.setdefault(digest, {}).setdefault(audience, set()).add(subscription)

    def _remove(self, subscription: Subscription) -> None:
        audience = subscription.audience
        audience.remove(subscription)
        if not audience.subscriptions:
            del self._audiences[audience.topic]
        for digest in subscription.digests:
            hearing = self._hearing[digest]
            hearing[audience].discard(subscription)
            if not hearing[audience]:
                del hearing[audience]
            if not hearing:
                del self._hearing[digest]

    def _nudge(self) -> None:
        if self._audiences:
            self._listener.nudge()

    def _hear(self, digest: bytes, version: int) -> None:
        hearing = self._hearing.get(digest, {})
        crowd = sum(map(len, hearing.values()))
        for audience, subscriptions in hearing.items():
            behind = [each for each in subscriptions if each.since < version]
            if behind and digest in behind[0].readmissions:
                for each in behind:
                    each.subscriber.dismiss(Refusal("unavailable", "A subscription has ended. Reconnect."))
            else:
                audience.hear(behind, version, crowd, digest == digest_of(_URGENT + audience.topic))

    def _doubt(self) -> None:
        self._doubted_at = self._store.clock.now()
        for audience in self._audiences.values():
            audience.hear(audience.subscriptions, self._doubted_at, len(self._subscribers))
