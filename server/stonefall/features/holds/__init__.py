"""Examines each solve that counts, and holds one that no person could have made until it gets a verdict."""

from stonefall.features.holds import bodies, routes, service
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies, service.Holds)
