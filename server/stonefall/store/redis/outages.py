"""Logs an outage's start, cause and end, once each, however many calls fail meanwhile."""

import logging
import time
from collections.abc import Callable, Collection

from stonefall.store.errors import StoreUnavailable

_log = logging.getLogger(__name__)

ANY_COMMAND = "*"


class Outages:
    """A full or demoted Redis still answers reads. So a node is back once a command that failed works."""

    def __init__(self) -> None:
        self.logging = False
        """Off until Redis has been reached: before that a failure stops the program, which says why."""
        self.on_return: Callable[[object], None] = lambda _: None
        """Told of each node that is back."""
        self._failing: dict[object, set[str]] = {}
        self._since = 0.0

    def __bool__(self) -> bool:
        return bool(self._failing)

    def failed(self, node: object, command: str, error: StoreUnavailable) -> None:
        if self.logging and not self._failing:
            self._since = time.monotonic()
            _log.warning("A storage outage began. %s", error)
        self._failing.setdefault(node, set()).add(command)

    def answered(self, node: object, command: str) -> None:
        failing = self._failing.get(node, ())
        if command in failing or failing == {ANY_COMMAND}:
            self._recover(node)

    def keep_only(self, nodes: Collection[object]) -> None:
        """After a failover, the node that failed is of no more concern."""
        for node in [node for node in self._failing if node not in nodes]:
            self._recover(node)

    def _recover(self, node: object) -> None:
        del self._failing[node]
        self.on_return(node)
        if self.logging and not self._failing:
            _log.warning("The storage outage ended after %.1f s.", time.monotonic() - self._since)
