"""Racing against somebody's recorded run."""

from stonefall.features.ghosts import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Ghosts, solo_kinds=("ghost",))
