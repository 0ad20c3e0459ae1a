"""What a returning player's home page leads with."""

from stonefall.features.home import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Homes)
