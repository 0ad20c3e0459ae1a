"""Making, finding and entering rooms."""

from stonefall.features.rooms import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Rooms)
