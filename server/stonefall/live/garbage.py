"""Keeps the garbage collector, which stops every race while it runs, from running in vain."""

import gc

_DEPARTURES_TO_COLLECT = 250
_NEW_OBJECTS_TO_COLLECT = 20_000
_MORE_FOR_EACH_USER = 50


class Garbage:
    """Closed sockets and rooms are reference cycles, and a race itself makes none."""

    def __init__(self) -> None:
        self.departures = 0

    def tend(self, users: int) -> None:
        """`users` are the sockets and requests that have a room open."""
        if self.departures > _DEPARTURES_TO_COLLECT + users:
            self.departures = 0
            gc.collect()
        # Play renews some twenty objects for each socket, so even a young collection has them all to look at.
        gc.set_threshold(_NEW_OBJECTS_TO_COLLECT + _MORE_FOR_EACH_USER * users, 50, 50)
