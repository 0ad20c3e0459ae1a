"""Links to a chart, at which you race those who went before."""

from stonefall.features.challenges import bodies, ghost_bodies, released_routes, routes, sending, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.ChartLinks, solo_kinds=("link",))
GHOSTS = Feature(released_routes.routes, ghost_bodies, sending.Ghosts, solo_kinds=("ghost",))
