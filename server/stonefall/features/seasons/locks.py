"""Lets one of a group's requests do slow work, which the others in this process then find done."""

import asyncio
from weakref import WeakValueDictionary


class GroupLocks:
    def __init__(self) -> None:
        self._locks = WeakValueDictionary[str, asyncio.Lock]()

    def of(self, group: str) -> asyncio.Lock:
        return self._locks.setdefault(group, asyncio.Lock())
