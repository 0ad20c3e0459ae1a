"""Who is connected to one room in this process."""

from stonefall.live.viewing.viewer import Viewer


class Roster:
    __slots__ = ("_stages", "tabs", "viewers")

    def __init__(self) -> None:
        self.viewers: dict[Viewer, None] = {}
        self.tabs: dict[str, list[Viewer]] = {}
        """Each player's own connections."""
        self._stages: dict[Viewer, str] = {}
        """Who opened each stage, where that is known."""

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer] = None
        if viewer.player:
            self.tabs.setdefault(viewer.player, []).append(viewer)
        elif viewer.stage and viewer.stage.opener:
            self._stages[viewer] = viewer.stage.opener

    def discard(self, viewer: Viewer) -> None:
        self.viewers.pop(viewer, None)
        self._stages.pop(viewer, None)
        if viewer.player and viewer in self.tabs.get(viewer.player, ()):
            self.tabs[viewer.player].remove(viewer)
            if not self.tabs[viewer.player]:
                del self.tabs[viewer.player]

    def person_at(self, viewer: Viewer) -> str | None:
        """The player who is looking at this screen: a tab's owner, or whoever opened a stage."""
        return viewer.player or self._stages.get(viewer)

    def screens_of(self, player: str) -> tuple[Viewer, ...]:
        stages = (viewer for viewer, opener in self._stages.items() if opener == player)
        return (*self.tabs.get(player, ()), *stages)

    def is_connected(self, player: str) -> bool:
        return player in self.tabs or player in self._stages.values()
