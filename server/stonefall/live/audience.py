"""Viewers who see the same thing, and so share one encoding of it."""

from stonefall.live.viewer import Encode, Viewer
from stonefall.race.views.messages import update_between
from stonefall.race.views.view import View


class Audience:
    def __init__(self, view: View, encode: Encode) -> None:
        self.viewers: set[Viewer] = set()
        self.view = view
        self.movers: set[str] | None = set()
        """Who has stroked or dropped since `view`. None if anything else has happened."""
        self._encode = encode
        self._whole: bytes | None = None

    def admit(self, viewer: Viewer, now: int) -> None:
        """The newcomer gets the view that the others have, so the next update fits everyone."""
        if self._whole is None:
            update = update_between(None, self.view, now)
            assert update is not None
            self._whole = self._encode(update)
        self.viewers.add(viewer)
        viewer.send(self._whole)

    def show(self, view: View, now: int) -> None:
        update = update_between(self.view, view, now)
        self.view, self.movers = view, set()
        if update is None:
            return
        self._whole = None
        frame = self._encode(update)
        for viewer in self.viewers:
            viewer.send(frame)
