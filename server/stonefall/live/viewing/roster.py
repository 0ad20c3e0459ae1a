"""Who is connected to one room in this process."""

from stonefall.live.viewing.viewer import Viewer


class Roster:
    __slots__ = ("_stages", "tabs", "viewers")

    def __init__(self) -> None:
        self.viewers: dict[Viewer, None] = {}
        self.tabs: dict[str, list[Viewer]] = {}
        """Each player's own connections."""
        self._stages: dict[str, list[Viewer]] = {}
        """The stages that each player has opened."""

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer] = None
        if person := person_at(viewer):
            (self.tabs if viewer.player else self._stages).setdefault(person, []).append(viewer)

    def discard(self, viewer: Viewer) -> None:
        if viewer not in self.viewers:
            return
        del self.viewers[viewer]
        if person := person_at(viewer):
            screens = self.tabs if viewer.player else self._stages
            screens[person].remove(viewer)
            if not screens[person]:
                del screens[person]

    def screens_of(self, player: str) -> tuple[Viewer, ...]:
        return (*self.tabs.get(player, ()), *self._stages.get(player, ()))

    def has_stage(self, player: str) -> bool:
        return player in self._stages

    def is_connected(self, player: str) -> bool:
        return player in self.tabs or player in self._stages


def person_at(viewer: Viewer) -> str | None:
    """The player who is looking at this screen: a tab's owner, or whoever opened a stage."""
    return viewer.stage.opener if viewer.stage else viewer.player
