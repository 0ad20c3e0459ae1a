"""Viewers who see the same thing, and so share one encoding of it."""

from dataclasses import replace

from stonefall.live.viewing.viewer import Encode, Viewer
from stonefall.race.state.room import Room
from stonefall.race.views.messages import Update, advance, is_empty, lean_update, update_between
from stonefall.race.views.view import RoomView, View

MAX_ROOM_BYTES_AT_ONCE = 2**21


class Audience:
    __slots__ = ("_encode", "_whole", "movers", "owed_room", "view", "viewers")

    def __init__(self, view: View, encode: Encode) -> None:
        self.viewers: dict[Viewer, None] = {}
        self.view = view
        self.movers: set[str] | None = set()
        """Who has stroked or dropped since `view`. None if anything else has happened."""
        self.owed_room: dict[Viewer, None] = {}
        """Viewers who are not lean, and wait in this order for the latest `room`. Keep calling `show`."""
        self._encode = encode
        self._whole: bytes | None = None

    def admit(self, viewer: Viewer, now: int) -> None:
        """The newcomer gets the view that the others have, so the next update fits everyone."""
        if self._whole is None:
            update = update_between(None, self.view, now)
            assert update is not None
            self._whole = self._encode(update)
        self.viewers[viewer] = None
        self.owed_room.pop(viewer, None)
        viewer.send(self._whole)

    def show(self, view: View, now: int) -> None:
        before, update = self.view.room, update_between(self.view, view, now)
        self.view, self.movers = view, set()
        if update is not None:
            self._whole = None
        if update is not None and update.room is not None:
            self._tell_of_room(update, before, update.room)
        elif self.owed_room:
            update = update or Update(now, False, None, None, {}, {}, (), ())
            self._send(update, self.viewers.keys() - self._pay_owed(update))
        elif update is not None:
            frame = self._encode(update)
            for viewer in self.viewers:
                viewer.send(frame)

    def show_moves(self, room: Room, now: int) -> bool:
        """Quicker than `show`, and enough if it gives True."""
        if not self.movers or self.owed_room or not self.view.drawing:
            return False
        frame = self._encode(advance(self.view, room, self.movers, now))
        self.movers.clear()
        self._whole = None
        for viewer in self.viewers:
            viewer.send(frame)
        return True

    def _tell_of_room(self, update: Update, before: RoomView, after: RoomView) -> None:
        """`room` lists everyone, so sending it to everyone costs the square of a crowd."""
        lean = {viewer for viewer in self.viewers if viewer.lean}
        others = self.viewers.keys() - lean
        changes = update if update.reset else lean_update(update, before)
        self._send(changes, lean)
        if update.reset or update.drawing or _race_has_moved(before, after):
            self.owed_room.clear()
            self._send(update, others)
            return
        # Whoever has just joined or changed is waiting to see it.
        changed = {person.id for person in changes.people.changed}
        first = dict.fromkeys(viewer for viewer in others if viewer.player in changed)
        self.owed_room = first | self.owed_room | dict.fromkeys(others)
        self._send(replace(update, room=None), others - self._pay_owed(update))

    def _pay_owed(self, update: Update) -> set[Viewer]:
        """Sends the update with the whole `room` to as many as can be afforded, and gives them."""
        owed = [viewer for viewer in self.owed_room if viewer in self.viewers]
        if not owed:
            self.owed_room.clear()
            return set()
        frame = self._encode(replace(update, room=self.view.room))
        paid = set(owed[: max(1, MAX_ROOM_BYTES_AT_ONCE // len(frame))])
        for viewer in paid:
            viewer.send(frame)
        self.owed_room = dict.fromkeys(owed[len(paid) :])
        return paid

    def _send(self, update: Update, viewers: set[Viewer]) -> None:
        if viewers and not is_empty(update):
            frame = self._encode(update)
            for viewer in viewers:
                viewer.send(frame)


def _race_has_moved(before: RoomView, after: RoomView) -> bool:
    return (before.phase, before.results) != (after.phase, after.results)
