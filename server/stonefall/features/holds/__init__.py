"""Holds a timed or rated solve that no person could have made, until an operator has looked at it."""

from stonefall.features.holds import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Holds)
