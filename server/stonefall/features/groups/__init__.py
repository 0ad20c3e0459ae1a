"""Groups of friends: who is in one, and its tables for the dailies."""

from stonefall.features.groups import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Groups)
