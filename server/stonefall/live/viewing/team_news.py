"""Sends each team what is for it alone, which no audience's shared view can carry."""

from collections.abc import Callable, Mapping

from stonefall.live.viewing.viewer import Encode, Viewer
from stonefall.race.state.chat import Sight
from stonefall.race.state.room import Room
from stonefall.race.views.messages import team_news


class TeamNewsSender:
    __slots__ = ("_encode", "_told", "outdated")

    def __init__(self, encode: Encode) -> None:
        self.outdated = False
        self._encode = encode
        self._told: dict[Viewer, object] = {}

    def tell_all(self, room: Room, placed: Callable[[], Mapping[Viewer, Sight]]) -> None:
        self.outdated = False
        if self._told or room.options.teams != "off":
            for viewer, sight in placed().items():
                self.tell(room, viewer, sight)

    def tell(self, room: Room, viewer: Viewer, sight: Sight) -> None:
        if viewer.player and (viewer in self._told or room.team_of(viewer.player)):
            news = team_news(room, viewer.player, sight)
            # A page that has the authors once keeps them up from the acknowledgements.
            gist = (news.chat, news.restart, bool(news.authors))
            if self._told.get(viewer) != gist:
                self._told[viewer] = gist
                viewer.send(self._encode(news))

    def forget(self, viewer: Viewer) -> None:
        self._told.pop(viewer, None)
