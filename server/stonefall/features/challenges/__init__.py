"""Links to a chart, at which you race those who went before."""

from stonefall.features.challenges import bodies, narrow_routes, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(
    [*routes.routes, *narrow_routes.routes], bodies, service.Challenges, solo_kinds=("link", "ghost")
)
