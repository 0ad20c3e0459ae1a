"""Playing alone: a room with one seat, which starts as it is made."""

from stonefall.features.solo import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.SoloGames, solo_kinds=("collection", "endless", "own"))
