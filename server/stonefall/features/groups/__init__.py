"""Private tables for the daily."""

from stonefall.features.groups import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Groups)
