"""The rules, with pictures."""

from stonefall.features.learn import bodies, routes
from stonefall.web.feature import Feature

FEATURE = Feature(routes.routes, bodies)
