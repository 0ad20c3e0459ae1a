"""Something to watch in one tap: a live race, a recent one played back, or computers racing."""

from stonefall.features.featured import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Featured)
